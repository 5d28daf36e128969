//! Searches for a way down to one peg, a slice at a time.

mod beam;
mod depth_first;

use beam::Beam;
pub(super) use beam::Effort;
use depth_first::{DepthFirst, MOST_PIVOTS};

use super::classes::Classes;
use super::{Board, Hole, Jump, Pegs};

#[derive(Debug, PartialEq)]
pub(super) enum Search {
    Won(Vec<Jump>),
    Lost,
    /// The search has reached its bound with neither a win nor a proof.
    Undecided,
    /// The slice is over; call again.
    Unfinished,
}

/// Solves the positions of one game.
pub(super) enum Solver {
    /// The position class rules out every finish.
    WrongClass,
    Exact(Box<DepthFirst>),
    Bounded(Beam),
}

impl Solver {
    /// `pegs` is any position of the game.
    pub fn new(board: &Board, pegs: Pegs, finish: Option<Hole>) -> Self {
        let classes = Classes::of(board);
        let finishes = classes.finishes(board, pegs, finish);
        let pivots = classes.pivots();
        if finishes == 0 {
            Self::WrongClass
        } else if pivots.len() <= MOST_PIVOTS {
            Self::Exact(Box::new(DepthFirst::new(board, pivots, finishes, finish)))
        } else {
            Self::bounded(board, finish)
        }
    }

    pub fn bounded(board: &Board, finish: Option<Hole>) -> Self {
        Self::Bounded(Beam::new(board, finish))
    }

    /// Searches for one slice. Calling again with the same position goes on.
    pub fn search(&mut self, pegs: Pegs, effort: Effort) -> Search {
        match self {
            Self::WrongClass => Search::Lost,
            Self::Exact(search) => search.search(pegs),
            Self::Bounded(search) => search.search(pegs, effort),
        }
    }
}
