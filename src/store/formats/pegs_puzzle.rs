//! One game of Pegs as it is saved, and the modes that each keep one.

use serde_json::{Value, json};

use super::daily::read_day;
use super::saved_games::SavedGame;
use crate::games::pegs::{Board, Drawing, Game, Hole, PegsMode, Puzzle};
use crate::language::tr;
use crate::store::json::{Entry, Object};

pub(super) fn read_mode(entry: &Entry) -> Option<PegsMode> {
    let key = entry.text()?;
    let mode = PegsMode::all().find(|mode| mode.key().eq_ignore_ascii_case(&key));
    entry.accept(mode.ok_or(tr!("there is no such board")))
}

/// The game as it was set up. A mode that has not been played has none.
fn read_set_up(object: &mut Object) -> Option<Puzzle> {
    match read_mode(&object.required("name")?)? {
        mode @ PegsMode::Board(board) => Some(Puzzle::new(mode, Game::new(board))),
        mode @ (PegsMode::Figures | PegsMode::Course) => {
            let entry = object.optional("problem")?;
            let title = entry.text()?;
            let problem = mode.problems().iter().find(|problem| problem.title == title);
            Some(Puzzle::of_problem(
                mode,
                entry.accept(problem.ok_or(tr!("there is no such puzzle")))?,
            ))
        }
        mode @ (PegsMode::Random | PegsMode::Own | PegsMode::Daily) => {
            let entry = object.optional("rows")?;
            Some(Puzzle::new(mode, entry.accept(read_drawing(&entry)?.game())?))
        }
    }
}

impl SavedGame for Puzzle {
    /// The jumps before a bad one are kept.
    fn read(object: &mut Object) -> Option<Self> {
        let mut puzzle = read_set_up(object)?;
        let game = &mut puzzle.game;
        let start = object.optional("start").and_then(|entry| read_hole(&entry, game.board()));
        if let Some(start) = start.filter(|_| game.opening().is_none()) {
            game.pick(start, &mut ()).ok()?;
        }
        if game.opening().is_some() {
            for entry in object.list("jumps") {
                if read_jump(&entry, game).is_none() {
                    break;
                }
            }
        }
        if let Some(step) = object.optional("step").and_then(|it| it.number(0..=usize::MAX)) {
            game.go_to(step, &mut ());
        }
        puzzle.finish = object.optional("finish").and_then(|it| read_hole(&it, game.board()));
        puzzle.day = object.optional("date").and_then(|entry| read_day(&entry));
        puzzle.grade =
            object.optional("grade").and_then(|it| it.parse(tr!("easy, middling or hard")));
        puzzle.was_helped = object.flag("helped");
        puzzle.watched_from = object.optional("watched").and_then(|it| it.number(0..=usize::MAX));
        Some(puzzle)
    }

    fn to_json(&self) -> Value {
        let jumps = self.game.line().map(|jump| json!([jump.from.number(), jump.to.number()]));
        let mut object = json!({
            "name": self.mode.key(),
            "start": self.game.start().map(Hole::number),
            "jumps": jumps.collect::<Value>(),
            "step": self.game.step(),
            "helped": self.was_helped,
        });
        if let Some(problem) = self.problem {
            object["problem"] = problem.title.into();
        }
        if matches!(self.mode, PegsMode::Random | PegsMode::Own | PegsMode::Daily) {
            object["rows"] = Drawing::of(&self.game).rows().into();
        }
        if let Some(day) = self.day {
            object["date"] = day.to_string().into();
        }
        if let Some(grade) = self.grade {
            object["grade"] = json!(grade);
        }
        if let Some(finish) = self.finish {
            object["finish"] = finish.number().into();
        }
        if let Some(step) = self.watched_from {
            object["watched"] = step.into();
        }
        object
    }

    fn has_same_progress(&self, other: &Self) -> bool {
        self.game.board() == other.game.board()
            && self.game.opening() == other.game.opening()
            && self.game.line().eq(other.game.line())
    }

    fn is_unfinished(&self) -> bool {
        self.game.step() > 0 && !self.game.is_over()
    }
}

pub(super) fn read_drawing(entry: &Entry) -> Option<Drawing> {
    let rows: Vec<String> = entry.parse(tr!("a list of rows in quotes"))?;
    entry.accept(Drawing::from_rows((1..).zip(rows.iter().map(String::as_str))))
}

pub(super) fn read_hole(entry: &Entry, board: &Board) -> Option<Hole> {
    entry.accept(board.hole(entry.number(1..=board.holes().len() as u32)?))
}

fn read_jump(entry: &Entry, game: &mut Game) -> Option<()> {
    let (from, to) = entry.parse(tr!("two holes, such as [14, 5]"))?;
    let from = entry.accept(game.board().hole(from))?;
    let to = entry.accept(game.board().hole(to))?;
    entry.accept(game.jump(from, to, &mut ()))?;
    Some(())
}
