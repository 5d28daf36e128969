//! The exact result of every position with up to four pieces, worked out backward from the ends.

use super::square::{BOARD, Bits, squares};
use super::{Captures, Colour, Position, Square};

pub const MOST_PIECES: usize = 4;
/// Positions handled in one slice: a few milliseconds.
const SLICE: usize = 30_000;
const UNKNOWN: u8 = u8::MAX;
/// Added to the count of a position's open moves when it can no longer be lost.
const SAFE: u8 = 100;

const fn choose(n: usize, k: usize) -> usize {
    if k == 0 {
        1
    } else if n < k {
        0
    } else {
        choose(n - 1, k - 1) * n / k
    }
}

/// `CHOOSE[k][n]` is the number of ways to choose k + 1 of n squares.
const CHOOSE: [[usize; 33]; MOST_PIECES] = {
    let (mut table, mut entry) = ([[0; 33]; MOST_PIECES], 0);
    while entry < 33 * MOST_PIECES {
        table[entry / 33][entry % 33] = choose(entry % 33, entry / 33 + 1);
        entry += 1;
    }
    table
};

/// A position's place in the table for its number of pieces: the rank of its set of squares,
/// then two bits for each piece. The side to move is seen as Black.
fn index(position: &Position) -> usize {
    let flip =
        |bits: Bits| if position.turn == Colour::Black { bits } else { bits.reverse_bits() >> 29 };
    let (own, rival, kings) = (flip(position.own), flip(position.rival), flip(position.kings));
    let (mut rank, mut kinds, mut count) = (0, 0, 0);
    for square in squares(own | rival) {
        rank += CHOOSE[count][square.seen_by(Colour::Black)];
        kinds |= (usize::from(rival & square.bit() != 0) * 2
            + usize::from(kings & square.bit() != 0))
            << (2 * count);
        count += 1;
    }
    rank << (2 * count) | kinds
}

/// The inverse of `index`; none where a side has no piece, or a man stands on its far row.
fn position(index: usize, count: usize) -> Option<Position> {
    let (mut rank, mut position) =
        (index >> (2 * count), Position { own: 0, rival: 0, kings: 0, turn: Colour::Black });
    for piece in (0..count).rev() {
        let place = CHOOSE[piece].partition_point(|&ways| ways <= rank) - 1;
        rank -= CHOOSE[piece][place];
        let (bit, kind) = (Square::new(place as u8 + 1)?.bit(), index >> (2 * piece));
        *(if kind & 2 == 0 { &mut position.own } else { &mut position.rival }) |= bit;
        position.kings |= bit * (kind & 1) as Bits;
    }
    let stranded = (position.own & Colour::Black.crowning_row()
        | position.rival & Colour::White.crowning_row())
        & !position.kings;
    (position.own != 0 && position.rival != 0 && stranded == 0).then_some(position)
}

/// Every position from which a move without a capture leads to `after`.
fn each_before(after: &Position, mut visit: impl FnMut(Position)) {
    let (mover, empty) = (after.turn.other(), BOARD & !(after.own | after.rival));
    for to in squares(after.rival).map(Square::bit) {
        let (lower, higher) = ((to >> 4 | to >> 5) & empty, (to << 4 | to << 5) & empty);
        let is_king = after.kings & to != 0;
        let as_man = if is_king && to & mover.crowning_row() == 0 {
            0
        } else if mover == Colour::Black {
            lower
        } else {
            higher
        };
        for (origins, crown) in [(as_man, 0), (if is_king { lower | higher } else { 0 }, !0)] {
            for from in squares(origins).map(Square::bit) {
                visit(Position {
                    own: after.rival ^ to ^ from,
                    rival: after.own,
                    kings: after.kings & !to | from & crown,
                    turn: mover,
                });
            }
        }
    }
}

/// What best play leads to, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// In this many plies.
    Win(u8),
    Loss(u8),
    Draw,
}

pub struct Endings {
    pub(super) rule: Captures,
    /// For two, three and four pieces, the plies to the end: odd wins and even loses.
    tables: Vec<Vec<u8>>,
}

impl Endings {
    /// Takes a second or two; `Builder` does the same in slices.
    pub fn new(rule: Captures) -> Self {
        let mut builder = Builder::new(rule);
        loop {
            if let Some(endings) = builder.work() {
                return endings;
            }
        }
    }

    /// Nothing for a position with too many pieces.
    pub fn probe(&self, position: &Position) -> Option<Ending> {
        if position.own == 0 {
            return Some(Ending::Loss(0));
        }
        let table = self
            .tables
            .get(((position.own | position.rival).count_ones() as usize).checked_sub(2)?)?;
        Some(match table[index(position)] {
            UNKNOWN => Ending::Draw,
            plies if plies % 2 == 1 => Ending::Win(plies),
            plies => Ending::Loss(plies),
        })
    }
}

