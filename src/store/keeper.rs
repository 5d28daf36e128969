//! The window's view of the scores. It changes at once, and the file follows in the background.

use super::score_file::Loaded;
use super::{Change, ScoreFile, StoreError, Tables};
use crate::platform::{Job, Waker};
use crate::scores::{HighScoreError, HighScores, TableName};

pub struct ScoreKeeper {
    file: ScoreFile,
    wake: Waker,
    /// The file as last read, with the unsaved changes applied.
    tables: Tables,
    unsaved: Vec<Change>,
    /// The load or save under way, and how many of the unsaved changes it carries.
    job: Option<(Job<Result<Loaded, HighScoreError>>, usize)>,
    /// What the last load found, so that reloading does not tell of it again.
    told: Option<StoreError>,
}

impl ScoreKeeper {
    pub fn open(file: ScoreFile, wake: Waker) -> Self {
        let mut keeper =
            Self { file, wake, tables: Tables::new(), unsaved: Vec::new(), job: None, told: None };
        keeper.reload();
        keeper
    }

    pub fn table(&self, name: &TableName) -> Option<&HighScores> {
        self.tables.get(name)
    }

    pub fn change(&mut self, change: Change) {
        change.apply(&mut self.tables);
        self.unsaved.push(change);
        self.save();
    }

    /// Picks up what other windows have saved.
    pub fn reload(&mut self) {
        if self.job.is_none() {
            let file = self.file.clone();
            self.job = Some((Job::once(&self.wake, move || file.load_and_mend()), 0));
        }
    }

    /// Starts to save what is unsaved. While a job runs, that happens when it ends.
    pub fn save(&mut self) {
        if self.job.is_none() && !self.unsaved.is_empty() {
            let (file, changes) = (self.file.clone(), self.unsaved.clone());
            self.job =
                Some((Job::once(&self.wake, move || file.save(&changes)), self.unsaved.len()));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Collects a finished job.
    pub fn poll(&mut self) -> Option<StoreError> {
        let result = self.job.as_mut()?.0.poll()?;
        self.finish(result)
    }

    /// Blocks until everything is saved, or a save has failed.
    pub fn flush(&mut self) -> Vec<StoreError> {
        self.save();
        let mut news = Vec::new();
        while let Some(result) = self.job.as_mut().and_then(|(job, _)| job.wait()) {
            news.extend(self.finish(result));
        }
        news
    }

    fn finish(&mut self, result: Result<Loaded, HighScoreError>) -> Option<StoreError> {
        let (_, carried) = self.job.take()?;
        let news = match result {
            Ok(loaded) => {
                self.unsaved.drain(..carried);
                self.tables = loaded.tables().clone();
                self.unsaved.iter().for_each(|change| change.apply(&mut self.tables));
                loaded.damage.map(StoreError::Damaged)
            }
            Err(error) if carried > 0 => return Some(StoreError::Unsaved(error.to_string())),
            Err(error) => Some(StoreError::Unloaded(error.to_string())),
        };
        self.save();
        let told = std::mem::replace(&mut self.told, news.clone());
        news.filter(|news| Some(news) != told.as_ref())
    }
}
