//! Moves, and the ways to ask for them. Play, the notations, `perft` and the engine all come here.
//!
//! `general` follows any rulebook. `english` gives the same moves for the English rules, faster.

mod english;
mod general;
mod objection;
#[cfg(test)]
mod tests;

use std::fmt;

pub use objection::Objection;

use super::grid::{Bits, Cell, Direction, cells};
use super::{Position, Rules, Square};

/// A side has no more pieces to lose.
pub(crate) const MOST_HOPS: usize = 20;

/// Whether a player who can capture has to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Captures {
    /// As all the rules have it.
    #[default]
    Forced,
    /// A house rule. A multi-jump that is begun must still be finished.
    Optional,
}

/// What a move does, without its route. It is half the size of a [`Move`], and all that a search needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CompactMove {
    pub(super) captured: Bits,
    pub(super) from: Cell,
    pub(super) to: Cell,
    /// Whether a man passes the far row, and goes on as a king.
    pub(super) is_crowned_on_the_way: bool,
}

impl CompactMove {
    pub(super) fn is_capture(self) -> bool {
        self.captured != 0
    }
}

impl From<Move> for CompactMove {
    #[inline(always)]
    fn from(Move { captured, from, to, is_crowned_on_the_way, .. }: Move) -> Self {
        Self { captured, from, to, is_crowned_on_the_way }
    }
}

/// A whole move. It shows as `9-14`, or with every square of a capture: `9x18x27`.
///
/// Under most rules, two captures with the same start, end and victims are equal whatever their routes.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Move {
    pub(super) captured: Bits,
    /// Where each hop of a capture ends. What lies past its last hop means nothing.
    landings: [Cell; MOST_HOPS],
    from: Cell,
    to: Cell,
    rules: Rules,
    is_crowned_on_the_way: bool,
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        CompactMove::from(*self) == CompactMove::from(*other)
            && self.rules == other.rules
            && (!self.rules.book().counts_routes || self.route().eq(other.route()))
    }
}

impl Move {
    #[inline(always)]
    fn plain(rules: Rules, from: Cell, to: Cell) -> Self {
        let landings = [Cell(0); MOST_HOPS];
        Self { captured: 0, landings, from, to, rules, is_crowned_on_the_way: false }
    }

    /// Makes it a capture that ends on `landing`, after so many earlier `hops`.
    #[inline(always)]
    fn land(&mut self, hops: usize, captured: Bits, landing: Cell) {
        if let Some(slot) = self.landings.get_mut(hops) {
            *slot = landing;
        }
        self.captured = captured;
        self.to = landing;
    }

    /// Where the piece starts.
    pub fn from(self) -> Square {
        Square { cell: self.from, rules: self.rules }
    }

    /// Where it ends.
    pub fn to(self) -> Square {
        Square { cell: self.to, rules: self.rules }
    }

    /// Whether it takes anything.
    pub fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// Every square on which the piece stands, from first to last.
    pub fn route(self) -> impl Iterator<Item = Square> {
        let hops_before_last = (self.captured.count_ones() as usize).saturating_sub(1);
        let between = self.landings.into_iter().take(hops_before_last);
        let route = std::iter::once(self.from).chain(between).chain([self.to]);
        route.map(move |cell| Square { cell, rules: self.rules })
    }

    /// The squares of the pieces that it takes, in order.
    pub fn victims(self) -> impl Iterator<Item = Square> {
        self.route().zip(self.route().skip(1)).filter_map(move |(from, to)| {
            let (_, between) = self.rules.book().grid.line(from.cell, to.cell)?;
            Some(Square { cell: cells(between & self.captured).next()?, rules: self.rules })
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = if self.is_capture() { self.rules.book().capture_mark } else { '-' };
        write!(f, "{}", self.from())?;
        for square in self.route().skip(1) {
            write!(f, "{joint}{square}")?;
        }
        Ok(())
    }
}

impl Position {
    /// The legal moves, the captures first.
    pub fn moves(&self, captures: Captures) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(captures, |mv| moves.push(mv));
        moves
    }

    /// Visits the legal moves.
    #[inline(always)]
    pub(super) fn each_move(&self, captures: Captures, visit: impl FnMut(Move)) {
        match self.rules {
            Rules::English => english::each_move(self, captures, visit),
            _ => general::each_move(self, captures, visit),
        }
    }

    /// Visits each legal move once for every route that it can take.
    pub(super) fn each_route(&self, captures: Captures, visit: impl FnMut(Move)) {
        match self.rules {
            Rules::English => english::each_move(self, captures, visit),
            _ => general::each_route(self, captures, visit),
        }
    }

    /// The length of `moves(Captures::Forced)`, without making the plain ones.
    #[inline(always)]
    pub(super) fn count_moves(&self) -> u32 {
        match self.rules {
            Rules::English => english::count_moves(self),
            _ => general::count_moves(self),
        }
    }

    #[inline(always)]
    pub(super) fn can_capture(&self) -> bool {
        match self.rules {
            Rules::English => english::jumpers(self) != 0,
            _ => general::jumpers(self) != 0,
        }
    }

    /// Whether there is no plain move.
    #[inline(always)]
    pub(super) fn is_blocked(&self) -> bool {
        match self.rules {
            Rules::English => english::is_blocked(self),
            _ => general::count_steps(self) == 0,
        }
    }

    /// Where a king on `from` can go without capturing, if these cells are `empty`.
    #[inline(always)]
    pub(super) fn king_reach(&self, from: Cell, empty: Bits) -> Bits {
        let book = self.rules.book();
        let mut reach = 0;
        for direction in Direction::DIAGONAL {
            reach |= if book.kings_fly {
                book.grid.slide(from.bit(), direction, empty)
            } else {
                book.grid.step(from.bit(), direction) & empty
            };
        }
        reach
    }
}
