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

/// `array::map` would do, but is not inlined, which costs a quarter of the speed.
#[inline(always)]
fn each_way(along: impl Fn(usize) -> Bits) -> [Bits; 4] {
    [along(0), along(1), along(2), along(3)]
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
        // A loop over two diagonals at once has one hard-to-predict exit, where two loops have two.
        for (first, lowest) in [(0, 4), (2, 0)] {
            for Square(index) in squares(pack(targets[first], targets[first + 1], lowest)) {
                let to = index % 32 + lowest as u8;
                let from = to.wrapping_add_signed(
                    -(STEPS[first] + STEPS[first].signum() * (index / 32) as i8),
                );
                visit(Move { captured: 0, hops: 0, from: Square(from), to: Square(to) });
            }
        }
    }

    /// The length of `moves(Captures::Forced)`, without making the plain ones.
    #[inline(always)]
    pub(super) fn count_moves(&self) -> u32 {
        let (movers, empty) = (self.movers(), self.empty());
        let landings =
            each_way(|way| shift(shift(movers[way], STEPS[way]) & self.rival, STEPS[way]) & empty);
        let all = landings[0] | landings[1] | landings[2] | landings[3];
        if self.can_jump_from(all) {
            let mut count = 0;
            self.each_capture(self.jumpers(), &mut |_| count += 1);
            return count;
        }
        // No jump goes on, so each landing is one move, just as each target of a step is.
        let (steps, no_jump) = (self.step_targets(), Bits::from(all == 0).wrapping_neg());
        let targets = each_way(|way| landings[way] | steps[way] & no_jump);
        let (down, up) = (pack(targets[0], targets[1], 4), pack(targets[2], targets[3], 0));
        if self.kings & self.own == 0 {
            (down | up).count_ones()
        } else {
            down.count_ones() + up.count_ones()
        }
    }

    /// Whether one of our pieces, put on one of these squares, might have a jump.
    #[inline(always)]
    fn can_jump_from(&self, places: Bits) -> bool {
        let kings = if self.own & self.kings == 0 { 0 } else { places };
        Self { own: places, kings, ..*self }.jumpers_onto(self.empty()) != 0
    }

    /// Whether there is no plain move.
    pub(super) fn is_blocked(&self) -> bool {
        self.step_targets() == [0; 4]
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
        each_way(|way| shift(movers[way], STEPS[way]) & empty)
    }

    /// The pieces that can capture.
    #[inline(always)]
    pub(super) fn jumpers(&self) -> Bits {
        self.jumpers_onto(self.empty())
    }

    #[inline(always)]
    fn jumpers_onto(&self, empty: Bits) -> Bits {
        let movers = self.movers();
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
