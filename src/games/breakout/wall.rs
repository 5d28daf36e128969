//! The grid of bricks.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use super::bonus::Bonus;
use super::brick::{Brick, HEALING};
use crate::physics::sweep::Rect;
use crate::physics::{Vector, WIDTH};

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
/// The grid spans the field, because levels count on the ball not getting round its sides.
pub const CELL: Vector = Vector::new(WIDTH / COLUMNS as f32, 15.0);

/// A place in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < COLUMNS && row < ROWS).then(|| Self((row * COLUMNS + column) as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..(COLUMNS * ROWS) as u8).map(Self)
    }

    /// The cells that a square of half-width `reach` around `centre` overlaps.
    pub fn near(centre: Vector, reach: f32) -> impl Iterator<Item = Self> {
        let span = move |at: f32, size: f32| {
            ((at - reach) / size) as usize..=((at + reach) / size) as usize
        };
        span(centre.y, CELL.y).flat_map(move |row| {
            span(centre.x, CELL.x).filter_map(move |column| Self::new(column, row))
        })
    }

    pub fn column(self) -> usize {
        usize::from(self.0) % COLUMNS
    }

    pub fn row(self) -> usize {
        usize::from(self.0) / COLUMNS
    }

    pub fn rect(self) -> Rect {
        let centre =
            Vector::new((self.column() as f32 + 0.5) * CELL.x, (self.row() as f32 + 0.5) * CELL.y);
        Rect { centre, half: CELL * 0.5 }
    }

    /// The cell that holds `point`, or else the nearest.
    pub fn nearest(point: Vector) -> Self {
        let column = ((point.x / CELL.x) as usize).min(COLUMNS - 1);
        let row = ((point.y / CELL.y) as usize).min(ROWS - 1);
        Self((row * COLUMNS + column) as u8)
    }

    /// Its place in [`Cell::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn shifted(self, right: isize, down: isize) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }

    /// The cell opposite, in the same row.
    pub fn mirrored(self) -> Self {
        Self((self.row() * COLUMNS + COLUMNS - 1 - self.column()) as u8)
    }

    /// The cells that share a side with it.
    pub fn sides(self) -> impl Iterator<Item = Self> {
        self.neighbours()
            .filter(move |next| next.row() == self.row() || next.column() == self.column())
    }

    /// All the open cells that steps to `next` lead to from `starts`.
    ///
    /// ```text
    /// take a cell from the frontier; if it is open and new, keep it and add the next ones
    /// ```
    pub fn flood<I: Iterator<Item = Self>>(
        starts: impl IntoIterator<Item = Self>,
        next: impl Fn(Self) -> I,
        is_open: impl Fn(Self) -> bool,
    ) -> BTreeSet<Self> {
        let mut flooded = BTreeSet::new();
        let mut frontier = Vec::from_iter(starts);
        while let Some(cell) = frontier.pop() {
            if is_open(cell) && flooded.insert(cell) {
                frontier.extend(next(cell));
            }
        }
        flooded
    }

    /// The cells around it, up to eight.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let offsets = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        offsets.into_iter().filter_map(move |(right, down)| self.shifted(right, down))
    }
}

/// A brick and the bonus that it drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub brick: Brick,
    pub bonus: Option<Bonus>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall([Option<Block>; COLUMNS * ROWS]);

impl Wall {
    pub const EMPTY: Self = Self([None; COLUMNS * ROWS]);

    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The bricks that must go for the level to be cleared.
    pub fn targets(&self) -> impl Iterator<Item = (Cell, Block)> {
        self.blocks().filter(|(_, block)| block.brick.is_target())
    }

    /// How many plain hits would clear it.
    pub fn hits_needed(&self) -> u32 {
        self.targets().map(|(_, block)| u32::from(block.brick.hits_left)).sum()
    }

    /// Whether a ball of `radius` at `centre` overlaps a brick.
    pub(super) fn overlaps(&self, centre: Vector, radius: f32) -> bool {
        Cell::near(centre, radius)
            .any(|cell| self[cell].is_some() && cell.rect().distance_to(centre) < radius)
    }

    /// Lets `steps` pass for the regrowing bricks.
    pub(super) fn heal(&mut self, steps: u16) {
        for Block { brick, .. } in self.0.iter_mut().flatten() {
            if !brick.is_healing() {
                continue;
            }
            brick.rest += steps;
            if u32::from(brick.rest) >= HEALING {
                brick.hits_left += 1;
                brick.rest = 0;
            }
        }
    }

    /// Whether a ball can reach some target from below, if only `is_barrier` bricks stop it.
    pub(super) fn has_way_in(&self, is_barrier: fn(Brick) -> bool) -> bool {
        let reached = self.reached(is_barrier);
        self.targets().any(|(cell, _)| reached.contains(&cell))
    }

    /// The cells that a ball can get to from below, breaking its way through the targets.
    pub(super) fn reached(&self, is_barrier: fn(Brick) -> bool) -> BTreeSet<Cell> {
        let is_open = |cell| {
            self[cell].is_none_or(|Block { brick, .. }| brick.is_target() || !is_barrier(brick))
        };
        Cell::flood(Cell::all().filter(|cell| cell.row() == ROWS - 1), Cell::sides, is_open)
    }
}

impl Index<Cell> for Wall {
    type Output = Option<Block>;
    fn index(&self, cell: Cell) -> &Option<Block> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Wall {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Block> {
        &mut self.0[cell.index()]
    }
}
