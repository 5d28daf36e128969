//! Whether a game can still be won, and if not, where it last could.

use super::solver::{Search, Solver};
use super::{Game, Hole, Jump, Pegs};

/// What counts as a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Goal {
    #[default]
    OnePeg,
    /// One peg, in the hole where the game started.
    Home,
}

impl Goal {
    pub fn is_met(self, game: &Game) -> bool {
        game.pegs_left() == 1
            && self.finish(game).is_none_or(|home| game.content(home) != super::Content::Empty)
    }

    fn finish(self, game: &Game) -> Option<Hole> {
        match self {
            Self::OnePeg => None,
            Self::Home => game.start(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// These jumps win from here.
    Winnable(Vec<Jump>),
    /// It could last be won at this step. Step 0 means that its start was hopeless.
    Lost(usize),
}

/// Works out a [`Verdict`] a slice at a time.
pub(crate) struct Adviser {
    solver: Solver,
    /// The game's positions that are not yet known to be lost, from step 0 on.
    candidates: Vec<Pegs>,
    current_step: usize,
}

impl Adviser {
    /// Gives nothing before the first peg is removed.
    pub fn new(game: &Game, goal: Goal) -> Option<Self> {
        let past = game.past();
        Some(Self {
            solver: Solver::new(game.board(), *past.get(1)?, goal.finish(game)),
            candidates: past,
            current_step: game.step(),
        })
    }

    /// Searches for one slice, and gives the verdict once it is known.
    ///
    /// ```text
    /// search the latest position that is not known to be lost
    ///     lost: drop it, so that the next call tries the position before
    ///     won:  if it is the current position, the game is winnable;
    ///           otherwise the game is lost, and this is where it could last be won
    /// ```
    pub fn think(&mut self) -> Option<Verdict> {
        let step = self.candidates.len() - 1;
        if step == 0 {
            return Some(Verdict::Lost(0));
        }
        match self.solver.search(self.candidates[step]) {
            Search::Won(jumps) if step == self.current_step => {
                return Some(Verdict::Winnable(jumps));
            }
            Search::Won(_) => return Some(Verdict::Lost(step)),
            Search::Lost => self.candidates.truncate(step),
            Search::Unfinished => {}
        }
        None
    }
}
