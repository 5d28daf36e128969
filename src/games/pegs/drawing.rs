//! A board on a square grid, as a player draws it or writes it in a file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{Board, Game, Hole};

/// No row or column is longer than a board that is one line.
pub(crate) const LONGEST_SIDE: u8 = Board::MOST_HOLES as u8;

const LINE_START: &str = "pegs/";

/// Squares are ordered as holes are numbered: row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

/// A square that has a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Peg,
    Empty,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing(BTreeMap<Square, Cell>);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum DrawingError {
    Mark { line: usize, column: usize, mark: char },
    TooLarge(usize),
    TooManyHoles,
    NoPeg,
    Cut,
    Spaced,
}

impl Drawing {
    /// Reads rows, each with the number of its line.
    pub fn from_rows<'a>(
        rows: impl IntoIterator<Item = (usize, &'a str)>,
    ) -> Result<Self, DrawingError> {
        let mut drawing = Self::default();
        for (row, (line, text)) in rows.into_iter().enumerate() {
            for (column, mark) in text.trim_end().chars().enumerate() {
                let cell = match mark {
                    'o' | 'O' => Cell::Peg,
                    '.' => Cell::Empty,
                    ' ' | '\u{a0}' => continue,
                    _ => return Err(DrawingError::Mark { line, column: column + 1, mark }),
                };
                if drawing.0.len() == Board::MOST_HOLES {
                    return Err(DrawingError::TooManyHoles);
                }
                if row.max(column) >= LONGEST_SIDE.into() {
                    return Err(DrawingError::TooLarge(line));
                }
                drawing.set(Square { row: row as u8, column: column as u8 }, Some(cell))?;
            }
        }
        Ok(drawing)
    }

    /// How a game on a square grid was set up.
    pub fn of(game: &Game) -> Self {
        let board = game.board();
        let cell = |hole: Hole| {
            let (x, y) = board.place(hole);
            let has_peg = game.first_pegs() & hole.bit() != 0;
            (
                Square { row: y as u8, column: x as u8 / 2 },
                if has_peg { Cell::Peg } else { Cell::Empty },
            )
        };
        Self(board.holes().map(cell).collect())
    }

    pub fn get(&self, square: Square) -> Option<Cell> {
        self.0.get(&square).copied()
    }

    /// With no `cell`, the square loses its hole.
    pub fn set(&mut self, square: Square, cell: Option<Cell>) -> Result<(), DrawingError> {
        match cell {
            Some(_) if self.get(square).is_none() && self.holes() == Board::MOST_HOLES => {
                return Err(DrawingError::TooManyHoles);
            }
            Some(cell) => self.0.insert(square, cell),
            None => self.0.remove(&square),
        };
        Ok(())
    }

    pub fn cells(&self) -> impl Iterator<Item = (Square, Cell)> {
        self.0.iter().map(|(&square, &cell)| (square, cell))
    }

    pub fn holes(&self) -> usize {
        self.0.len()
    }

    pub fn pegs(&self) -> usize {
        self.cells().filter(|&(_, cell)| cell == Cell::Peg).count()
    }

    /// How many rows and columns reach from the grid's corner to the last holes.
    pub fn extent(&self) -> Square {
        let count =
            |part: fn(&Square) -> u8| self.0.keys().map(part).max().map_or(0, |last| last + 1);
        Square { row: count(|square| square.row), column: count(|square| square.column) }
    }

    /// This board, in the grid's corner.
    pub fn trimmed(&self) -> Self {
        let top = self.0.keys().map(|square| square.row).min().unwrap_or(0);
        let left = self.0.keys().map(|square| square.column).min().unwrap_or(0);
        self.moved(|Square { row, column }| Square { row: row - top, column: column - left })
    }

    /// This board in the middle of a grid with this `side`, or with its own longer one.
    pub fn centred(&self, side: u8) -> Self {
        let trimmed = self.trimmed();
        let extent = trimmed.extent();
        let side = side.max(extent.row).max(extent.column);
        trimmed.moved(|Square { row, column }| Square {
            row: row + (side - extent.row) / 2,
            column: column + (side - extent.column) / 2,
        })
    }

    fn moved(&self, to: impl Fn(Square) -> Square) -> Self {
        Self(self.cells().map(|(square, cell)| (to(square), cell)).collect())
    }

    pub fn rows(&self) -> Vec<String> {
        let mut rows = vec![String::new(); self.extent().row.into()];
        for (square, cell) in self.cells() {
            let row = &mut rows[usize::from(square.row)];
            let mark = if cell == Cell::Peg { 'o' } else { '.' };
            *row = format!("{row:<width$}{mark}", width = square.column.into());
        }
        rows
    }

    /// As one word, such as `pegs/_oo-oox`, which is also the end of a link.
    pub fn to_line(&self) -> String {
        let rows = self.trimmed().rows().join("-");
        format!("{LINE_START}{}", rows.replace(' ', "_").replace('.', "x"))
    }

    /// Reads the first such word in `text`, if there is one.
    pub fn from_line(text: &str) -> Option<Result<Self, DrawingError>> {
        let text = text.to_lowercase();
        let (_, rest) = text.split_once(LINE_START)?;
        let word = rest.split(|it: char| !it.is_alphanumeric() && !"-_".contains(it)).next()?;
        let rows = word.replace('_', " ").replace('x', ".");
        Some(Self::from_rows((1..).zip(rows.split('-'))))
    }

    /// A new game on it. If every hole has a peg, that begins with a removal.
    pub fn game(&self) -> Result<Game, DrawingError> {
        let trimmed = self.trimmed();
        if trimmed.pegs() == 0 {
            return Err(DrawingError::NoPeg);
        }
        if trimmed.rows().iter().any(String::is_empty) {
            return Err(DrawingError::Cut);
        }
        let place = |square: &Square| (2 * i16::from(square.column), i16::from(square.row));
        let board = Board::drawn(trimmed.0.keys().map(place).collect());
        let holes = board.holes().zip(trimmed.0.values());
        let pegs = holes.filter(|&(_, &cell)| cell == Cell::Peg).map(|(hole, _)| hole.bit()).sum();
        Ok(Game::set_up(Arc::new(board), pegs))
    }

    /// Whether it looks like `o o o`, typed for `ooo`.
    fn is_spaced(&self) -> bool {
        let rows = self.rows();
        let words = || rows.iter().flat_map(|row| row.split_whitespace());
        words().count() > rows.len() && words().all(|word| word.len() == 1)
    }
}

/// Whether a line above the board is words, and no row with a slip in it.
fn is_title(line: &str) -> bool {
    let letters = line.chars().filter(|mark| mark.is_alphabetic() && !matches!(mark, 'o' | 'O'));
    line.starts_with('#') || letters.collect::<BTreeSet<char>>().len() > 1
}

/// A file: empty lines, and a title on top, are skipped.
impl FromStr for Drawing {
    type Err = DrawingError;

    fn from_str(text: &str) -> Result<Self, DrawingError> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let drawing = Self::from_rows(lines.skip_while(|(_, line)| is_title(line)))?;
        if drawing.is_spaced() {
            return Err(DrawingError::Spaced);
        }
        drawing.game()?;
        Ok(drawing.trimmed())
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.trimmed().rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
