//! All the tables, and the changes that a window may ask of them.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::game_id::GameId;
use crate::games::breakout::{Difficulty, SetId};
use crate::scores::{HighScores, Name, Score, TableName};

/// How many counted games are remembered.
const GAMES_REMEMBERED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Record(TableName, Score),
    /// A score in the table of a level set.
    RecordForSet(SetId, Difficulty, Score),
    /// One more win, unless this game has given one already.
    Win(TableName, Name, GameId),
    Remove(TableName, Name),
    Clear(TableName),
    /// Gives the rows of the first name the second. A table that has both keeps both.
    Rename(Name, Name),
}

#[derive(Clone, Debug, Default)]
pub struct Scores {
    pub tables: BTreeMap<TableName, HighScores>,
    /// The last games whose wins were counted, newest first.
    pub(crate) counted: Vec<GameId>,
    /// The name of each level set's table, by the set's checksum.
    pub(crate) sets: BTreeMap<String, String>,
}

impl Scores {
    pub fn rows(&self, table: &TableName) -> &[Score] {
        self.tables.get(table).map_or(&[], HighScores::rows)
    }

    pub fn best(&self, table: &TableName, name: &Name) -> Option<u32> {
        self.tables.get(table)?.best(name)
    }

    pub fn has_counted(&self, game: &GameId) -> bool {
        self.counted.contains(game)
    }

    /// Easy and hard have a dot where a set has its hyphen, as in `breakout.easy` and
    /// `breakout.easy-Maze`, so no set's name can lead to their tables.
    pub fn breakout_table(&self, set: Option<&SetId>, difficulty: Difficulty) -> TableName {
        let normal = set.map_or(TableName::new("breakout"), |set| self.table_of_set(set));
        if difficulty == Difficulty::Normal {
            return normal;
        }
        let suffix = normal.as_str().strip_prefix("breakout").unwrap_or(normal.as_str());
        TableName::new(format!("breakout.{difficulty}{suffix}"))
    }

    /// The first set of a name to score has `breakout-NAME`, with any rows that are there. A
    /// different set of that name has its checksum added.
    fn table_of_set(&self, set: &SetId) -> TableName {
        if let Some(table) = self.sets.get(&set.checksum) {
            return TableName::new(table);
        }
        let by_name = format!("breakout-{}", set.name);
        if self.sets.values().any(|taken| *taken == by_name) {
            TableName::new(format!("{by_name}-{}", set.checksum))
        } else {
            TableName::new(by_name)
        }
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Rename(old, new) => {
                for table in
                    self.tables.values_mut().filter(|it| old == new || it.best(new).is_none())
                {
                    if let Ok(score) = table.remove(old) {
                        table.record(Score::new(new.clone(), score.points()));
                    }
                }
            }
            Change::Record(table, score) => self.record(table, score.clone()),
            Change::RecordForSet(set, difficulty, score) => {
                self.sets.insert(set.checksum.clone(), self.table_of_set(set).to_string());
                self.record(&self.breakout_table(Some(set), *difficulty), score.clone());
            }
            Change::Win(.., game) if self.has_counted(game) => {}
            Change::Win(table, name, game) => {
                self.counted.insert(0, game.clone());
                self.counted.truncate(GAMES_REMEMBERED);
                let wins = self.best(table, name).unwrap_or(0).saturating_add(1);
                self.record(table, Score::new(name.clone(), wins));
            }
            Change::Remove(table, name) => {
                if let Some(table) = self.tables.get_mut(table) {
                    // Another window may have removed it first, which is just as good.
                    let _ = table.remove(name);
                }
            }
            Change::Clear(table) => {
                self.tables.remove(table);
            }
        }
    }

    /// The changes that bring all these rows into other scores, where a set's table may have
    /// another name.
    pub(crate) fn as_changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        let mut tables = self.tables.clone();
        for (checksum, table) in &self.sets {
            let name = table.strip_prefix("breakout-").unwrap_or(table);
            let set = SetId { name: name.into(), checksum: checksum.clone() };
            for &difficulty in Difficulty::VARIANTS {
                let table = tables.remove(&self.breakout_table(Some(&set), difficulty));
                let change =
                    |row: &Score| Change::RecordForSet(set.clone(), difficulty, row.clone());
                changes.extend(table.unwrap_or_default().rows().iter().map(change));
            }
        }
        for (name, table) in tables {
            changes
                .extend(table.rows().iter().map(|row| Change::Record(name.clone(), row.clone())));
        }
        changes
    }

    fn record(&mut self, table: &TableName, score: Score) {
        self.tables.entry(table.clone()).or_default().record(score);
    }
}
