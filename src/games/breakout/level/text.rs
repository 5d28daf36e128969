//! The text format of LBreakout's level sets.

#[cfg(test)]
mod tests;

use std::fmt;
use std::iter::Peekable;
use std::str::{FromStr, Lines};
use std::sync::Arc;

use super::{Level, LevelSet, Tile};
use crate::games::breakout::bonus::Bonus;
use crate::games::breakout::brick::Brick;
use crate::games::breakout::wall::{COLUMNS, Cell, ROWS};

const KEYWORDS: [&str; 3] = ["Level:", "Bricks:", "Bonus:"];

/// Why a text is not a level set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LevelError {
    pub(crate) line: usize,
    pub(crate) cause: LevelFault,
}

impl LevelError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LevelFault {
    NoSet,
    Keyword(&'static str, String),
    End(&'static str),
    MissingRow(&'static str, usize),
    ShortRow(usize),
    Symbol(char, usize, &'static str),
}

impl FromStr for LevelSet {
    type Err = LevelError;

    /// ```text
    /// for each level:
    ///     skip blank lines and a "Version" line
    ///     "Level:", then up to two lines: the author and the title
    ///     "Bricks:" and its grid, then "Bonus:" and its grid
    /// stop when no keyword is left; what follows the last level is ignored
    /// ```
    fn from_str(text: &str) -> Result<Self, LevelError> {
        // Some old editors end a file with Ctrl-Z.
        let text = text.trim_end_matches('\u{1A}');
        if !text.lines().any(is_any_keyword) {
            return Err(LevelError { line: 1, cause: LevelFault::NoSet });
        }
        let mut reader = Reader { lines: text.lines().peekable(), line: 0 };
        let mut levels = Vec::new();
        loop {
            reader.skip(|line| line.is_empty() || is_version(line));
            if !levels.is_empty() && !reader.lines.clone().any(is_any_keyword) {
                return Ok(Self(levels));
            }
            match reader.level() {
                Ok(level) => levels.push(Arc::new(level)),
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
    fn level(&mut self) -> Result<Level, LevelFault> {
        self.keyword("Level:")?;
        let author = self.caption(2);
        let title = self.caption(1);
        let bricks = self.grid("Bricks:", Brick::from_symbol)?;
        let bonuses = self.grid("Bonus:", Bonus::from_symbol)?;
        let mut level = Level::new(author, title);
        for (cell, (brick, bonus)) in Cell::all().zip(bricks.into_iter().zip(bonuses)) {
            level[cell] = Tile { brick, bonus };
        }
        Ok(level)
    }

    /// The author or the title, which stands `above` lines above the bricks. It is empty if they
    /// begin first.
    fn caption(&mut self, above: usize) -> &'a str {
        let is_in_place =
            self.lines.clone().nth(above).is_some_and(|line| is_keyword(line, "Bricks:"));
        self.take_if(|line| is_in_place || !is_keyword(line, "Bricks:")).unwrap_or_default()
    }

    /// Reads `keyword` and the rows below it. Anything after a row's last column is ignored.
    fn grid<T>(
        &mut self,
        keyword: &'static str,
        read: fn(char) -> Option<T>,
    ) -> Result<Vec<Option<T>>, LevelFault> {
        self.keyword(keyword)?;
        let mut cells = Vec::with_capacity(COLUMNS * ROWS);
        for row in 0..ROWS {
            let Some(line) = self.take().filter(|line| is_row(line)) else {
                return Err(LevelFault::MissingRow(keyword, row));
            };
            for (column, symbol) in (1..=COLUMNS).zip(line.chars()) {
                cells.push(match symbol {
                    '.' | ' ' => None,
                    _ => Some(read(symbol).ok_or(LevelFault::Symbol(symbol, column, keyword))?),
                });
            }
            if cells.len() < (row + 1) * COLUMNS {
                return Err(LevelFault::ShortRow(line.chars().count()));
            }
        }
        Ok(cells)
    }

    fn keyword(&mut self, keyword: &'static str) -> Result<(), LevelFault> {
        self.skip(str::is_empty);
        match self.take() {
            Some(line) if is_keyword(line, keyword) => Ok(()),
            Some(line) => Err(LevelFault::Keyword(keyword, line.chars().take(30).collect())),
            None => Err(LevelFault::End(keyword)),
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

/// Anything may follow it, as in `Level: 1`.
fn is_keyword(line: &str, keyword: &str) -> bool {
    line.trim_start().get(..keyword.len()).is_some_and(|word| word.eq_ignore_ascii_case(keyword))
}

fn is_any_keyword(line: &str) -> bool {
    KEYWORDS.iter().any(|keyword| is_keyword(line, keyword))
}

fn is_version(line: &str) -> bool {
    is_keyword(line, "Version")
}

fn is_row(line: &str) -> bool {
    !line.is_empty() && !is_any_keyword(line)
}

impl fmt::Display for LevelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.levels().try_for_each(|level| level.fmt(f))
    }
}

/// The text of a set that has only this level.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = |symbol: fn(&Self, usize, usize) -> Option<char>| {
            let mut text = String::new();
            for row in 0..ROWS {
                text.extend((0..COLUMNS).map(|column| symbol(self, column, row).unwrap_or('.')));
                text.push('\n');
            }
            text
        };
        let bricks = grid(Self::brick);
        let bonuses = grid(Self::bonus);
        write!(f, "Level:\n{}\n{}\nBricks:\n{bricks}Bonus:\n{bonuses}", self.author(), self.title())
    }
}
