//! What the player has chosen in Checkers.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::games::checkers::terms::Terms;
use crate::games::checkers::{Colour, Rules};
use crate::helpers::changes::apply;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeChoice {
    #[default]
    Game,
    #[serde(rename = "match-me")]
    MatchMe,
    Match,
    Study,
    Problems,
    Lessons,
}

impl ModeChoice {
    /// A game and a match share one board.
    pub fn is_for_playing(self) -> bool {
        matches!(self, Self::Game | Self::MatchMe | Self::Match)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemSet {
    /// Arcade's own, for English checkers and for two other sets of rules.
    #[default]
    Arcade,
    International,
    Russian,
    Mistakes,
    /// The open collection.
    Collection,
    /// A file that was opened for its problems.
    File,
}

impl ProblemSet {
    /// Arcade's own set for these rules, if it has one.
    pub fn own(rules: Rules) -> Option<Self> {
        match rules {
            Rules::English => Some(Self::Arcade),
            Rules::International => Some(Self::International),
            Rules::Russian => Some(Self::Russian),
            _ => None,
        }
    }

    pub fn is_own(self) -> bool {
        matches!(self, Self::Arcade | Self::International | Self::Russian)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckersPreferences {
    pub mode: ModeChoice,
    pub shows_numbers: bool,
    /// Whether the side that moves second is at the bottom.
    pub is_flipped: bool,
    /// For the next game.
    pub rules: Rules,
    /// The rules of the last game that was begun, and the last ones before them that were others.
    pub played_rules: [Rules; 2],
    pub analyses: bool,
    /// The program of the other engine that the player has named.
    pub guest: Option<PathBuf>,
    pub analyses_with_guest: bool,
    pub terms: Terms,
    /// The index of the open collection's game that was last put on the study board.
    pub game: Option<usize>,
    pub problem_set: ProblemSet,
    /// The index of the problem in that set.
    pub problem: usize,
}

impl CheckersPreferences {
    /// Whose side of the board is at the bottom.
    pub fn near(&self, rules: Rules) -> Colour {
        rules.sides()[usize::from(self.is_flipped)]
    }

    pub fn put_at_bottom(&mut self, colour: Colour, rules: Rules) {
        self.is_flipped = colour != rules.first_mover();
    }

    pub fn note_game_by(&mut self, rules: Rules) {
        let [last, _] = self.played_rules;
        if rules != last {
            self.played_rules = [rules, last];
        }
    }

    /// The rules that the player last played by, other than these.
    pub fn played_before(&self, rules: Rules) -> Option<Rules> {
        self.played_rules.into_iter().find(|&played| played != rules)
    }

    /// Changes what differs between `before` and `after`, and leaves the rest.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        let Self {
            mode,
            shows_numbers,
            is_flipped,
            rules,
            played_rules,
            analyses,
            guest,
            analyses_with_guest,
            terms,
            game,
            problem_set,
            problem,
        } = self;
        apply(mode, before.mode, after.mode);
        apply(shows_numbers, before.shows_numbers, after.shows_numbers);
        apply(is_flipped, before.is_flipped, after.is_flipped);
        apply(rules, before.rules, after.rules);
        apply(played_rules, before.played_rules, after.played_rules);
        apply(analyses, before.analyses, after.analyses);
        apply(guest, before.guest.clone(), after.guest.clone());
        apply(analyses_with_guest, before.analyses_with_guest, after.analyses_with_guest);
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
