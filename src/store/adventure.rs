//! The file of an unfinished quest.

use serde_json::{Value, json};

use super::game_id::GameId;
use super::json::Object;
use super::replay::Bookmark;
use super::saved_games::{GameFile, SavedGame, read_player};
use crate::games::adventure::{Adventure, Checkpoint, GARDENS, LIVES, Moment};
use crate::scores::Name;

#[derive(Clone)]
pub struct SavedQuest {
    pub id: Option<GameId>,
    pub player: Name,
    pub start: Checkpoint,
    /// How things stand in the garden; none at its start.
    pub moment: Option<Moment>,
    /// Whether any of it was played below full speed.
    pub was_slowed: bool,
    pub replay: Option<Bookmark>,
}

impl SavedQuest {
    pub fn game(&self) -> Adventure {
        match &self.moment {
            Some(moment) => Adventure::resume_at(self.start, moment),
            None => Adventure::resume(self.start),
        }
    }
}

impl GameFile for SavedQuest {
    const FILE: &str = "adventure.json";
}

impl SavedGame for SavedQuest {
    fn read(object: &mut Object) -> Option<Self> {
        let start = Checkpoint {
            seed: object.required("seed").and_then(|it| it.number(0..=u64::MAX)).unwrap_or(0),
            garden: object.required("garden").and_then(|it| it.number(1..=GARDENS)).unwrap_or(1),
            score: object.required("score").and_then(|it| it.number(0..=u32::MAX)).unwrap_or(0),
            lives: object.required("lives").and_then(|it| it.number(1..=LIVES)).unwrap_or(1),
        };
        let moment = object.optional("moment").and_then(|entry| {
            let moment: Moment = entry.parse("a garden as Arcade writes it")?;
            entry.accept(moment.checked(start))
        });
        Some(Self {
            id: object.optional("id").and_then(|entry| entry.parse("text in quotes")),
            player: read_player(object)?,
            start,
            moment,
            was_slowed: object.flag("slowed"),
            replay: object.optional("replay").and_then(|entry| entry.parse("as Arcade wrote it")),
        })
    }

    fn to_json(&self) -> Value {
        json!({
            "id": self.id,
            "player": self.player.as_str(),
            "slowed": self.was_slowed,
            "replay": self.replay,
            "seed": self.start.seed,
            "garden": self.start.garden,
            "score": self.start.score,
            "lives": self.start.lives,
            "moment": self.moment,
        })
    }

    fn has_same_progress(&self, other: &Self) -> bool {
        self.id == other.id && self.start == other.start && self.moment == other.moment
    }
}
