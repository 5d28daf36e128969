//! Loading and saving the score file, safely beside other windows.

use std::path::PathBuf;

use super::score_format::{Document, Tables};
use super::{Cause, Damage, LARGEST};
use crate::platform::FileError;
use crate::platform::files::{self, Lock};
use crate::scores::{HighScoreError, Name, Score, TableName};
use crate::text;

/// The key under which the file lists the last games whose wins it has counted, and how many.
const COUNTED: (&str, usize) = ("counted", 100);

/// Tells one game from every other, so that its win counts once whichever window reports it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        Self(format!("{:016x}", crate::platform::entropy()))
    }

    /// Notes this game in the file. Gives nothing if it was there already.
    fn note_in(&self, document: &mut Document) -> Option<()> {
        let list = document.other_keys.get(COUNTED.0).and_then(|list| list.as_array());
        let mut list = list.cloned().unwrap_or_default();
        list.iter().all(|game| *game != self.0).then_some(())?;
        list.insert(0, self.0.clone().into());
        list.truncate(COUNTED.1);
        document.other_keys.insert(COUNTED.0.into(), list.into());
        Some(())
    }
}

/// What a window asks of the file. A save applies these, and never writes its own tables.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Record(TableName, Score),
    Win(TableName, Name, GameId),
    Remove(TableName, Name),
    Clear(TableName),
}

impl Change {
    pub(super) fn apply(&self, tables: &mut Tables) {
        match self {
            Self::Record(table, score) => {
                tables.entry(table.clone()).or_default().record(score.clone())
            }
            Self::Win(table, name, _) => {
                let table = tables.entry(table.clone()).or_default();
                table.record(Score::new(
                    name.clone(),
                    table.best(name).unwrap_or(0).saturating_add(1),
                ));
            }
            Self::Remove(table, name) => {
                // Another window may have removed it first, which is just as good.
                let _ = tables.get_mut(table).map(|table| table.remove(name));
            }
            Self::Clear(table) => drop(tables.remove(table)),
        }
    }
}

/// What the file holds.
#[derive(Debug)]
pub struct Loaded {
    pub damage: Option<Damage>,
    document: Document,
}

impl Loaded {
    pub fn tables(&self) -> &Tables {
        &self.document.tables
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
    /// unreadable, too large, or newer:       an error, never empty tables
    /// otherwise decode the text, keep every valid row, and report the first flaw
    /// ```
    pub fn load(&self) -> Result<Loaded, HighScoreError> {
        let error =
            |cause: Cause| HighScoreError::Load { file: self.name(), cause: cause.to_string() };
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
        let save = || -> Result<Loaded, Cause> {
            self.read()?;
            let lock = Lock::take(&self.0)?;
            let (bytes, mut loaded) = self.read()?;
            if let Some(damage) = &mut loaded.damage {
                damage.copy = Some(lock.copy_aside(&bytes)?);
            }
            for change in changes {
                let is_stale = matches!(change, Change::Win(.., game) if game.note_in(&mut loaded.document).is_none());
                if !is_stale {
                    change.apply(&mut loaded.document.tables);
                }
            }
            lock.write(format!("{:#}\n", loaded.to_json()).as_bytes())?;
            Ok(loaded)
        };
        save().map_err(|cause| HighScoreError::Save { file: self.name(), cause: cause.to_string() })
    }

    /// Loads, and replaces a damaged file by its valid rows where that is possible.
    pub(super) fn load_and_mend(&self) -> Result<Loaded, HighScoreError> {
        let loaded = self.load()?;
        Ok(if loaded.damage.is_some() { self.save(&[]).unwrap_or(loaded) } else { loaded })
    }

    fn read(&self) -> Result<(Vec<u8>, Loaded), Cause> {
        let bytes = match files::read(&self.0, LARGEST) {
            Err(FileError::Missing) => Vec::new(),
            other => other?,
        };
        let mut document = Document::parse(&text::decode(&bytes))?;
        let damage =
            document.flaw.take().map(|flaw| Damage { file: self.0.clone(), flaw, copy: None });
        Ok((bytes, Loaded { damage, document }))
    }

    fn name(&self) -> String {
        self.0.display().to_string()
    }
}
