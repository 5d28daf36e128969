//! Level sets, in the text format of LBreakout.

#[cfg(test)]
mod tests;

use std::fmt;
use std::iter::Peekable;
use std::str::{FromStr, Lines};

use super::bonus::Bonus;
use super::brick::Brick;
use super::wall::{Block, COLUMNS, Cell, ROWS, Wall};

const BUILT_IN: &str = include_str!("../../../resources/levels.txt");
const KEYWORDS: [&str; 3] = ["Level:", "Bricks:", "Bonus:"];

/// Why a text is not a level set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LevelError {
    line: usize,
    cause: Cause,
}

impl LevelError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("expected “{0}”, but found {1:?}")]
    Keyword(&'static str, String),
    #[error("expected “{0}”, but the file ends")]
    End(&'static str),
    #[error("a row is missing: “{0}” needs {ROWS} rows, and has {1}")]
    MissingRow(&'static str, usize),
    #[error("this row has {0} cells, and needs {COLUMNS}")]
    ShortRow(usize),
    #[error("{0:?} in column {1} is unknown under “{2}”")]
    Symbol(char, usize, &'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub author: String,
    pub title: String,
    pub wall: Wall,
}

/// One level or more. It is read with [`str::parse`], and written back with [`ToString`].
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSet(Vec<Level>);

impl LevelSet {
    /// Arcade's own twenty levels.
    pub fn built_in() -> Self {
        // A test shows that the text parses; even so, there is no reason to panic.
        let blank = Level { author: String::new(), title: String::new(), wall: Wall::EMPTY };
        BUILT_IN.parse().unwrap_or_else(|_| Self(vec![blank]))
    }

    /// How many levels it has.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn levels(&self) -> &[Level] {
        &self.0
    }
}

impl FromStr for LevelSet {
    type Err = LevelError;

    /// ```text
    /// for each level:
    ///     skip blank lines and a "Version" line
    ///     "Level:", then up to two lines: the author and the title
    ///     "Bricks:" and its grid, then "Bonus:" and its grid
    /// ```
    fn from_str(text: &str) -> Result<Self, LevelError> {
        // Some old editors end a file with Ctrl-Z.
        let text = text.trim_end_matches('\u{1A}');
        let mut reader = Reader { lines: text.lines().peekable(), line: 0 };
        let mut levels = Vec::new();
        loop {
            reader.skip(|line| line.is_empty() || is_version(line));
            if reader.lines.peek().is_none() && !levels.is_empty() {
                return Ok(Self(levels));
            }
            match reader.level() {
                Ok(level) => levels.push(level),
                Err(cause) => return Err(LevelError { line: reader.line.max(1), cause }),
            }
        }
    }
}

struct Reader<'a> {
    lines: Peekable<Lines<'a>>,
    /// The number of the line last taken.
    line: usize,
}

impl<'a> Reader<'a> {
    fn level(&mut self) -> Result<Level, Cause> {
        self.keyword("Level:")?;
        let author = self.caption();
        let title = self.caption();
        let bricks = self.grid("Bricks:", Brick::from_symbol)?;
        let bonuses = self.grid("Bonus:", Bonus::from_symbol)?;
        let mut wall = Wall::EMPTY;
        for (cell, (brick, bonus)) in Cell::all().zip(bricks.into_iter().zip(bonuses)) {
            wall[cell] = brick.map(|brick| Block { brick, bonus });
        }
        Ok(Level { author, title, wall })
    }

    /// The author or the title, which is empty if the bricks begin first.
    fn caption(&mut self) -> String {
        let line = self.take_if(|line| !is_keyword(line, "Bricks:"));
        line.unwrap_or_default().trim().to_owned()
    }

    /// Reads `keyword` and the rows below it. Anything after a row's last column is ignored.
    fn grid<T>(
        &mut self,
        keyword: &'static str,
        read: fn(char) -> Option<T>,
    ) -> Result<Vec<Option<T>>, Cause> {
        self.keyword(keyword)?;
        let mut cells = Vec::with_capacity(COLUMNS * ROWS);
        for row in 0..ROWS {
            let Some(line) = self.take().filter(|line| is_row(line)) else {
                return Err(Cause::MissingRow(keyword, row));
            };
            for (column, symbol) in (1..=COLUMNS).zip(line.chars()) {
                cells.push(match symbol {
                    '.' | ' ' => None,
                    _ => Some(read(symbol).ok_or(Cause::Symbol(symbol, column, keyword))?),
                });
            }
            if cells.len() < (row + 1) * COLUMNS {
                return Err(Cause::ShortRow(line.chars().count()));
            }
        }
        Ok(cells)
    }

    fn keyword(&mut self, keyword: &'static str) -> Result<(), Cause> {
        self.skip(str::is_empty);
        match self.take() {
            Some(line) if is_keyword(line, keyword) => Ok(()),
            Some(line) => Err(Cause::Keyword(keyword, line.chars().take(30).collect())),
            None => Err(Cause::End(keyword)),
        }
    }

    fn skip(&mut self, is_filler: impl Fn(&str) -> bool) {
        while self.take_if(|line| is_filler(line.trim())).is_some() {}
    }

    fn take(&mut self) -> Option<&'a str> {
        self.take_if(|_| true)
    }

    fn take_if(&mut self, wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let line = self.lines.next_if(|line| wanted(line))?;
        self.line += 1;
        Some(line)
    }
}

fn is_keyword(line: &str, keyword: &str) -> bool {
    line.trim().eq_ignore_ascii_case(keyword)
}

fn is_version(line: &str) -> bool {
    line.get(.."version".len()).is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

fn is_row(line: &str) -> bool {
    !line.is_empty() && !KEYWORDS.iter().any(|keyword| is_keyword(line, keyword))
}

impl fmt::Display for LevelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Level { author, title, wall } in &self.0 {
            let grid = |symbol: fn(Block) -> Option<char>| {
                let mut text = String::new();
                for cell in Cell::all() {
                    text.push(wall[cell].and_then(symbol).unwrap_or('.'));
                    if cell.column() == COLUMNS - 1 {
                        text.push('\n');
                    }
                }
                text
            };
            let bricks = grid(|block| Some(block.brick.symbol()));
            let bonuses = grid(|block| Some(block.bonus?.rule().symbol));
            write!(f, "Level:\n{author}\n{title}\nBricks:\n{bricks}Bonus:\n{bonuses}")?;
        }
        Ok(())
    }
}
