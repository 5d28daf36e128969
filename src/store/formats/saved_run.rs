//! What is saved of one player's unfinished run, whichever game it is of.
//!
//! `id` tells games apart, and `replay` has the `id` of the game's replay and the `steps` of it
//! that lead to this moment.

use serde_json::{Value, json};

use crate::language::tr;
use crate::scores::{GameId, Name};
use crate::store::SavedGames;
use crate::store::replay::Bookmark;
use crate::store::{GameFile, Object, SavedGame};

/// The game's own part. Its keys stand beside those of the run.
pub trait RunState: Clone + Send + Sync + 'static {
    const FILE: &str;

    fn read(object: &mut Object) -> Self;

    /// A JSON object.
    fn to_json(&self) -> Value;

    fn is_same_moment(&self, other: &Self) -> bool;
}

#[derive(Clone)]
pub struct SavedRun<S> {
    pub id: Option<GameId>,
    pub player: Name,
    /// Whether any of it was played below full speed.
    pub was_slowed: bool,
    pub replay: Option<Bookmark>,
    pub state: S,
}

impl<S> SavedGames<SavedRun<S>> {
    pub fn rename(&mut self, old: &Name, new: &Name) {
        for run in self.0.iter_mut().filter(|run| run.player == *old) {
            run.player = new.clone();
        }
    }
}

impl<S: RunState> GameFile for SavedRun<S> {
    const FILE: &str = S::FILE;
}

impl<S: RunState> SavedGame for SavedRun<S> {
    fn read(object: &mut Object) -> Option<Self> {
        let state = S::read(object);
        let player = object.required("player").and_then(|entry| {
            entry.accept(Name::stored(&entry.text()?).map_err(|it| it.to_string()))
        });
        Some(Self {
            id: object.optional("id").and_then(|entry| entry.parse(tr!("text in quotes"))),
            // With a bad name the game goes on under another.
            player: player.unwrap_or_else(Name::guest),
            was_slowed: object.flag("slowed"),
            replay: object
                .optional("replay")
                .and_then(|entry| entry.parse(tr!("as Arcade wrote it"))),
            state,
        })
    }

    fn to_json(&self) -> Value {
        let mut object = json!({
            "id": self.id,
            "player": self.player.as_str(),
            "slowed": self.was_slowed,
            "replay": self.replay,
        });
        for (key, value) in self.state.to_json().as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        object
    }

    fn has_same_progress(&self, other: &Self) -> bool {
        self.id == other.id && self.state.is_same_moment(&other.state)
    }
}
