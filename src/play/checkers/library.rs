//! The games of an opened file. Only their text and titles are held; one is parsed when it is chosen.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::games::checkers::pdn::{self, Games, ParsedGame};
use crate::platform::{Instant, Job, Source, Waker};
use crate::store::imports;

/// About as much text as is read in a few milliseconds.
const SLICE_BYTES: usize = 100_000;

/// Where one game's text and title end. Each begins where the one before it ends.
#[derive(Clone, Copy, Default)]
struct Listing {
    text_end: u32,
    title_end: u32,
}

#[derive(Default)]
pub struct Library {
    pub name: String,
    text: String,
    /// All the titles, one after another.
    titles: String,
    listings: Vec<Listing>,
}

impl Library {
    pub fn count(&self) -> usize {
        self.listings.len()
    }

    pub fn title(&self, index: usize) -> &str {
        let Some((before, this)) = self.bounds(index) else { return "" };
        &self.titles[before.title_end as usize..this.title_end as usize]
    }

    /// The games whose number and title have every word of `query`, in any letter case.
    pub fn search(&self, query: &str) -> Vec<u32> {
        let query = query.to_lowercase();
        let fits = |&index: &u32| {
            let line = format!("{}. {}", index + 1, self.title(index as usize)).to_lowercase();
            query.split_whitespace().all(|word| line.contains(word))
        };
        let all = 0..self.count() as u32;
        if query.trim().is_empty() { all.collect() } else { all.filter(fits).collect() }
    }

    pub(super) fn game(&self, index: usize) -> Option<ParsedGame> {
        let (before, this) = self.bounds(index)?;
        pdn::saved_game(&self.text[before.text_end as usize..this.text_end as usize]).ok()
    }

    fn bounds(&self, index: usize) -> Option<(Listing, Listing)> {
        let this = *self.listings.get(index)?;
        Some((self.listings[..index].last().copied().unwrap_or_default(), this))
    }
}

/// A library that is being read in the background.
pub struct Loading {
    pub name: String,
    pub started: Instant,
    percent: Arc<AtomicU8>,
    /// An error is a sentence for the player.
    pub(super) job: Job<Result<Library, String>>,
}

impl Loading {
    pub(super) fn start(wake: &Waker, source: Source) -> Self {
        let name = source.name();
        let percent = Arc::new(AtomicU8::new(0));
        let mut loader = Loader {
            label: source.to_string(),
            source: Some(source),
            library: Library { name: name.clone(), ..Library::default() },
            games: Games::default(),
            percent: percent.clone(),
        };
        Self {
            name,
            started: Instant::now(),
            percent,
            job: Job::sliced(wake, move || loader.work().transpose()),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from(self.percent.load(Ordering::Relaxed)) / 100.0
    }
}

struct Loader {
    label: String,
    /// Until its text has been read.
    source: Option<Source>,
    library: Library,
    games: Games,
    percent: Arc<AtomicU8>,
}

impl Loader {
    /// Lists some more games, and gives the library once all are listed.
    fn work(&mut self) -> Result<Option<Library>, String> {
        let library = &mut self.library;
        if let Some(source) = self.source.take() {
            library.text = imports::pdn_text(&source).map_err(|error| error.to_string())?;
        }
        let slice_end = self.games.offset() + SLICE_BYTES;
        while self.games.offset() < slice_end {
            let Some(game) = self.games.next(&library.text) else {
                return Ok(Some(std::mem::take(library)));
            };
            let game = game.map_err(|error| format!("{}: {error}", self.label))?;
            library.titles += &game.tree.tags.title();
            let title_end = library.titles.len() as u32;
            library.listings.push(Listing { text_end: game.span.end as u32, title_end });
        }
        let percent = self.games.offset() / (library.text.len() / 100 + 1);
        self.percent.store(percent as u8, Ordering::Relaxed);
        Ok(None)
    }
}
