//! The move generator. Play, the notations and `perft` all use this one.

use std::fmt;

use super::square::{BOARD, Bits, squares};
use super::{Colour, Position, Square};

/// The four diagonals as steps in bits. Black's men use the first two, and White's the others.
const STEPS: [i8; 4] = [4, 5, -4, -5];

/// Whether a player who can capture has to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Captures {
    /// The English rule.
    #[default]
    Forced,
    /// A house rule. A multi-jump that is begun must still be finished.
    Optional,
}

/// A whole move. It shows as `9-14`, or with every square of a capture: `9x18x27`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) captured: Bits,
    /// Two bits for the diagonal of each hop, the last hop lowest.
    hops: u32,
    from: Square,
    to: Square,
}

impl Move {
    /// Where the piece starts.
    pub fn from(self) -> Square {
        self.from
    }

    /// Where it ends.
    pub fn to(self) -> Square {
        self.to
    }

    /// Whether it takes anything.
    pub fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// Every square on which the piece stands, from first to last.
    pub fn route(self) -> impl Iterator<Item = Square> {
        let landings = (0..self.captured.count_ones()).rev().scan(self.from, move |at, hop| {
            *at =
                Square(at.0.wrapping_add_signed(2 * STEPS[(self.hops >> (2 * hop) & 3) as usize]));
            Some(*at)
        });
        [self.from].into_iter().chain(landings).chain((!self.is_capture()).then_some(self.to))
    }

    /// The squares of the pieces that it takes, in order.
    pub fn victims(self) -> impl Iterator<Item = Square> {
        let hops = self.route().zip(self.route().skip(1)).filter(move |_| self.is_capture());
        hops.map(|(from, to)| Square((from.0 + to.0) / 2))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.from)?;
        self.route().skip(1).try_for_each(|square| write!(f, "{joint}{square}"))
    }
}

#[inline(always)]
fn shift(bits: Bits, step: i8) -> Bits {
    if step > 0 { bits << step } else { bits >> -step }
}

impl Position {
    /// The legal moves. Two routes of one capture are two moves.
    pub fn moves(&self, rule: Captures) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(rule, |mv| moves.push(mv));
        moves
    }

    #[inline(always)]
    pub(super) fn each_move(&self, rule: Captures, mut visit: impl FnMut(Move)) {
        let jumpers = self.jumpers();
        if jumpers != 0 {
            self.each_capture(jumpers, &mut visit);
            if rule == Captures::Forced {
                return;
            }
        }
        let targets = self.step_targets();
        // One loop over all four diagonals has one hard-to-predict exit, where four loops have four.
        let mut open = u128::from(pack(targets[0], targets[1], 4))
            | u128::from(pack(targets[2], targets[3], 0)) << 64;
        while open != 0 {
            let index = open.trailing_zeros() as u8;
            open &= open - 1;
            let to = index % 32 + if index < 64 { 4 } else { 0 };
            let from = to.wrapping_add_signed(-STEPS[usize::from(index / 32)]);
            visit(Move { captured: 0, hops: 0, from: Square(from), to: Square(to) });
        }
    }

    /// The length of `moves(Captures::Forced)`, without making the plain ones.
    #[inline(always)]
    pub(super) fn count_moves(&self) -> u32 {
        let jumpers = self.jumpers();
        if jumpers != 0 {
            let mut count = 0;
            self.each_capture(jumpers, &mut |_| count += 1);
            return count;
        }
        let targets = self.step_targets();
        let (down, up) = (pack(targets[0], targets[1], 4), pack(targets[2], targets[3], 0));
        if self.kings & self.own == 0 {
            (down | up).count_ones()
        } else {
            down.count_ones() + up.count_ones()
        }
    }

    #[inline(always)]
    fn empty(&self) -> Bits {
        BOARD & !(self.own | self.rival)
    }

    /// The pieces that may go along each diagonal.
    #[inline(always)]
    fn movers(&self) -> [Bits; 4] {
        let kings = self.own & self.kings;
        let (down, up) =
            if self.turn == Colour::Black { (self.own, kings) } else { (kings, self.own) };
        [down, down, up, up]
    }

    /// The squares that a plain move along each diagonal can reach.
    #[inline(always)]
    fn step_targets(&self) -> [Bits; 4] {
        let (movers, empty) = (self.movers(), self.empty());
        [0, 1, 2, 3].map(|way| shift(movers[way], STEPS[way]) & empty)
    }

    /// The pieces that can capture.
    #[inline(always)]
    pub(super) fn jumpers(&self) -> Bits {
        let (movers, empty) = (self.movers(), self.empty());
        let along =
            |way: usize| shift(shift(empty, -STEPS[way]) & self.rival, -STEPS[way]) & movers[way];
        along(0) | along(1) | along(2) | along(3)
    }

    fn each_capture(&self, jumpers: Bits, visit: &mut impl FnMut(Move)) {
        for from in squares(jumpers) {
            let ways = match (self.kings & from.bit() != 0, self.turn) {
                (true, _) => 0b1111,
                (false, Colour::Black) => 0b0011,
                (false, Colour::White) => 0b1100,
            };
            self.jump_on(
                Move { captured: 0, hops: 0, from, to: from },
                ways,
                self.empty() | from.bit(),
                visit,
            );
        }
    }

    /// Extends a capture in every way, and visits it where it must end. `ways` has a bit for each
    /// diagonal that the piece may use; a man on the far row has none left, which ends its move.
    fn jump_on(&self, so_far: Move, ways: u32, empty: Bits, visit: &mut impl FnMut(Move)) {
        let (at, prey) = (so_far.to.bit(), self.rival & !so_far.captured);
        let can_jump = |way: usize| {
            u32::from(shift(shift(at, STEPS[way]) & prey, STEPS[way]) & empty != 0) << way
        };
        let mut open = ways & (can_jump(0) | can_jump(1) | can_jump(2) | can_jump(3));
        if open == 0 {
            visit(so_far);
        }
        while open != 0 {
            let way = open.trailing_zeros();
            open &= open - 1;
            let step = STEPS[way as usize % 4];
            let over = Square(so_far.to.0.wrapping_add_signed(step));
            let to = Square(over.0.wrapping_add_signed(step));
            let longer = Move {
                captured: so_far.captured | over.bit(),
                hops: so_far.hops << 2 | way,
                to,
                ..so_far
            };
            self.jump_on(longer, ways, empty, visit);
        }
    }
}

/// Two sets of targets in one word. Each spans 31 bits, from bit `lowest` on.
#[inline(always)]
fn pack(first: Bits, second: Bits, lowest: u32) -> u64 {
    first >> lowest | second << (32 - lowest)
}
