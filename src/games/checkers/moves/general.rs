//! The move generator for any rulebook.

use std::cmp::Ordering;

use super::{Captures, Move};
use crate::games::checkers::grid::{Bits, Cell, Direction, cells};
use crate::games::checkers::rules::{Crowning, MenCapture};
use crate::games::checkers::{Position, Rank};

#[inline(always)]
pub fn each_move(position: &Position, captures: Captures, visit: impl FnMut(Move)) {
    add_steps(position, due_captures(position), captures, visit);
}

pub fn each_route(position: &Position, captures: Captures, visit: impl FnMut(Move)) {
    add_steps(position, due_routes(position), captures, visit);
}

/// Visits the captures that are `due`, and then the plain moves if those are allowed.
#[inline(always)]
fn add_steps(position: &Position, due: Vec<Move>, captures: Captures, mut visit: impl FnMut(Move)) {
    let may_step = due.is_empty() || captures == Captures::Optional;
    due.into_iter().for_each(&mut visit);
    if !may_step {
        return;
    }
    let grid = position.grid();
    let empty = position.empty();
    for direction in Direction::forward(position.turn) {
        let targets = grid.step(position.own & !position.kings, direction) & empty;
        let men = grid.step(targets, direction.opposite());
        for (from, to) in cells(men).zip(cells(targets)) {
            visit(Move::plain(position.rules, from, to));
        }
    }
    for from in cells(free_kings(position)) {
        for to in cells(position.king_reach(from, empty)) {
            visit(Move::plain(position.rules, from, to));
        }
    }
}

#[inline(always)]
pub fn count_moves(position: &Position) -> u32 {
    match due_captures(position).len() {
        0 => count_steps(position),
        captures => captures as u32,
    }
}

/// How many plain moves there are, if no capture is forced.
#[inline(always)]
pub fn count_steps(position: &Position) -> u32 {
    let empty = position.empty();
    let mut count = 0;
    for direction in Direction::forward(position.turn) {
        let targets = position.grid().step(position.own & !position.kings, direction) & empty;
        count += targets.count_ones();
    }
    for king in cells(free_kings(position)) {
        count += position.king_reach(king, empty).count_ones();
    }
    count
}

#[inline(always)]
fn free_kings(position: &Position) -> Bits {
    position.own & position.kings & !position.resting_king()
}

/// The rival pieces that a piece of this rank may take.
#[inline(always)]
fn prey(position: &Position, rank: Rank) -> Bits {
    match (rank, position.rules.book().men_capture) {
        (Rank::Man, MenCapture::ForwardAndOnlyMen) => position.rival & !position.kings,
        _ => position.rival,
    }
}

/// The pieces that can capture, whether or not their capture is due.
#[inline(always)]
pub fn jumpers(position: &Position) -> Bits {
    let mut jumpers = 0;
    for direction in Direction::DIAGONAL {
        jumpers |= jumpers_toward(position, direction);
    }
    if position.rules.book().has_straight_captures {
        for direction in Direction::STRAIGHT {
            jumpers |= jumpers_toward(position, direction);
        }
    }
    jumpers
}

/// ```text
/// step back from every empty square: a rival piece there can be jumped
/// step back from those, and for flying kings on over empty squares: an own piece there can jump
/// ```
#[inline(always)]
fn jumpers_toward(position: &Position, direction: Direction) -> Bits {
    let book = position.rules.book();
    let back = direction.opposite();
    let empty = position.empty();
    let exposed = book.grid.step(empty, back);
    let kings = position.own & position.kings;
    let mut jumpers = 0;
    if book.lets_man_capture(position.turn, direction) {
        jumpers |= book.grid.step(exposed & prey(position, Rank::Man), back) & position.own;
    }
    if kings != 0 {
        let victims = exposed & position.rival;
        let run_up = if book.kings_fly { book.grid.slide(victims, back, empty) } else { 0 };
        jumpers |= book.grid.step(victims | run_up, back) & kings;
    }
    jumpers
}

