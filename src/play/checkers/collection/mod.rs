//! Files of games: the open collection, the player's own, and games that come and go.

mod exchange;
mod library;
mod loading;
mod own_games;
mod saving;

use std::path::PathBuf;

pub use library::{Hit, Library};
pub use loading::Loading;
pub(super) use own_games::{PLAYED_ON, PLAYED_ON_FROM_HERE};

use super::{CheckersPlay, Event, FileCommand};
use crate::games::checkers::Findings;
use crate::platform::{Source, Waker};
use crate::play::{Context, Destination, Effect, Setup};
use crate::store::{CheckersMode, LastCollection, MyGames, Stored};
use exchange::Occasion;
use own_games::OwnGames;

pub struct Collections {
    pub open: Option<Library>,
    pub loading: Option<Loading>,
    /// Why that is being loaded.
    occasion: Occasion,
    /// The collection that was open when the player last left.
    remembered: Option<Loading>,
    pub own: OwnGames,
    own_path: PathBuf,
    /// The games that the last search has found, if it has not found them all.
    found: Option<Vec<Hit>>,
    wake: Waker,
}

impl Collections {
    pub(super) fn new(setup: &mut Setup) -> Self {
        let LastCollection(last) = setup.load();
        let own_path = MyGames::path(setup.saves.places());
        Self {
            open: None,
            loading: None,
            occasion: Occasion::Asked,
            remembered: last.map(|source| Loading::start(setup.wake, source)),
            own: OwnGames::unread(),
            own_path,
            found: None,
            wake: setup.wake.clone(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.loading.is_some() || self.remembered.is_some() || self.own.is_busy()
    }

    /// The file that the player is waiting for, if there is one.
    pub fn awaited(&self) -> Option<&Loading> {
        self.loading.as_ref().filter(|_| self.occasion == Occasion::Asked)
    }

    /// Whether the open collection is the player's own.
    pub fn is_own_open(&self) -> bool {
        let own = Source::Path(self.own_path.clone());
        self.open.as_ref().is_some_and(|library| library.source() == &own)
    }

    /// What the open collection is called.
    pub fn name(&self) -> Option<String> {
        let name = self.open.as_ref()?.source().name();
        Some(if self.is_own_open() { "My games".into() } else { format!("{name:.40}") })
    }
}

impl CheckersPlay {
    pub(super) fn handle_files(&mut self, command: FileCommand) {
        match command {
            FileCommand::Open(source) => self.open(source),
            FileCommand::OpenOwnGames => {
                self.collections.own.is_stale = true;
                self.collections.own.is_asked_for = true;
                self.effects.push(Effect::Animate(Event::LoadingBegan));
            }
            FileCommand::CancelLoading => self.collections.loading = None,
            FileCommand::Choose(hits, index) => self.choose_among(hits, index),
            FileCommand::StepGame(step) => self.step_game(step),
            FileCommand::Paste(text) => self.paste(text),
            FileCommand::CopyGame => self.copy("game", |game| game.tree().to_string()),
            FileCommand::CopyPosition => {
                self.copy("position", |game| game.line().position().to_string());
            }
            FileCommand::Export => self.export_game(Destination::Ask(None)),
            FileCommand::ExportCollection => self.export_collection(),
            FileCommand::AddToCollection => self.add_to_collection(),
            FileCommand::AddToOwnGames => _ = self.add_to_own_games(),
        }
    }

    /// Takes the results of reading.
    pub(super) fn collect_files(&mut self, context: &Context) {
        self.collect_remembered();
        self.collect_library();
        if let Some(text) = self.collections.own.poll(&self.collections.wake, context.saves) {
            self.take_own_games(text);
        }
    }

    /// Looks for the study board's position in the open collection.
    pub(super) fn search_collection(&mut self) {
        self.study.findings = match (&self.collections.open, &self.game) {
            (Some(library), Some(game)) if self.mode() == CheckersMode::Study => {
                library.positions.find(game.line().position())
            }
            _ => Findings::default(),
        };
    }
}
