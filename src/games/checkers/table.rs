//! The transposition table: what the search has learned about positions that it may meet again.

use super::Position;
use super::search::CERTAIN;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    /// The best move's index among the moves as they are generated.
    pub best: u8,
}

impl Entry {
    /// The score, if this entry makes a search unnecessary.
    pub fn decides(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let is_enough = match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        };
        (is_enough && self.depth >= depth).then_some(self.score)
    }
}

#[derive(Clone, Copy)]
struct Slot {
    /// The upper half of the position's key, which tells apart positions that share a pair.
    check: u32,
    score: i16,
    depth: i8,
    best: u8,
    bound: Bound,
    age: u8,
}

const EMPTY: Slot =
    Slot { check: 0, score: 0, depth: 0, best: u8::MAX, bound: Bound::Upper, age: 0 };

/// Each position has a pair of slots: one for the deepest entry of this search, one for the latest.
pub struct Table {
    pairs: Vec<[Slot; 2]>,
    age: u8,
}

/// A certain result is kept as its distance from the position, not from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > CERTAIN { score + plies * score.signum() } else { score }
}

impl Table {
    pub fn new(bits: u32) -> Self {
        Self { pairs: vec![[EMPTY; 2]; 1 << (bits - 1)], age: 0 }
    }

    pub fn clear(&mut self) {
        self.pairs.fill([EMPTY; 2]);
    }

    /// Lets a new search replace what older ones stored.
    pub fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn pair_and_check(&self, position: &Position) -> (usize, u32) {
        let key = position.key(0);
        (key as usize & (self.pairs.len() - 1), (key >> 32) as u32)
    }

    pub fn get(&self, position: &Position, ply: usize) -> Option<Entry> {
        let (pair, check) = self.pair_and_check(position);
        let Slot { score, depth, best, bound, .. } =
            *self.pairs[pair].iter().find(|slot| slot.check == check)?;
        Some(Entry {
            score: shifted(score.into(), -(ply as i32)),
            depth: depth.into(),
            bound,
            best,
        })
    }

    pub fn put(&mut self, position: &Position, ply: usize, entry: Entry) {
        let (pair, check) = self.pair_and_check(position);
        let depth = entry.depth as i8;
        let score = shifted(entry.score, ply as i32) as i16;
        let [deepest, latest] = &mut self.pairs[pair];
        let slot = if depth >= deepest.depth || deepest.age != self.age { deepest } else { latest };
        *slot = Slot { check, score, depth, best: entry.best, bound: entry.bound, age: self.age };
    }
}
