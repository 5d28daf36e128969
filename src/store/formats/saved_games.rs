//! The unfinished games of one kind. There are several when two windows have each left one.
//!
//! A file of games has the keys of the game saved last, and any others in a list under `others`.

use serde_json::Value;

use crate::store::JsonFile;
use crate::store::json::Object;

pub trait SavedGame: Clone + Send + Sync + 'static {
    /// Gives nothing if too little can be used to go on with the game.
    fn read(object: &mut Object) -> Option<Self>;

    /// A JSON object.
    fn to_json(&self) -> Value;

    /// Whether both are the same game at the same point. Which move is looked at does not count.
    fn has_same_progress(&self, other: &Self) -> bool;

    /// Whether a player would miss it.
    fn is_unfinished(&self) -> bool {
        true
    }
}

/// A kind of game whose file holds nothing else.
pub trait GameFile: SavedGame {
    const FILE: &str;
}

/// The game that was saved last, and then the others.
#[derive(Clone)]
pub struct SavedGames<G>(pub Vec<G>);

impl<G> Default for SavedGames<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: SavedGame> SavedGames<G> {
    /// Takes in one window's change from `old`, which it last loaded or saved, to `new`.
    ///
    /// ```text
    /// old is here:                  new takes its place
    /// another window has moved on:  what that window saved stays
    ///     and new is kept beside it, unless this window has only looked at old
    /// ```
    pub fn replace(&mut self, old: Option<&G>, new: Option<&G>) {
        if let Some(old) = old {
            let has_only_looked = new.is_some_and(|new| new.has_same_progress(old));
            match self.0.iter().position(|game| game.has_same_progress(old)) {
                Some(index) => {
                    self.0.remove(index);
                }
                None if has_only_looked => return,
                None => {}
            }
        }
        if let Some(new) = new {
            self.0.retain(|game| game.is_unfinished() && !game.has_same_progress(new));
            self.0.insert(0, new.clone());
        }
    }

    /// Takes in the unfinished games of a backup, behind the player's own.
    pub fn add(&mut self, imported: Self) {
        if !self.has_unfinished() && (self.0.is_empty() || imported.has_unfinished()) {
            *self = imported;
            return;
        }
        for game in imported.0.into_iter().filter(G::is_unfinished) {
            if !self.0.iter().any(|known| known.has_same_progress(&game)) {
                self.0.push(game);
            }
        }
    }

    pub fn has_unfinished(&self) -> bool {
        self.0.iter().any(G::is_unfinished)
    }

    /// The first game's keys stand in `object` itself, and the rest under `others`.
    pub(super) fn read_from(object: &mut Object) -> Self {
        let others = object.list("others");
        let mut games = Vec::from_iter(object.read_if_present(G::read).flatten());
        games.extend(others.iter().filter_map(|other| G::read(&mut other.object()?)));
        Self(games)
    }

    pub(super) fn to_object(&self) -> Option<Value> {
        let (first, others) = self.0.split_first()?;
        let mut object = first.to_json();
        if !others.is_empty() {
            object["others"] = others.iter().map(G::to_json).collect();
        }
        Some(object)
    }
}

impl<G: GameFile> JsonFile for SavedGames<G> {
    const NAME: &str = G::FILE;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        Self::read_from(file)
    }

    fn to_json(&self) -> Option<Value> {
        self.to_object()
    }

    fn merge(&mut self, imported: Self) {
        self.add(imported);
    }
}
