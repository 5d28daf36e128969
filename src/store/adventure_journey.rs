//! The file of what has been done in the gardens of Adventure's journey.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::JsonFile;
use super::json::{Entry, Object};
use crate::games::adventure::journey::Record;

/// The finished gardens by their titles, so that a new garden can go anywhere in the journey.
#[derive(Default)]
pub struct GardenRecords(pub(super) BTreeMap<String, Record>);

impl GardenRecords {
    pub fn of(&self, title: &str) -> Option<Record> {
        self.0.get(title).copied()
    }

    /// Keeps the better of the two in everything.
    pub fn note(&mut self, title: &str, record: Record) {
        let best = self.0.entry(title.into()).or_insert(record);
        *best = best.best_of(record);
    }
}

impl JsonFile for GardenRecords {
    const NAME: &str = "adventure-journey.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let record = |entry: &Entry| {
            let mut object = entry.object()?;
            let steps = object.optional("steps").and_then(|it| it.number(1..=u32::MAX));
            Some((entry.name.clone(), Record { steps, has_butterfly: object.flag("butterfly") }))
        };
        Self(file.map("gardens").iter().filter_map(record).collect())
    }

    fn to_json(&self) -> Option<Value> {
        let mut gardens = Map::new();
        for (title, record) in &self.0 {
            let record = json!({ "steps": record.steps, "butterfly": record.has_butterfly });
            gardens.insert(title.clone(), record);
        }
        Some(json!({ "gardens": gardens }))
    }

    fn merge(&mut self, imported: Self) {
        for (title, record) in imported.0 {
            self.note(&title, record);
        }
    }
}
