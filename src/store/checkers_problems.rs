//! The Checkers problems that have been solved, and the player's own mistakes that became problems.

use serde_json::{Value, json};

use super::JsonFile;
use super::json::{Entry, Object};
use crate::games::checkers::{Captures, Game, Move, Position, pdn};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub position: Position,
    pub played: Move,
    /// The game that it was made in.
    pub title: String,
}

#[derive(Clone, Default)]
pub struct ProblemProgress {
    /// A problem is known by its position, in whichever file it stands.
    pub solved: Vec<Position>,
    /// The oldest first.
    pub mistakes: Vec<Mistake>,
}

impl ProblemProgress {
    pub fn solve(&mut self, position: Position) {
        if !self.solved.contains(&position) {
            self.solved.push(position);
        }
    }

    pub fn add_mistake(&mut self, mistake: &Mistake) {
        if self.mistakes.iter().all(|known| known.position != mistake.position) {
            self.mistakes.push(mistake.clone());
        }
    }
}

fn read_position(entry: &Entry) -> Option<Position> {
    entry.accept(entry.text()?.parse())
}

fn read_mistake(entry: &Entry) -> Option<Mistake> {
    let mut object = entry.object()?;
    let position = read_position(&object.required("fen")?)?;
    let played = object.required("played")?;
    let played =
        played.accept(pdn::one_move(&played.text()?, &Game::new(position, Captures::Forced)))?;
    let title = object.optional("game").and_then(|entry| entry.text()).unwrap_or_default();
    Some(Mistake { position, played, title })
}

impl JsonFile for ProblemProgress {
    const NAME: &str = "checkers-problems.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        Self {
            solved: file.list("solved").iter().filter_map(read_position).collect(),
            mistakes: file.list("mistakes").iter().filter_map(read_mistake).collect(),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let mistake = |Mistake { position, played, title }: &Mistake| json!({ "fen": position.to_string(), "played": played.to_string(), "game": title });
        Some(json!({
            "solved": self.solved.iter().map(Position::to_string).collect::<Value>(),
            "mistakes": self.mistakes.iter().map(mistake).collect::<Value>(),
        }))
    }

    fn merge(&mut self, imported: Self) {
        for position in imported.solved {
            self.solve(position);
        }
        for mistake in &imported.mistakes {
            self.add_mistake(mistake);
        }
    }
}
