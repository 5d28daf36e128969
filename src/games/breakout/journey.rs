//! How far the player has come in each level set.

use std::collections::BTreeMap;

use crate::games::breakout::{Difficulty, Record, SetId};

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
}

#[derive(Clone, Default)]
pub struct Journeys {
    /// The one that was chosen last.
    pub difficulty: Difficulty,
    pub(crate) sets: BTreeMap<String, Journey>,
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
