//! The exact result of every position with up to four pieces, worked out backward from the ends.

use super::square::{BOARD, CHOOSE, squares};
use super::{Captures, Colour, Position, Square};

pub const MOST_PIECES: usize = 4;
/// Positions handled in one slice: a few milliseconds.
const SLICE: usize = 30_000;
/// In a table: not resolved yet, or in a finished table a draw.
const UNKNOWN: u8 = u8::MAX;
/// Added to the count of a position's open moves when it can no longer be lost, so that the count
/// never reaches 0.
const SAFE: u8 = 100;
/// In place of a position's slowest loss, once the position is queued as a win.
const WIN_QUEUED: u8 = u8::MAX;
/// The two bits that describe a piece in an index.
const KING: usize = 1;
const RIVAL: usize = 2;

/// A position's place in the table for its number of pieces: the rank of its set of squares,
/// then two bits for each piece. The side to move is seen as Black.
fn index(position: &Position) -> usize {
    let Position { own, rival, kings, .. } =
        if position.turn == Colour::Black { *position } else { position.turned_round() };
    let mut rank = 0;
    let mut kinds = 0;
    let mut count = 0;
    for square in squares(own | rival) {
        rank += CHOOSE[count + 1][square.seen_by(Colour::Black)];
        let is_rival = rival & square.bit() != 0;
        let is_king = kings & square.bit() != 0;
        let kind = usize::from(is_rival) * RIVAL + usize::from(is_king) * KING;
        kinds |= kind << (2 * count);
        count += 1;
    }
    (rank << (2 * count)) | kinds
}

/// The inverse of `index`; none where a side has no piece, or a man stands on its far row.
fn position(index: usize, count: usize) -> Option<Position> {
    let mut rank = index >> (2 * count);
    let mut position = Position { own: 0, rival: 0, kings: 0, turn: Colour::Black };
    for piece in (0..count).rev() {
        let place = CHOOSE[piece + 1].partition_point(|&ways| ways <= rank) - 1;
        rank -= CHOOSE[piece + 1][place];
        let bit = Square::new(place as u8 + 1)?.bit();
        let kind = index >> (2 * piece);
        if kind & RIVAL == 0 {
            position.own |= bit;
        } else {
            position.rival |= bit;
        }
        if kind & KING != 0 {
            position.kings |= bit;
        }
    }
    let on_far_row = (position.own & Colour::Black.crowning_row())
        | (position.rival & Colour::White.crowning_row());
    let uncrowned = on_far_row & !position.kings;
    (position.own != 0 && position.rival != 0 && uncrowned == 0).then_some(position)
}

