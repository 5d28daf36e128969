//! The set problems: the classic figures, and the course.
//!
//! In their files each begins with `# Title | finishing hole | fewest moves`, and its board follows.

use std::sync::LazyLock;

use super::{Drawing, Game, Hole};

static FIGURES: LazyLock<Vec<Problem>> =
    LazyLock::new(|| read_all(include_str!("../../../resources/pegs-figures.txt")));
static COURSE: LazyLock<Vec<Problem>> =
    LazyLock::new(|| read_all(include_str!("../../../resources/pegs-course.txt")));

#[derive(Debug, PartialEq)]
pub struct Problem {
    /// Progress is kept under it.
    pub title: &'static str,
    pub game: Game,
    pub finish: Hole,
    pub fewest_moves: usize,
}

impl Problem {
    pub fn figures() -> &'static [Self] {
        &FIGURES
    }

    /// The easiest comes first.
    pub fn course() -> &'static [Self] {
        &COURSE
    }

    fn read(text: &'static str) -> Option<Self> {
        let (heading, rows) = text.split_once('\n')?;
        let mut fields = heading.split('|').map(str::trim);
        let game = rows.parse::<Drawing>().ok()?.game().ok()?;
        Some(Self {
            title: fields.next()?,
            finish: game.board().hole(fields.next()?.parse().ok()?).ok()?,
            fewest_moves: fields.next()?.parse().ok()?,
            game,
        })
    }
}

/// A test sees to it that none is left out.
fn read_all(file: &'static str) -> Vec<Problem> {
    file.split('#').filter_map(Problem::read).collect()
}