/// Makes the tables, from two pieces up.
///
/// ```text
/// survey each position: its captures are known from the smaller tables; count its other moves
/// settle positions in order of distance, nearest first:
///     one that is lost makes each position before it won, a ply further out
///     one that is won closes a move of each position before it; with none left, that is lost
/// what is never settled is a draw
/// ```
pub struct Builder {
    done: Endings,
    table: Vec<u8>,
    /// For each surveyed position, its moves that are not known to lose, and its slowest loss.
    open: Vec<(u8, u8)>,
    /// For each distance, the positions that wait to be settled at it.
    waiting: Vec<Vec<u32>>,
    distance: usize,
}

impl Builder {
    pub fn new(rule: Captures) -> Self {
        Self::after(Endings { rule, tables: Vec::new() })
    }

    fn after(done: Endings) -> Self {
        let count = done.tables.len() + 2;
        let size = if count <= MOST_PIECES { choose(32, count) << (2 * count) } else { 0 };
        Self {
            done,
            table: vec![UNKNOWN; size],
            open: Vec::with_capacity(size),
            waiting: vec![Vec::new(); UNKNOWN.into()],
            distance: 0,
        }
    }

    /// Does one slice, and gives the tables after the last.
    pub fn work(&mut self) -> Option<Endings> {
        for _ in 0..SLICE {
            if self.open.len() < self.table.len() {
                self.survey();
            } else if let Some(index) = self.waiting.get_mut(self.distance).and_then(Vec::pop) {
                self.settle(index as usize);
            } else if let Some(emptied) = self.waiting.get_mut(self.distance) {
                (*emptied, self.distance) = (Vec::new(), self.distance + 1);
            } else {
                let mut done =
                    Endings { tables: std::mem::take(&mut self.done.tables), ..self.done };
                done.tables.push(std::mem::take(&mut self.table));
                if done.tables.len() + 1 == MOST_PIECES {
                    return Some(done);
                }
                *self = Self::after(done);
            }
        }
        None
    }

    fn survey(&mut self) {
        let index = self.open.len();
        let Some(position) = position(index, self.done.tables.len() + 2) else {
            return self.open.push((SAFE, 0));
        };
        let (mut open, mut safe, mut slowest) = (0, 0, 0);
        position.each_move(self.done.rule, |mv| {
            match mv.is_capture().then(|| self.done.probe(&position.after(mv))).flatten() {
                None => open += 1,
                Some(Ending::Win(plies)) => slowest = slowest.max(plies + 1),
                Some(Ending::Draw) => safe = SAFE,
                Some(Ending::Loss(plies)) => {
                    safe = SAFE;
                    self.waiting[usize::from(plies) + 1].push(index as u32);
                }
            }
        });
        if open + safe == 0 {
            self.waiting[usize::from(slowest)].push(index as u32);
        }
        self.open.push((open + safe, slowest));
    }

    fn settle(&mut self, settled: usize) {
        let Some(after) = position(settled, self.done.tables.len() + 2)
            .filter(|_| self.table[settled] == UNKNOWN)
        else {
            return;
        };
        self.table[settled] = self.distance as u8;
        each_before(&after, |before| {
            if self.done.rule == Captures::Forced && before.jumpers() != 0 {
                return;
            }
            let index = index(&before);
            let (open, slowest) = &mut self.open[index];
            if self.distance.is_multiple_of(2) {
                // Queue a win once, however many ways there are to it.
                if std::mem::replace(slowest, UNKNOWN) != UNKNOWN {
                    self.waiting[self.distance + 1].push(index as u32);
                }
            } else {
                *open -= 1;
                if *open == 0 {
                    self.waiting[usize::from(*slowest).max(self.distance + 1)].push(index as u32);
                }
            }
        });
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::sync::{Arc, LazyLock};

    use super::*;

    pub static FORCED: LazyLock<Arc<Endings>> =
        LazyLock::new(|| Arc::new(Endings::new(Captures::Forced)));

    #[test]
    fn each_result_is_the_best_that_the_moves_lead_to() {
        for endings in [&**FORCED, &Endings::new(Captures::Optional)] {
            for (count, table) in (2..).zip(&endings.tables) {
                for position in (0..table.len())
                    .step_by(if count == 4 { 37 } else { 1 })
                    .filter_map(|index| position(index, count))
                {
                    let worth = |ending| match ending {
                        Ending::Win(plies) => 1000 - i32::from(plies),
                        Ending::Loss(plies) => i32::from(plies) - 1000,
                        Ending::Draw => 0,
                    };
                    let best = position
                        .moves(endings.rule)
                        .into_iter()
                        .map(|mv| -worth(endings.probe(&position.after(mv)).unwrap()))
                        .max();
                    assert_eq!(
                        worth(endings.probe(&position).unwrap()),
                        best.map_or(-1000, |best| best - best.signum()),
                        "{position}"
                    );
                }
            }
        }
    }

    #[test]
    fn two_kings_beat_one_and_one_holds_one() {
        assert!(matches!(FORCED.probe(&"B:WK32:BK1,K2".parse().unwrap()), Some(Ending::Win(_))));
        assert_eq!(FORCED.probe(&"W:WK32:BK1".parse().unwrap()), Some(Ending::Draw));
        assert_eq!(FORCED.probe(&Position::START), None);
    }
}
