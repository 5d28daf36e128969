//! The file of Pegs: the game on each board, and the starts that have been solved.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::json::{Entry, Object};
use super::places::Places;
use super::saved_games::{SavedGame, SavedGames};
use super::stored::Stored;
use crate::games::pegs::{Board, Game, Goal, Hole};

/// A game on one board.
#[derive(Clone)]
pub struct Puzzle {
    pub game: Game,
    /// Whether a hint, a solution or the indicator has been used in it.
    pub was_helped: bool,
}

/// The starts that have been solved without help.
#[derive(Clone, Default, PartialEq)]
pub struct SolvedStarts {
    pub anywhere: BTreeSet<Hole>,
    /// Those whose last peg ended where the game began.
    pub at_home: BTreeSet<Hole>,
}

/// All that is kept about one board.
#[derive(Clone, Default)]
pub struct SavedBoard {
    pub puzzles: SavedGames<Puzzle>,
    pub solved: SolvedStarts,
    pub shows_indicator: bool,
}

#[derive(Clone)]
pub struct SavedPegs {
    /// One for each of `Board::all`.
    pub boards: Vec<SavedBoard>,
    /// An index into `boards`.
    pub shown: usize,
    pub goal: Goal,
}

impl Puzzle {
    pub fn new(board: &'static Board) -> Self {
        Self { game: Game::new(board), was_helped: false }
    }
}

impl SavedGame for Puzzle {
    /// The jumps before a bad one are kept.
    fn read(object: &mut Object) -> Option<Self> {
        let board = &Board::all()[read_board(&object.required("name")?)?];
        let mut game = Game::new(board);
        let start = object.optional("start").and_then(|entry| read_hole(&entry, board));
        if let Some(start) = start {
            game.pick(start, &mut ()).ok()?;
            for entry in object.list("jumps") {
                if read_jump(&entry, &mut game).is_none() {
                    break;
                }
            }
        }
        if let Some(step) = object.optional("step").and_then(|it| it.number(0..=usize::MAX)) {
            game.go_to(step, &mut ());
        }
        Some(Self { game, was_helped: object.flag("helped") })
    }

    fn to_json(&self) -> Value {
        let jumps = self.game.line().map(|jump| json!([jump.from.number(), jump.to.number()]));
        json!({
            "name": self.game.board().name(),
            "start": self.game.start().map(Hole::number),
            "jumps": jumps.collect::<Value>(),
            "step": self.game.step(),
            "helped": self.was_helped,
        })
    }

    fn has_same_progress(&self, other: &Self) -> bool {
        self.game.start() == other.game.start() && self.game.line().eq(other.game.line())
    }

    fn is_unfinished(&self) -> bool {
        self.game.step() > 0 && !self.game.is_over()
    }
}

impl Stored for SavedPegs {
    const VERSION: u64 = 1;

    fn path(places: &Places) -> PathBuf {
        places.data.join("pegs.json")
    }

    fn read(file: &mut Object) -> Self {
        let shown = file.optional("board").and_then(|entry| read_board(&entry)).unwrap_or(0);
        let goal = if file.flag("finish_at_start") { Goal::Home } else { Goal::OnePeg };
        let mut boards = vec![SavedBoard::default(); Board::all().len()];
        for entry in file.list("boards") {
            if let Some((index, board)) = read_saved_board(&entry) {
                boards[index] = board;
            }
        }
        boards[shown].shows_indicator = file.flag("indicator");
        Self { boards, shown, goal }
    }

    fn to_json(&self) -> Option<Value> {
        let numbers = |holes: &BTreeSet<Hole>| holes.iter().map(|hole| hole.number()).collect();
        let board = |(saved, board): (&SavedBoard, &'static Board)| {
            let blank = || Puzzle::new(board).to_json();
            let mut object = saved.puzzles.to_object().unwrap_or_else(blank);
            object["solved"] = numbers(&saved.solved.anywhere);
            object["solved_at_start"] = numbers(&saved.solved.at_home);
            object["indicator"] = saved.shows_indicator.into();
            object
        };
        Some(json!({
            "board": Board::all()[self.shown].name(),
            "finish_at_start": self.goal == Goal::Home,
            "indicator": self.boards[self.shown].shows_indicator,
            "boards": self.boards.iter().zip(Board::all()).map(board).collect::<Value>(),
        }))
    }
}

/// Gives the board's index too.
fn read_saved_board(entry: &Entry) -> Option<(usize, SavedBoard)> {
    let mut object = entry.object()?;
    let mut puzzles = SavedGames::<Puzzle>::read_from(&mut object);
    let board = puzzles.0.first()?.game.board();
    puzzles.0.retain(|puzzle| puzzle.game.board() == board);
    let mut holes = |key| object.list(key).iter().filter_map(|it| read_hole(it, board)).collect();
    let solved = SolvedStarts { anywhere: holes("solved"), at_home: holes("solved_at_start") };
    let index = Board::all().iter().position(|other| other == board)?;
    Some((index, SavedBoard { puzzles, solved, shows_indicator: object.flag("indicator") }))
}

/// An index into `Board::all`.
fn read_board(entry: &Entry) -> Option<usize> {
    let name = entry.text()?;
    let index = Board::all().iter().position(|board| board.name().eq_ignore_ascii_case(&name));
    entry.accept(index.ok_or("there is no such board"))
}

fn read_hole(entry: &Entry, board: &Board) -> Option<Hole> {
    entry.accept(board.hole(entry.number(1..=board.holes().len() as u32)?))
}

fn read_jump(entry: &Entry, game: &mut Game) -> Option<()> {
    let (from, to) = entry.parse("two holes, such as [14, 5]")?;
    let from = entry.accept(game.board().hole(from))?;
    let to = entry.accept(game.board().hole(to))?;
    entry.accept(game.jump(from, to, &mut ()))?;
    Some(())
}
