//! Win, loss or draw for the positions of up to six pieces, where captures are forced.
//!
//! There is one table for each [`Material`]. The tables know nothing of the rules that count moves.
//!
//! A file holds one material, and is named for it: `2k1m-1k0m.table` is two kings and a man against
//! one king. Black is the stronger side, and the other positions are the same ones with the board
//! turned round. The tables of other rules lie in a folder of their name, and their first line has
//! it in place of `checkers`.
//!
//! - A line of text: `Arcade checkers table, version 1, 2k1m-1k0m`.
//! - A byte for each run of equal values: 85 times the value (0 a loss, 1 a draw, 2 a win for the
//!   side to move), plus the kind of length. Kinds 0 to 39 are the lengths 1 to 40, and each
//!   further one is a fifth longer, rounded down.
//! - Four bytes: the CRC-32 of the runs, little-endian.
//!
//! `material.rs` gives the order of the positions. One in which the side to move can capture is not
//! stored, but takes its value from smaller tables. A table of another version is not read, since
//! it can be built again.

pub(super) mod endings;
mod material;
mod runs;
mod solver;
#[cfg(test)]
pub mod tests;
mod verify;

use std::sync::Arc;

pub use material::Material;
use runs::RunLengths;
use solver::{Plies, Task};
pub use verify::Verification;

use super::{Captures, Position, Rules};

/// No table has more pieces.
pub(super) const MOST_TABLE_PIECES: u32 = 6;
/// The English tables of up to this many pieces come with Arcade, in `resources/checkers.endings`.
pub const BUILT_IN_PIECES: u32 = 5;
/// A change to the layout of a table's file, or to what it holds, needs a new version.
const VERSION: u32 = 1;

