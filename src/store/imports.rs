//! Reads the files that players bring, for the window and the command line alike.

use crate::games::breakout::share::{self, ShareError};
use crate::games::breakout::{Level, LevelError, LevelSet};
use crate::games::pegs::{Drawing, DrawingError};
use crate::helpers::text;
use crate::language::tr;
use crate::platform::{FileError, JobFailed, Mebibytes, Source};

pub const LARGEST_LEVEL_SET: Mebibytes = Mebibytes(16);
const LARGEST_PEG_BOARD: Mebibytes = Mebibytes(1);
pub const LARGEST_PDN: Mebibytes = Mebibytes(64);

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}: {1}")]
    File(String, FileError),
    #[error("{0}, {1}")]
    Levels(String, LevelError),
    #[error("{0}: {1}")]
    Shared(String, ShareError),
    #[error("{}", tr!("{source} holds no shared level, which begins with “arcade-level”, and no level set", source = .0))]
    NotShared(String),
    #[error("{0}: {1}")]
    PegBoard(String, DrawingError),
    #[error(transparent)]
    Job(#[from] JobFailed),
}

pub enum Levels {
    Set(LevelSet),
    Shared(Box<Level>),
}

/// A level set, or a text that shares one level.
pub fn levels(source: &Source) -> Result<Levels, ImportError> {
    let text = read(source, LARGEST_LEVEL_SET)?;
    let name = source.to_string();
    match (text.parse(), share::read(&text)) {
        (Ok(set), _) => Ok(Levels::Set(set)),
        (Err(_), Some(Ok(level))) => Ok(Levels::Shared(Box::new(level))),
        (Err(_), Some(Err(error))) => Err(ImportError::Shared(name, error)),
        (Err(_), None) if source.is_text() && !text.contains("Bricks:") => {
            Err(ImportError::NotShared(name))
        }
        (Err(error), None) => Err(ImportError::Levels(name, error)),
    }
}

/// A level set, or a shared level as a set of one.
pub fn level_set(source: &Source) -> Result<LevelSet, ImportError> {
    Ok(match levels(source)? {
        Levels::Set(set) => set,
        Levels::Shared(level) => LevelSet::from(*level),
    })
}

pub fn peg_board(source: &Source) -> Result<Drawing, ImportError> {
    let text = read(source, LARGEST_PEG_BOARD)?;
    let text = if let Source::Link(_) = source { format!("pegs/{text}") } else { text };
    let drawing = Drawing::from_line(&text).unwrap_or_else(|| text.parse());
    drawing.map_err(|error| ImportError::PegBoard(source.to_string(), error))
}

pub fn pdn_text(source: &Source) -> Result<String, ImportError> {
    read(source, LARGEST_PDN)
}

fn read(source: &Source, limit: Mebibytes) -> Result<String, ImportError> {
    let bytes = source.read(limit).map_err(|error| ImportError::File(source.to_string(), error))?;
    Ok(text::decode(&bytes))
}
