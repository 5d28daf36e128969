//! The board of a day: a figure of pegs that is the same left and right, on a board with a shape.

use rand::{RngExt, SeedableRng};

use super::solver::{Effort, Search, Solver};
use super::{Cell, Drawing, Square};
use crate::games::GameRng;
use crate::helpers::Day;

/// About how many pegs it has, from Monday to Saturday.
const PEGS: [usize; Day::HARDEST + 1] = [6, 8, 11, 14, 17, 20];
/// After so many tries, a figure may have one peg more or less, and one that has no mirror image.
const PATIENCE: usize = 400;
/// Every shape lies within this many rows and columns, around the middle one.
const SIDE: u8 = 7;

const SHAPES: [(&str, &str); 11] = [
    ("The Cross", "  ...|  ...|.......|.......|.......|  ...|  ..."),
    ("The Heart", " .. ..|.......|.......|.......| .....|  ...|   ."),
    ("The Tower", " . . .| .....| .....| .....| .....|.......|......."),
    ("The Shield", ".......|.......|.......| .....| .....|  ...|   ."),
    ("The Wheel", "  ...| .....|.......|... ...|.......| .....|  ..."),
    ("The Tree", "   .|  ...| .....|.......|.......|  ...|  ..."),
    ("The Butterfly", "..   ..|... ...|.......| .....|.......|... ...|..   .."),
    ("The House", "   .|  ...| .....|.......| .....| .....| ....."),
    ("The Bridge", ".......|.......|.......|... ...|..   ..|..   .."),
    ("The Goblet", ".......|.......| .....|  ...|  ...| .....| ....."),
    ("The Crown", ".  .  .|.. . ..|.......|.......|.......| ....."),
];

/// The board, and the name of its shape.
///
/// ```text
/// from one peg, undo jumps, most often those that leave the figure nearest to its mirror image
/// keep a figure of about the right size that is its own mirror image, if the solver wins it
/// ```
pub fn board_of(day: Day) -> (&'static str, Drawing) {
    let &(title, rows) = day.turn_among(&SHAPES);
    let shape = Drawing::from_rows(rows.split('|').enumerate()).unwrap_or_default();
    let mut rng = GameRng::seed_from_u64(day.number());
    let wanted = PEGS[day.hardness()];
    let mut tries = 0;
    loop {
        let slack = tries / PATIENCE;
        tries += 1;
        let figures = figures(&shape, &mut rng).into_iter();
        let mut fitting = figures
            .filter(|it| it.pegs().abs_diff(wanted) <= slack && lopsidedness(it) <= slack / 3);
        if let Some(figure) = fitting.find(is_won) {
            return (title, figure);
        }
    }
}

/// How many pegs have no mirror image.
fn lopsidedness(figure: &Drawing) -> usize {
    let mirrored =
        |square: Square| figure.get(Square { column: SIDE - 1 - square.column, ..square });
    figure
        .cells()
        .filter(|&(square, cell)| cell == Cell::Peg && mirrored(square) != Some(cell))
        .count()
}

/// Each figure on one way back from a single peg.
fn figures(shape: &Drawing, rng: &mut GameRng) -> Vec<Drawing> {
    let last = Square { row: rng.random_range(1..SIDE - 1), column: SIDE / 2 };
    let first = shape.get(last).and_then(|_| changed(shape, &[(last, Cell::Peg)]));
    let earlier = |figure: &Drawing| {
        let jumps = super::generator::earlier_jumps(figure, SIDE);
        let on_board = jumps.filter(|line| line.iter().all(|&square| figure.get(square).is_some()));
        let figures = on_board.filter_map(|[to, over, from]| {
            changed(figure, &[(to, Cell::Empty), (over, Cell::Peg), (from, Cell::Peg)])
        });
        figures.min_by_key(|it| lopsidedness(it) + rng.random_range(0..5))
    };
    std::iter::successors(first, earlier).collect()
}

fn changed(figure: &Drawing, cells: &[(Square, Cell)]) -> Option<Drawing> {
    let mut figure = figure.clone();
    cells.iter().try_for_each(|&(square, cell)| figure.set(square, Some(cell))).ok()?;
    Some(figure)
}

fn is_won(figure: &Drawing) -> bool {
    let Ok(game) = figure.game() else { return false };
    let mut solver = Solver::bounded(game.board(), None);
    let mut searches = std::iter::repeat_with(|| solver.search(game.pegs(), Effort::Quick));
    matches!(searches.find(|it| *it != Search::Unfinished), Some(Search::Won(_)))
}

pub fn board_titles() -> [&'static str; SHAPES.len()] {
    SHAPES.map(|(title, _)| title)
}
