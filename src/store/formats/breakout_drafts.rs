//! The file of the level editor's work.
//!
//! - `levels`, `level`: the whole set in the level format, and the level that is shown, from 1.
//! - `file`: the file that it came from or was last saved to, or `null`.
//! - `changed`: whether it has work that no file holds.
//! - `others`: the unsaved work of other windows.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::breakout::read_levels;
use super::saved_games::{SavedGame, SavedGames};
use crate::games::breakout::LevelSet;
use crate::store::JsonFile;
use crate::store::json::Object;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub levels: Arc<LevelSet>,
    /// The index of the level that is being drawn.
    pub shown: usize,
    /// The file that it came from, or was last saved to.
    pub file: Option<PathBuf>,
    /// Whether it has work that no such file holds.
    pub is_changed: bool,
}

impl SavedGame for Draft {
    fn read(object: &mut Object) -> Option<Self> {
        let levels = read_levels(object)?;
        let shown = object.optional("level").and_then(|entry| entry.number(1..=levels.count()));
        Some(Self {
            levels: Arc::new(levels),
            shown: shown.unwrap_or(1) - 1,
            file: object.optional("file").and_then(|entry| entry.text()).map(PathBuf::from),
            is_changed: object.flag("changed"),
        })
    }

    fn to_json(&self) -> Value {
        json!({
            "file": self.file.as_ref().map(|path| path.to_string_lossy()),
            "changed": self.is_changed,
            "level": self.shown + 1,
            "levels": self.levels.to_string(),
        })
    }

    fn has_same_progress(&self, other: &Self) -> bool {
        self.levels == other.levels
    }

    fn is_unfinished(&self) -> bool {
        self.is_changed
    }
}

/// There are several when two windows have each left one.
impl JsonFile for SavedGames<Draft> {
    const NAME: &str = "breakout-editor.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        Self::read_from(file)
    }

    fn to_json(&self) -> Option<Value> {
        self.to_object()
    }

    fn merge(&mut self, mut imported: Self) {
        // A path from another machine must not say where Save writes.
        for draft in &mut imported.0 {
            draft.is_changed |= draft.file.take().is_some();
        }
        self.add(imported);
    }
}
