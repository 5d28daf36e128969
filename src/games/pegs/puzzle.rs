//! One game of Pegs as a player has it, the modes that each keep one, and what has been solved.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::pegs::{Board, Game, Grade, Hole, Problem};
use crate::helpers::Day;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PegsMode {
    Board(&'static Board),
    Figures,
    Course,
    Random,
    Own,
    Daily,
}

impl PegsMode {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Figures, Self::Course, Self::Random, Self::Own, Self::Daily];
        Board::all().iter().map(Self::Board).chain(others)
    }

    /// Its place in [`PegsMode::all`].
    pub fn index(self) -> usize {
        Self::all().take_while(|&mode| mode != self).count()
    }

    pub fn problems(self) -> &'static [Problem] {
        match self {
            Self::Figures => Problem::figures(),
            Self::Course => Problem::course(),
            Self::Board(_) | Self::Random | Self::Own | Self::Daily => &[],
        }
    }

    /// What the file calls it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Board(board) => board.name(),
            Self::Figures => "figures",
            Self::Course => "course",
            Self::Random => "random",
            Self::Own => "own",
            Self::Daily => "daily",
        }
    }
}

#[derive(Clone)]
pub struct Puzzle {
    pub mode: PegsMode,
    pub game: Game,
    pub problem: Option<&'static Problem>,
    /// The hole that the player has chosen for the last peg.
    pub finish: Option<Hole>,
    /// Whether a hint, a solution or the indicator has been used in it.
    pub was_helped: bool,
    /// The step from which a solution was played for the player.
    pub watched_from: Option<usize>,
    /// Whose board it is, if it is a day's.
    pub day: Option<Day>,
    /// That of a random board, until it has been counted as solved.
    pub grade: Option<Grade>,
}

impl Puzzle {
    pub fn new(mode: PegsMode, game: Game) -> Self {
        Self {
            mode,
            game,
            problem: None,
            finish: None,
            was_helped: false,
            watched_from: None,
            day: None,
            grade: None,
        }
    }

    pub fn of_problem(mode: PegsMode, problem: &'static Problem) -> Self {
        Self { problem: Some(problem), ..Self::new(mode, problem.game.clone()) }
    }
}

/// What has been solved without help.
#[derive(Clone, Default, PartialEq)]
pub struct Solved {
    /// The starts of a classic board.
    pub anywhere: BTreeSet<Hole>,
    /// Those whose last peg ended where the game began.
    pub at_home: BTreeSet<Hole>,
    /// Set problems by title, each with the fewest moves that the player has needed.
    pub problems: BTreeMap<String, usize>,
    /// How many random boards of each grade.
    pub random: BTreeMap<Grade, u32>,
}