/// The captures that are due, each by its first route.
#[inline(always)]
fn due_captures(position: &Position) -> Vec<Move> {
    match jumpers(position) {
        0 => Vec::new(),
        jumpers => best_captures(*position, jumpers, |due, capture| !due.contains(capture)),
    }
}

/// Every route of the captures that are due.
pub fn due_routes(position: &Position) -> Vec<Move> {
    best_captures(*position, jumpers(position), |_, _| true)
}

/// The captures that no other goes before. `is_wanted` says whether one joins its equals.
fn best_captures(
    position: Position,
    jumpers: Bits,
    is_wanted: impl Fn(&[Move], &Move) -> bool,
) -> Vec<Move> {
    let mut best: Vec<Move> = Vec::new();
    each_capture(&position, jumpers, &mut |capture| {
        match best.first().and_then(|first| position.compare_captures(capture, first)) {
            Some((_, Ordering::Less)) => return,
            Some(_) => best.clear(),
            None => {}
        }
        if is_wanted(&best, capture) {
            best.push(*capture);
        }
    });
    best
}

/// Visits every route that one of `pieces` can capture along to its end, due or not.
#[inline(always)]
pub fn each_capture(position: &Position, pieces: Bits, visit: &mut impl FnMut(&Move)) {
    for from in cells(pieces) {
        // The piece has left its square, and may come round to it again.
        let jumper = Jumper { position, empty: position.empty() | from.bit() };
        jumper.extend(&Move::plain(position.rules, from, from), 0, visit);
    }
}

/// A piece in the middle of a capture.
struct Jumper<'a> {
    position: &'a Position,
    /// What it has taken stays on the board until the move ends, and so is never empty.
    empty: Bits,
}

impl Jumper<'_> {
    /// Extends a capture of so many `hops` in every way, and tells whether there was one.
    ///
    /// ```text
    /// in each direction, find a rival piece that has not been jumped, with room behind it
    ///     try to go on from each square behind it, the nearest first
    ///     only if the piece can go on from none may it stop, and then on any
    /// ```
    fn extend(&self, so_far: &Move, hops: usize, visit: &mut impl FnMut(&Move)) -> bool {
        let Self { position, empty } = *self;
        let book = position.rules.book();
        let is_king = position.kings & so_far.from.bit() != 0 || so_far.is_crowned_on_the_way;
        let flies = is_king && book.kings_fly;
        let prey = prey(position, if is_king { Rank::King } else { Rank::Man }) & !so_far.captured;
        let crowning_row = match book.crowning {
            Crowning::AtOnce if !is_king => position.far_row(position.turn),
            _ => 0,
        };
        let mut has_jumped = false;
        for &direction in book.capture_directions() {
            let at = so_far.to.bit();
            let run_up = if flies { book.grid.slide(at, direction, empty) } else { 0 };
            let victim = book.grid.step(at | run_up, direction) & prey;
            let first = book.grid.step(victim, direction) & empty;
            if first == 0 || !(is_king || book.lets_man_capture(position.turn, direction)) {
                continue;
            }
            has_jumped = true;
            let next = |&landing: &Bits| {
                Some(book.grid.step(landing, direction) & empty).filter(|&next| flies && next != 0)
            };
            let longer = std::iter::successors(Some(first), next).map(|landing| {
                let mut longer = *so_far;
                longer.land(hops, so_far.captured | victim, Cell(landing.trailing_zeros() as u8));
                longer.is_crowned_on_the_way |= crowning_row & landing != 0;
                longer
            });
            let mut goes_on = false;
            for capture in longer.clone() {
                goes_on |= self.extend(&capture, hops + 1, visit);
            }
            if !goes_on {
                longer.for_each(|capture| visit(&capture));
            }
        }
        has_jumped
    }
}
