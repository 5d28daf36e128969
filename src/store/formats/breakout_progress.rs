//! The files of what Breakout's player has reached, and of the set that was chosen last.
//!
//! ```json
//! {
//!   "version": 1,
//!   "difficulty": "normal",
//!   "sets": { "arcade": { "reached": 2, "cleared": [{ "level": 1, "seconds": 58, "stars": 3 }] } }
//! }
//! ```
//!
//! In `breakout-progress.json`, `slowed` is as `cleared`, for slowed games. The key of Arcade's own
//! set is `arcade`, and that of any other is its checksum. This is the CRC-32 of the levels as
//! Arcade writes them, less the bonuses on empty cells, in eight hexadecimal digits. Those bonuses
//! are left out because an older saved game does not have them.
//!
//! `breakout-set.json` has `set` and `levels`, as a saved game does. Without them, the set is
//! Arcade's own. `opened` lists the last twelve sets that came from files, newest first, with the
//! same two keys.

use serde_json::{Map, Value, json};

use super::breakout::{read_difficulty, read_set};
use crate::games::breakout::{Journey, Journeys, Record, Set};
use crate::store::JsonFile;
use crate::store::json::{Entry, Object};

fn read_journey(entry: &Entry) -> Option<Journey> {
    let mut object = entry.object()?;
    let reached = object.optional("reached").and_then(|it| it.number(1..=usize::MAX));
    let [records, slowed_records] =
        ["cleared", "slowed"].map(|key| object.list(key).iter().filter_map(read_record).collect());
    Some(Journey { reached: reached.unwrap_or(1) - 1, records, slowed_records })
}

fn journey_to_json(journey: &Journey) -> Value {
    let record = |(level, record): (&usize, &Record)| json!({ "level": level + 1, "seconds": record.seconds, "stars": record.stars });
    let mut object = json!({ "reached": journey.reached + 1 });
    object["cleared"] = journey.records.iter().map(record).collect();
    if !journey.slowed_records.is_empty() {
        object["slowed"] = journey.slowed_records.iter().map(record).collect();
    }
    object
}

fn read_record(entry: &Entry) -> Option<(usize, Record)> {
    let mut object = entry.object()?;
    let level = object.required("level")?.number(1..=usize::MAX)?;
    let seconds = object.required("seconds")?.number(0..=u32::MAX)?;
    let stars = object.required("stars")?.number(1..=Record::MOST_STARS)?;
    Some((level - 1, Record { seconds, stars }))
}

impl JsonFile for Journeys {
    const NAME: &str = "breakout-progress.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let journey = |entry: &Entry| Some((entry.name.clone(), read_journey(entry)?));
        Self {
            difficulty: read_difficulty(file),
            sets: file.map("sets").iter().filter_map(journey).collect(),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let sets: Map<String, Value> =
            self.sets.iter().map(|(key, it)| (key.clone(), journey_to_json(it))).collect();
        Some(json!({ "difficulty": self.difficulty.to_string(), "sets": sets }))
    }

    fn merge(&mut self, imported: Self) {
        if self.sets.is_empty() {
            self.difficulty = imported.difficulty;
        }
        for (set, journey) in imported.sets {
            self.sets.entry(set).or_default().merge(&journey);
        }
    }
}

/// Copies of the sets that came from files, because a browser could not open those again.
pub struct LastSet {
    pub chosen: Set,
    /// Those that the player has opened, the newest first.
    pub opened: Vec<Set>,
}

impl LastSet {
    const REMEMBERED: usize = 12;

    pub fn remember(&mut self, set: &Set) {
        self.opened.retain(|other| other.id != set.id);
        self.opened.insert(0, set.clone());
        self.opened.truncate(Self::REMEMBERED);
    }
}

impl JsonFile for LastSet {
    const NAME: &str = "breakout-set.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let read = |entry: &Entry| Some(read_set(&mut entry.object()?));
        Self {
            opened: file.list("opened").iter().filter_map(read).collect(),
            chosen: file.read_if_present(read_set).unwrap_or_else(Set::built_in),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let copy = |set: &Set| {
            Some(json!({ "set": set.id.as_ref()?.name, "levels": set.levels.to_string() }))
        };
        if self.opened.is_empty() {
            return copy(&self.chosen);
        }
        let mut file = copy(&self.chosen).unwrap_or_else(|| json!({}));
        file["opened"] = self.opened.iter().filter_map(copy).collect();
        Some(file)
    }

    fn merge(&mut self, imported: Self) {
        if self.chosen.id.is_none() {
            self.chosen = imported.chosen;
        }
        for set in imported.opened {
            if self.opened.iter().all(|known| known.id != set.id) {
                self.opened.push(set);
            }
        }
    }
}
