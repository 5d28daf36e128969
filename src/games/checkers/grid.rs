//! The dark squares of a board as the bits of one word.
//!
//! Black's back row comes first. A few bits are skipped between the rows, so that a step in any
//! direction is one shift, and a step off the side lands on no square. A mirrored board has the same
//! grid: only [`super::Square`] knows the difference.

use super::Colour;

/// A set of cells.
pub(super) type Bits = u64;

/// A dark square, as the number of its bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cell(pub u8);

impl Cell {
    pub fn bit(self) -> Bits {
        1 << self.0
    }
}

/// The cells of a set, lowest first.
#[inline(always)]
pub(super) fn cells(mut bits: Bits) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| Cell(bits.trailing_zeros() as u8));
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// As White sees the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    DownLeft,
    DownRight,
    UpRight,
    UpLeft,
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const DIAGONAL: [Self; 4] = [Self::DownLeft, Self::DownRight, Self::UpRight, Self::UpLeft];
    pub const STRAIGHT: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];
    pub const ALL: [Self; 8] = [
        Self::DownLeft,
        Self::DownRight,
        Self::UpRight,
        Self::UpLeft,
        Self::Right,
        Self::Down,
        Self::Left,
        Self::Up,
    ];

    /// Where a man of this colour steps.
    pub fn forward(colour: Colour) -> [Self; 2] {
        match colour {
            Colour::Black => [Self::DownLeft, Self::DownRight],
            Colour::White => [Self::UpRight, Self::UpLeft],
        }
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    pub fn is_diagonal(self) -> bool {
        Self::DIAGONAL.contains(&self)
    }
}

#[derive(Debug)]
pub(super) struct Grid {
    /// The number of rows, and of columns.
    pub size: u8,
    /// The bits that two rows take, with their gaps.
    period: u8,
    /// How far a step in each direction shifts to the left, and to the right. One of the two is 0.
    shifts: [(u8, u8); 8],
    pub all: Bits,
    /// Where Black's men are crowned, and White's.
    pub far_rows: [Bits; 2],
    /// The diagonal from corner to corner.
    pub long_diagonal: Bits,
    /// The column and the row of each cell, from the top left.
    places: [(u8, u8); 64],
}

/// Its gaps allow diagonal steps only.
pub(super) const SMALL: Grid = Grid::new(8, 9);
/// Its gaps allow steps along a row too.
pub(super) const LARGE: Grid = Grid::new(10, 13);

impl Grid {
    const fn new(size: u8, period: u8) -> Self {
        let half = period / 2;
        let shifts = [
            (half, 0),
            (half + 1, 0),
            (0, half),
            (0, half + 1),
            (1, 0),
            (period, 0),
            (0, 1),
            (0, period),
        ];
        let places = [(0, 0); 64];
        let mut grid =
            Self { size, period, shifts, all: 0, far_rows: [0; 2], long_diagonal: 0, places };
        let mut index = 0;
        while index < 64 {
            let column = (2 * index + 1) % period;
            let row = (2 * index + 1) / period;
            if column < size && row < size {
                let bit = 1 << index;
                grid.all |= bit;
                grid.far_rows[0] |= if row == size - 1 { bit } else { 0 };
                grid.far_rows[1] |= if row == 0 { bit } else { 0 };
                grid.long_diagonal |= if column + row == size - 1 { bit } else { 0 };
                grid.places[index as usize] = (column, row);
            }
            index += 1;
        }
        grid
    }

    /// How many cells it has.
    pub const fn count(&self) -> u8 {
        self.size * self.size / 2
    }

    /// The cell in this column and row, if that square is dark.
    pub fn cell(&self, column: u8, row: u8) -> Option<Cell> {
        let is_dark = column < self.size && row < self.size && (column + row) % 2 == 1;
        is_dark.then(|| Cell((self.period * row + column) / 2))
    }

    /// The column and the row of `cell`.
    #[inline(always)]
    pub fn place(&self, cell: Cell) -> (u8, u8) {
        self.places[usize::from(cell.0) % 64]
    }

    /// How many cells come before `cell`.
    #[inline(always)]
    pub fn order(&self, cell: Cell) -> usize {
        let (column, row) = self.place(cell);
        usize::from((row * self.size + column) / 2)
    }

    /// How many rows `cell` lies from this side's back row.
    #[inline(always)]
    pub fn advance(&self, cell: Cell, colour: Colour) -> u8 {
        let (_, row) = self.place(cell);
        if colour == Colour::Black { row } else { self.size - 1 - row }
    }

    /// The cells as they lie when the board is turned round.
    #[inline(always)]
    pub fn turned_round(&self, bits: Bits) -> Bits {
        bits.reverse_bits() >> self.all.leading_zeros()
    }

    /// What lies one step on. It has bits that are no cells, too.
    #[inline(always)]
    pub fn step(&self, bits: Bits, direction: Direction) -> Bits {
        let (left, right) = self.shifts[direction as usize];
        bits << left >> right
    }

    /// The cells that lie on from `bits`, for as long as they are `empty`.
    #[inline(always)]
    pub fn slide(&self, bits: Bits, direction: Direction, empty: Bits) -> Bits {
        let mut reached = 0;
        let mut front = self.step(bits, direction) & empty;
        while front != 0 {
            reached |= front;
            front = self.step(front, direction) & empty;
        }
        reached
    }

    /// The direction from one cell to another, and the cells between them, if they lie on a line.
    pub fn line(&self, from: Cell, to: Cell) -> Option<(Direction, Bits)> {
        let (from_column, from_row) = self.place(from);
        let (to_column, to_row) = self.place(to);
        let right = i16::from(to_column) - i16::from(from_column);
        let down = i16::from(to_row) - i16::from(from_row);
        let direction = match (right.signum(), down.signum()) {
            (1, 0) => Direction::Right,
            (-1, 0) => Direction::Left,
            (0, 1) => Direction::Down,
            (0, -1) => Direction::Up,
            _ if right == 0 || right.abs() != down.abs() => return None,
            (-1, 1) => Direction::DownLeft,
            (1, 1) => Direction::DownRight,
            (1, _) => Direction::UpRight,
            _ => Direction::UpLeft,
        };
        Some((direction, self.slide(from.bit(), direction, self.all & !to.bit())))
    }
}
