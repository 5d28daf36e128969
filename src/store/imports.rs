//! Reads the files that players bring, for the window and the command line alike.

use crate::games::breakout::{LevelError, LevelSet};
use crate::platform::{FileError, JobFailed, Mebibytes, Source};
use crate::text;

const LARGEST_LEVEL_SET: Mebibytes = Mebibytes(16);
pub const LARGEST_PDN: Mebibytes = Mebibytes(64);

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}: {1}")]
    File(String, FileError),
    #[error("{0}, {1}")]
    Levels(String, LevelError),
    #[error(transparent)]
    Job(#[from] JobFailed),
}

pub fn level_set(source: &Source) -> Result<LevelSet, ImportError> {
    let text = read(source, LARGEST_LEVEL_SET)?;
    text.parse().map_err(|error| ImportError::Levels(source.to_string(), error))
}

pub fn pdn_text(source: &Source) -> Result<String, ImportError> {
    read(source, LARGEST_PDN)
}

fn read(source: &Source, limit: Mebibytes) -> Result<String, ImportError> {
    let bytes = source.read(limit).map_err(|error| ImportError::File(source.to_string(), error))?;
    Ok(text::decode(&bytes))
}
