//! Whether a game can still be won, and if not, where it last could.

use super::solver::{Effort, Search, Solver};
use super::{Game, Goal, Jump, Pegs};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// These jumps win from here.
    Winnable(Vec<Jump>),
    Lost(WayBack),
    /// It was lost before the first jump.
    Hopeless,
    /// The search of a large board found neither a win nor a proof that there is none.
    Undecided,
}

/// A step at which a lost game could still be won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WayBack {
    /// Every later step is lost.
    Last(usize),
    /// Some later steps are undecided.
    Earlier(usize),
    NotFound,
}

/// Works out [`Advice`] a slice at a time.
pub struct Adviser {
    solver: Solver,
    /// The game's positions that have not been searched to the end, from step 0 on.
    candidates: Vec<Pegs>,
    opening_step: usize,
    current_step: usize,
    /// Whether all positions after the candidates are proved lost.
    is_exact: bool,
    /// For the current position.
    effort: Effort,
}

impl Adviser {
    /// Gives nothing before the first peg is removed.
    pub fn new(game: &Game, goal: Goal) -> Option<Self> {
        let past = game.past();
        let opening = *past.get(game.opening_step())?;
        Some(Self {
            solver: Solver::new(game.board(), opening, goal.finish(game)),
            candidates: past,
            opening_step: game.opening_step(),
            current_step: game.step(),
            is_exact: true,
            effort: Effort::Full,
        })
    }

    /// One that gives up on a large board after about a second.
    pub fn brief(self) -> Self {
        Self { effort: Effort::Brief, ..self }
    }

    /// Searches for one slice, and gives the advice once it is known.
    ///
    /// ```text
    /// search the current position
    ///     won or undecided: that is the advice
    ///     lost: search the positions before it, latest first, until one is won
    ///           if all are proved lost, the start was hopeless
    /// ```
    pub fn think(&mut self) -> Option<Advice> {
        if self.candidates.len() == self.opening_step {
            let unexplained = Advice::Lost(WayBack::NotFound);
            return Some(if self.is_exact { Advice::Hopeless } else { unexplained });
        }
        let step = self.candidates.len() - 1;
        let is_current = step == self.current_step;
        let effort = if is_current { self.effort } else { Effort::Quick };
        match self.solver.search(self.candidates[step], effort) {
            Search::Won(jumps) if is_current => return Some(Advice::Winnable(jumps)),
            Search::Undecided if is_current => return Some(Advice::Undecided),
            Search::Won(_) if self.is_exact => return Some(Advice::Lost(WayBack::Last(step))),
            Search::Won(_) => return Some(Advice::Lost(WayBack::Earlier(step))),
            Search::Undecided => {
                self.is_exact = false;
                self.candidates.truncate(step);
            }
            Search::Lost => self.candidates.truncate(step),
            Search::Unfinished => {}
        }
        None
    }

    /// Thinks until there is advice.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn decide(mut self) -> Advice {
        loop {
            if let Some(advice) = self.think() {
                return advice;
            }
        }
    }
}

impl Advice {
    /// The step to go back to from a lost game: one that can be won, or else the beginning.
    pub fn way_back(&self) -> Option<usize> {
        match self {
            Self::Lost(WayBack::Last(step) | WayBack::Earlier(step)) => Some(*step),
            Self::Lost(WayBack::NotFound) | Self::Hopeless => Some(0),
            Self::Winnable(_) | Self::Undecided => None,
        }
    }
}
