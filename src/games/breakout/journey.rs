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
    /// Those that were set below full speed.
    pub slowed_records: BTreeMap<usize, Record>,
}

impl Journey {
    /// The record with the most stars, and whether it was slowed.
    pub fn record(&self, level: usize) -> Option<(Record, bool)> {
        let slowed = self.slowed_records.get(&level).map(|&record| (record, true));
        let full = self.records.get(&level).map(|&record| (record, false));
        slowed.into_iter().chain(full).max_by_key(|(record, _)| record.stars)
    }

    /// Of each level that has been cleared.
    pub fn shown_records(&self) -> impl Iterator<Item = Record> {
        let only_slowed = self.slowed_records.keys().filter(|it| !self.records.contains_key(it));
        self.records.keys().chain(only_slowed).filter_map(|&level| Some(self.record(level)?.0))
    }

    pub fn stars(&self) -> usize {
        self.shown_records().map(|record| usize::from(record.stars)).sum()
    }

    /// Takes the better of the two in everything.
    pub fn merge(&mut self, other: &Self) {
        self.reached = self.reached.max(other.reached);
        for (own, others) in
            [(&mut self.records, &other.records), (&mut self.slowed_records, &other.slowed_records)]
        {
            for (&level, &record) in others {
                own.entry(level).and_modify(|old| *old = old.best_of(record)).or_insert(record);
            }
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
        static NOT_BEGUN: Journey =
            Journey { reached: 0, records: BTreeMap::new(), slowed_records: BTreeMap::new() };
        self.sets.get(key(set)).unwrap_or(&NOT_BEGUN)
    }

    pub fn merge(&mut self, set: Option<&SetId>, journey: &Journey) {
        self.sets.entry(key(set).into()).or_default().merge(journey);
    }
}

fn key(set: Option<&SetId>) -> &str {
    set.map_or(BUILT_IN, |set| &set.checksum)
}
