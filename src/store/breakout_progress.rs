//! The files of what Breakout's player has reached, and of the set that was chosen last.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::JsonFile;
use super::breakout::{Set, read_difficulty, read_set};
use super::json::{Entry, Object};
use super::scores::SetId;
use crate::games::breakout::{Difficulty, Record};

/// The key of Arcade's own levels. Another set's is its checksum.
const BUILT_IN: &str = "arcade";

/// How far the player has come in one set. Levels count from 0 here, and from 1 in the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journey {
    /// The furthest level that has been reached.
    pub reached: usize,
    pub records: BTreeMap<usize, Record>,
}

impl Journey {
    pub fn stars(&self) -> usize {
        self.records.values().map(|record| usize::from(record.stars)).sum()
    }

    /// Takes the better of the two in everything.
    pub fn merge(&mut self, other: &Self) {
        self.reached = self.reached.max(other.reached);
        for (&level, &record) in &other.records {
            self.records
                .entry(level)
                .and_modify(|old| *old = old.best_of(record))
                .or_insert(record);
        }
    }

    fn read(entry: &Entry) -> Option<Self> {
        let mut object = entry.object()?;
        let reached = object.optional("reached").and_then(|it| it.number(1..=usize::MAX));
        let records = object.list("cleared").iter().filter_map(read_record).collect();
        Some(Self { reached: reached.unwrap_or(1) - 1, records })
    }

    fn to_json(&self) -> Value {
        let record = |(level, record): (&usize, &Record)| json!({ "level": level + 1, "seconds": record.seconds, "stars": record.stars });
        json!({ "reached": self.reached + 1, "cleared": self.records.iter().map(record).collect::<Value>() })
    }
}

fn read_record(entry: &Entry) -> Option<(usize, Record)> {
    let mut object = entry.object()?;
    let level = object.required("level")?.number(1..=usize::MAX)?;
    let seconds = object.required("seconds")?.number(0..=u32::MAX)?;
    let stars = object.required("stars")?.number(1..=Record::MOST_STARS)?;
    Some((level - 1, Record { seconds, stars }))
}

#[derive(Clone, Default)]
pub struct Journeys {
    /// The one that was chosen last.
    pub difficulty: Difficulty,
    pub(super) sets: BTreeMap<String, Journey>,
}

impl Journeys {
    pub fn of(&self, set: Option<&SetId>) -> &Journey {
        static NOT_BEGUN: Journey = Journey { reached: 0, records: BTreeMap::new() };
        self.sets.get(key(set)).unwrap_or(&NOT_BEGUN)
    }

    pub fn merge(&mut self, set: Option<&SetId>, journey: &Journey) {
        self.sets.entry(key(set).into()).or_default().merge(journey);
    }
}

fn key(set: Option<&SetId>) -> &str {
    set.map_or(BUILT_IN, |set| &set.checksum)
}

impl JsonFile for Journeys {
    const NAME: &str = "breakout-progress.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let journey = |entry: &Entry| Some((entry.name.clone(), Journey::read(entry)?));
        Self {
            difficulty: read_difficulty(file),
            sets: file.map("sets").iter().filter_map(journey).collect(),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let sets: Map<String, Value> =
            self.sets.iter().map(|(key, it)| (key.clone(), it.to_json())).collect();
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