/// Every position from which a move without a capture leads to `after`.
fn each_predecessor(after: &Position, mut visit: impl FnMut(Position)) {
    let mover = after.turn.other();
    let empty = BOARD & !(after.own | after.rival);
    for to in squares(after.rival).map(Square::bit) {
        let lower = (to >> 4 | to >> 5) & empty;
        let higher = (to << 4 | to << 5) & empty;
        let behind = if mover == Colour::Black { lower } else { higher };
        let is_king = after.kings & to != 0;
        // A king on the far row may have been a man that this move crowned.
        let may_have_been_man = !is_king || to & mover.crowning_row() != 0;
        let man_origins = if may_have_been_man { behind } else { 0 };
        let king_origins = if is_king { lower | higher } else { 0 };
        for (origins, was_king) in [(man_origins, false), (king_origins, true)] {
            for from in squares(origins).map(Square::bit) {
                let crown = if was_king { from } else { 0 };
                visit(Position {
                    own: after.rival ^ to ^ from,
                    rival: after.own,
                    kings: (after.kings & !to) | crown,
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
    pub rule: Captures,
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
        let count = (position.own | position.rival).count_ones() as usize;
        let table = self.tables.get(count.checked_sub(2)?)?;
        Some(match table[index(position)] {
            UNKNOWN => Ending::Draw,
            plies if plies % 2 == 1 => Ending::Win(plies),
            plies => Ending::Loss(plies),
        })
    }
}

/// What is known so far about the moves of one position.
#[derive(Clone, Copy)]
struct Tally {
    /// The moves that are not known to lose, plus `SAFE` if one is known not to.
    open_moves: u8,
    /// In plies, the slowest loss among the captures; or `WIN_QUEUED`.
    slowest_loss: u8,
}

/// Makes the tables by retrograde analysis, from two pieces up.
///
/// ```text
/// survey each position: its captures are known from the smaller tables; count its other moves
/// resolve positions in order of distance, nearest first:
///     one that is lost makes each position before it won, a ply further out
///     one that is won closes a move of each position before it; with none left, that is lost
/// what is never resolved is a draw
/// ```
pub struct Builder {
    done: Endings,
    table: Vec<u8>,
    /// One for each position that has been surveyed.
    tallies: Vec<Tally>,
    /// For each distance, the positions that wait to be resolved at it.
    waiting: Vec<Vec<u32>>,
    distance: usize,
}

impl Builder {
    pub fn new(rule: Captures) -> Self {
        Self::for_next_table(Endings { rule, tables: Vec::new() })
    }

    fn for_next_table(done: Endings) -> Self {
        let count = done.tables.len() + 2;
        let size = if count <= MOST_PIECES { CHOOSE[count][32] << (2 * count) } else { 0 };
        Self {
            done,
            table: vec![UNKNOWN; size],
            tallies: Vec::with_capacity(size),
            waiting: vec![Vec::new(); UNKNOWN.into()],
            distance: 0,
        }
    }

    /// Does one slice, and gives the tables after the last.
    pub fn work(&mut self) -> Option<Endings> {
        for _ in 0..SLICE {
            if self.tallies.len() < self.table.len() {
                self.survey();
            } else if let Some(index) = self.waiting.get_mut(self.distance).and_then(Vec::pop) {
                self.resolve(index as usize);
            } else if let Some(emptied) = self.waiting.get_mut(self.distance) {
                // Assigning a new list frees the old one's memory.
                *emptied = Vec::new();
                self.distance += 1;
            } else {
                let mut done =
                    Endings { tables: std::mem::take(&mut self.done.tables), ..self.done };
                done.tables.push(std::mem::take(&mut self.table));
                if done.tables.len() + 1 == MOST_PIECES {
                    return Some(done);
                }
                *self = Self::for_next_table(done);
            }
        }
        None
    }

    fn survey(&mut self) {
        let index = self.tallies.len();
        let Some(position) = position(index, self.done.tables.len() + 2) else {
            self.tallies.push(Tally { open_moves: SAFE, slowest_loss: 0 });
            return;
        };
        let mut open_moves = 0;
        let mut is_safe = false;
        let mut slowest_loss = 0;
        position.each_move(self.done.rule, |mv| {
            let rival_result =
                if mv.is_capture() { self.done.probe(&position.after(mv)) } else { None };
            match rival_result {
                None => open_moves += 1,
                Some(Ending::Win(plies)) => slowest_loss = slowest_loss.max(plies + 1),
                Some(Ending::Draw) => is_safe = true,
                Some(Ending::Loss(plies)) => {
                    is_safe = true;
                    self.waiting[usize::from(plies) + 1].push(index as u32);
                }
            }
        });
        if is_safe {
            open_moves += SAFE;
        }
        if open_moves == 0 {
            self.waiting[usize::from(slowest_loss)].push(index as u32);
        }
        self.tallies.push(Tally { open_moves, slowest_loss });
    }

    fn resolve(&mut self, resolved: usize) {
        if self.table[resolved] != UNKNOWN {
            return;
        }
        let Some(after) = position(resolved, self.done.tables.len() + 2) else { return };
        self.table[resolved] = self.distance as u8;
        let is_loss = self.distance.is_multiple_of(2);
        each_predecessor(&after, |before| {
            // The plain move to `after` is illegal where a capture is forced.
            if self.done.rule == Captures::Forced && before.jumpers() != 0 {
                return;
            }
            let index = index(&before);
            let tally = &mut self.tallies[index];
            if is_loss {
                // Queue a win once, however many ways there are to it.
                if tally.slowest_loss != WIN_QUEUED {
                    tally.slowest_loss = WIN_QUEUED;
                    self.waiting[self.distance + 1].push(index as u32);
                }
            } else {
                tally.open_moves -= 1;
                if tally.open_moves == 0 {
                    let distance = usize::from(tally.slowest_loss).max(self.distance + 1);
                    self.waiting[distance].push(index as u32);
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
