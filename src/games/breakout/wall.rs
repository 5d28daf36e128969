//! The grid of bricks.

use std::ops::{Index, IndexMut};

use super::bonus::Bonus;
use super::brick::{Brick, HEALING};
use crate::physics::sweep::Rect;
use crate::physics::{Vector, WIDTH};

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
/// The grid spans the field, because levels count on the ball not getting round its sides.
const CELL: Vector = Vector::new(WIDTH / COLUMNS as f32, 15.0);

/// A place in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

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

    /// The cells around it, up to eight.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let offsets = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        offsets.into_iter().filter_map(move |(right, down)| {
            Self::new(
                self.column().checked_add_signed(right)?,
                self.row().checked_add_signed(down)?,
            )
        })
    }
}

/// A brick and the bonus that it drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub brick: Brick,
    pub bonus: Option<Bonus>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wall([Option<Block>; COLUMNS * ROWS]);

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
    ///
    /// ```text
    /// flood the grid from the bottom row: up, down and sideways, but not through a barrier
    /// there is a way in as soon as the flood meets a target
    /// ```
    pub(super) fn has_way_in(&self, is_barrier: impl Fn(Brick) -> bool) -> bool {
        let mut seen = [false; COLUMNS * ROWS];
        let mut frontier: Vec<Cell> = Cell::all().filter(|cell| cell.row() == ROWS - 1).collect();
        while let Some(cell) = frontier.pop() {
            let index = usize::from(cell.0);
            if seen[index] {
                continue;
            }
            seen[index] = true;
            if let Some(Block { brick, .. }) = self[cell] {
                if brick.is_target() {
                    return true;
                }
                if is_barrier(brick) {
                    continue;
                }
            }
            let shares_side =
                |next: &Cell| next.row() == cell.row() || next.column() == cell.column();
            frontier.extend(cell.neighbours().filter(shares_side));
        }
        false
    }
}

impl Index<Cell> for Wall {
    type Output = Option<Block>;
    fn index(&self, cell: Cell) -> &Option<Block> {
        &self.0[usize::from(cell.0)]
    }
}

impl IndexMut<Cell> for Wall {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Block> {
        &mut self.0[usize::from(cell.0)]
    }
}
