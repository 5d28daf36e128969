//! Which of several captures is due.

use std::cmp::Ordering;

use crate::games::checkers::{Move, Position};

/// One thing by which a capture goes before another. It shows as the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    MostPieces,
    HighestValue,
    ByKing,
    MostKings,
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
