//! How Checkers was left: its mode, its board, and the collection that was open.
//!
//! In `checkers-preferences.json` any key may be left out.
//!
//! - `mode`: `game`, `match-me`, `match`, `lessons`, `study` or `problems`.
//! - `numbers`, `white_at_bottom`, `analysis_off`: `true` or `false`. `white_at_bottom` puts the
//!   side that moves second there, whatever its colour.
//! - `rules`, `played_rules`: the name of the next game's rules; those of the last two that were
//!   played, for Help.
//! - `terms`: those of the next match.
//! - `other_engine`, `other_engine_analyses`: the path of another engine, and whether Study uses
//!   it. An import leaves them out.
//! - `game`: the open collection's game that was last studied, from 0, or `null`.
//! - `problem_set`, `problem`: `arcade`, `international`, `russian`, `mistakes`, `collection` or
//!   `file`; the problem in it, from 0.
//!
//! `checkers-collection.json` has the `path` of the open collection. One that has no path, as in a
//! browser, is kept as its `name` and its whole text in `pdn`. `zipped` has the file's own bytes in
//! its place, compressed with zlib and in Base64. `rules` are those that you named for its games.
//! `problems` has the same keys for a file of problems. Each entry of `deleted` has the keys of
//! `filed`.

use serde_json::{Value, json};

use super::checkers::Filed;
use crate::games::checkers::{CheckersPreferences, Rules};
use crate::helpers::zipped;
use crate::language::tr;
use crate::platform::Source;
use crate::store::imports::LARGEST_PDN;
use crate::store::json::Object;
use crate::store::{Folder, JsonFile};

/// No file that can be opened has more games.
const LAST_INDEX: usize = 1 << 26;

/// The rules that an object names, if it names any.
pub(super) fn read_rules(object: &mut Object) -> Option<Rules> {
    object.optional("rules")?.parse(tr!("a name of rules, such as \"russian\""))
}

impl JsonFile for CheckersPreferences {
    const NAME: &str = "checkers-preferences.json";
    const FOLDER: Folder = Folder::Config;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let modes = "\"game\", \"match-me\", \"match\", \"study\", \"problems\" or \"lessons\"";
        let sets =
            "\"arcade\", \"international\", \"russian\", \"mistakes\", \"collection\" or \"file\"";
        let terms = tr!("an opening, a clock and a thinking time");
        Self {
            mode: file.optional("mode").and_then(|it| it.parse(modes)).unwrap_or_default(),
            shows_numbers: file.flag("numbers"),
            // The key has its name from English checkers.
            is_flipped: file.flag("white_at_bottom"),
            rules: read_rules(file).unwrap_or_default(),
            played_rules: file
                .optional("played_rules")
                .and_then(|it| it.parse(tr!("two names of rules")))
                .unwrap_or_default(),
            analyses: !file.flag("analysis_off"),
            guest: file.optional("other_engine").and_then(|it| it.text()).map(Into::into),
            analyses_with_guest: file.flag("other_engine_analyses"),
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
        let mut file = json!({
            "mode": self.mode,
            "numbers": self.shows_numbers,
            "white_at_bottom": self.is_flipped,
            "analysis_off": !self.analyses,
            "terms": self.terms,
            "game": self.game,
            "problem_set": self.problem_set,
            "problem": self.problem,
        });
        if (self.rules, self.played_rules) != Default::default() {
            file["rules"] = json!(self.rules);
            file["played_rules"] = json!(self.played_rules);
        }
        if let Some(program) = self.guest.as_ref().and_then(|path| path.to_str()) {
            file["other_engine"] = json!(program);
            file["other_engine_analyses"] = json!(self.analyses_with_guest);
        }
        Some(file)
    }

    fn merge(&mut self, imported: Self) {
        // A backup may be anybody's, and must not choose a program for this machine to run.
        self.take_if_blank(Self { guest: None, analyses_with_guest: false, ..imported });
    }
}

/// An open file of games: its path, or in a browser its name and its text.
#[derive(Clone, Default)]
pub struct OpenFile {
    pub source: Option<Source>,
    /// The rules that the player has named for its games that name none.
    pub rules: Option<Rules>,
}

pub struct LastCollection {
    pub games: OpenFile,
    pub problems: OpenFile,
    /// The games that the player has last deleted from files, the newest last.
    pub deleted: Vec<Filed>,
}

impl LastCollection {
    const MOST_DELETED: usize = 50;

    pub fn note_deleted(deleted: &mut Vec<Filed>, game: Filed) {
        deleted.push(game);
        deleted.drain(..deleted.len().saturating_sub(Self::MOST_DELETED));
    }
}

impl JsonFile for LastCollection {
    const NAME: &str = "checkers-collection.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let problems = file.optional("problems").and_then(|entry| entry.object());
        let deleted = file.list("deleted").into_iter();
        Self {
            games: OpenFile::read(file),
            problems: problems.map(|mut it| OpenFile::read(&mut it)).unwrap_or_default(),
            deleted: deleted
                .filter_map(|it| it.parse(tr!("a file, an index and a text")))
                .collect(),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let mut file = self.games.to_json().unwrap_or_else(|| json!({}));
        if let Some(problems) = self.problems.to_json() {
            file["problems"] = problems;
        }
        if !self.deleted.is_empty() {
            file["deleted"] = json!(self.deleted);
        }
        (file != json!({})).then_some(file)
    }

    fn merge(&mut self, imported: Self) {
        self.games.merge(imported.games);
        self.problems.merge(imported.problems);
    }
}

impl OpenFile {
    fn read(file: &mut Object) -> Self {
        let keys = ["path", "name", "pdn", "zipped"];
        let [path, name, pdn, zipped] = keys.map(|key| file.optional(key)?.text());
        let bytes =
            pdn.map(String::into_bytes).or_else(|| zipped::read(&zipped?, LARGEST_PDN.bytes()));
        let upload = name.zip(bytes).map(|(name, bytes)| Source::Upload(name, Some(bytes)));
        let source = path.map(|path| Source::Path(path.into())).or(upload);
        Self { source, rules: read_rules(file) }
    }

    fn to_json(&self) -> Option<Value> {
        let mut file = match self.source.as_ref()? {
            Source::Path(path) => json!({ "path": path.to_str()? }),
            // A game may yet be added to it, and the rest must then stay byte for byte.
            Source::Upload(name, Some(bytes)) => match str::from_utf8(bytes) {
                Ok(text) => json!({ "name": name, "pdn": text }),
                Err(_) => json!({ "name": name, "zipped": zipped::write(bytes) }),
            },
            _ => return None,
        };
        if let Some(rules) = self.rules {
            file["rules"] = json!(rules);
        }
        Some(file)
    }

    fn merge(&mut self, imported: Self) {
        // A path means nothing on another machine.
        if let (None, Some(Source::Upload(..))) = (&self.source, &imported.source) {
            *self = imported;
        }
    }
}
