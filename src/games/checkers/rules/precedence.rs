//! Which of several captures is due.

use std::cmp::Ordering;

use crate::games::checkers::{Move, Position};

/// One thing by which a capture goes before another. It shows as the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Criterion {
    #[strum(to_string = "the most pieces must be taken")]
    MostPieces,
    #[strum(to_string = "the highest value must be taken, and a king is worth just under two men")]
    HighestValue,
    #[strum(to_string = "a king must capture before a man")]
    ByKing,
    #[strum(to_string = "the most kings must be taken")]
    MostKings,
    #[strum(to_string = "the capture that meets a king first must be taken")]
    EarliestKing,
}

impl Criterion {
    /// The more, the sooner `capture` is due.
    fn weight(self, position: &Position, capture: &Move) -> u32 {
        let pieces = capture.captured.count_ones();
        let kings = || (capture.captured & position.kings).count_ones();
        match self {
            Self::MostPieces => pieces,
            Self::HighestValue => 100 * pieces + 99 * kings(),
            Self::ByKing => u32::from(position.kings & capture.from().bit() != 0),
            Self::MostKings => kings(),
            // A binary digit for each victim, the first one highest.
            Self::EarliestKing => capture.victims().fold(0, |digits, victim| {
                2 * digits + u32::from(position.kings & victim.bit() != 0)
            }),
        }
    }
}

impl Position {
    /// The first criterion that tells two captures apart, and how `one` fares by it.
    pub(in crate::games::checkers) fn compare_captures(
        &self,
        one: &Move,
        other: &Move,
    ) -> Option<(Criterion, Ordering)> {
        self.rules.book().precedence.iter().find_map(|&criterion| {
            let order = criterion.weight(self, one).cmp(&criterion.weight(self, other));
            order.is_ne().then_some((criterion, order))
        })
    }
}
