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
            let way = (self.hops >> (2 * hop)) & 3;
            *at = Square(at.0.wrapping_add_signed(2 * STEPS[way as usize]));
            Some(*at)
        });
        let plain_landing = if self.is_capture() { None } else { Some(self.to) };
        std::iter::once(self.from).chain(landings).chain(plain_landing)
    }

    /// The squares of the pieces that it takes, in order.
    pub fn victims(self) -> impl Iterator<Item = Square> {
        let hops = self.route().zip(self.route().skip(1)).take(self.captured.count_ones() as usize);
        hops.map(|(from, to)| Square((from.0 + to.0) / 2))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.from)?;
        for square in self.route().skip(1) {
            write!(f, "{joint}{square}")?;
        }
        Ok(())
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

    /// Visits the legal moves.
    ///
    /// ```text
    /// for each piece that can jump: follow every route to its end
    /// unless a capture is forced: shift all pieces along each diagonal at once;
    ///     each empty square that is reached is one plain move
    /// ```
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
                // The upper half of the packed word is the second diagonal, one bit longer.
                let step = STEPS[first] + STEPS[first].signum() * (index / 32) as i8;
                let from = to.wrapping_add_signed(-step);
                visit(Move { captured: 0, hops: 0, from: Square(from), to: Square(to) });
            }
        }
    }

    /// The length of `moves(Captures::Forced)`, without making the plain ones.
    #[inline(always)]
    pub(super) fn count_moves(&self) -> u32 {
        let movers = self.movers();
        let empty = self.empty();
        let landings =
            each_way(|way| shift(shift(movers[way], STEPS[way]) & self.rival, STEPS[way]) & empty);
        let all_landings = landings[0] | landings[1] | landings[2] | landings[3];
        if self.can_jump_from(all_landings) {
            let mut count = 0;
            self.each_capture(self.jumpers(), &mut |_| count += 1);
            return count;
        }
        // No jump goes on, so each landing is one move, just as each target of a step is.
        let steps = self.step_targets();
        // All ones if there is no jump, else 0: a mask in place of a hard-to-predict branch.
        let no_jump = Bits::from(all_landings == 0).wrapping_neg();
        let targets = each_way(|way| landings[way] | (steps[way] & no_jump));
        let down = pack(targets[0], targets[1], 4);
        let up = pack(targets[2], targets[3], 0);
        // Men all go one way, so without kings one of the two words is empty.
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
        let down = if self.turn == Colour::Black { self.own } else { kings };
        let up = if self.turn == Colour::Black { kings } else { self.own };
        [down, down, up, up]
    }

    /// The squares that a plain move along each diagonal can reach.
    #[inline(always)]
    fn step_targets(&self) -> [Bits; 4] {
        let movers = self.movers();
        let empty = self.empty();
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
            let is_king = self.kings & from.bit() != 0;
            let ways = match self.turn {
                _ if is_king => 0b1111,
                Colour::Black => 0b0011,
                Colour::White => 0b1100,
            };
            let start = Move { captured: 0, hops: 0, from, to: from };
            // The piece has left its square, so a king may come round to it again.
            self.extend_capture(start, ways, self.empty() | from.bit(), visit);
        }
    }

    /// Extends a capture in every way, and visits it where it must end. `ways` has a bit for each
    /// diagonal that the piece may use; a man on the far row has none left, which ends its move.
    fn extend_capture(&self, so_far: Move, ways: u32, empty: Bits, visit: &mut impl FnMut(Move)) {
        let at = so_far.to.bit();
        let uncaptured = self.rival & !so_far.captured;
        let can_jump = |way: usize| {
            let over = shift(at, STEPS[way]) & uncaptured;
            let landing = shift(over, STEPS[way]) & empty;
            u32::from(landing != 0) << way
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
            self.extend_capture(longer, ways, empty, visit);
        }
    }
}

/// Two sets of targets in one word. Each spans 31 bits, from bit `lowest` on.
#[inline(always)]
fn pack(first: Bits, second: Bits, lowest: u32) -> u64 {
    first >> lowest | second << (32 - lowest)
}
