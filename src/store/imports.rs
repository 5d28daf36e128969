//! Reads the files that players bring, for the window and the command line alike.

use crate::games::breakout::{LevelError, LevelSet};
use crate::platform::chooser::Source;
use crate::platform::files::{FileError, Mebibytes};
use crate::text;

const LARGEST_LEVEL_SET: Mebibytes = Mebibytes(16);

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}: {1}")]
    File(String, FileError),
    #[error("{0}, {1}")]
    Levels(String, LevelError),
}

pub fn level_set(source: &Source) -> Result<LevelSet, ImportError> {
    let bytes = source
        .read(LARGEST_LEVEL_SET)
        .map_err(|error| ImportError::File(source.to_string(), error))?;
    text::decode(&bytes).parse().map_err(|error| ImportError::Levels(source.to_string(), error))
}
