//! Moves, as records count them: one peg's run of jumps is one move.

use std::collections::HashMap;
use std::fmt;

use super::{Board, Game, Goal, Hole, Jump, Pegs};

/// Positions expanded in one slice: a few milliseconds.
const SLICE: usize = 5_000;
/// With more pegs than this there are too many positions to try.
const MOST_PEGS: u32 = 20;
/// The search gives up at a layer of this many positions, which is about 35 MB.
const LARGEST_LAYER: usize = 900_000;

/// One peg's run of jumps.
#[derive(Debug, PartialEq)]
pub struct Move {
    pub jumps: Vec<Jump>,
    /// The step of the game after its last jump.
    pub step: usize,
}

impl Game {
    /// All moves, including those that redo would bring back.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let line: Vec<Jump> = self.line().collect();
        let mut step = self.opening_step();
        let runs = line.chunk_by(|jump, next| jump.to == next.from);
        runs.map(|jumps| {
            step += jumps.len();
            Move { jumps: jumps.to_vec(), step }
        })
        .collect()
    }

    /// How many moves have been begun.
    pub(crate) fn moves_made(&self) -> usize {
        self.moves().iter().filter(|run| run.step - run.jumps.len() < self.step()).count()
    }
}

/// Such as `5-17-19`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(first) = self.jumps.first() {
            first.from.fmt(f)?;
        }
        self.jumps.iter().try_for_each(|jump| write!(f, "-{}", jump.to))
    }
}

/// The fewest moves of a central game that is too large to search here: Bergholt's of 1912, which
/// Beasley proved shortest, and Bell and Beasley's for Wiegleb's board.
pub fn published_record(game: &Game, goal: Goal) -> Option<usize> {
    let start = game.start()?.number();
    match (game.board().name(), start, goal.finish(game).map(Hole::number)) {
        ("english", 17, Some(17)) => Some(18),
        ("wiegleb", 23, Some(23)) => Some(22),
        _ => None,
    }
}

/// A position, and where its last jump landed.
type State = (Pegs, Option<Hole>);

/// Finds the fewest moves that win a small game from its opening, a slice at a time.
pub struct FewestMoves {
    board: Board,
    finish: Option<Hole>,
    /// What is left to expand of this layer, each with the fewest moves that reach it.
    layer: Vec<(State, u8)>,
    next: HashMap<State, u8>,
    best: Option<u8>,
}

impl FewestMoves {
    /// Gives nothing before the first peg is removed, or if there are too many.
    pub fn new(game: &Game, goal: Goal) -> Option<Self> {
        let pegs = game.opening().filter(|pegs| pegs.count_ones() <= MOST_PEGS)?;
        Some(Self {
            board: game.board().clone(),
            finish: goal.finish(game),
            layer: vec![((pegs, None), 0)],
            next: HashMap::new(),
            best: None,
        })
    }

    /// Works for one slice. At the end it gives the count, or none if the game cannot be won or
    /// has too many positions.
    ///
    /// ```text
    /// for each layer of positions with the same number of pegs
    ///     make every jump; it begins a move unless its peg has just landed
    ///     keep the fewest moves for each position and landing
    /// the answer is the fewest among the lone pegs in the right hole
    /// ```
    pub fn think(&mut self) -> Option<Option<usize>> {
        for _ in 0..SLICE {
            if self.next.len() > LARGEST_LAYER {
                return Some(None);
            }
            match self.layer.pop() {
                Some((state, moves)) => self.expand(state, moves),
                None if self.next.is_empty() => return Some(self.best.map(usize::from)),
                None => self.layer = self.next.drain().collect(),
            }
        }
        None
    }

    fn expand(&mut self, (pegs, landing): State, moves: u8) {
        if self.finish.map_or(pegs.is_power_of_two(), |finish| pegs == finish.bit()) {
            self.best = Some(self.best.map_or(moves, |best| best.min(moves)));
        }
        for jump in self.board.jumps.iter().filter(|jump| jump.is_open(pegs)) {
            let moves = moves + u8::from(landing != Some(jump.from));
            let fewest = self.next.entry((pegs ^ jump.mask(), Some(jump.to))).or_insert(moves);
            *fewest = moves.min(*fewest);
        }
    }
}
