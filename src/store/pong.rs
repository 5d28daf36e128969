//! The file of Pong: how far each player has climbed the ladder.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::JsonFile;
use super::json::Object;
use crate::scores::Name;

/// How many rivals each player has beaten.
#[derive(Clone, Default)]
pub struct Ladder(pub(super) BTreeMap<Name, u8>);

impl Ladder {
    pub fn beaten_by(&self, player: &Name) -> u8 {
        self.0.get(player).copied().unwrap_or(0)
    }

    /// Notes that `player` has beaten this many. Progress never goes back.
    pub fn climb(&mut self, player: &Name, beaten: u8) {
        self.0.insert(player.clone(), beaten.max(self.beaten_by(player)));
    }
}

impl JsonFile for Ladder {
    const NAME: &str = "pong.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let mut ladder = Self::default();
        for entry in file.map("ladder") {
            if let Some(name) =
                entry.accept(Name::stored(&entry.name).map_err(|error| format!("the {error}")))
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
