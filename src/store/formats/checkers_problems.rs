//! The Checkers problems that have been solved, and the player's own mistakes that became problems.
//!
//! `solved` lists the FEN of each solved English problem, and `solved_by_other_rules` the `fen` and
//! the `rules` of each other. `mistakes` has, oldest first, the `fen`, any other `rules`, the move
//! that was `played` and the title of the `game`. `attempts` has the `difficulty` of each problem
//! that was tried, and whether it was `solved` at once. `drilled` has the `day` on which a position
//! was last asked, counted from 1970, and its `streak` of right answers.

use serde_json::{Value, json};

use super::checkers_preferences::read_rules;
use crate::games::checkers::{
    Attempt, Captures, Game, Mistake, Position, ProblemProgress, Recall, Rules, pdn,
};
use crate::store::JsonFile;
use crate::store::json::{Entry, Object};

fn read_english_position(entry: &Entry) -> Option<Position> {
    entry.accept(entry.text()?.parse())
}

/// A FEN, and its rules unless those are the English.
fn read_position(object: &mut Object) -> Option<Position> {
    let rules = read_rules(object).unwrap_or_default();
    let fen = object.required("fen")?;
    fen.accept(Position::from_fen(rules, &fen.text()?))
}

fn write_position(position: &Position) -> Value {
    let mut object = json!({ "fen": position.to_string() });
    if position.rules() != Rules::English {
        object["rules"] = json!(position.rules());
    }
    object
}

fn write_mistake(Mistake { position, played, title }: &Mistake) -> Value {
    let mut object = write_position(position);
    object["played"] = played.to_string().into();
    object["game"] = title.as_str().into();
    object
}

fn read_mistake(entry: &Entry) -> Option<Mistake> {
    let mut object = entry.object()?;
    let position = read_position(&mut object)?;
    let played = object.required("played")?;
    let played =
        played.accept(pdn::one_move(&played.text()?, &Game::new(position, Captures::Forced)))?;
    let title = object.optional("game").and_then(|entry| entry.text()).unwrap_or_default();
    Some(Mistake { position, played, title })
}

fn write_attempt(attempt: &Attempt) -> Value {
    let mut object = write_position(&attempt.position);
    object["difficulty"] = attempt.difficulty.into();
    object["solved"] = attempt.is_solved.into();
    object
}

fn read_attempt(entry: &Entry) -> Option<Attempt> {
    let mut object = entry.object()?;
    Some(Attempt {
        position: read_position(&mut object)?,
        difficulty: object.required("difficulty")?.number(0..=u16::MAX)?,
        is_solved: object.flag("solved"),
    })
}

fn write_recall(recall: &Recall) -> Value {
    let mut object = write_position(&recall.position);
    object["day"] = recall.day.into();
    object["streak"] = recall.streak.into();
    object
}

fn read_recall(entry: &Entry) -> Option<Recall> {
    let mut object = entry.object()?;
    Some(Recall {
        position: read_position(&mut object)?,
        day: object.required("day")?.number(0..=i32::MAX)?,
        streak: object.required("streak")?.number(0..=u8::MAX)?,
    })
}

impl JsonFile for ProblemProgress {
    const NAME: &str = "checkers-problems.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let mut solved: Vec<_> =
            file.list("solved").iter().filter_map(read_english_position).collect();
        let others = file.list("solved_by_other_rules");
        solved.extend(others.iter().filter_map(|entry| read_position(&mut entry.object()?)));
        Self {
            solved,
            mistakes: file.list("mistakes").iter().filter_map(read_mistake).collect(),
            attempts: file.list("attempts").iter().filter_map(read_attempt).collect(),
            recalls: file.list("drilled").iter().filter_map(read_recall).collect(),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let (english, others): (Vec<Position>, _) =
            self.solved.iter().partition(|position| position.rules() == Rules::English);
        let mut file = json!({
            "solved": english.iter().map(Position::to_string).collect::<Value>(),
            "mistakes": self.mistakes.iter().map(write_mistake).collect::<Value>(),
        });
        let optional: [(&str, Vec<Value>); 3] = [
            ("solved_by_other_rules", others.iter().map(write_position).collect()),
            ("attempts", self.attempts.iter().map(write_attempt).collect()),
            ("drilled", self.recalls.iter().map(write_recall).collect()),
        ];
        for (key, list) in optional.into_iter().filter(|(_, list)| !list.is_empty()) {
            file[key] = list.into();
        }
        Some(file)
    }

    fn merge(&mut self, imported: Self) {
        for position in imported.solved {
            self.solve(position);
        }
        for mistake in &imported.mistakes {
            self.add_mistake(mistake);
        }
        for attempt in imported.attempts {
            self.add_attempt(attempt);
        }
        for recall in imported.recalls {
            self.add_recall(recall);
        }
    }
}
