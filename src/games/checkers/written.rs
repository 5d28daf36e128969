//! A move as somebody wrote it, and the legal moves that it may mean.

use std::fmt;

use super::moves::MOST_HOPS;
use super::{Captures, Move, Notation, Objection, Position, Rules, Square};

const LONGEST_ROUTE: usize = MOST_HOPS + 1;

/// A square as it was written: its number or, in letters, ten times its file plus its rank. Files
/// and ranks count from 0.
type Name = u8;

/// The squares of a written move. It may be short, wrongly punctuated, or illegal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenMove {
    names: [Name; LONGEST_ROUTE],
    length: u8,
    pub notation: Notation,
    /// What stands between its squares, if it is written as a capture.
    pub capture_mark: Option<char>,
}

impl WrittenMove {
    /// One with no square yet.
    pub fn new(notation: Notation) -> Self {
        Self { names: [0; LONGEST_ROUTE], length: 0, notation, capture_mark: None }
    }

    /// The standard form: the two ends, unless another legal move has the same.
    pub fn standard(mv: Move, position: &Position) -> Self {
        let has_same_ends =
            |other: &Move| *other != mv && other.from() == mv.from() && other.to() == mv.to();
        let book = position.rules.book();
        let mut written = Self::new(book.notation);
        written.capture_mark = mv.is_capture().then_some(book.capture_mark);
        if mv.is_capture() && position.moves(Captures::Forced).iter().any(has_same_ends) {
            for square in mv.route() {
                written.push_square(square);
            }
        } else {
            written.push_square(mv.from());
            written.push_square(mv.to());
        }
        written
    }

    pub fn names(&self) -> &[Name] {
        &self.names[..usize::from(self.length)]
    }

    pub fn is_full(&self) -> bool {
        self.names().len() == LONGEST_ROUTE
    }

    /// Adds a square, if there is room.
    pub fn push(&mut self, name: Name) {
        if !self.is_full() {
            self.names[usize::from(self.length)] = name;
            self.length += 1;
        }
    }

    fn push_square(&mut self, square: Square) {
        let (file, rank) = square.letters();
        self.push(match self.notation {
            Notation::Numbers => square.number(),
            Notation::Letters => 10 * file + rank,
        });
    }

    /// The square of this name, if the board of `rules` has one.
    fn square(&self, rules: Rules, name: Name) -> Option<Square> {
        match self.notation {
            Notation::Numbers => Square::new(rules, name),
            Notation::Letters => Square::lettered(rules, name / 10, name % 10),
        }
    }

    fn ends(&self, rules: Rules) -> Option<(Square, Square)> {
        let [first, .., last] = *self.names() else { return None };
        self.square(rules, first).zip(self.square(rules, last))
    }

    /// A number in it that is too large for the board of `rules`.
    pub fn number_off_board(&self, rules: Rules) -> Option<u8> {
        let mut numbers = self.names().iter().filter(|_| self.notation == Notation::Numbers);
        numbers.find(|&&number| number > rules.book().grid.count()).copied()
    }

    /// This jump and `next` as one move, if `next` jumps on from where this one lands. The
    /// opponent has no piece there, so `next` cannot be a move of its own.
    pub fn joined(mut self, next: &Self) -> Option<Self> {
        let (first, rest) = next.names().split_first()?;
        let has_room = self.names().len() + rest.len() <= LONGEST_ROUTE;
        let goes_on = self.notation == next.notation && self.names().last() == Some(first);
        if !goes_on || !has_room || !self.jumps() || !next.jumps() {
            return None;
        }
        for &name in rest {
            self.push(name);
        }
        self.capture_mark.get_or_insert('x');
        Some(self)
    }

    /// English files write jumps with a dash too. Those land an even number of rows away.
    fn jumps(&self) -> bool {
        let row = |name: &Name| match self.notation {
            Notation::Numbers => name.saturating_sub(1) / 4,
            Notation::Letters => name % 10,
        };
        self.capture_mark.is_some()
            || self.names().is_sorted_by(|from, to| row(from).abs_diff(row(to)) % 2 == 0)
    }

    /// Puts the legal moves that this may mean into `found`.
    ///
    /// ```text
    /// take the routes that have its ends, and pass its other squares in order
    /// of several, prefer those that are captures if it is written as one, and else those that are not
    /// of several, prefer one that it names in full
    /// ```
    pub fn meanings(&self, position: &Position, captures: Captures, found: &mut Vec<Move>) {
        found.clear();
        let Some(ends) = self.ends(position.rules) else { return };
        position.each_route(captures, |mv| {
            if (mv.from(), mv.to()) == ends && self.passes(mv) {
                found.push(mv);
            }
        });
        if found.len() < 2 {
            return;
        }
        prefer(found, |mv| mv.is_capture() == self.capture_mark.is_some());
        prefer(found, |mv| mv.route().count() == self.names().len());
        let routes = std::mem::take(found);
        for mv in routes {
            if !found.contains(&mv) {
                found.push(mv);
            }
        }
    }

    /// Whether `mv` lands on the squares between this move's ends, in order.
    fn passes(&self, mv: Move) -> bool {
        let [_, between @ .., _] = self.names() else { return false };
        if between.is_empty() {
            return true;
        }
        let mut landings = mv.route().skip(1).take(mv.route().count() - 2);
        between.iter().all(|&name| {
            let wanted = self.square(mv.from().rules, name);
            landings.any(|square| Some(square) == wanted)
        })
    }

    /// The rule that forbids it, if it names a piece of the side to move.
    pub fn objection(&self, position: &Position, captures: Captures) -> Option<Objection> {
        let (from, to) = self.ends(position.rules)?;
        position.objection(captures, from, to)
    }
}

/// Keeps only the moves that are wanted, if there are any.
fn prefer(moves: &mut Vec<Move>, is_wanted: impl Fn(&Move) -> bool) {
    if moves.iter().any(&is_wanted) {
        moves.retain(is_wanted);
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = self.capture_mark.unwrap_or(if self.length > 2 { 'x' } else { '-' });
        for (index, name) in self.names().iter().enumerate() {
            if index > 0 {
                write!(f, "{separator}")?;
            }
            match self.notation {
                Notation::Numbers => write!(f, "{name}")?,
                Notation::Letters => {
                    write!(f, "{}{}", char::from(b'a' + name / 10), name % 10 + 1)?
                }
            }
        }
        Ok(())
    }
}
