//! Loading and saving the score file, safely beside other windows.

use std::path::PathBuf;

use super::error::{Damage, Refusal};
use super::json;
use super::score_format::Document;
use super::scores::{Change, Scores};
use crate::platform::files::{self, Lock};
use crate::platform::{FileError, Mebibytes};
use crate::scores::HighScoreError;
use crate::text;

const LARGEST: Mebibytes = Mebibytes(16);

/// What the file holds.
#[derive(Debug)]
pub struct Loaded {
    pub damage: Option<Damage>,
    document: Document,
}

impl Loaded {
    pub fn scores(&self) -> &Scores {
        &self.document.scores
    }

    pub fn to_json(&self) -> serde_json::Value {
        self.document.to_json()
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
    pub fn load(&self) -> Result<Loaded, HighScoreError> {
        let error =
            |cause: Refusal| HighScoreError::Load { file: self.name(), cause: cause.to_string() };
        self.read().map(|(_, loaded)| loaded).map_err(error)
    }

    /// Applies `changes` to the file as it is now. After an error, none has been applied.
    ///
    /// ```text
    /// refuse a file that cannot be loaded, before anything is put beside it
    /// take the lock, and load again
    /// if it is damaged, copy it aside
    /// apply the changes; write a new file, sync it, and rename it over the old one
    /// ```
    pub fn save(&self, changes: &[Change]) -> Result<Loaded, HighScoreError> {
        let save = || -> Result<Loaded, Refusal> {
            self.read()?;
            let lock = Lock::take(&self.0)?;
            let (bytes, mut loaded) = self.read()?;
            if let Some(damage) = &mut loaded.damage {
                damage.copy = Some(lock.copy_aside(&bytes)?);
            }
            for change in changes {
                loaded.document.scores.apply(change);
            }
            lock.write(&json::to_bytes(&loaded.to_json(), LARGEST)?)?;
            Ok(loaded)
        };
        save().map_err(|cause| HighScoreError::Save { file: self.name(), cause: cause.to_string() })
    }

    /// Loads, and replaces a damaged file by its valid rows where that is possible.
    pub(super) fn load_and_mend(&self) -> Result<Loaded, HighScoreError> {
        let loaded = self.load()?;
        Ok(if loaded.damage.is_some() { self.save(&[]).unwrap_or(loaded) } else { loaded })
    }

    fn read(&self) -> Result<(Vec<u8>, Loaded), Refusal> {
        let bytes = match files::read(&self.0, LARGEST) {
            Err(FileError::Missing) => Vec::new(),
            other => other?,
        };
        let mut document = Document::parse(&text::decode(&bytes))?;
        let damage = document.flaw.take().map(|flaw| Damage {
            file: self.0.clone(),
            flaws: vec![flaw],
            copy: None,
        });
        Ok((bytes, Loaded { damage, document }))
    }

    fn name(&self) -> String {
        self.0.display().to_string()
    }
}
