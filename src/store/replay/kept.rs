//! The replays that are kept: the window's view of them, and how one more is written.

use std::sync::Arc;

use super::Caption;
use super::file::{Replay, ReplayError};
use super::index::{KeepReason, Listing, ReplayId, ReplayIndex};
use crate::platform::{Source, files};
use crate::scores::PlayerId;
use crate::store::error::FileRefusal;
use crate::store::{Places, ScoreFile};

/// A replay to be kept.
#[derive(Clone)]
pub struct Keep {
    pub id: ReplayId,
    /// The replay that it goes on from.
    pub replaces: Option<ReplayId>,
    pub title: String,
    pub caption: Caption,
    pub reason: KeepReason,
    pub replay: Replay,
}

pub struct KeptReplays {
    places: Places,
    index: ReplayIndex,
    /// Those that wait to be written, the oldest first.
    unwritten: Vec<Arc<Keep>>,
}

impl KeptReplays {
    pub(in crate::store) fn new(places: Places) -> Self {
        Self { places, index: ReplayIndex::default(), unwritten: Vec::new() }
    }

    pub(in crate::store) fn turn_to(&mut self, player: PlayerId) {
        self.places.player = player;
        self.index.player = player;
    }

    pub fn index(&self) -> &ReplayIndex {
        &self.index
    }

    pub fn source(&self, id: ReplayId) -> Source {
        Source::Path(id.path(&self.places))
    }

    /// Finds it even if it has not been written yet.
    pub fn load(&self, id: ReplayId) -> Result<Replay, ReplayError> {
        match self.unwritten.iter().rfind(|keep| keep.id == id) {
            Some(keep) => Ok(keep.replay.clone()),
            None => Replay::open(&self.source(id)),
        }
    }

    /// The change that writes the replay, and enters it in the list.
    pub(in crate::store) fn keep(&mut self, keep: Keep) -> impl Fn(&mut ReplayIndex) + use<> {
        let keep = Arc::new(keep);
        self.unwritten.push(keep.clone());
        let places = self.places.clone();
        move |index| {
            index.failure = write(&places, &keep, index).err().map(|cause| cause.to_string());
            if !files::exists(&keep.id.path(&places)) {
                index.listings.retain(|listing| listing.id != keep.id);
            }
        }
    }

    /// Takes the list as it is after so many replays have been tried.
    pub(in crate::store) fn take_in(
        &mut self,
        list: Result<Option<Box<ReplayIndex>>, FileRefusal>,
        tried: usize,
    ) {
        self.unwritten.drain(..tried);
        let earlier_failure = self.index.failure.take();
        match list {
            Ok(list) => self.index = *list.unwrap_or_default(),
            Err(cause) => self.index.failure = Some(cause.to_string()),
        }
        self.index.player = self.places.player;
        if tried == 0 {
            self.index.failure = earlier_failure;
        }
    }
}

/// ```text
/// list it in place of its earlier states, unless it is a finished game of no steps
/// remove the replays that are no longer kept, and then write it
/// only then remove the replay that it goes on from
/// ```
fn write(places: &Places, keep: &Keep, index: &mut ReplayIndex) -> Result<(), ReplayError> {
    let Keep { id, replaces, title, caption, reason, replay } = keep.clone();
    let text = replay.write()?;
    let is_finished = reason != KeepReason::Unfinished;
    let score_file = places.scores.display().to_string();
    let loaded = is_finished.then(|| ScoreFile(places.scores.clone()).load().ok()).flatten();
    let steps = replay.tape.steps();
    index.listings.retain(|listing| listing.id != id && Some(listing.id) != replaces);
    if steps > 0 || !is_finished {
        let scores = score_file.clone();
        index.listings.insert(
            0,
            Listing {
                id,
                title,
                caption: Some(caption),
                date: replay.date,
                steps,
                bytes: text.len(),
                reason,
                scores,
                player: places.player,
            },
        );
    }
    for gone in index.prune(loaded.as_ref().map(|it| (score_file.as_str(), it.scores()))) {
        files::remove(&gone.path(places))?;
    }
    if index.listings.iter().any(|listing| listing.id == id) {
        files::write_unlocked(&id.path(places), text.as_bytes())?;
    } else {
        files::remove(&id.path(places))?;
    }
    if let Some(old) = replaces {
        files::remove(&old.path(places))?;
    }
    Ok(())
}
