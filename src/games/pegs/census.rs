//! Counts the solutions of every position of a small board.

use super::{Board, Game, Hole};

const MOST_HOLES: usize = 20;

pub struct Census {
    full: usize,
    /// For each set of pegs, how many sequences of jumps win from it.
    solutions: Vec<u64>,
}

impl Census {
    /// Gives nothing for a board that is too large.
    ///
    /// ```text
    /// one peg, in `finish` if that is given, has one solution
    /// from few pegs to many, each position that has solutions
    ///     adds them to every position that is one jump before it
    /// ```
    pub fn new(board: &Board, finish: Option<Hole>) -> Option<Self> {
        if board.holes().len() > MOST_HOLES {
            return None;
        }
        let full = board.full() as usize;
        let mut solutions = vec![0; full + 1];
        let mut layer: Vec<u64> = board
            .holes()
            .filter(|&hole| finish.is_none_or(|finish| finish == hole))
            .map(Hole::bit)
            .collect();
        for &pegs in &layer {
            solutions[pegs as usize] = 1;
        }
        while !layer.is_empty() {
            for after in std::mem::take(&mut layer) {
                for jump in board.jumps.iter().filter(|jump| after & jump.mask() == jump.to.bit()) {
                    let before = after ^ jump.mask();
                    if solutions[before as usize] == 0 {
                        layer.push(before);
                    }
                    solutions[before as usize] += solutions[after as usize];
                }
            }
        }
        Some(Self { full, solutions })
    }

    /// The solutions of the game that starts with only `empty` empty.
    pub fn solutions(&self, empty: Hole) -> u64 {
        self.solutions[self.full & !(empty.bit() as usize)]
    }

    /// The solutions from where `game` stands.
    pub(crate) fn solutions_of(&self, game: &Game) -> u64 {
        self.solutions[game.pegs() as usize]
    }

    /// How many positions can be won.
    pub fn winnable(&self) -> usize {
        self.solutions.iter().filter(|&&solutions| solutions > 0).count()
    }
}
