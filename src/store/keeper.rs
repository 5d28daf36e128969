//! The window's view of the scores. It changes at once, and the file follows in the background.

use super::error::StoreError;
use super::score_file::{Loaded, ScoreFile};
use super::scores::{Change, Scores};
use crate::platform::{Job, JobFailed, Waker};
use crate::scores::HighScoreError;

type Outcome = Result<Loaded, HighScoreError>;

pub struct ScoreKeeper {
    file: ScoreFile,
    wake: Waker,
    /// The file as last read, with the unsaved changes applied.
    scores: Scores,
    unsaved: Vec<Change>,
    /// The load or save under way.
    job: Option<Job<Outcome>>,
    /// How many of the unsaved changes the job carries.
    carried: usize,
    /// What the last load found, so that reloading does not report it again.
    reported: Option<StoreError>,
}

impl ScoreKeeper {
    pub fn open(file: ScoreFile, wake: Waker) -> Self {
        let mut keeper = Self {
            file,
            wake,
            scores: Scores::default(),
            unsaved: Vec::new(),
            job: None,
            carried: 0,
            reported: None,
        };
        keeper.reload();
        keeper
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn change(&mut self, change: Change) {
        self.scores.apply(&change);
        self.unsaved.push(change);
        self.save();
    }

    /// Picks up what other windows have saved.
    pub fn reload(&mut self) {
        if self.job.is_none() {
            let file = self.file.clone();
            self.carried = 0;
            self.job = Some(Job::once(&self.wake, move || file.load_and_mend()));
        }
    }

    /// Starts to save what is unsaved. While a job runs, that happens when it ends.
    pub fn save(&mut self) {
        if self.job.is_none() && !self.unsaved.is_empty() {
            let file = self.file.clone();
            let changes = self.unsaved.clone();
            self.carried = changes.len();
            self.job = Some(Job::once(&self.wake, move || file.save(&changes)));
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
        let result = Job::finish(&mut self.job)?;
        self.finish(result)
    }

    /// Blocks until everything is saved, or a save has failed.
    pub fn flush(&mut self) -> Vec<StoreError> {
        self.save();
        let mut errors = Vec::new();
        while let Some(mut job) = self.job.take() {
            errors.extend(self.finish(job.wait()));
        }
        errors
    }

    fn finish(&mut self, result: Result<Outcome, JobFailed>) -> Option<StoreError> {
        let outcome = match result {
            Ok(outcome) => outcome.map_err(|error| error.to_string()),
            Err(failure) => Err(format!("cannot use {}: {failure}", self.file.0.display())),
        };
        let error = match outcome {
            Ok(loaded) => {
                self.unsaved.drain(..self.carried);
                self.scores = loaded.scores().clone();
                for change in &self.unsaved {
                    self.scores.apply(change);
                }
                loaded.damage.map(StoreError::Damaged)
            }
            Err(message) if self.carried > 0 => return Some(StoreError::Unsaved(message)),
            Err(message) => Some(StoreError::Unloaded(message)),
        };
        self.save();
        if error == self.reported {
            return None;
        }
        self.reported = error.clone();
        error
    }
}
