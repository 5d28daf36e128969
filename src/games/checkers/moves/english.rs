//! The move generator of English checkers. It knows its board and its rules by heart.

use super::{Captures, Move};
use crate::games::checkers::grid::{Bits, Cell, SMALL, cells};
use crate::games::checkers::{Colour, Position, Rules};

/// The four diagonals as steps in bits. Black's men use the first two, and White's the others.
const STEPS: [i8; 4] = [4, 5, -4, -5];

#[inline(always)]
fn shift(bits: Bits, step: i8) -> Bits {
    if step > 0 { bits << step } else { bits >> -step }
}

/// `array::map` would do, but is not inlined, which costs a quarter of the speed.
#[inline(always)]
fn each_way(along: impl Fn(usize) -> Bits) -> [Bits; 4] {
    [along(0), along(1), along(2), along(3)]
}

/// ```text
/// for each piece that can jump: follow every route to its end
/// unless a capture is forced: shift all pieces along each diagonal at once;
///     each empty square that is reached is one plain move
/// ```
#[inline(always)]
pub fn each_move(position: &Position, captures: Captures, mut visit: impl FnMut(Move)) {
    let jumpers = jumpers(position);
    if jumpers != 0 {
        each_capture(position, jumpers, &mut visit);
        if captures == Captures::Forced {
            return;
        }
    }
    let targets = step_targets(position);
    // A loop over two diagonals at once has one hard-to-predict exit, where two loops have two.
    for (first, lowest) in [(0, 4), (2, 0)] {
        for Cell(index) in cells(pack(targets[first], targets[first + 1], lowest)) {
            let to = index % 32 + lowest as u8;
            // The upper half of the packed word is the second diagonal, one bit longer.
            let step = STEPS[first] + STEPS[first].signum() * (index / 32) as i8;
            let from = to.wrapping_add_signed(-step);
            visit(Move::plain(Rules::English, Cell(from), Cell(to)));
        }
    }
}

#[inline(always)]
pub fn count_moves(position: &Position) -> u32 {
    let movers = movers(position);
    let empty = empty(position);
    let landings =
        each_way(|way| shift(shift(movers[way], STEPS[way]) & position.rival, STEPS[way]) & empty);
    let all_landings = landings[0] | landings[1] | landings[2] | landings[3];
    if can_jump_from(position, all_landings) {
        let routes_from =
            |from: Cell| Jumper::new(position, from).count_routes(from.bit(), position.rival);
        return cells(jumpers(position)).map(routes_from).sum();
    }
    // No jump goes on, so each landing is one move, just as each target of a step is.
    let steps = step_targets(position);
    // All ones if there is no jump, else 0: a mask in place of a hard-to-predict branch.
    let no_jump = Bits::from(all_landings == 0).wrapping_neg();
    let targets = each_way(|way| landings[way] | (steps[way] & no_jump));
    let down = pack(targets[0], targets[1], 4);
    let up = pack(targets[2], targets[3], 0);
    // Men all go one way, so without kings one of the two words is empty.
    if position.kings & position.own == 0 {
        (down | up).count_ones()
    } else {
        down.count_ones() + up.count_ones()
    }
}

/// Whether one of the mover's pieces, put on one of these squares, might have a jump.
#[inline(always)]
fn can_jump_from(position: &Position, places: Bits) -> bool {
    let kings = if position.own & position.kings == 0 { 0 } else { places };
    jumpers_onto(&Position { own: places, kings, ..*position }, empty(position)) != 0
}

#[inline(always)]
pub fn is_blocked(position: &Position) -> bool {
    step_targets(position) == [0; 4]
}

#[inline(always)]
fn empty(position: &Position) -> Bits {
    SMALL.all & !(position.own | position.rival)
}

/// The pieces that may go along each diagonal.
#[inline(always)]
fn movers(position: &Position) -> [Bits; 4] {
    let kings = position.own & position.kings;
    let down = if position.turn == Colour::Black { position.own } else { kings };
    let up = if position.turn == Colour::Black { kings } else { position.own };
    [down, down, up, up]
}

