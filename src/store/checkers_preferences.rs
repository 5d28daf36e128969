//! How Checkers was left: its mode, its board, and the collection that was open.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::imports::LARGEST_PDN;
use super::json::Object;
use super::settings::apply;
use super::{Folder, JsonFile};
use crate::games::checkers::Colour;
use crate::games::checkers::terms::Terms;
use crate::platform::Source;
use crate::zipped;

/// No file that can be opened has more games.
const LAST_INDEX: usize = 1 << 26;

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

impl JsonFile for CheckersPreferences {
    const NAME: &str = "checkers-preferences.json";
    const FOLDER: Folder = Folder::Config;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let modes = "\"game\", \"match\", \"study\" or \"problems\"";
        let sets = "\"arcade\", \"mistakes\" or \"collection\"";
        let terms = "an opening, a clock and a thinking time";
        Self {
            mode: file.optional("mode").and_then(|it| it.parse(modes)).unwrap_or_default(),
            shows_numbers: file.flag("numbers"),
            near: if file.flag("white_at_bottom") { Colour::White } else { Colour::Black },
            analyses: !file.flag("analysis_off"),
            terms: file.optional("terms").and_then(|it| it.parse(terms)).unwrap_or_default(),
            game: file.optional("game").and_then(|it| it.number(0..=LAST_INDEX)),
            problem_set: file
                .optional("problem_set")
                .and_then(|it| it.parse(sets))
                .unwrap_or_default(),
            problem: file.optional("problem").and_then(|it| it.number(0..=LAST_INDEX)).unwrap_or(0),
        }
    }

    fn to_json(&self) -> Option<Value> {
        Some(json!({
            "mode": self.mode,
            "numbers": self.shows_numbers,
            "white_at_bottom": self.near == Colour::White,
            "analysis_off": !self.analyses,
            "terms": self.terms,
            "game": self.game,
            "problem_set": self.problem_set,
            "problem": self.problem,
        }))
    }

    fn merge(&mut self, imported: Self) {
        self.take_if_blank(imported);
    }
}

/// The open collection: its path, or in a browser its name and its text.
pub struct LastCollection(pub Option<Source>);

impl LastCollection {
    /// A browser has little room, and scores and games come first.
    pub const LARGEST_TEXT: usize = 1 << 20;
}

impl JsonFile for LastCollection {
    const NAME: &str = "checkers-collection.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let keys = ["path", "name", "pdn", "zipped"];
        let [path, name, pdn, zipped] = keys.map(|key| file.optional(key)?.text());
        let bytes =
            pdn.map(String::into_bytes).or_else(|| zipped::read(&zipped?, LARGEST_PDN.bytes()));
        let upload = name.zip(bytes).map(|(name, bytes)| Source::Upload(name, Some(bytes)));
        Self(path.map(|path| Source::Path(path.into())).or(upload))
    }

    fn to_json(&self) -> Option<Value> {
        match self.0.as_ref()? {
            Source::Path(path) => Some(json!({ "path": path.to_str()? })),
            // A game may yet be added to it, and the rest must then stay byte for byte.
            Source::Upload(name, Some(bytes)) => Some(match str::from_utf8(bytes) {
                Ok(text) => json!({ "name": name, "pdn": text }),
                Err(_) => json!({ "name": name, "zipped": zipped::write(bytes) }),
            }),
            _ => None,
        }
    }

    fn merge(&mut self, imported: Self) {
        // A path means nothing on another machine.
        if let Some(Source::Upload(..)) = imported.0 {
            self.take_if_blank(imported);
        }
    }
}
