//! The file of the household's players.
//!
//! `players.json` lists the `players`, each with an `id`, `name`, `colour` and `picture`. `last` is
//! who was playing, and `ids_given` keeps an id from being used twice.

use serde_json::{Value, json};

use crate::language::tr;
use crate::scores::Roster;
use crate::store::json::Object;
use crate::store::{Folder, JsonFile};

impl JsonFile for Roster {
    const NAME: &str = "players.json";
    const FOLDER: Folder = Folder::Data;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let players = file.list("players").into_iter();
        Self {
            players: players
                .filter_map(|it| it.parse(tr!("an id, a name, a colour and a picture")))
                .collect(),
            last: file
                .optional("last")
                .and_then(|it| it.parse(tr!("a player’s id")))
                .unwrap_or_default(),
            ids_given: file
                .optional("ids_given")
                .and_then(|it| it.number(0..=u32::MAX))
                .unwrap_or(0),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let Self { players, last, ids_given } = self;
        (!players.is_empty())
            .then(|| json!({ "players": players, "last": last, "ids_given": ids_given }))
    }

    /// Two players of one name are the same.
    fn merge(&mut self, imported: Self) {
        for player in &imported.players {
            self.add(player);
        }
    }
}
