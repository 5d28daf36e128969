//! Reads a library in the background, a little at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::Library;
use crate::games::checkers::Rules;
use crate::games::checkers::pdn::Games;
use crate::language::Words;
use crate::platform::{Instant, Job, Source, Waker};
use crate::store::imports;

/// About as much text as is read in a few milliseconds.
const SLICE_BYTES: usize = 100_000;

/// A library that is being read in the background.
pub struct Loading {
    pub name: String,
    pub started: Instant,
    percent: Arc<AtomicU8>,
    /// An error is a sentence for the player.
    job: Job<Result<Library, String>>,
}

impl Loading {
    /// `told` are the rules of the games that name none, if the player has said.
    pub(super) fn start(wake: &Waker, source: Source, told: Option<Rules>) -> Self {
        Self::begin(wake, source, None, told)
    }

    /// Lists the games of `text`, which has been read from `source` already.
    pub(super) fn of_text(wake: &Waker, source: Source, text: String) -> Self {
        let library = Library::unlisted(&source, text);
        Self::begin(wake, source, Some(library), None)
    }

    fn begin(wake: &Waker, source: Source, library: Option<Library>, told: Option<Rules>) -> Self {
        let name = source.words();
        let percent = Arc::new(AtomicU8::new(0));
        let mut loader =
            Loader { source, library, games: Games::new(told), percent: percent.clone() };
        Self {
            name,
            started: Instant::now(),
            percent,
            job: Job::sliced(wake, move || loader.work().transpose()),
        }
    }

    /// Empties `slot` when its library has been read, or has failed to be.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<Result<Library, String>> {
        let result = slot.as_mut()?.job.poll()?;
        *slot = None;
        Some(result.unwrap_or_else(|failure| Err(failure.to_string())))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from(self.percent.load(Ordering::Relaxed)) / 100.0
    }
}

struct Loader {
    source: Source,
    /// Once its text has been read.
    library: Option<Library>,
    games: Games,
    percent: Arc<AtomicU8>,
}

impl Loader {
    /// Lists some more games, and gives the library once all are listed.
    fn work(&mut self) -> Result<Option<Library>, String> {
        let Some(library) = &mut self.library else {
            let text = imports::pdn_text(&self.source).map_err(|error| error.to_string())?;
            self.library = Some(Library::unlisted(&self.source, text));
            return Ok(None);
        };
        let slice_end = self.games.offset() + SLICE_BYTES;
        while self.games.offset() < slice_end {
            if !library
                .list_next(&mut self.games)
                .map_err(|error| format!("{}: {error}", self.source))?
            {
                return Ok(self.library.take());
            }
        }
        let percent = self.games.offset() / (library.size() / 100 + 1);
        self.percent.store(percent as u8, Ordering::Relaxed);
        Ok(None)
    }
}