/// What best play leads to, for the side to move.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    fn of(plies: Plies) -> Self {
        match plies {
            Plies::DRAW => Self::Draw,
            _ if plies.is_loss() => Self::Loss,
            _ => Self::Win,
        }
    }

    fn as_plies(self) -> Plies {
        [Plies::LOST, Plies::DRAW, Plies::QUICKEST_WIN][self as usize]
    }

    /// What it is for the other side.
    pub fn opposite(self) -> Self {
        Self::ALL[2 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum TableError {
    Foreign,
    Damaged,
}

/// The values of one material's positions, except those in which the side to move can capture.
pub struct Table {
    material: Material,
    runs: RunLengths,
}

impl Table {
    /// Solves `material` on every core. `go_on` is told of the indexes done since it was last asked.
    /// Nothing comes of it if that says no, or if `known` lacks a table that is needed.
    pub fn solve(
        material: Material,
        known: &Tables,
        go_on: impl Fn(usize) -> bool + Sync,
    ) -> Option<Self> {
        let known = |position: &Position| match position.own {
            0 => Some(Plies::LOST),
            _ => known.probe(position).map(Value::as_plies),
        };
        let results = Task { material, captures: Captures::Forced, counts_plies: false, known }
            .solve(go_on)?;
        let values = results.zip(material.positions()).map(|(plies, position)| {
            position.filter(|position| !position.can_capture()).map(|_| Value::of(plies))
        });
        Some(Self { material, runs: RunLengths::encode(values, material.stored_size())? })
    }

    fn header(material: Material) -> String {
        let game =
            if material.rules == Rules::English { "checkers" } else { material.rules.name() };
        format!("Arcade {game} table, version {VERSION}, {material}\n")
    }

    /// A line of text that names the table, then its runs, then their CRC-32.
    pub fn to_bytes(&self) -> Vec<u8> {
        let codes = self.runs.codes();
        let checksum = crc32fast::hash(codes).to_le_bytes();
        [Self::header(self.material).as_bytes(), codes, &checksum].concat()
    }

    pub fn from_bytes(material: Material, bytes: &[u8]) -> Result<Self, TableError> {
        let header = Self::header(material);
        let (found, rest) = bytes.split_at_checked(header.len()).ok_or(TableError::Damaged)?;
        if found != header.as_bytes() {
            return Err(TableError::Foreign);
        }
        let (codes, checksum) = rest.split_last_chunk().ok_or(TableError::Damaged)?;
        if crc32fast::hash(codes).to_le_bytes() != *checksum {
            return Err(TableError::Damaged);
        }
        let runs = RunLengths::from_codes(codes.to_vec(), material.stored_size());
        Ok(Self { material, runs: runs.ok_or(TableError::Damaged)? })
    }
}

/// Any number of tables, all for one set of rules. A clone shares them.
#[derive(Clone, Default)]
pub struct Tables {
    rules: Rules,
    by_slot: Arc<Vec<Option<Arc<Table>>>>,
    most_pieces: u32,
}

impl Tables {
    /// None yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tables that come with Arcade. A browser fetches their file instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Self {
        const BUNDLE: &[u8] = include_bytes!("../../../../resources/checkers.endings");
        static TABLES: std::sync::LazyLock<Tables> =
            std::sync::LazyLock::new(|| Tables::from_bundle(BUNDLE).unwrap_or_default());
        TABLES.clone()
    }

    /// The tables of up to [`BUILT_IN_PIECES`] in one file: each after its length in four bytes.
    pub fn to_bundle(&self) -> Vec<u8> {
        let mut bundle = Vec::new();
        let materials = Material::up_to(Rules::English, BUILT_IN_PIECES);
        for table in materials.into_iter().filter_map(|it| self.table(it)) {
            let bytes = table.to_bytes();
            bundle.extend((bytes.len() as u32).to_le_bytes());
            bundle.extend(bytes);
        }
        bundle
    }

    pub fn from_bundle(mut bundle: &[u8]) -> Result<Self, TableError> {
        let mut tables = Self::default();
        for material in Material::up_to(Rules::English, BUILT_IN_PIECES) {
            let (length, rest) = bundle.split_first_chunk().ok_or(TableError::Damaged)?;
            let length = u32::from_le_bytes(*length) as usize;
            let (bytes, rest) = rest.split_at_checked(length).ok_or(TableError::Damaged)?;
            tables.insert(Table::from_bytes(material, bytes)?);
            bundle = rest;
        }
        Ok(tables)
    }

    /// Whether it has every table that there can be.
    pub fn is_complete(&self) -> bool {
        Material::all(self.rules).into_iter().all(|material| self.has(material))
    }

    pub fn insert(&mut self, table: Table) {
        let material = table.material;
        let by_slot = Arc::make_mut(&mut self.by_slot);
        by_slot.resize(by_slot.len().max(material.slot() + 1), None);
        by_slot[material.slot()] = Some(Arc::new(table));
        self.most_pieces = self.most_pieces.max(material.pieces());
    }

    pub fn has(&self, material: Material) -> bool {
        self.table(material).is_some()
    }

    fn table(&self, material: Material) -> Option<&Table> {
        self.by_slot.get(material.slot())?.as_deref()
    }

    /// Nothing if a table that is needed is missing.
    ///
    /// ```text
    /// the side to move can capture: the best of what its captures lead to, in smaller tables
    /// otherwise: turn the board so that Black is the stronger side, and look it up
    /// ```
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<Value> {
        if position.piece_count() > self.most_pieces {
            None
        } else if position.can_capture() {
            self.best_capture(position)
        } else {
            self.look_up(position)
        }
    }

    fn look_up(&self, position: &Position) -> Option<Value> {
        if position.own == 0 {
            return Some(Value::Loss);
        }
        let (material, position) = Material::of(position);
        Some(self.table(material)?.runs.get(material.index(&position)))
    }

    fn best_capture(&self, position: &Position) -> Option<Value> {
        let mut best = Value::Loss;
        let mut is_complete = true;
        position.each_move(Captures::Forced, |mv| {
            if best == Value::Win {
                return;
            }
            match self.probe(&position.after(mv)) {
                Some(value) => best = best.max(value.opposite()),
                None => is_complete = false,
            }
        });
        (is_complete || best == Value::Win).then_some(best)
    }
}
