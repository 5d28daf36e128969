//! The file of Pegs: the game on each board, and the starts that have been solved.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{Places, Stored};
use crate::games::pegs::{Board, Game, Goal, Hole};

/// All that is kept about one board.
#[derive(Clone)]
pub struct Puzzle {
    pub game: Game,
    /// Whether a hint, a solution or the indicator has been used in this game.
    pub was_helped: bool,
    /// Starts solved without help, and those of them that ended where they began.
    pub solved: BTreeSet<Hole>,
    pub solved_at_home: BTreeSet<Hole>,
}

#[derive(Clone)]
pub struct SavedPegs {
    /// One for each of `Board::all`.
    pub puzzles: Vec<Puzzle>,
    /// An index into `puzzles`.
    pub shown: usize,
    pub goal: Goal,
    pub shows_indicator: bool,
}

impl Default for SavedPegs {
    fn default() -> Self {
        let puzzle = |board| Puzzle {
            game: Game::new(board),
            was_helped: false,
            solved: BTreeSet::new(),
            solved_at_home: BTreeSet::new(),
        };
        Self {
            puzzles: Board::all().iter().map(puzzle).collect(),
            shown: 0,
            goal: Goal::OnePeg,
            shows_indicator: false,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Format {
    board: String,
    finish_at_start: bool,
    indicator: bool,
    boards: Vec<BoardFormat>,
}

#[derive(Serialize, Deserialize)]
struct BoardFormat {
    name: String,
    start: Option<u32>,
    jumps: Vec<(u32, u32)>,
    /// How many pegs are off the board; fewer than `jumps` take off, after an undo.
    step: usize,
    helped: bool,
    solved: Vec<u32>,
    solved_at_start: Vec<u32>,
}

impl Stored for SavedPegs {
    type Format = Format;
    const VERSION: u64 = 1;

    fn path(places: &Places) -> PathBuf {
        places.data.join("pegs.json")
    }

    fn to_format(&self) -> Format {
        let number = |hole: Hole| u32::from(hole.number());
        let board = |Puzzle { game, was_helped, solved, solved_at_home }: &Puzzle| BoardFormat {
            name: game.board().name().into(),
            start: game.start().map(number),
            jumps: game.line().map(|jump| (number(jump.from), number(jump.to))).collect(),
            step: game.step(),
            helped: *was_helped,
            solved: solved.iter().copied().map(number).collect(),
            solved_at_start: solved_at_home.iter().copied().map(number).collect(),
        };
        Format {
            board: self.puzzles[self.shown].game.board().name().into(),
            finish_at_start: self.goal == Goal::Home,
            indicator: self.shows_indicator,
            boards: self.puzzles.iter().map(board).collect(),
        }
    }

    fn from_format(file: Format) -> Result<Self> {
        let find = |name: &str| {
            Board::all()
                .iter()
                .position(|board| board.name() == name)
                .with_context(|| format!("there is no board {name:?}"))
        };
        let goal = if file.finish_at_start { Goal::Home } else { Goal::OnePeg };
        let mut saved = Self {
            shown: find(&file.board)?,
            goal,
            shows_indicator: file.indicator,
            ..Self::default()
        };
        for entry in file.boards {
            let index = find(&entry.name)?;
            let board = &Board::all()[index];
            let mut game = Game::new(board);
            if let Some(start) = entry.start {
                game.pick(board.hole(start)?, &mut ())?;
            }
            for (from, to) in entry.jumps {
                game.jump(board.hole(from)?, board.hole(to)?, &mut ())?;
            }
            game.go_to(entry.step, &mut ());
            let holes = |numbers: Vec<u32>| {
                numbers.into_iter().map(|number| board.hole(number)).collect::<Result<_, _>>()
            };
            saved.puzzles[index] = Puzzle {
                game,
                was_helped: entry.helped,
                solved: holes(entry.solved)?,
                solved_at_home: holes(entry.solved_at_start)?,
            };
        }
        Ok(saved)
    }

    fn merged(&self, in_file: Self) -> Option<Self> {
        let mut merged = self.clone();
        for (ours, theirs) in merged.puzzles.iter_mut().zip(in_file.puzzles) {
            ours.solved.extend(theirs.solved);
            ours.solved_at_home.extend(theirs.solved_at_home);
        }
        Some(merged)
    }
}
