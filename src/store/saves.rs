//! Unfinished games: one small versioned JSON file each, saved in the background.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Cause, Damage, Flaw, Newer, Places, StoreError};
use crate::platform::files::{self, Lock};
use crate::platform::{FileError, Mebibytes};
use crate::platform::{Job, Waker};
use crate::text;

/// A saved game may hold the largest file that can be opened, with escapes.
const LARGEST: Mebibytes = Mebibytes(160);

/// Something with a file of its own.
pub trait Stored: Sized + Send + Sync + 'static {
    /// The explicit form that goes into the file. It must open in every later release.
    type Format: Serialize + DeserializeOwned;
    const VERSION: u64;

    fn path(places: &Places) -> PathBuf;
    fn to_format(&self) -> Self::Format;
    /// # Errors
    /// What is impossible about it, for the player to read.
    fn from_format(format: Self::Format) -> anyhow::Result<Self>;

    /// What to write in place of `self`, if something that another window saved must be kept.
    fn merged(&self, _in_file: Self) -> Option<Self> {
        None
    }
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

type Outcome = Result<Option<Damage>, Cause>;
type Save = Arc<dyn Fn(&Path) -> Outcome + Send + Sync>;

pub struct SaveStore {
    places: Places,
    wake: Waker,
    /// The newest unsaved state for each file.
    waiting: BTreeMap<PathBuf, Save>,
    /// Saves that failed. The player has been told, and is not told again until a retry.
    failed: BTreeMap<PathBuf, Save>,
    job: Option<(Job<Outcome>, PathBuf, Save)>,
}

impl SaveStore {
    pub fn new(places: Places, wake: Waker) -> Self {
        Self { places, wake, waiting: BTreeMap::new(), failed: BTreeMap::new(), job: None }
    }

    /// Reads a file. A damaged one is moved aside, so that it is reported once.
    pub fn load<T: Stored>(&self) -> Result<Option<T>, StoreError> {
        let path = T::path(&self.places);
        match read::<T>(&path) {
            Ok((_, Ok(value))) => Ok(value),
            Ok((_, Err(flaw))) => {
                let moved = replace::<T>(&path, None).ok().flatten();
                Err(StoreError::Damaged(moved.unwrap_or(Damage { file: path, flaw, copy: None })))
            }
            Err(cause) => {
                Err(StoreError::Unloaded(format!("cannot load {}: {cause}", path.display())))
            }
        }
    }

    /// Saves `value` soon; with none, removes the file.
    pub fn put<T: Stored>(&mut self, value: Option<T>) {
        self.waiting
            .insert(T::path(&self.places), Arc::new(move |path| replace(path, value.as_ref())));
        self.start();
    }

    pub fn retry(&mut self) {
        for (path, save) in std::mem::take(&mut self.failed) {
            if self.job.as_ref().is_none_or(|(_, busy, _)| *busy != path) {
                self.waiting.entry(path).or_insert(save);
            }
        }
        self.start();
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.job.is_none() && self.failed.is_empty()
    }

    /// Collects a finished save.
    pub fn poll(&mut self) -> Option<StoreError> {
        let outcome = self.job.as_mut()?.0.poll()?;
        self.finish(outcome)
    }

    /// Blocks until every file has been tried.
    pub fn flush(&mut self) -> Vec<StoreError> {
        self.retry();
        let mut news = Vec::new();
        while let Some(outcome) = self.job.as_mut().and_then(|(job, ..)| job.wait()) {
            news.extend(self.finish(outcome));
        }
        news
    }

    fn start(&mut self) {
        if self.job.is_none()
            && let Some((path, save)) = self.waiting.pop_first()
        {
            let (job_path, job_save) = (path.clone(), save.clone());
            self.job = Some((Job::once(&self.wake, move || job_save(&job_path)), path, save));
        }
    }

    fn finish(&mut self, outcome: Outcome) -> Option<StoreError> {
        let (_, path, save) = self.job.take()?;
        let had_failed = self.failed.remove(&path).is_some();
        self.start();
        match outcome {
            Ok(damage) => damage.map(StoreError::Damaged),
            Err(cause) => {
                let news = StoreError::Unsaved(format!("cannot save {}: {cause}", path.display()));
                self.failed.insert(path, save);
                (!had_failed).then_some(news)
            }
        }
    }
}

/// A file's bytes, and its value or its flaw.
type Contents<T> = (Vec<u8>, Result<Option<T>, Flaw>);

fn read<T: Stored>(path: &Path) -> Result<Contents<T>, Cause> {
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    let bytes = match files::read(path, LARGEST) {
        Err(FileError::Missing) => Vec::new(),
        other => other?,
    };
    let text = text::decode(&bytes);
    let value = match serde_json::from_str(&text) {
        _ if text.trim().is_empty() => Ok(None),
        Ok(Head { version }) if version > T::VERSION => return Err(Newer(version).into()),
        Ok(_) => serde_json::from_str(&text).map_err(Flaw::from).and_then(|format| {
            T::from_format(format)
                .map(Some)
                .map_err(|cause| Flaw { line: 1, cause: format!("{cause:#}") })
        }),
        Err(error) => Err(error.into()),
    };
    Ok((bytes, value))
}

/// Looks at the file again under its lock: it may have changed since it was loaded.
fn replace<T: Stored>(path: &Path, value: Option<&T>) -> Outcome {
    let lock = Lock::take(path)?;
    let (damage, merged) = match read::<T>(path)? {
        (bytes, Err(flaw)) => {
            (Some(Damage { file: path.into(), flaw, copy: Some(lock.copy_aside(&bytes)?) }), None)
        }
        (_, Ok(in_file)) => {
            (None, value.zip(in_file).and_then(|(value, in_file)| value.merged(in_file)))
        }
    };
    match merged.as_ref().or(value) {
        Some(value) => {
            let file = Versioned { version: T::VERSION, contents: value.to_format() };
            lock.write(
                &serde_json::to_vec_pretty(&file).map_err(|error| FileError::Io(error.into()))?,
            )?;
        }
        None => lock.remove()?,
    }
    Ok(damage)
}
