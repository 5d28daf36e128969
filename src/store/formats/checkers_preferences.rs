//! How Checkers was left: its mode, its board, and the collection that was open.

use serde_json::{Value, json};

use crate::games::checkers::{CheckersPreferences, Colour};
use crate::helpers::zipped;
use crate::platform::Source;
use crate::store::imports::LARGEST_PDN;
use crate::store::json::Object;
use crate::store::{Folder, JsonFile};

/// No file that can be opened has more games.
const LAST_INDEX: usize = 1 << 26;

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
