//! The file of how the player last had Pong, Breakout and Adventure.
//!
//! It has the mode of `pong`, `breakout` and `adventure`, Pong's two `paddles`, and whether the
//! `editor` is open.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::games::adventure;
use crate::games::breakout::Company;
use crate::games::pong::{self, Handicap};
use crate::language::tr;
use crate::store::json::Object;
use crate::store::{Folder, JsonFile};

pub struct Choices {
    pub pong: pong::Mode,
    /// The left seat's, and the right one's.
    pub paddles: [Handicap; 2],
    pub breakout: Company,
    pub is_editor_open: bool,
    pub adventure: adventure::Mode,
}

fn choice<T: DeserializeOwned + Default>(file: &mut Object, key: &'static str) -> T {
    file.optional(key)
        .and_then(|entry| entry.parse(tr!("a choice that Arcade offers")))
        .unwrap_or_default()
}

impl JsonFile for Choices {
    const NAME: &str = "choices.json";
    const FOLDER: Folder = Folder::Config;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        Self {
            pong: choice(file, "pong"),
            paddles: choice(file, "paddles"),
            breakout: choice(file, "breakout"),
            is_editor_open: file.flag("editor"),
            adventure: choice(file, "adventure"),
        }
    }

    fn to_json(&self) -> Option<Value> {
        Some(json!({
            "pong": self.pong,
            "paddles": self.paddles,
            "breakout": self.breakout,
            "editor": self.is_editor_open,
            "adventure": self.adventure,
        }))
    }

    fn merge(&mut self, imported: Self) {
        self.take_if_blank(imported);
    }
}
