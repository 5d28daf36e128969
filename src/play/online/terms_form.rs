//! The terms of the next room, as they are chosen.

use crate::games::checkers::Rules;
use crate::games::checkers::engine::Ballot;
use crate::games::checkers::terms::Opening;
use crate::net::{Pace, RoomTerms, Seat};

#[derive(Clone, Copy, PartialEq)]
pub struct TermsForm {
    pub rules: Rules,
    pub pace: Pace,
    /// Whoever makes the link has the first seat. With none, a lot decides.
    pub first_mover: Option<Seat>,
    pub opening: Opening,
}

impl Default for TermsForm {
    fn default() -> Self {
        let RoomTerms { rules, pace, first_mover, .. } = RoomTerms::default();
        Self { rules, pace, first_mover: Some(first_mover), opening: Opening::Free }
    }
}

impl TermsForm {
    /// The lots are drawn now, so that the friend sees all before sitting down.
    pub fn settled(self, chance: u64) -> RoomTerms {
        let deck = Ballot::deck();
        let ballot = match self.opening {
            Opening::Free => None,
            Opening::Drawn => {
                deck.get((chance / 2 % deck.len() as u64) as usize).map(|it| it.number)
            }
            Opening::Ballot(number) => Some(number),
        };
        RoomTerms {
            rules: self.rules,
            pace: self.pace,
            first_mover: self.first_mover.unwrap_or(Seat::BOTH[(chance % 2) as usize]),
            ballot: ballot.filter(|_| self.rules == Rules::English),
        }
    }
}