/// The squares that a plain move along each diagonal can reach.
#[inline(always)]
fn step_targets(position: &Position) -> [Bits; 4] {
    let movers = movers(position);
    let empty = empty(position);
    each_way(|way| shift(movers[way], STEPS[way]) & empty)
}

/// The pieces that can capture.
#[inline(always)]
pub fn jumpers(position: &Position) -> Bits {
    jumpers_onto(position, empty(position))
}

#[inline(always)]
fn jumpers_onto(position: &Position, empty: Bits) -> Bits {
    let movers = movers(position);
    let along =
        |way: usize| shift(shift(empty, -STEPS[way]) & position.rival, -STEPS[way]) & movers[way];
    along(0) | along(1) | along(2) | along(3)
}

#[inline(always)]
fn each_capture(position: &Position, jumpers: Bits, visit: &mut impl FnMut(Move)) {
    for from in cells(jumpers) {
        let start = Move::plain(Rules::English, from, from);
        let jumper = Jumper::new(position, from);
        jumper.hop(start, 0, position.rival, visit);
    }
}

/// A piece in the middle of a capture.
#[derive(Clone, Copy)]
struct Jumper {
    /// A bit for each diagonal that it may use. A man on the far row finds no square along those,
    /// which ends its move.
    ways: u32,
    empty: Bits,
}

impl Jumper {
    #[inline(always)]
    fn new(position: &Position, from: Cell) -> Self {
        let ways = match position.turn {
            _ if position.kings & from.bit() != 0 => 0b1111,
            Colour::Black => 0b0011,
            Colour::White => 0b1100,
        };
        // The piece has left its square, so a king may come round to it again.
        Self { ways, empty: empty(position) | from.bit() }
    }

    /// A bit for each diagonal along which it can jump one of `prey`.
    #[inline(always)]
    fn open_ways(self, at: Bits, prey: Bits) -> u32 {
        let can_jump = |way: usize| {
            let landing = shift(shift(at, STEPS[way]) & prey, STEPS[way]) & self.empty;
            u32::from(landing != 0) << way
        };
        self.ways & (can_jump(0) | can_jump(1) | can_jump(2) | can_jump(3))
    }

    /// Extends a capture of so many `hops` in every way, and visits it where it must end.
    #[inline(always)]
    fn hop(self, so_far: Move, hops: usize, prey: Bits, visit: &mut impl FnMut(Move)) {
        let mut open = self.open_ways(so_far.to.bit(), prey);
        while open != 0 {
            let step = STEPS[open.trailing_zeros() as usize % 4];
            open &= open - 1;
            let over = Cell(so_far.to.0.wrapping_add_signed(step));
            let landing = Cell(over.0.wrapping_add_signed(step));
            let mut longer = so_far;
            longer.land(hops, so_far.captured | over.bit(), landing);
            if self.open_ways(landing.bit(), prey & !over.bit()) == 0 {
                visit(longer);
            } else {
                self.hop_again(longer, hops + 1, prey & !over.bit(), visit);
            }
        }
    }

    /// Only a multi-jump comes here, so that the first hop can be inlined.
    #[inline(never)]
    fn hop_again(self, so_far: Move, hops: usize, prey: Bits, visit: &mut impl FnMut(Move)) {
        self.hop(so_far, hops, prey, visit);
    }

    /// How many routes go on from `at`. Where none does, that is the one that ends there.
    fn count_routes(self, at: Bits, prey: Bits) -> u32 {
        let mut open = self.open_ways(at, prey);
        let mut routes = u32::from(open == 0);
        while open != 0 {
            // Turning the word by a negative step is a shift to the right.
            let step = STEPS[open.trailing_zeros() as usize % 4] as u32;
            open &= open - 1;
            let over = at.rotate_left(step);
            routes += self.count_routes(over.rotate_left(step), prey & !over);
        }
        routes
    }
}

/// Two sets of targets in one word. Each spans 31 bits, from bit `lowest` on.
#[inline(always)]
fn pack(first: Bits, second: Bits, lowest: u32) -> u64 {
    first >> lowest | second << (32 - lowest)
}
