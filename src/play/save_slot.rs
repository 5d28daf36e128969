//! Which saved game is this window's, and which were left by other windows.

use std::sync::Arc;

use super::effect::{Effect, Question};
use crate::language::tr;
use crate::store::{GameFile, SavedGame, SavedGames};

pub struct SaveSlot<G> {
    /// This window's game, as it was last loaded or saved.
    saved: Option<Arc<G>>,
    others: Vec<G>,
}

impl<G: SavedGame> SaveSlot<G> {
    pub fn new(SavedGames(games): SavedGames<G>) -> Self {
        let mut games = games.into_iter();
        let saved = games.next().map(Arc::new);
        Self { saved, others: games.filter(G::is_unfinished).collect() }
    }

    pub fn saved(&self) -> Option<&G> {
        self.saved.as_deref()
    }

    pub fn has_other(&self) -> bool {
        !self.others.is_empty()
    }

    /// The change that puts `game` in place of this window's. With none, that is removed.
    pub fn replace(&mut self, game: Option<G>) -> impl Fn(&mut SavedGames<G>) + use<G> {
        let old = self.saved.take();
        let new = game.map(Arc::new);
        self.saved = new.clone();
        move |games| games.replace(old.as_deref(), new.as_deref())
    }

    /// The game that [`SaveSlot::switch`] would take.
    pub fn other(&self) -> Option<&G> {
        self.others.first()
    }

    /// Offers the next of the other games. `switch` is the command that takes it.
    pub fn offer_other<C, E>(&self, describe: fn(&G) -> String, switch: C) -> Option<Effect<C, E>> {
        let text = tr!(
            "Another window left this game:\n\n{other}\n\nWhichever you play, the other is kept.",
            other = describe(self.other()?)
        );
        let question = Question::new(tr!("Another unfinished game"), text, tr!("Not now"));
        Some(Effect::Ask(question.choice(tr!("Go on with it"), switch)))
    }

    /// Makes the next of the other games this window's. The one that it had stays in the file.
    pub fn switch(&mut self) -> Option<G> {
        if !self.has_other() {
            return None;
        }
        let chosen = self.others.remove(0);
        let left = self.saved.replace(Arc::new(chosen.clone()));
        self.others.extend(left.map(Arc::unwrap_or_clone).filter(G::is_unfinished));
        Some(chosen)
    }
}

impl<G: GameFile> SaveSlot<G> {
    pub fn save<C, E>(&mut self, game: Option<G>) -> Effect<C, E> {
        Effect::save(self.replace(game))
    }

    /// Saves `game`, unless nothing has happened in it since the last save.
    pub fn save_progress<C, E>(&mut self, game: G) -> Option<Effect<C, E>> {
        if self.saved().is_some_and(|saved| saved.has_same_progress(&game)) {
            return None;
        }
        Some(self.save(Some(game)))
    }
}
