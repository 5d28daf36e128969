//! What is kept between runs: the formats, their versions, and what is done about damage.

mod adventure;
mod breakout;
mod checkers;
pub(crate) mod imports;
mod keeper;
mod pegs;
mod saves;
mod score_file;
mod score_format;
mod settings;

use std::fmt;
use std::path::PathBuf;

pub(crate) use adventure::SavedQuest;
pub(crate) use breakout::SavedBreakout;
pub(crate) use checkers::{Origin, SavedCheckers};
pub use keeper::ScoreKeeper;
pub(crate) use pegs::{Puzzle, SavedPegs};
pub use saves::{SaveStore, Stored};
pub use score_file::{Change, GameId, ScoreFile};
pub use score_format::Tables;
pub(crate) use settings::{LastPlayer, Percent, Settings};

use crate::platform::{Mebibytes, files};
use crate::text::capitalised;

/// Nothing that we write comes near this, so a larger file is somebody else's.
const LARGEST: Mebibytes = Mebibytes(16);

/// Where everything is kept.
#[derive(Clone, Debug)]
pub struct Places {
    pub scores: PathBuf,
    /// The folder for unfinished games.
    pub data: PathBuf,
    /// The folder for settings.
    pub config: PathBuf,
}

impl Places {
    /// The platform's folders. The scores are in `scores`, else in `$ARCADE_SCORES`, else there too.
    pub fn find(scores: Option<PathBuf>) -> Self {
        let variable = std::env::var_os("ARCADE_SCORES").filter(|path| !path.is_empty());
        let scores = scores.or(variable.map(PathBuf::from));
        let data = files::data_folder();
        Self {
            scores: scores.unwrap_or_else(|| data.join("highscores.json")),
            data,
            config: files::config_folder(),
        }
    }
}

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

/// The first thing that is wrong in a file.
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
    pub flaw: Flaw,
    /// Where the original is now; none if it was left alone.
    pub copy: Option<PathBuf>,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Flaw { line, cause } = &self.flaw;
        write!(f, "{}, line {line}: {cause}.", self.file.display())?;
        match &self.copy {
            Some(copy) => write!(f, " The original was copied to {}.", copy.display()),
            None => write!(f, " The file was left as it is."),
        }
    }
}

/// Why a file could not be read or replaced.
#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    File(#[from] crate::platform::FileError),
    #[error(transparent)]
    Newer(#[from] Newer),
}

/// A file that a later release wrote. It is never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is of version {0}, from a newer Arcade; update Arcade to use it")]
pub struct Newer(u64);
