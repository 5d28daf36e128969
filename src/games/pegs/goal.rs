//! What counts as a win, and what rules one out from the start.

use super::classes::Classes;
use super::{Content, Game, Hole};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    OnePeg,
    /// One peg, in the hole where the game started.
    Home,
    /// One peg, in this hole.
    In(Hole),
}

/// The position class does not allow the goal. These are the holes in which it allows a finish.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongClass(pub(crate) Vec<Hole>);

impl Goal {
    pub fn is_met(self, game: &Game) -> bool {
        game.pegs_left() == 1
            && self.finish(game).is_none_or(|finish| game.content(finish) != Content::Empty)
    }

    /// The hole in which the last peg must end.
    pub fn finish(self, game: &Game) -> Option<Hole> {
        match self {
            Self::OnePeg => None,
            Self::Home => game.start(),
            Self::In(hole) => Some(hole),
        }
    }

    /// What can be said against the goal with no search at all.
    pub fn obstacle(self, game: &Game) -> Option<WrongClass> {
        let finishes = Self::possible_finishes(game)?;
        let is_allowed = match self.finish(game) {
            Some(finish) => finishes.contains(&finish),
            None => !finishes.is_empty(),
        };
        (!is_allowed).then_some(WrongClass(finishes))
    }

    /// The holes in which the position class lets the game end. There is no class before the
    /// first peg is removed.
    pub fn possible_finishes(game: &Game) -> Option<Vec<Hole>> {
        let board = game.board();
        let finishes = Classes::of(board).finishes(board, game.opening()?, None);
        Some(board.holes_in(finishes).collect())
    }
}
