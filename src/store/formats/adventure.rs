//! The file of an unfinished quest.
//!
//! It has `player`, `seed`, `garden`, `score` and `lives` at the start of a garden, and `slowed` as
//! in Breakout. `moment` has all that has changed since: her place, form and flowers, every thing,
//! the score, lives and daylight, what has scored already, and the state of the random numbers.

use serde_json::{Value, json};

use crate::games::adventure::{Adventure, Checkpoint, GARDENS, LIVES, Moment};
use crate::language::tr;
use crate::store::RunState;
use crate::store::json::Object;

#[derive(Clone)]
pub struct SavedQuest {
    pub start: Checkpoint,
    /// How things stand in the garden; none at its start.
    pub moment: Option<Moment>,
}

impl SavedQuest {
    pub fn game(&self) -> Adventure {
        match &self.moment {
            Some(moment) => Adventure::resume_at(self.start, moment),
            None => Adventure::resume(self.start),
        }
    }
}

impl RunState for SavedQuest {
    const FILE: &str = "adventure.json";

    fn read(object: &mut Object) -> Self {
        let start = Checkpoint {
            seed: object.required("seed").and_then(|it| it.number(0..=u64::MAX)).unwrap_or(0),
            garden: object.required("garden").and_then(|it| it.number(1..=GARDENS)).unwrap_or(1),
            score: object.required("score").and_then(|it| it.number(0..=u32::MAX)).unwrap_or(0),
            lives: object.required("lives").and_then(|it| it.number(1..=LIVES)).unwrap_or(1),
        };
        let moment = object.optional("moment").and_then(|entry| {
            let moment: Moment = entry.parse(tr!("a garden as Arcade writes it"))?;
            entry.accept(moment.checked(start))
        });
        Self { start, moment }
    }

    fn to_json(&self) -> Value {
        json!({
            "seed": self.start.seed,
            "garden": self.start.garden,
            "score": self.start.score,
            "lives": self.start.lives,
            "moment": self.moment,
        })
    }

    fn is_same_moment(&self, other: &Self) -> bool {
        self.start == other.start && self.moment == other.moment
    }
}
