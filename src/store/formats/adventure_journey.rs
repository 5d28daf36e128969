//! The file of what has been done in the gardens of Adventure's journey.
//!
//! It has each finished garden under its title. `steps` is its best time in 1/240 s, or `null`, and
//! `slowed_steps` that of slowed games.
//!
//! ```json
//! { "version": 1, "gardens": { "Setting Out": { "steps": 2400, "butterfly": true } } }
//! ```

use serde_json::{Map, Value, json};

use crate::games::adventure::journey::{GardenRecords, Record};
use crate::store::JsonFile;
use crate::store::json::{Entry, Object};

impl JsonFile for GardenRecords {
    const NAME: &str = "adventure-journey.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let record = |entry: &Entry| {
            let mut object = entry.object()?;
            let [steps, slowed_steps] =
                ["steps", "slowed_steps"].map(|key| object.optional(key)?.number(1..=u32::MAX));
            Some((
                entry.name.clone(),
                Record { steps, slowed_steps, has_butterfly: object.flag("butterfly") },
            ))
        };
        Self(file.map("gardens").iter().filter_map(record).collect())
    }

    fn to_json(&self) -> Option<Value> {
        let mut gardens = Map::new();
        for (title, record) in &self.0 {
            let mut object = json!({ "steps": record.steps, "butterfly": record.has_butterfly });
            if let Some(steps) = record.slowed_steps {
                object["slowed_steps"] = steps.into();
            }
            gardens.insert(title.clone(), object);
        }
        Some(json!({ "gardens": gardens }))
    }

    fn merge(&mut self, imported: Self) {
        for (title, record) in imported.0 {
            self.note(&title, record);
        }
    }
}
