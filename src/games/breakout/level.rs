//! Level sets, in the text format of LBreakout.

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

    fn from_str(text: &str) -> Result<Self, LevelError> {
        // Some old editors end a file with Ctrl-Z.
        let mut reader =
            Reader { lines: text.trim_end_matches('\u{1A}').lines().peekable(), line: 0 };
        let mut levels = Vec::new();
        loop {
            reader.skip(|line| {
                line.is_empty()
                    || line.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("version"))
            });
            if reader.lines.peek().is_none() && !levels.is_empty() {
                return Ok(Self(levels));
            }
            levels.push(
                reader.level().map_err(|cause| LevelError { line: reader.line.max(1), cause })?,
            );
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
        let mut caption = || {
            self.take_if(|line| !is_keyword(line, "Bricks:")).unwrap_or_default().trim().to_owned()
        };
        let (author, title) = (caption(), caption());
        let bricks = self.grid("Bricks:", Brick::from_symbol)?;
        let bonuses = self.grid("Bonus:", Bonus::from_symbol)?;
        let mut wall = Wall::EMPTY;
        for (cell, (brick, bonus)) in Cell::all().zip(bricks.into_iter().zip(bonuses)) {
            wall[cell] = brick.map(|brick| Block { brick, bonus });
        }
        Ok(Level { author, title, wall })
    }

    fn grid<T>(
        &mut self,
        keyword: &'static str,
        read: fn(char) -> Option<T>,
    ) -> Result<Vec<Option<T>>, Cause> {
        self.keyword(keyword)?;
        let mut cells = Vec::with_capacity(COLUMNS * ROWS);
        for row in 0..ROWS {
            let line = self
                .take_if(|_| true)
                .filter(|line| !KEYWORDS.iter().any(|word| is_keyword(line, word)));
            let line =
                line.filter(|line| !line.is_empty()).ok_or(Cause::MissingRow(keyword, row))?;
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
        match self.take_if(|_| true) {
            Some(line) if is_keyword(line, keyword) => Ok(()),
            Some(line) => Err(Cause::Keyword(keyword, line.chars().take(30).collect())),
            None => Err(Cause::End(keyword)),
        }
    }

    fn skip(&mut self, is_filler: impl Fn(&str) -> bool) {
        while self.take_if(|line| is_filler(line.trim())).is_some() {}
    }

    fn take_if(&mut self, wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        self.lines.next_if(|line| wanted(line)).inspect(|_| self.line += 1)
    }
}

fn is_keyword(line: &str, keyword: &str) -> bool {
    line.trim().eq_ignore_ascii_case(keyword)
}

impl fmt::Display for LevelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Level { author, title, wall } in &self.0 {
            let grid = |symbol: fn(Block) -> Option<char>| {
                let mut text = String::new();
                for cell in Cell::all() {
                    text.push(wall[cell].and_then(symbol).unwrap_or('.'));
                    text.extend((cell.column() == COLUMNS - 1).then_some('\n'));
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

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn our_levels_are_twenty_and_are_written_as_they_are_read() {
        assert_eq!(LevelSet::built_in().count(), 20);
        assert_eq!(LevelSet::built_in().to_string(), BUILT_IN);
    }

    #[test]
    fn a_set_may_be_typed_loosely() {
        for text in [
            format!("Version: 1.00\n{BUILT_IN}\n\n\u{1A}"),
            BUILT_IN.replace('\n', "  \r\n"),
            BUILT_IN
                .replace("Level:", "\n\nLEVEL:")
                .replace("Bonus:", "\nbonus:")
                .replace("Bricks:", " bricks: "),
            BUILT_IN.replace('.', " "),
            BUILT_IN.replace(".\n", ".%\n"),
            BUILT_IN.trim_end().into(),
        ] {
            assert_eq!(text.parse(), Ok(LevelSet::built_in()));
        }
    }

    #[test]
    fn a_fault_is_reported_with_its_line_and_cause() {
        for (line, replacement, message) in [
            (46, Some("......"), "line 46: this row has 6 cells, and needs 14"),
            (46, Some("..Z..........."), "line 46: 'Z' in column 3 is unknown under “Bricks:”"),
            (70, Some("E............."), "line 70: 'E' in column 1 is unknown under “Bonus:”"),
            (46, None, "line 63: a row is missing: “Bricks:” needs 18 rows, and has 17"),
            (820, None, "line 819: a row is missing: “Bonus:” needs 18 rows, and has 17"),
            (42, Some("Levle:"), "line 42: expected “Level:”, but found \"Levle:\""),
        ] {
            let mut lines: Vec<&str> = BUILT_IN.lines().collect();
            lines.splice(line - 1..line, replacement);
            assert_eq!(lines.join("\n").parse::<LevelSet>().unwrap_err().to_string(), message);
        }
        assert_eq!(
            "".parse::<LevelSet>().unwrap_err().to_string(),
            "line 1: expected “Level:”, but the file ends"
        );
    }

    #[test]
    fn a_mangled_set_is_refused_or_keeps_all_its_levels() {
        let mut rng = crate::games::GameRng::seed_from_u64(1);
        for _ in 0..500 {
            let mut bytes = BUILT_IN.as_bytes().to_vec();
            let at = rng.random_range(0..bytes.len());
            bytes[at] = rng.random();
            assert!(
                crate::text::decode(&bytes)
                    .parse::<LevelSet>()
                    .map_or(true, |set| set.count() == 20)
            );
        }
    }
}
