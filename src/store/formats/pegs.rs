//! The file of Pegs: the game in each mode, and what has been solved.
//!
//! - `board`, `finish_at_start`, `indicator`, `hide_numbers`, `random_pegs`, `random_grade`,
//!   `empty_centre`: the panel's choices. Besides a board's name, `board` may be `figures`,
//!   `course`, `random`, `own` or `daily`.
//! - `drawing`: the rows of the board in the editor.
//! - `boards`: for each: its `name`; the game as `start`, `jumps` and `step`, the number of pegs
//!   off the board; whether it was `helped`; and the starts `solved` and `solved_at_start`; its own
//!   `indicator`, and any `others`.
//!
//! Where they apply, an entry of `boards` also has the title of its `problem`, the `rows` of a
//! random or drawn board, the chosen `finish`, the step from which a solution was `watched`, the
//! `fewest_moves` of each solved problem, a day's `date`, and a random board's `grade` with the
//! `counts` of those solved.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::pegs_puzzle::{read_drawing, read_hole};
use super::saved_games::SavedGames;
use crate::games::pegs::{Board, Drawing, Generator, Goal, Grade, Hole, PegsMode, Puzzle, Solved};
use crate::language::tr;
use crate::store::JsonFile;
use crate::store::formats::pegs_puzzle::read_mode;
use crate::store::json::{Entry, Object};

/// All that is kept about one mode.
#[derive(Clone, Default)]
pub struct SavedMode {
    pub puzzles: SavedGames<Puzzle>,
    pub solved: Solved,
    pub shows_indicator: bool,
}

#[derive(Clone)]
pub struct SavedPegs {
    /// One for each of `PegsMode::all`.
    pub modes: Vec<SavedMode>,
    pub shown: PegsMode,
    pub goal: Goal,
    pub hides_numbers: bool,
    /// How many pegs the next random board has.
    pub random_pegs: usize,
    pub random_grade: Grade,
    /// Whether a game on the English board begins with its centre empty.
    pub empties_centre: bool,
    /// What is in the editor.
    pub drawing: Option<Drawing>,
}

impl JsonFile for SavedPegs {
    const NAME: &str = "pegs.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let shown = file.optional("board").and_then(|entry| read_mode(&entry));
        let shown = shown.unwrap_or(PegsMode::Board(Board::triangle()));
        let mut modes = vec![SavedMode::default(); PegsMode::all().count()];
        for entry in file.list("boards") {
            if let Some((mode, saved)) = read_saved_mode(&entry) {
                modes[mode.index()] = saved;
            }
        }
        modes[shown.index()].shows_indicator = file.flag("indicator");
        let random_pegs = file.optional("random_pegs").and_then(|it| it.number(Generator::PEGS));
        Self {
            modes,
            shown,
            goal: if file.flag("finish_at_start") { Goal::Home } else { Goal::OnePeg },
            hides_numbers: file.flag("hide_numbers"),
            random_grade: file
                .optional("random_grade")
                .and_then(|it| it.parse(tr!("easy, middling or hard")))
                .unwrap_or_default(),
            empties_centre: file.flag("empty_centre"),
            random_pegs: random_pegs.unwrap_or(Generator::USUAL_PEGS),
            drawing: file.optional("drawing").and_then(|entry| read_drawing(&entry)),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let modes = self.modes.iter().zip(PegsMode::all());
        // A day's board has an entry once there has been one.
        let modes = modes.filter(|(saved, mode)| {
            *mode != PegsMode::Daily || saved.puzzles.to_object().is_some()
        });
        let mut file = json!({
            "board": self.shown.key(),
            "finish_at_start": self.goal == Goal::Home,
            "indicator": self.modes[self.shown.index()].shows_indicator,
            "hide_numbers": self.hides_numbers,
            "random_pegs": self.random_pegs,

            "drawing": self.drawing.as_ref().map(Drawing::rows),
            "boards": modes.map(|(saved, mode)| mode_to_json(mode, saved)).collect::<Value>(),
        });
        if self.random_grade != Grade::default() {
            file["random_grade"] = json!(self.random_grade);
        }
        if self.empties_centre {
            file["empty_centre"] = true.into();
        }
        Some(file)
    }

    fn merge(&mut self, imported: Self) {
        self.take_if_blank(imported.clone());
        self.drawing = self.drawing.take().or(imported.drawing);
        for (own, SavedMode { puzzles, solved, .. }) in self.modes.iter_mut().zip(imported.modes) {
            own.puzzles.add(puzzles);
            own.solved.anywhere.extend(solved.anywhere);
            own.solved.at_home.extend(solved.at_home);
            for (grade, count) in solved.random {
                let own = own.solved.random.entry(grade).or_default();
                *own = count.max(*own);
            }
            for (title, moves) in solved.problems {
                let fewest = own.solved.problems.entry(title).or_insert(moves);
                *fewest = moves.min(*fewest);
            }
        }
    }
}

fn mode_to_json(mode: PegsMode, saved: &SavedMode) -> Value {
    let numbers = |holes: &BTreeSet<Hole>| holes.iter().map(|hole| hole.number()).collect();
    let mut object = saved.puzzles.to_object().unwrap_or_else(|| json!({ "name": mode.key() }));
    match mode {
        PegsMode::Board(_) => {
            object["solved"] = numbers(&saved.solved.anywhere);
            object["solved_at_start"] = numbers(&saved.solved.at_home);
        }
        PegsMode::Figures | PegsMode::Course => {
            object["fewest_moves"] = json!(saved.solved.problems)
        }
        PegsMode::Random if !saved.solved.random.is_empty() => {
            object["counts"] = json!(saved.solved.random)
        }
        PegsMode::Random | PegsMode::Own | PegsMode::Daily => {}
    }
    object["indicator"] = saved.shows_indicator.into();
    object
}

fn read_saved_mode(entry: &Entry) -> Option<(PegsMode, SavedMode)> {
    let mode = read_mode(&entry.object()?.required("name")?)?;
    let mut object = entry.object()?;
    let mut puzzles = SavedGames::<Puzzle>::read_from(&mut object);
    puzzles.0.retain(|puzzle| puzzle.mode == mode);
    let mut solved = Solved::default();
    if let PegsMode::Board(board) = mode {
        let mut holes =
            |key| object.list(key).iter().filter_map(|it| read_hole(it, board)).collect();
        solved.anywhere = holes("solved");
        solved.at_home = holes("solved_at_start");
    }
    solved.random = object
        .optional("counts")
        .and_then(|it| it.parse(tr!("a number for each grade")))
        .unwrap_or_default();
    for entry in object.map("fewest_moves") {
        if let Some(moves) = entry.number(1..=Board::MOST_HOLES) {
            solved.problems.insert(entry.name, moves);
        }
    }
    Some((mode, SavedMode { puzzles, solved, shows_indicator: object.flag("indicator") }))
}
