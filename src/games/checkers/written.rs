//! A move as somebody wrote it, and the legal moves that it may mean.

use std::fmt;

use super::{Captures, Move, Position};

/// No capture on this board lands more than nine times.
const LONGEST_ROUTE: usize = 10;

/// The squares of a written move. It may be short, wrongly punctuated, or illegal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WrittenMove {
    numbers: [u8; LONGEST_ROUTE],
    length: u8,
    pub is_capture: bool,
}

impl WrittenMove {
    /// The standard form: the two ends, unless another legal move has the same.
    pub fn standard(mv: Move, position: &Position) -> Self {
        let has_same_ends =
            |other: &Move| *other != mv && other.from() == mv.from() && other.to() == mv.to();
        let mut written = Self { is_capture: mv.is_capture(), ..Self::default() };
        if mv.is_capture() && position.moves(Captures::Forced).iter().any(has_same_ends) {
            for square in mv.route() {
                written.push(square.number());
            }
        } else {
            written.push(mv.from().number());
            written.push(mv.to().number());
        }
        written
    }

    pub fn numbers(&self) -> &[u8] {
        &self.numbers[..usize::from(self.length)]
    }

    pub fn is_full(&self) -> bool {
        self.numbers().len() == LONGEST_ROUTE
    }

    /// Adds a square, if there is room.
    pub fn push(&mut self, number: u8) {
        if !self.is_full() {
            self.numbers[usize::from(self.length)] = number;
            self.length += 1;
        }
    }

    /// This jump and `next` as one move, if `next` jumps on from where this one lands. The
    /// opponent has no piece there, so `next` cannot be a move of its own.
    pub fn joined(mut self, next: &Self) -> Option<Self> {
        let (first, rest) = next.numbers().split_first()?;
        let has_room = self.numbers().len() + rest.len() <= LONGEST_ROUTE;
        if self.numbers().last() != Some(first) || !has_room || !self.jumps() || !next.jumps() {
            return None;
        }
        for &number in rest {
            self.push(number);
        }
        self.is_capture = true;
        Some(self)
    }

    /// A jump lands an even number of rows away, and a plain move one row.
    fn jumps(&self) -> bool {
        let row = |number: &u8| number.saturating_sub(1) / 4;
        self.numbers().is_sorted_by(|from, to| row(from).abs_diff(row(to)) % 2 == 0)
    }

    /// Puts the legal moves that this may mean into `found`.
    pub fn meanings(&self, position: &Position, rule: Captures, found: &mut Vec<Move>) {
        found.clear();
        position.each_move(rule, |mv| {
            if self.fits(mv) {
                found.push(mv);
            }
        });
        let is_written_in_full = |mv: &&Move| mv.route().count() == self.numbers().len();
        if found.len() > 1
            && let Some(&exact) = found.iter().find(is_written_in_full)
        {
            *found = vec![exact];
        }
    }

    /// Whether `mv` has these ends, and passes the squares between in order.
    fn fits(&self, mv: Move) -> bool {
        let [first, between @ .., last] = self.numbers() else { return false };
        if mv.from().number() != *first || mv.to().number() != *last {
            return false;
        }
        if between.is_empty() {
            return true;
        }
        let mut landings = mv.route().skip(1).take(mv.victims().count().saturating_sub(1));
        between.iter().all(|&number| landings.any(|square| square.number() == number))
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.is_capture || self.length > 2 { 'x' } else { '-' };
        for (index, number) in self.numbers().iter().enumerate() {
            if index > 0 {
                write!(f, "{separator}")?;
            }
            write!(f, "{number}")?;
        }
        Ok(())
    }
}
