//! Whether a win that the tables know comes before too many quiet moves draw the game.
//!
//! The count starts again when a piece is taken or a man moves. So the question is whether the
//! winner can force that, and still be winning, in the plies that are left.

use std::collections::HashMap;

use super::knowledge::Knowledge;
use super::tables::Value;
use super::{Captures, Position};

/// No more positions are looked at. That takes some hundredths of a second.
const MOST_POSITIONS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    InTime,
    TooLate,
    /// There are too many positions to tell.
    Unknown,
}

/// Where a position leads, by moves of kings that the winner can afford.
enum Moves {
    /// The winner may choose among these.
    Winners(Vec<usize>),
    /// The loser may choose among these. With none, the count is about to start again.
    Losers(Vec<usize>),
}

/// The positions that have been met, each with its index and its distance from a start.
#[derive(Default)]
struct Graph {
    positions: Vec<(Position, usize)>,
    indexes: HashMap<Position, usize>,
}

impl Graph {
    fn add(&mut self, position: Position, distance: usize) -> usize {
        *self.indexes.entry(position).or_insert_with(|| {
            self.positions.push((position, distance));
            self.positions.len() - 1
        })
    }

    fn expand(&mut self, index: usize, captures: Captures, knowledge: &Knowledge) -> Moves {
        let (position, distance) = self.positions[index];
        let is_winner = knowledge.value(&position) == Some(Value::Win);
        let mut moves = position.moves(captures);
        if is_winner {
            moves.retain(|&mv| knowledge.value(&position.after(mv)) == Some(Value::Loss));
            if moves.iter().any(|&mv| position.is_progress(mv)) {
                return Moves::Losers(Vec::new());
            }
        }
        moves.retain(|&mv| !position.is_progress(mv));
        let next = moves.iter().map(|&mv| self.add(position.after(mv), distance + 1)).collect();
        if is_winner { Moves::Winners(next) } else { Moves::Losers(next) }
    }
}

/// The timing of each of `starts`, which are won or lost, with `plies_left` until the draw.
///
/// ```text
/// gather the positions that kings can reach in those plies, the nearest first
/// with no ply left, only a side that cannot move has lost in time
/// with one more ply: the winner needs one move that is in time, and the loser has no other
/// if the gathering was cut short, what is not proven in time is unknown
/// ```
pub fn timings(
    starts: &[Position],
    plies_left: usize,
    captures: Captures,
    knowledge: &Knowledge,
) -> Vec<Timing> {
    let mut graph = Graph::default();
    let starts: Vec<usize> = starts.iter().map(|&start| graph.add(start, 0)).collect();
    let mut expanded = Vec::new();
    while let Some(&(_, distance)) = graph.positions.get(expanded.len())
        && distance < plies_left
        && graph.positions.len() < MOST_POSITIONS
    {
        expanded.push(graph.expand(expanded.len(), captures, knowledge));
    }
    let is_blocked = |(position, _): &(Position, usize)| position.count_moves() == 0;
    let mut is_in_time: Vec<bool> = graph.positions.iter().map(is_blocked).collect();
    for _ in 0..plies_left {
        let before = is_in_time.clone();
        for (index, moves) in expanded.iter().enumerate() {
            is_in_time[index] = match moves {
                Moves::Winners(next) => next.iter().any(|&next| before[next]),
                Moves::Losers(next) => next.iter().all(|&next| before[next]),
            };
        }
    }
    let is_complete = graph.positions.len() < MOST_POSITIONS;
    let otherwise = if is_complete { Timing::TooLate } else { Timing::Unknown };
    starts.iter().map(|&start| if is_in_time[start] { Timing::InTime } else { otherwise }).collect()
}
