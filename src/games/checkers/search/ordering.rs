//! The order in which moves are tried. The sooner the best one comes, the less is searched.

use super::Node;
use crate::games::checkers::Captures;
use crate::games::checkers::moves::CompactMove;

const MOST_HISTORY: i32 = 8192;
const KINDS: usize = 63 * 4;

/// A plain move's destination and diagonal, as a small number.
#[derive(Clone, Copy, Default)]
pub struct MoveKind(u8);

impl MoveKind {
    pub fn of(mv: CompactMove) -> Self {
        // The sign of a step and its last bit tell the four diagonals apart.
        let step = mv.to.0.wrapping_sub(mv.from.0);
        Self(mv.to.0 * 4 + (step >> 7) * 2 + (step & 1))
    }
}

#[derive(Clone, Copy)]
pub struct RankedMove {
    /// Moves with a higher rank are tried first.
    rank: i32,
    /// The move's index among the moves as they are generated.
    pub index: u8,
    pub mv: CompactMove,
}

pub struct MoveOrder {
    /// The moves of every position on the line being searched.
    stack: Vec<RankedMove>,
    /// Each row tells how well each kind of move has done at refuting a position.
    history: Vec<[i16; KINDS]>,
}

const ROWS_A_SIDE: usize = 1 + 2 * KINDS;

/// The rows of history that bear on `node`: its side's moves anywhere, in reply to the rival's
/// last move, and following the side's own last move.
fn history_rows(node: &Node) -> [usize; 3] {
    let [last, own_last] = node.recent.map(|kind| usize::from(kind.0));
    let first = node.position.turn as usize * ROWS_A_SIDE;
    [first, first + 1 + last, first + 1 + KINDS + own_last]
}

impl MoveOrder {
    pub fn new() -> Self {
        Self { stack: Vec::new(), history: vec![[0; KINDS]; 2 * ROWS_A_SIDE] }
    }

    /// Where the next position's moves will begin.
    pub fn top(&self) -> usize {
        self.stack.len()
    }

    pub fn drop_from(&mut self, first: usize) {
        self.stack.truncate(first);
    }

    /// Stacks the moves of `node`, and gives their number. The move with index `favourite` ranks
    /// first, then captures by size, then plain moves by their history.
    pub fn push(&mut self, node: &Node, captures: Captures, favourite: Option<u8>) -> usize {
        let first = self.stack.len();
        let [anywhere, in_reply, following] = history_rows(node).map(|row| &self.history[row]);
        node.position.each_move(captures, |mv| {
            let mv = CompactMove::from(mv);
            let index = (self.stack.len() - first) as u8;
            let rank = if Some(index) == favourite {
                i32::MAX
            } else if mv.is_capture() {
                8 * MOST_HISTORY * mv.captured.count_ones() as i32
            } else {
                let kind = usize::from(MoveKind::of(mv).0);
                i32::from(anywhere[kind] + in_reply[kind] + following[kind])
            };
            self.stack.push(RankedMove { rank, index, mv });
        });
        self.stack.len() - first
    }

    /// Brings the best of the moves from `next` on to `next`. Most nodes need only one or two.
    pub fn take_best(&mut self, next: usize) -> RankedMove {
        let best = (next..self.stack.len()).max_by_key(|&at| self.stack[at].rank).unwrap_or(next);
        self.stack.swap(next, best);
        self.stack[next]
    }

    /// Raises the move that refuted `node`, and lowers those that were tried before it.
    pub fn reward(&mut self, node: &Node, first: usize, winner: usize, depth: i32) {
        let size = (16 * depth * depth).min(MOST_HISTORY / 4);
        let rows = history_rows(node);
        for (tried, &RankedMove { mv, .. }) in self.stack[first..=first + winner].iter().enumerate()
        {
            if mv.is_capture() {
                continue;
            }
            let change = if tried == winner { size } else { -size };
            for row in rows {
                let history = &mut self.history[row][usize::from(MoveKind::of(mv).0)];
                // The decay keeps every value within `MOST_HISTORY`.
                let decay = i32::from(*history) * size / MOST_HISTORY;
                *history += (change - decay) as i16;
            }
        }
    }
}
