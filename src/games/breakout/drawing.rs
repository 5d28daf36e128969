//! What the editor's tools do to a level.

use std::collections::BTreeSet;

use super::bonus::Bonus;
use super::brick::Brick;
use super::wall::{COLUMNS, Cell, ROWS};
use super::{Level, Tile};

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    /// Takes the paint from a cell.
    Pick,
    /// Moves the bricks that hang together, or from an empty cell the whole level.
    Move,
}

/// Bricks and bonuses are two layers. Nothing, in either, is its eraser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Brick(Option<Brick>),
    Bonus(Option<Bonus>),
}

impl Paint {
    /// All the paints of its layer, the eraser first.
    pub fn palette(self) -> Vec<Self> {
        let eraser = [self.eraser()].into_iter();
        match self {
            Self::Brick(_) => eraser.chain(Brick::all().map(Some).map(Self::Brick)).collect(),
            Self::Bonus(_) => eraser.chain(Bonus::all().map(Some).map(Self::Bonus)).collect(),
        }
    }

    pub fn eraser(self) -> Self {
        self.picked_from(Tile::default())
    }

    /// What `tile` has in this layer.
    pub fn picked_from(self, tile: Tile) -> Self {
        match self {
            Self::Brick(_) => Self::Brick(tile.brick),
            Self::Bonus(_) => Self::Bonus(tile.bonus),
        }
    }

    /// A brick that is erased takes its bonus with it.
    fn apply(self, tile: &mut Tile) {
        match self {
            Self::Brick(None) => *tile = Tile::default(),
            Self::Brick(brick) => tile.brick = brick,
            Self::Bonus(bonus) => tile.bonus = bonus,
        }
    }
}

/// One use of a tool, from the press to the release.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub tool: Tool,
    pub paint: Paint,
    /// Whether it paints the other half of the level too.
    pub is_mirrored: bool,
    pub start: Cell,
    /// The cells that it has been dragged to.
    pub path: Vec<Cell>,
}

impl Stroke {
    pub fn end(&self) -> Cell {
        self.path.last().copied().unwrap_or(self.start)
    }

    pub fn dragged_to(mut self, cell: Cell) -> Self {
        if cell != self.end() {
            self.path.push(cell);
        }
        self
    }

    pub fn applied_to(&self, level: &Level) -> Level {
        let cells = match self.tool {
            Tool::Pencil => {
                let starts = [self.start].into_iter().chain(self.path.iter().copied());
                let ends = self.path.iter().copied().chain([self.end()]);
                starts.zip(ends).flat_map(|(from, to)| line(from, to)).collect()
            }
            Tool::Line => line(self.start, self.end()).collect(),
            Tool::Rectangle => rectangle(self.start, self.end()),
            Tool::Fill => self.patch(level),
            Tool::Pick => BTreeSet::new(),
            Tool::Move => return moved(level, self.start, self.end()),
        };
        let mut painted = level.clone();
        for cell in cells {
            self.paint.apply(&mut painted[cell]);
            // On the other side, too, a fill covers only what is like its patch.
            let is_spared = self.tool == Tool::Fill
                && self.look(level[cell.mirrored()]) != self.look(level[cell]);
            if self.is_mirrored && !is_spared {
                self.paint.apply(&mut painted[cell.mirrored()]);
            }
        }
        painted
    }

    /// What makes cells alike: the same brick and, for a bonus, the same bonus.
    fn look(&self, tile: Tile) -> (Option<Brick>, Paint) {
        (tile.brick, self.paint.picked_from(tile))
    }

    /// The cells around the end that are like it.
    fn patch(&self, level: &Level) -> BTreeSet<Cell> {
        let look = |cell: Cell| self.look(level[cell]);
        Cell::flood([self.end()], Cell::sides, |cell| look(cell) == look(self.end()))
    }
}

/// The level from right to left.
pub(crate) fn flipped(level: &Level) -> Level {
    let mut flipped = level.clone();
    for cell in Cell::all() {
        flipped[cell.mirrored()] = level[cell];
    }
    flipped
}

fn offset(from: Cell, to: Cell) -> (isize, isize) {
    (to.column() as isize - from.column() as isize, to.row() as isize - from.row() as isize)
}

