//! What the player has done in the gardens.

use std::collections::BTreeMap;

use crate::games::adventure::journey::Record;

/// The finished gardens by their titles, so that a new garden can go anywhere in the journey.
#[derive(Default)]
pub struct GardenRecords(pub(crate) BTreeMap<String, Record>);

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
