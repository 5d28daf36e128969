//! What the player has chosen in Checkers.

use serde::{Deserialize, Serialize};

use crate::games::checkers::Colour;
use crate::games::checkers::terms::Terms;
use crate::helpers::changes::apply;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeChoice {
    #[default]
    Game,
    Match,
    Study,
    Problems,
}

impl ModeChoice {
    /// A game and a match share one board.
    pub fn is_for_playing(self) -> bool {
        matches!(self, Self::Game | Self::Match)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemSet {
    #[default]
    Arcade,
    Mistakes,
    /// The open collection.
    Collection,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckersPreferences {
    pub mode: ModeChoice,
    pub shows_numbers: bool,
    /// Whose side of the board is at the bottom.
    pub near: Colour,
    pub analyses: bool,
    pub terms: Terms,
    /// The index of the open collection's game that was last put on the study board.
    pub game: Option<usize>,
    pub problem_set: ProblemSet,
    /// The index of the problem in that set.
    pub problem: usize,
}

impl CheckersPreferences {
    /// Changes what differs between `before` and `after`, and leaves the rest.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        let Self { mode, shows_numbers, near, analyses, terms, game, problem_set, problem } = self;
        apply(mode, before.mode, after.mode);
        apply(shows_numbers, before.shows_numbers, after.shows_numbers);
        apply(near, before.near, after.near);
        apply(analyses, before.analyses, after.analyses);
        apply(&mut terms.opening, before.terms.opening, after.terms.opening);
        apply(&mut terms.clock, before.terms.clock, after.terms.clock);
        apply(&mut terms.thinking, before.terms.thinking, after.terms.thinking);
        apply(game, before.game, after.game);
        // The index of a problem means something only in its set.
        if (before.problem_set, before.problem) != (after.problem_set, after.problem) {
            *problem_set = after.problem_set;
            *problem = after.problem;
        }
    }
}
