//! Random boards, made by playing backward from one peg, so that each can be solved.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};

use super::solver::{Effort, Search, Solver};
use super::{Cell, Drawing, Pegs, Square};
use crate::games::GameRng;

pub struct Generator {
    rng: GameRng,
    pegs: usize,
    candidate: Option<Candidate>,
}

/// A board that is kept only if the solver soon finds a way, so that it can give hints there.
struct Candidate {
    drawing: Drawing,
    pegs: Pegs,
    solver: Solver,
}

impl Generator {
    pub const PEGS: RangeInclusive<usize> = 2..=60;
    pub const USUAL_PEGS: usize = 20;

    pub fn new(seed: u64, pegs: usize) -> Self {
        let pegs = pegs.clamp(*Self::PEGS.start(), *Self::PEGS.end());
        Self { rng: GameRng::seed_from_u64(seed), pegs, candidate: None }
    }

    /// Works for one slice, and gives the board once there is one.
    pub fn think(&mut self) -> Option<Drawing> {
        let Some(candidate) = &mut self.candidate else {
            let drawing = self.play_backward()?;
            let game = drawing.game().ok()?;
            let solver = Solver::bounded(game.board(), None);
            self.candidate = Some(Candidate { drawing, pegs: game.pegs(), solver });
            return None;
        };
        match candidate.solver.search(candidate.pegs, Effort::Quick) {
            Search::Won(_) => return Some(candidate.drawing.trimmed()),
            Search::Lost | Search::Undecided => self.candidate = None,
            Search::Unfinished => {}
        }
        None
    }

    /// Gives nothing if it gets stuck.
    ///
    /// ```text
    /// put one peg in the middle of a grid that has half as many squares again as there are pegs
    /// until there are enough pegs
    ///     list the jumps that could have come before, with how many new holes each needs
    ///     undo one at random, most often one that needs few, which keeps the board compact
    /// ```
    fn play_backward(&mut self) -> Option<Drawing> {
        let side = (3 * self.pegs / 2).isqrt().max(4) as u8 + 1;
        let mut drawing = Drawing::default();
        drawing.set(Square { row: side / 2, column: side / 2 }, Some(Cell::Peg)).ok()?;
        while drawing.pegs() < self.pegs {
            let cost = |line: &[Square; 3]| {
                let new_holes = line.iter().filter(|&&square| drawing.get(square).is_none());
                10 * new_holes.count() as u32 + self.rng.random_range(0..16)
            };
            let [to, over, from] = earlier_jumps(&drawing, side).min_by_key(cost)?;
            drawing.set(to, Some(Cell::Empty)).ok()?;
            drawing.set(over, Some(Cell::Peg)).ok()?;
            drawing.set(from, Some(Cell::Peg)).ok()?;
        }
        Some(drawing)
    }
}

/// Each peg, followed by two squares in line with it that have none.
pub(super) fn earlier_jumps(drawing: &Drawing, side: u8) -> impl Iterator<Item = [Square; 3]> {
    let free_beside = move |square: Square, (down, right): (i8, i8)| {
        let row = square.row.checked_add_signed(down)?;
        let column = square.column.checked_add_signed(right)?;
        let next = Square { row, column };
        (row.max(column) < side && drawing.get(next) != Some(Cell::Peg)).then_some(next)
    };
    let pegs = drawing.cells().filter(|&(_, cell)| cell == Cell::Peg);
    pegs.flat_map(move |(to, _)| {
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(move |step| {
            let over = free_beside(to, step)?;
            Some([to, over, free_beside(over, step)?])
        })
    })
}
