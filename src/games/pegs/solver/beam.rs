//! A search in bounded memory, for boards of any size.

use std::collections::BTreeSet;
use std::ops::{Add, Sub};

use super::Search;
use crate::games::pegs::{Board, Hole, Jump, Pegs};

/// Positions expanded in one slice: a few milliseconds.
const SLICE: usize = 2_000;
const FIRST_WIDTH: usize = 64;
const WIDENING: usize = 4;

/// How wide the beam may grow before the search gives up.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Quick,
    /// About a second on the largest boards.
    Brief,
    Full,
}

impl Effort {
    fn widest(self) -> usize {
        match self {
            Self::Quick => 1 << 12,
            Self::Brief => 1 << 14,
            // At 8 bytes a position, 63 such layers are 126 MiB.
            Self::Full => 1 << 18,
        }
    }
}

/// Sums over some pegs, from which their spread follows without looking at each.
#[derive(Clone, Copy, Default)]
struct Moments {
    count: i32,
    x: i32,
    y: i32,
    squares: i32,
}

impl Moments {
    fn of(board: &Board, hole: Hole) -> Self {
        let (column, line) = board.place(hole);
        let (x, y) = (i32::from(column), 2 * i32::from(line));
        Self { count: 1, x, y, squares: x * x + y * y }
    }

    /// The sum of the squared distances between all pairs of pegs.
    fn spread(self) -> i32 {
        self.count * self.squares - self.x * self.x - self.y * self.y
    }
}

impl Add for Moments {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            x: self.x + other.x,
            y: self.y + other.y,
            squares: self.squares + other.squares,
        }
    }
}

impl Sub for Moments {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            count: self.count - other.count,
            x: self.x - other.x,
            y: self.y - other.y,
            squares: self.squares - other.squares,
        }
    }
}

/// One try, at one width.
#[derive(Default)]
struct Pass {
    width: usize,
    /// The positions kept after each number of jumps, from none on.
    layers: Vec<Vec<Pegs>>,
    /// How many positions of the last layer have been expanded.
    expanded: usize,
    /// The next layer so far, by spread.
    next: BTreeSet<(i32, Pegs)>,
    has_dropped_any: bool,
}

impl Pass {
    fn new(pegs: Pegs, width: usize) -> Self {
        Self { width, layers: vec![vec![pegs]], ..Self::default() }
    }

    fn offer(&mut self, spread: i32, pegs: Pegs) {
        let is_full = self.next.len() == self.width;
        if is_full && self.next.last().is_some_and(|&worst| worst < (spread, pegs)) {
            self.has_dropped_any = true;
        } else if self.next.insert((spread, pegs)) && is_full {
            self.next.pop_last();
            self.has_dropped_any = true;
        }
    }
}

pub struct Beam {
    board: Board,
    finish: Option<Hole>,
    pass: Box<Pass>,
}

impl Beam {
    pub fn new(board: &Board, finish: Option<Hole>) -> Self {
        Self { board: board.clone(), finish, pass: Box::default() }
    }

    /// Searches for one slice. Pegs that keep together can still take each other, so the beam
    /// keeps the positions that are least spread out.
    ///
    /// ```text
    /// the first layer is the position itself
    /// the next layer is all that is one jump on, cut down to the `width` least spread
    /// a lone peg in the right hole: won
    /// an empty layer:
    ///     if nothing was ever cut, all has been tried: lost
    ///     else begin again, wider; at the widest, it is undecided
    /// ```
    pub fn search(&mut self, pegs: Pegs, effort: Effort) -> Search {
        if self.pass.layers.first().is_none_or(|first| first[..] != [pegs]) {
            *self.pass = Pass::new(pegs, FIRST_WIDTH);
        }
        for _ in 0..SLICE {
            let pass = &mut *self.pass;
            let unexpanded = pass.layers.last().and_then(|layer| layer.get(pass.expanded));
            if let Some(&position) = unexpanded {
                if self.is_won(position) {
                    return Search::Won(self.way_to(position));
                }
                self.expand(position);
            } else if !pass.next.is_empty() {
                let next = std::mem::take(&mut pass.next);
                pass.layers.push(next.into_iter().map(|(_, position)| position).collect());
                pass.expanded = 0;
            } else if !pass.has_dropped_any {
                return Search::Lost;
            } else if pass.width >= effort.widest() {
                return Search::Undecided;
            } else {
                *pass = Pass::new(pegs, pass.width * WIDENING);
            }
        }
        Search::Unfinished
    }

    fn is_won(&self, pegs: Pegs) -> bool {
        self.finish.map_or(pegs.is_power_of_two(), |finish| pegs == finish.bit())
    }

    fn expand(&mut self, pegs: Pegs) {
        let of = |hole| Moments::of(&self.board, hole);
        // The finish counts as a peg, which draws the others toward it.
        let holes = self.board.holes_in(pegs).chain(self.finish);
        let moments = holes.map(of).fold(Moments::default(), Moments::add);
        for jump in self.board.jumps.iter().filter(|jump| jump.is_open(pegs)) {
            let after = moments + of(jump.to) - of(jump.from) - of(jump.over);
            self.pass.offer(after.spread(), pegs ^ jump.mask());
        }
        self.pass.expanded += 1;
    }

    /// The jumps to `pegs`, a position of the last layer, found by walking back through the others.
    fn way_to(&self, mut pegs: Pegs) -> Vec<Jump> {
        let mut way = Vec::new();
        for layer in self.pass.layers.iter().rev().skip(1) {
            let leads_here = |jump: &&Jump| {
                let before = pegs ^ jump.mask();
                jump.is_open(before) && layer.contains(&before)
            };
            if let Some(&jump) = self.board.jumps.iter().find(leads_here) {
                pegs ^= jump.mask();
                way.push(jump);
            }
        }
        way.reverse();
        way
    }
}
