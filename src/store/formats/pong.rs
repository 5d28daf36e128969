//! The file of Pong: how far each player has climbed the ladder.
//!
//! `ladder` gives the number of rivals that each name has beaten.
//!
//! ```json
//! { "version": 1, "ladder": { "Ada": 3 } }
//! ```

use serde_json::{Map, Value, json};

use crate::scores::{Ladder, Name};
use crate::store::json::Object;
use crate::store::{Folder, JsonFile};

impl JsonFile for Ladder {
    const NAME: &str = "pong.json";
    const FOLDER: Folder = Folder::Data;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let mut ladder = Self::default();
        for entry in file.map("ladder") {
            if let Some(name) = entry.accept(Name::stored(&entry.name).map_err(|it| it.to_string()))
                && let Some(beaten) = entry.number(0..=u8::MAX)
            {
                ladder.climb(&name, beaten);
            }
        }
        ladder
    }

    fn to_json(&self) -> Option<Value> {
        let rows = self.0.iter().map(|(name, &beaten)| (name.to_string(), beaten.into()));
        Some(json!({ "ladder": rows.collect::<Map<String, Value>>() }))
    }

    fn merge(&mut self, imported: Self) {
        for (player, &beaten) in &imported.0 {
            self.climb(player, beaten);
        }
    }
}
