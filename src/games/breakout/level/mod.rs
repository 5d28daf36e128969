//! Levels and sets of them.

mod text;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub use text::LevelError;
pub(crate) use text::LevelFault;

use super::bonus::Bonus;
use super::brick::Brick;
use super::wall::{Block, COLUMNS, Cell, ROWS, Wall};

const BUILT_IN: &str = include_str!("../../../../resources/levels.txt");

/// Why a cell of a level could not be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// The column and the row.
    #[error("there is no column {0} in row {1}: a level has {COLUMNS} columns and {ROWS} rows")]
    Outside(usize, usize),
    /// The character that was given for the brick.
    #[error("{0:?} is no brick")]
    Brick(char),
    /// The character that was given for the bonus.
    #[error("{0:?} is no bonus")]
    Bonus(char),
}

/// What a level has in one cell. A bonus with no brick is for a brick that grows there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub brick: Option<Brick>,
    pub bonus: Option<Bonus>,
}

/// A grid of 14 by 18 cells, counted from 0 at the top left. Bricks and bonuses go by their
/// characters in a level file.
///
/// ```
/// use arcade::games::breakout::{Level, LevelSet};
///
/// let mut level = Level::new("Ada", "One brick");
/// level.set(6, 4, Some('d'), Some('b'))?;
/// let text = LevelSet::from(level).to_string();
/// let set: LevelSet = text.parse()?;
/// assert_eq!(set.level(0).and_then(|level| level.bonus(6, 4)), Some('b'));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    author: String,
    title: String,
    tiles: [Tile; COLUMNS * ROWS],
}

impl Level {
    /// An empty level. The author and the title are each put on one line, and trimmed.
    pub fn new(author: &str, title: &str) -> Self {
        let one_line = |text: &str| text.replace(['\n', '\r'], " ").trim().to_owned();
        Self {
            author: one_line(author),
            title: one_line(title),
            tiles: [Tile::default(); COLUMNS * ROWS],
        }
    }

    /// Who made it. It may be empty.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// What it is called. It may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The brick in a cell, if there is one.
    pub fn brick(&self, column: usize, row: usize) -> Option<char> {
        Some(self[Cell::new(column, row)?].brick?.symbol())
    }

    /// The bonus in a cell, if there is one.
    pub fn bonus(&self, column: usize, row: usize) -> Option<char> {
        Some(self[Cell::new(column, row)?].bonus?.rule().symbol)
    }

    /// Puts this brick and this bonus in a cell, in place of what it had.
    pub fn set(
        &mut self,
        column: usize,
        row: usize,
        brick: Option<char>,
        bonus: Option<char>,
    ) -> Result<(), TileError> {
        let cell = Cell::new(column, row).ok_or(TileError::Outside(column, row))?;
        let brick = brick.map(|symbol| Brick::from_symbol(symbol).ok_or(TileError::Brick(symbol)));
        let bonus = bonus.map(|symbol| Bonus::from_symbol(symbol).ok_or(TileError::Bonus(symbol)));
        self[cell] = Tile { brick: brick.transpose()?, bonus: bonus.transpose()? };
        Ok(())
    }

    pub(crate) fn renamed(&self, author: &str, title: &str) -> Self {
        Self { tiles: self.tiles, ..Self::new(author, title) }
    }

    /// The wall as it stands when the level begins.
    pub(crate) fn wall(&self) -> Wall {
        let mut wall = Wall::EMPTY;
        for cell in Cell::all() {
            let Tile { brick, bonus } = self[cell];
            wall[cell] = brick.map(|brick| Block { brick, bonus });
        }
        wall
    }

    pub(crate) fn has_targets(&self) -> bool {
        self.tiles.iter().any(|tile| tile.brick.is_some_and(Brick::is_target))
    }
}

impl Index<Cell> for Level {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.index()]
    }
}

impl IndexMut<Cell> for Level {
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.tiles[cell.index()]
    }
}

/// One level or more. It is read with [`str::parse`], and written back with [`ToString`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSet(
    /// Never empty. A copy shares its levels, which keeps undo cheap.
    pub(crate) Vec<Arc<Level>>,
);

impl From<Level> for LevelSet {
    fn from(level: Level) -> Self {
        Self(vec![Arc::new(level)])
    }
}

impl LevelSet {
    /// Arcade's own twenty levels.
    pub fn built_in() -> Self {
        // A test shows that the text parses; even so, there is no reason to panic.
        BUILT_IN.parse().unwrap_or_else(|_| Level::new("", "").into())
    }

    /// How many levels it has.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The level at `index`, counted from 0.
    pub fn level(&self, index: usize) -> Option<&Level> {
        self.0.get(index).map(Arc::as_ref)
    }

    /// The levels, in order.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.0.iter().map(Arc::as_ref)
    }

    /// Adds a level at the end.
    pub fn push(&mut self, level: Level) {
        self.0.push(Arc::new(level));
    }

    /// Tells sets apart. Bonuses with no brick are left out, as they are from older saved games.
    pub(crate) fn checksum(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        for mut level in self.levels().cloned() {
            for tile in level.tiles.iter_mut().filter(|tile| tile.brick.is_none()) {
                tile.bonus = None;
            }
            sum.update(level.to_string().as_bytes());
        }
        sum.finalize()
    }
}
