//! The transposition table: what the search has learned about positions that it may meet again.
//!
//! Several threads may share it. An entry is one atomic word, so none is ever seen half written.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use crate::games::checkers::Position;
use crate::games::checkers::score::PROVEN;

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

/// An entry in a word. From the low end: 16 bits of score, 8 of depth, 8 for the best move, 2 for
/// the bound, 6 of age, and the top 24 of the position's key.
#[derive(Clone, Copy)]
struct Slot(u64);

const AGES: u8 = 64;
const CHECK: u64 = !0 << 40;

impl Slot {
    fn new(key: u64, entry: Entry, age: u8) -> Self {
        let [low, high] = (entry.score as i16).to_le_bytes();
        let flags = entry.bound as u8 | age << 2;
        let word = u64::from_le_bytes([low, high, entry.depth as u8, entry.best, flags, 0, 0, 0]);
        Self(word | (key & CHECK))
    }

    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key) & CHECK == 0
    }

    fn age(self) -> u8 {
        self.0.to_le_bytes()[4] >> 2
    }

    fn entry(self) -> Entry {
        let [low, high, depth, best, flags, ..] = self.0.to_le_bytes();
        let bound = match flags & 3 {
            0 => Bound::Upper,
            1 => Bound::Lower,
            _ => Bound::Exact,
        };
        Entry { score: i16::from_le_bytes([low, high]).into(), depth: depth.into(), bound, best }
    }
}

/// Each position has a pair of slots: one for the deepest entry of this search, one for the latest.
pub struct TranspositionTable {
    pairs: Vec<[AtomicU64; 2]>,
    age: AtomicU8,
}

/// A proven result is kept as its distance from the position, not from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVEN { score + plies * score.signum() } else { score }
}

impl TranspositionTable {
    /// It has two to the power of `bits` entries of eight bytes.
    pub fn new(bits: u32) -> Self {
        let pairs = std::iter::repeat_with(Default::default).take(1 << (bits - 1)).collect();
        Self { pairs, age: AtomicU8::new(0) }
    }

    pub fn clear(&self) {
        for slot in self.pairs.as_flattened() {
            slot.store(0, Relaxed);
        }
    }

    /// Lets a new search replace what older ones stored.
    pub fn age(&self) {
        self.age.store((self.age.load(Relaxed) + 1) % AGES, Relaxed);
    }

    fn pair(&self, key: u64) -> &[AtomicU64; 2] {
        &self.pairs[key as usize & (self.pairs.len() - 1)]
    }

    pub fn get(&self, position: &Position, ply: usize) -> Option<Entry> {
        let key = position.key(0);
        let mut slots = self.pair(key).iter().map(|slot| Slot(slot.load(Relaxed)));
        let entry = slots.find(|slot| slot.is_for(key))?.entry();
        Some(Entry { score: shifted(entry.score, -(ply as i32)), ..entry })
    }

    pub fn put(&self, position: &Position, ply: usize, entry: Entry) {
        let key = position.key(0);
        let age = self.age.load(Relaxed);
        let [deepest, latest] = self.pair(key);
        let old = Slot(deepest.load(Relaxed));
        let is_deepest = entry.depth >= old.entry().depth || old.age() != age;
        let slot = if is_deepest { deepest } else { latest };
        let entry = Entry { score: shifted(entry.score, ply as i32), ..entry };
        slot.store(Slot::new(key, entry, age).0, Relaxed);
    }
}
