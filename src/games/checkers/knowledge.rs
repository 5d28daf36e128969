//! What the engine can look up, and what the answers are worth to its search.
//!
//! The tables give no distance, so a win scores more if it is nearer, has fewer defenders or looks
//! better.

use std::sync::Arc;

use super::score::{PROVEN, WIN};
use super::tables::endings::{Endings, ExactResult};
use super::tables::{Tables, Value};
use super::{Captures, Position, Rules};

/// The middle of the scores for a win of unknown length.
const TABLE_WIN: i32 = PROVEN * 3 / 2;
/// What each piece that the losing side has left takes off, so that the winner trades.
const PER_DEFENDER: i32 = 300;
/// How far an estimate may move such a score.
const MOST_ESTIMATE: i32 = 2000;

/// A search needs the endings once the board has this few pieces.
pub const ENDINGS_AHEAD: u32 = 14;

/// Either part may be missing.
#[derive(Clone, Default)]
pub struct Knowledge {
    /// Up to four pieces, with the number of plies to the end.
    pub endings: Option<Arc<Endings>>,
    /// Up to six pieces, without.
    pub tables: Tables,
}

impl Knowledge {
    /// The part that holds under these rules.
    pub(super) fn under(mut self, rules: Rules, captures: Captures) -> Self {
        self.endings.take_if(|endings| (endings.rules, endings.captures) != (rules, captures));
        if captures != Captures::Forced || self.tables.rules() != rules {
            self.tables = Tables::default();
        }
        self
    }

    /// The result of best play, if it is known.
    pub fn value(&self, position: &Position) -> Option<Value> {
        match self.exact_score(position, 0) {
            Some(0) => Some(Value::Draw),
            Some(1..) => Some(Value::Win),
            Some(..0) => Some(Value::Loss),
            None => self.tables.probe(position),
        }
    }

    /// The score of a position that is `ply` plies from the root, if its length is known too.
    #[inline]
    pub(super) fn exact_score(&self, position: &Position, ply: usize) -> Option<i32> {
        Some(match self.endings.as_ref()?.probe(position)? {
            ExactResult::Win(plies) => WIN - ply as i32 - i32::from(plies),
            ExactResult::Loss(plies) => ply as i32 + i32::from(plies) - WIN,
            ExactResult::Draw => 0,
        })
    }
}

/// The score of a position whose value is in the tables. These do not say how to get on with a
/// win, so one that is nearer the root, has fewer defenders or looks better scores more.
pub(super) fn table_score(position: &Position, ply: usize, value: Value, estimate: i32) -> i32 {
    let win_against = |defenders: u32| TABLE_WIN - PER_DEFENDER * defenders as i32 - ply as i32;
    let estimate = estimate.clamp(-MOST_ESTIMATE, MOST_ESTIMATE);
    match value {
        Value::Win => estimate + win_against(position.rival.count_ones()),
        Value::Loss => estimate - win_against(position.own.count_ones()),
        Value::Draw => 0,
    }
}
