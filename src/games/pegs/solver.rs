//! An exact search for a way down to one peg, which can be stopped and resumed.

use rand::{RngExt, SeedableRng};

use super::{Board, Hole, Jump, Pegs};
use crate::games::GameRng;

/// Positions visited in one slice: a few milliseconds.
const SLICE: u32 = 20_000;

/// The jumps that win the game which starts with only `empty` empty, ending in `finish` if that is
/// given. Gives nothing if there are none.
pub fn solve(board: &Board, empty: Hole, finish: Option<Hole>) -> Option<Vec<Jump>> {
    let pegs = board.full() & !empty.bit();
    let mut solver = Solver::new(board, pegs, finish);
    loop {
        match solver.search(pegs) {
            Search::Won(jumps) => return Some(jumps),
            Search::Lost => return None,
            Search::Unfinished => {}
        }
    }
}

pub(super) enum Search {
    Won(Vec<Jump>),
    Lost,
    Unfinished,
}

#[derive(Clone, Copy)]
struct Step {
    jump: Jump,
    mask: Pegs,
    /// What `mask` must show for the jump to be open.
    needs: Pegs,
    /// What it changes in a position's index.
    index: usize,
    /// How far it moves pegs toward the middle, where they are not stranded.
    tidiness: f32,
}

/// Solves the positions of one game.
///
/// A jump flips three holes, so the positions of a game differ by sums (XOR) of jumps. That gives
/// two things. The last peg can only be in a hole that such a sum leads to. And the holes at the
/// pivots of a basis of those sums, 29 of the cross's 33, tell a position from all the others: one
/// bit for each is 64 MiB, which bounds the memory of any search.
pub(super) struct Solver {
    steps: Vec<Step>,
    pivots: Vec<Pegs>,
    finishes: Pegs,
    /// A bit for each position that is known to be lost.
    lost: Vec<u64>,
    budget: u32,
    rng: GameRng,
}

impl Solver {
    /// `pegs` is any position of the game.
    pub fn new(board: &Board, pegs: Pegs, finish: Option<Hole>) -> Self {
        let mut basis: Vec<Pegs> = Vec::new();
        let lowest = |sum: Pegs| sum & sum.wrapping_neg();
        let reduced = |basis: &[Pegs], sum: Pegs| {
            basis.iter().fold(sum, |sum, &row| if sum & lowest(row) == 0 { sum } else { sum ^ row })
        };
        for jump in &board.jumps {
            basis.extend(Some(reduced(&basis, jump.mask())).filter(|&row| row != 0));
        }
        let can_finish = |hole: &Hole| {
            finish.is_none_or(|finish| finish == *hole) && reduced(&basis, pegs ^ hole.bit()) == 0
        };
        let finishes = board.holes().filter(can_finish).map(Hole::bit).sum();
        let mut pivots: Vec<Pegs> = basis.iter().map(|&row| lowest(row)).collect();
        pivots.sort_unstable();

        let target = finish.map_or((0.0, 0.0), |finish| board.point(finish));
        let remoteness = |hole| {
            let (x, y) = board.point(hole);
            (x - target.0 / 2.0).powi(2) + (y - target.1 / 2.0).powi(2)
        };
        let step = |&jump: &Jump| Step {
            jump,
            mask: jump.mask(),
            needs: jump.mask() ^ jump.to.bit(),
            index: index(&pivots, jump.mask()),
            tidiness: remoteness(jump.from) + remoteness(jump.over) - remoteness(jump.to),
        };
        let (steps, lost) = (
            board.jumps.iter().map(step).collect(),
            vec![0; (1_usize << pivots.len()).div_ceil(64)],
        );
        Self { steps, pivots, finishes, lost, budget: 0, rng: GameRng::seed_from_u64(0) }
    }

    /// Searches for one slice. What is proved lost stays proved, so calling again makes progress.
    ///
    /// ```text
    /// shuffle the jumps a little, tidy ones first: one unlucky order cannot trap the search
    /// depth first: skip positions known to be lost; mark one lost when all its jumps lose
    /// ```
    pub fn search(&mut self, pegs: Pegs) -> Search {
        if self.finishes == 0 {
            return Search::Lost;
        }
        self.steps.sort_by_cached_key(|step| {
            ((self.rng.random_range(0.0..8.0) - step.tidiness) * 100.0) as i32
        });
        self.budget = SLICE;
        let mut search = self.descend(pegs, index(&self.pivots, pegs));
        if let Search::Won(jumps) = &mut search {
            jumps.reverse();
        }
        search
    }

    /// A win lists its jumps last first.
    fn descend(&mut self, pegs: Pegs, index: usize) -> Search {
        if pegs.is_power_of_two() && pegs & self.finishes != 0 {
            return Search::Won(Vec::new());
        }
        if self.lost[index / 64] >> (index % 64) & 1 == 1 {
            return Search::Lost;
        }
        let Some(budget) = self.budget.checked_sub(1) else { return Search::Unfinished };
        self.budget = budget;
        let mut next = 0;
        while let Some(skipped) =
            self.steps[next..].iter().position(|step| pegs & step.mask == step.needs)
        {
            let step = self.steps[next + skipped];
            next += skipped + 1;
            match self.descend(pegs ^ step.mask, index ^ step.index) {
                Search::Lost => {}
                Search::Unfinished => return Search::Unfinished,
                Search::Won(mut jumps) => {
                    jumps.push(step.jump);
                    return Search::Won(jumps);
                }
            }
        }
        self.lost[index / 64] |= 1 << (index % 64);
        Search::Lost
    }
}

fn index(pivots: &[Pegs], pegs: Pegs) -> usize {
    pivots.iter().enumerate().map(|(place, pivot)| usize::from(pegs & pivot != 0) << place).sum()
}
