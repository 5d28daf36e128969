//! Files of games: the open collection, and the player's own.

mod library;
mod loading;
mod own_games;
mod summary;

use std::path::PathBuf;

pub use library::{Hit, Library};
pub use loading::Loading;
use own_games::OwnGames;
pub use summary::{Column, Filter, ResultFilter, Years};

use crate::games::checkers::{GameTree, Rules};
use crate::language::{Words, tr};
use crate::platform::{Source, Waker};
use crate::play::Setup;
use crate::store::{Filed, LastCollection, MyGames, OpenFile, SaveStore, Stored};

/// Why a file is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Asked,
    /// The open collection has been written to.
    Changed,
    /// It was open when the player last left.
    Remembered,
}

/// What the reading of a file has come to.
pub enum Arrival {
    Read(Box<Library>, Occasion),
    /// The file of problems that was open when the player last left.
    Problems(Box<Library>),

    /// A sentence for the player.
    Failed(String),
}

pub struct Collections {
    pub open: Option<Library>,
    /// A file that was opened for its problems.
    pub problems: Option<Library>,
    /// The games that have been deleted from files, the newest last.
    pub(super) deleted: Vec<Filed>,
    /// The file that the player is waiting for.
    pub loading: Option<Loading>,
    /// The open collection, which has been written to.
    reloading: Option<Loading>,
    /// The collection that was open when the player last left.
    remembered: Option<Loading>,
    remembered_problems: Option<Loading>,
    pub own: OwnGames,
    own_path: PathBuf,
    /// The games that the last search has found, if it has not found them all.
    pub(super) found: Option<Vec<Hit>>,
    wake: Waker,
}

impl Collections {
    pub(super) fn new(setup: &mut Setup) -> Self {
        let LastCollection { games, problems, deleted } = setup.load();
        let reopen =
            |OpenFile { source, rules }| source.map(|it| Loading::start(setup.wake, it, rules));
        let own_path = MyGames::path(setup.saves.places());
        Self {
            open: None,
            loading: None,
            reloading: None,
            problems: None,
            deleted,
            remembered: reopen(games),
            remembered_problems: reopen(problems),
            own: OwnGames::unread(),
            own_path,
            found: None,
            wake: setup.wake.clone(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        let loadings =
            [&self.loading, &self.reloading, &self.remembered, &self.remembered_problems];
        loadings.iter().any(|loading| loading.is_some()) || self.own.is_busy()
    }

    /// Whether the open collection is the player's own.
    pub fn is_own_open(&self) -> bool {
        self.open.as_ref().is_some_and(|library| self.is_own(library))
    }

    pub(super) fn is_own(&self, library: &Library) -> bool {
        matches!(library.source(), Source::Path(path) if *path == self.own_path)
    }

    /// What the open collection is called.
    pub fn name(&self) -> Option<String> {
        let name = self.open.as_ref()?.source().words();
        Some(if self.is_own_open() { tr!("My games").into() } else { format!("{name:.40}") })
    }

    pub(super) fn load(&mut self, source: Source, told: Option<Rules>) {
        self.loading = Some(Loading::start(&self.wake, source, told));
    }

    /// Reads the open collection again from `source`, which has changed. A further change that
    /// comes meanwhile starts from this one.
    pub(super) fn reload(&mut self, source: Source) {
        if let Some(library) = &mut self.open {
            library.set_source(source.clone());
            self.reloading = Some(Loading::start(&self.wake, source, library.told_rules()));
        }
    }

    pub(super) fn load_own(&mut self) {
        self.own.is_stale = true;
        self.own.is_asked_for = true;
    }

    pub(super) fn hold(&mut self, library: Library) {
        self.remembered = None;
        self.reloading = None;
        self.open = Some(library);
    }

    pub(super) fn hold_problems(&mut self, library: Library) {
        self.remembered_problems = None;
        self.problems = Some(library);
    }

    /// The last game that was deleted from the open collection.
    pub fn last_deleted(&self) -> Option<&Filed> {
        self.last_deleted_from(self.open.as_ref()?)
    }

    pub(super) fn last_deleted_from(&self, library: &Library) -> Option<&Filed> {
        let file = library.file()?;
        self.deleted.iter().rfind(|game| game.file == file)
    }

    /// How many games the last search has found, or else how many there are.
    pub fn found_count(&self) -> usize {
        let all = self.open.as_ref().map_or(0, Library::count);
        self.found.as_ref().map_or(all, Vec::len)
    }

    /// Those games.
    pub(super) fn found_games(&self) -> impl Iterator<Item = GameTree> {
        let index_of =
            |place: usize| self.found.as_ref().map_or(place, |hits| hits[place].index as usize);
        let games = (0..self.found_count())
            .filter_map(move |place| self.open.as_ref()?.game(index_of(place)));
        games.map(|game| game.tree)
    }

    pub(super) fn poll(&mut self, saves: &SaveStore) -> Option<Arrival> {
        // A file that has been moved since is simply not open any more.
        if let Some(Ok(library)) = Loading::finish(&mut self.remembered) {
            return Some(Arrival::Read(library.into(), Occasion::Remembered));
        }
        if let Some(Ok(library)) = Loading::finish(&mut self.remembered_problems) {
            return Some(Arrival::Problems(library.into()));
        }
        let reloaded = Loading::finish(&mut self.reloading).map(|it| (it, Occasion::Changed));
        match reloaded.or_else(|| Some((Loading::finish(&mut self.loading)?, Occasion::Asked))) {
            Some((Ok(library), occasion)) => Some(Arrival::Read(library.into(), occasion)),
            Some((Err(cause), _)) => Some(Arrival::Failed(cause)),
            None => self.poll_own(saves),
        }
    }

    /// Lists My games once they have been read, if the player has asked for them or has them open.
    fn poll_own(&mut self, saves: &SaveStore) -> Option<Arrival> {
        let text = self.own.poll(&self.wake, saves)?;
        let is_asked_for = std::mem::take(&mut self.own.is_asked_for);
        match text {
            Ok(text) if is_asked_for || self.is_own_open() => {
                let source = Source::Path(self.own_path.clone());
                let slot = if is_asked_for { &mut self.loading } else { &mut self.reloading };
                *slot = Some(Loading::of_text(&self.wake, source, text));
                None
            }
            Ok(_) => None,
            Err(cause) => is_asked_for.then_some(Arrival::Failed(cause)),
        }
    }

    /// Where the game with this index stands among those that a search has found, and how many
    /// those are.
    pub fn place_among_found(&self, game: Option<usize>) -> Option<(usize, usize)> {
        let found = self.found.as_ref()?;
        let place = found.iter().position(|hit| Some(hit.index as usize) == game)?;
        Some((place, found.len()))
    }

    /// The game that lies `step` from the one with this index: among those that were found, or else
    /// in the whole collection.
    pub fn game_beside(&self, game: Option<usize>, step: isize) -> Option<Hit> {
        if let Some((place, _)) = self.place_among_found(game) {
            return self.found.as_ref()?.get(place.checked_add_signed(step)?).copied();
        }
        let index = match game {
            Some(index) => index.checked_add_signed(step)?,
            None => usize::try_from(step - 1).ok()?,
        };
        (index < self.open.as_ref()?.count()).then_some(Hit { index: index as u32, ply: None })
    }
}
