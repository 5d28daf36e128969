//! What can go wrong with a stored file.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::games::checkers::pdn::{Oversize, PdnError};
use crate::helpers::text::capitalised;
use crate::language::{as_displayed, tr};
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
        let cause = if error.is_eof() { tr!("the file ends inside a value") } else { cause };
        Self { line: error.line().max(1), cause: cause.into() }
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

as_displayed!(Damage);

impl Damage {
    /// None if there is no flaw.
    pub(super) fn of(file: &Path, flaws: Vec<Flaw>) -> Option<Self> {
        (!flaws.is_empty()).then(|| Self { file: file.into(), flaws, copy: None })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_words = |Flaw { line, cause }: &Flaw| tr!("line {line}: {cause}", line, cause);
        let mut flaws: Vec<String> = self.flaws.iter().take(FLAWS_SHOWN).map(in_words).collect();
        if self.flaws.len() > FLAWS_SHOWN {
            flaws.push(tr!("and {count} more", count = self.flaws.len() - FLAWS_SHOWN));
        }
        let fate = match &self.copy {
            Some(copy) => tr!("The original was copied to {path}.", path = copy.display()),
            None => tr!("The file was left as it is.").into(),
        };
        write!(f, "{}, {}. {fate}", self.file.display(), flaws.join("; "))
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
    #[error("{}", tr!("it is of version {version}, from a newer Arcade; update Arcade to use it", version = .0))]
    Newer(u64),
    #[error("{}", tr!("it is not a score file; move it away, or name another file with --scores"))]
    NotScores,
    #[error("{}", tr!("it would grow past {most} MiB, and could not be read again", most = .0.0))]
    Full(Mebibytes),
    #[error(transparent)]
    Job(#[from] JobFailed),
}

as_displayed!(FileRefusal);
