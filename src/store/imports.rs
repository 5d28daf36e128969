//! Reads the files that players bring, for the window and the command line alike.

use crate::games::breakout::{LevelError, LevelSet};
use crate::games::checkers::pdn::{self, PdnError, Record};
use crate::platform::Source;
use crate::platform::{FileError, Mebibytes};
use crate::text;

const LARGEST_LEVEL_SET: Mebibytes = Mebibytes(16);
const LARGEST_PDN: Mebibytes = Mebibytes(64);

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}: {1}")]
    File(String, FileError),
    #[error("{0}, {1}")]
    Levels(String, LevelError),
    #[error("{0}: {1}")]
    Pdn(String, PdnError),
}

pub fn level_set(source: &Source) -> Result<LevelSet, ImportError> {
    read(source, LARGEST_LEVEL_SET)?
        .parse()
        .map_err(|error| ImportError::Levels(source.to_string(), error))
}

pub fn pdn_text(source: &Source) -> Result<String, ImportError> {
    read(source, LARGEST_PDN)
}

pub fn pdn_games(source: &Source) -> Result<Vec<Record>, ImportError> {
    pdn::games(&pdn_text(source)?)
        .collect::<Result<_, _>>()
        .map_err(|error| ImportError::Pdn(source.to_string(), error))
}

fn read(source: &Source, limit: Mebibytes) -> Result<String, ImportError> {
    let bytes = source.read(limit).map_err(|error| ImportError::File(source.to_string(), error))?;
    Ok(text::decode(&bytes).into_owned())
}