/// One cell for each step along the longer direction.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (right, down) = offset(from, to);
    let length = right.abs().max(down.abs()).max(1);
    let part =
        move |whole: isize, step: isize| ((whole * step) as f32 / length as f32).round() as isize;
    (0..=length).filter_map(move |step| from.shifted(part(right, step), part(down, step)))
}

fn rectangle(from: Cell, to: Cell) -> BTreeSet<Cell> {
    let span = |along: fn(Cell) -> usize| along(from).min(along(to))..=along(from).max(along(to));
    let is_inside = |cell: &Cell| {
        span(Cell::column).contains(&cell.column()) && span(Cell::row).contains(&cell.row())
    };
    Cell::all().filter(is_inside).collect()
}

/// What is moved stops at the edge of the grid, and covers what it lands on.
fn moved(level: &Level, from: Cell, to: Cell) -> Level {
    let is_used = |cell: Cell| level[cell] != Tile::default();
    let group: BTreeSet<Cell> = if is_used(from) {
        Cell::flood([from], Cell::neighbours, is_used)
    } else {
        Cell::all().filter(|&cell| is_used(cell)).collect()
    };
    let (mut right, mut down) = offset(from, to);
    let mut result = level.clone();
    for &cell in &group {
        right = right.clamp(-(cell.column() as isize), (COLUMNS - 1 - cell.column()) as isize);
        down = down.clamp(-(cell.row() as isize), (ROWS - 1 - cell.row()) as isize);
        result[cell] = Tile::default();
    }
    for &cell in &group {
        if let Some(target) = cell.shifted(right, down) {
            result[target] = level[cell];
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tool, a brick, and the columns and rows that it is dragged through.
    type Drag<'a> = (Tool, char, &'a [(usize, usize)]);

    /// The top three rows after each stroke in turn, with a slash between them.
    fn drawn(strokes: &[Drag], is_mirrored: bool) -> String {
        let mut level = Level::new("", "");
        for &(tool, symbol, cells) in strokes {
            let path: Vec<Cell> = cells.iter().filter_map(|&(x, y)| Cell::new(x, y)).collect();
            let paint = Paint::Brick(Brick::from_symbol(symbol));
            level = Stroke { tool, paint, is_mirrored, start: path[0], path }.applied_to(&level);
        }
        let text = level.to_string();
        let rows: Vec<&str> =
            text.lines().skip(4).take(3).map(|row| row.trim_end_matches('.')).collect();
        rows.join("/")
    }

    #[test]
    fn each_tool_paints_its_cells() {
        use Tool::*;
        assert_eq!(drawn(&[(Pencil, 'd', &[(0, 0), (2, 0), (2, 2)])], false), "ddd/..d/..d");
        assert_eq!(drawn(&[(Line, 'd', &[(0, 0), (9, 9), (2, 2)])], false), "d/.d/..d");
        assert_eq!(drawn(&[(Rectangle, 'd', &[(2, 1), (1, 0)])], false), ".dd/.dd/");
        assert_eq!(
            drawn(&[(Line, 'd', &[(0, 2), (2, 0)]), (Fill, 'e', &[(0, 0)])], false),
            "eed/ed/d"
        );
        assert_eq!(drawn(&[(Pencil, 'd', &[(1, 0)])], true), ".d..........d//");
    }

    #[test]
    fn a_mirrored_fill_spares_the_bricks_on_the_other_side() {
        let mut level = Level::new("", "");
        level.set(12, 0, Some('d'), None).unwrap();
        let start = Cell::new(0, 0).unwrap();
        let paint = Paint::Brick(Brick::from_symbol('e'));
        let fill = Stroke { tool: Tool::Fill, paint, is_mirrored: true, start, path: Vec::new() };
        assert_eq!(fill.applied_to(&level).to_string().lines().nth(4), Some("eeeeeeeeeeeede"));
    }

    #[test]
    fn a_move_takes_a_group_or_everything_and_loses_nothing_over_the_edge() {
        use Tool::*;
        let start: [Drag; 2] = [(Line, 'd', &[(1, 0), (2, 1)]), (Pencil, 'e', &[(5, 0)])];
        assert_eq!(
            drawn(&[start[0], start[1], (Move, '.', &[(2, 1), (0, 2)])], false),
            ".....e/d/.d"
        );
        assert_eq!(
            drawn(&[start[0], start[1], (Move, '.', &[(9, 9), (10, 5)])], false),
            "..d...e/...d/"
        );
    }
}
