//! What can go wrong with a stored file.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::games::checkers::pdn::{Oversize, PdnError};
use crate::helpers::text::capitalised;
use crate::platform::{FileError, JobFailed, Mebibytes};

/// A message names no more flaws than this.
const FLAWS_SHOWN: usize = 5;

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    Damaged(Damage),
    Unloaded(String),
    Unsaved(String),
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(damage) => damage.fmt(f),
            Self::Unloaded(message) | Self::Unsaved(message) => {
                write!(f, "{}.", capitalised(message))
            }
        }
    }
}

/// One thing that is wrong in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub line: usize,
    pub cause: String,
}

impl From<serde_json::Error> for Flaw {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Self {
            line: error.line().max(1),
            cause: cause.replace("EOF while parsing", "the file ends inside"),
        }
    }
}

/// A damaged file, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub file: PathBuf,
    pub flaws: Vec<Flaw>,
    /// Where the original is now; none if it was left alone.
    pub copy: Option<PathBuf>,
}

impl Damage {
    /// None if there is no flaw.
    pub(super) fn of(file: &Path, flaws: Vec<Flaw>) -> Option<Self> {
        (!flaws.is_empty()).then(|| Self { file: file.into(), flaws, copy: None })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        for (index, Flaw { line, cause }) in self.flaws.iter().take(FLAWS_SHOWN).enumerate() {
            write!(f, "{} line {line}: {cause}", if index == 0 { ',' } else { ';' })?;
        }
        if self.flaws.len() > FLAWS_SHOWN {
            write!(f, "; and {} more", self.flaws.len() - FLAWS_SHOWN)?;
        }
        match &self.copy {
            Some(copy) => write!(f, ". The original was copied to {}.", copy.display()),
            None => write!(f, ". The file was left as it is."),
        }
    }
}

/// Why a file is neither read nor replaced.
#[derive(Debug, thiserror::Error)]
pub enum FileRefusal {
    #[error(transparent)]
    Games(#[from] PdnError),
    #[error(transparent)]
    Game(#[from] Oversize),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("it is of version {0}, from a newer Arcade; update Arcade to use it")]
    Newer(u64),
    #[error("it is not a score file; move it away, or name another file with --scores")]
    NotScores,
    #[error("it would grow past {} MiB, and could not be read again", .0.0)]
    Full(Mebibytes),
    #[error(transparent)]
    Job(#[from] JobFailed),
}
