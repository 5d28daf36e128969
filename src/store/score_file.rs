//! The score file by itself, for the command line and for whatever has no queue.

use std::path::PathBuf;

use crate::scores::{Change, HighScoreError, Scores};
use crate::store::ScoreDocument;
use crate::store::stored::{self, Loaded};

impl Loaded<ScoreDocument> {
    pub fn scores(&self) -> &Scores {
        &self.value.scores
    }
}

#[derive(Clone, Debug)]
pub struct ScoreFile(pub PathBuf);

impl ScoreFile {
    /// Reads the tables, and never writes.
    ///
    /// ```text
    /// no such file:                          empty tables
    /// unreadable, newer, or not scores:      an error, never empty tables
    /// otherwise decode the text, keep every valid row, and report the first flaw
    /// ```
    pub fn load(&self) -> Result<Loaded<ScoreDocument>, HighScoreError> {
        let file = self.0.display().to_string();
        stored::read(&self.0)
            .map_err(|cause| HighScoreError::Load { file, cause: cause.to_string() })
    }

    /// Applies `changes` to the file as it is now. After an error, none has been applied.
    pub fn save(&self, changes: &[Change]) -> Result<Loaded<ScoreDocument>, HighScoreError> {
        let file = self.0.display().to_string();
        let apply = |document: &mut ScoreDocument| {
            changes.iter().for_each(|change| document.scores.apply(change));
        };
        stored::update(&self.0, apply)
            .map_err(|cause| HighScoreError::Save { file, cause: cause.to_string() })
    }
}
