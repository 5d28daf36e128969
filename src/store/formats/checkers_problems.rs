//! The Checkers problems that have been solved, and the player's own mistakes that became problems.

use serde_json::{Value, json};

use crate::games::checkers::{Captures, Game, Mistake, Position, ProblemProgress, pdn};
use crate::store::JsonFile;
use crate::store::json::{Entry, Object};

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
