//! Solves the positions of one material backward from the ends (retrograde analysis). The exact
//! endings and the tables of win, loss and draw both come from here.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU8, Ordering};

use rayon::prelude::*;

use super::Material;
use super::material::{PieceGroup, pairs};
use crate::games::checkers::grid::{Bits, Cell, Grid, cells};
use crate::games::checkers::{Captures, Colour, Move, Position};

/// What best play leads to, for the side to move: the plies to the end. An odd number wins, and an
/// even one loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plies(pub u8);

impl Plies {
    pub const LOST: Self = Self(0);
    pub const QUICKEST_WIN: Self = Self(1);
    /// Also what is not solved yet, since all that is never solved is a draw.
    pub const DRAW: Self = Self(u8::MAX);

    pub fn is_loss(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

pub struct Task<K> {
    pub material: Material,
    pub captures: Captures,
    /// Without it, every loss is [`Plies::LOST`] and every win [`Plies::QUICKEST_WIN`]. That is faster.
    pub counts_plies: bool,
    /// Looks up a position of another material, which a capture or a crowning leads to.
    pub known: K,
}

impl<K: Fn(&Position) -> Option<Plies> + Sync> Task<K> {
    /// The result of each index of the material, worked out on every core. `go_on` is told of the
    /// indexes done since it was last asked. Nothing comes of it if that says no, or if `known` lacks
    /// a position.
    ///
    /// ```text
    /// men never go back, so take their placements from the most advanced to the least
    /// those that are equally advanced do not lead to each other, and are solved side by side
    /// ```
    pub fn solve(
        self,
        go_on: impl Fn(usize) -> bool + Sync,
    ) -> Option<impl Iterator<Item = Plies>> {
        let material = self.material;
        let unsolved = std::iter::repeat_with(|| AtomicU8::new(Plies::DRAW.0));
        let solver = Solver {
            task: self,
            kings: material.kings().map(PieceGroup::placements),
            results: unsolved.take(2 * material.size()).collect(),
        };
        let [black_men, white_men] = material.men().map(PieceGroup::placements);
        let grid = material.rules.book().grid;
        let mut rounds = Vec::new();
        for black in by_advance(grid, black_men, Colour::Black) {
            for white in by_advance(grid, white_men.clone(), Colour::White) {
                rounds.push([black.clone(), white]);
            }
        }
        let advance = |[black, white]: &[Advance; 2]| black.rows + white.rows;
        rounds.sort_by_key(|round| Reverse(advance(round)));
        for rounds in rounds.chunk_by(|a, b| advance(a) == advance(b)) {
            let pairs = rounds.iter().flat_map(|[black, white]| pairs(&black.men, &white.men));
            pairs.collect::<Vec<_>>().into_par_iter().try_for_each(|men| {
                solver.solve_kings(men)?;
                go_on(solver.king_placements()).then_some(())
            })?;
        }
        let stored = solver.results.into_iter().take(material.stored_size());
        Some(stored.map(|result| Plies(result.into_inner())))
    }
}

/// The placements of one side's men that have gone so many rows in all.
#[derive(Clone)]
struct Advance {
    rows: usize,
    men: Vec<Bits>,
}

fn by_advance(grid: &Grid, mut placements: Vec<Bits>, colour: Colour) -> Vec<Advance> {
    let rows = |men: &Bits| cells(*men).map(|man| usize::from(grid.advance(man, colour))).sum();
    placements.sort_by_key(rows);
    let advance = |men: &[Bits]| Advance { rows: rows(&men[0]), men: men.to_vec() };
    placements.chunk_by(|a, b| rows(a) == rows(b)).map(advance).collect()
}

/// A step of a man that the other men allow.
struct ManMove {
    mv: Move,
    /// The first index of the positions that it leads to; none if it crowns, and so leaves the table.
    leads_to: Option<usize>,
}

/// What is known so far about the moves of one position.
#[derive(Clone, Copy)]
struct Tally {
    /// The moves that are not known to lose. With none, there is no more to learn.
    open_moves: u8,
    /// Among the other moves.
    slowest_loss: Plies,
}

impl Tally {
    const CLOSED: Self = Self { open_moves: 0, slowest_loss: Plies::LOST };
}

struct Solver<K> {
    task: Task<K>,
    /// Every placement of Black's kings, and of White's.
    kings: [Vec<Bits>; 2],
    /// Only one thread writes the results of one placement of the men, so no order is needed.
    results: Vec<AtomicU8>,
}

impl<K: Fn(&Position) -> Option<Plies>> Solver<K> {
    fn king_placements(&self) -> usize {
        self.kings[0].len() * self.kings[1].len()
    }

    fn result(&self, index: usize) -> Plies {
        Plies(self.results[index].load(Ordering::Relaxed))
    }

    /// The result of a move, for its player, that leads to a position that is won or lost.
    fn before(&self, after: Plies) -> Plies {
        Plies(if self.task.counts_plies { after.0 + 1 } else { 1 - after.0 })
    }

    /// Solves the positions that have these men. Each is known by its side to move and its offset,
    /// which numbers the placements of the kings.
    ///
    /// ```text
    /// survey each position: its captures and men's moves are known; count its kings' moves
    /// settle the positions in order of their plies, and take back each king's move that leads there:
    ///     before a lost position comes a won one
    ///     before a won position, one move fewer is open; with none left, that is lost
    /// ```
    fn solve_kings(&self, men: [Bits; 2]) -> Option<()> {
        let material = self.task.material;
        let Some(men_alone) = material.set_up(men, [0, 0], Colour::Black) else { return Some(()) };
        let sides = [men_alone, men_alone.passed()];
        let firsts = sides.map(|side| material.index(&side));
        let mut tallies = sides.map(|_| vec![Tally::CLOSED; self.king_placements()]);
        let mut waiting = BTreeMap::<Plies, Vec<(Colour, u32)>>::new();
        for side in sides {
            let man_moves = self.man_moves(&side);
            for (offset, kings) in pairs(&self.kings[0], &self.kings[1]).enumerate() {
                let Some(position) = material.set_up(men, kings, side.turn) else { continue };
                let (tally, result) = self.survey(&position, offset, &man_moves)?;
                tallies[side.turn as usize][offset] = tally;
                if result != Plies::DRAW {
                    waiting.entry(result).or_default().push((side.turn, offset as u32));
                }
            }
        }
        while let Some((result, positions)) = waiting.pop_first() {
            for (turn, offset) in positions {
                let index = firsts[turn as usize] + offset as usize;
                if self.result(index) != Plies::DRAW {
                    continue;
                }
                self.results[index].store(result.0, Ordering::Relaxed);
                let mover = turn.other();
                self.each_predecessor(&men_alone, mover, offset as usize, |offset| {
                    let tally = &mut tallies[mover as usize][offset];
                    if tally.open_moves == 0 {
                        return;
                    }
                    let earlier = if result.is_loss() {
                        tally.open_moves = 0;
                        self.before(result)
                    } else {
                        tally.open_moves -= 1;
                        self.before(result).max(tally.slowest_loss)
                    };
                    if tally.open_moves == 0 {
                        waiting.entry(earlier).or_default().push((mover, offset as u32));
                    }
                });
            }
        }
        Some(())
    }

    fn man_moves(&self, men_alone: &Position) -> Vec<ManMove> {
        let mut moves = Vec::new();
        men_alone.each_move(Captures::Optional, |mv| {
            if !mv.is_capture() {
                let after = men_alone.after(mv);
                let leads_to = (after.kings == 0).then(|| self.task.material.index(&after));
                moves.push(ManMove { mv, leads_to });
            }
        });
        // Crownings are slower to look up, and are not needed once another move wins at once.
        moves.sort_by_key(|mv| mv.leads_to.is_none());
        moves
    }

    /// Weighs all moves but the kings' steps. Gives the tally, and the result that they come to; that is
    /// a draw while there is none yet. A king's step may still find a quicker win.
    fn survey(
        &self,
        position: &Position,
        offset: usize,
        man_moves: &[ManMove],
    ) -> Option<(Tally, Plies)> {
        let mut tally = Tally::CLOSED;
        let mut quickest_win = Plies::DRAW;
        let mut is_complete = true;
        let mut weigh = |mv: Move, leads_to: Option<usize>| {
            if quickest_win == Plies::QUICKEST_WIN {
                return;
            }
            let after = match leads_to {
                Some(first) => Some(self.result(first + offset)),
                None => (self.task.known)(&position.after(mv)),
            };
            match after {
                None => is_complete = false,
                // Nothing will ever close a move that draws or wins.
                Some(Plies::DRAW) => tally.open_moves += 1,
                Some(after) if after.is_loss() => {
                    tally.open_moves += 1;
                    quickest_win = quickest_win.min(self.before(after));
                }
                Some(after) => tally.slowest_loss = tally.slowest_loss.max(self.before(after)),
            }
        };
        let can_capture = position.can_capture();
        if can_capture {
            position.each_move(Captures::Forced, |mv| weigh(mv, None));
        }
        let may_step = !can_capture || self.task.captures == Captures::Optional;
        if may_step {
            for step in man_moves.iter().filter(|step| step.mv.to().bit() & position.kings == 0) {
                weigh(step.mv, step.leads_to);
            }
            for king in cells(position.own & position.kings) {
                tally.open_moves += position.king_reach(king, position.empty()).count_ones() as u8;
            }
        }
        let result = if tally.open_moves == 0 { tally.slowest_loss } else { quickest_win };
        let has_more_to_learn = may_step && quickest_win != Plies::QUICKEST_WIN;
        is_complete.then_some((if has_more_to_learn { tally } else { Tally::CLOSED }, result))
    }

    /// The offsets from which a step of one of `mover`'s kings leads to `offset`.
    fn each_predecessor(
        &self,
        men_alone: &Position,
        mover: Colour,
        offset: usize,
        mut visit: impl FnMut(usize),
    ) {
        let strides = [self.kings[1].len(), 1];
        let ranks = [offset / strides[0], offset % strides[0]];
        let kings = [self.kings[0][ranks[0]], self.kings[1][ranks[1]]];
        let empty = men_alone.empty() & !(kings[0] | kings[1]);
        let mover = mover as usize;
        let group = self.task.material.kings()[mover];
        let others = offset - ranks[mover] * strides[mover];
        for to in cells(kings[mover]) {
            for from in cells(men_alone.king_reach(to, empty)).map(Cell::bit) {
                visit(others + group.rank(kings[mover] ^ to.bit() ^ from) * strides[mover]);
            }
        }
    }
}
