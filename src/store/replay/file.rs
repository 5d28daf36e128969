//! The file of one replay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::helpers::tape::{Tape, TapeError};
use crate::helpers::{Tab, text};
use crate::language::{as_displayed, tr};
use crate::platform::{FileError, JobFailed, Mebibytes, Source};

const FORMAT: &str = "arcade-replay";
const VERSION: u64 = 1;
/// The version of the rules that this Arcade plays by.
///
/// `tests/samples/replays` has a replay of each kind, and a test fails if one no longer gives its
/// score. Levels and gardens can change freely, since a replay carries its own. So can art, sound,
/// and a new mode or bonus that no old opening leads to. To change how an existing game plays:
///
/// 1. Raise this number, and keep the file's `rules` in the `Replay`.
/// 2. Give the game a field for that version, set it from the opening, and keep the old behaviour
///    under the old value.
/// 3. Add samples of the new version, and leave the old ones as they are.
///
/// An older Arcade then refuses the new files with a message that says so.
const RULES: u64 = 1;
const LARGEST: Mebibytes = Mebibytes(16);
/// No name or date is longer, whatever a sender has put into it.
const LONGEST_CAPTION: usize = 160;

/// The games that have replays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReplayGame {
    Pong,
    /// Pong for four.
    Party,
    Breakout,
    Adventure,
}

impl ReplayGame {
    pub fn tab(self) -> Tab {
        match self {
            Self::Pong | Self::Party => Tab::Pong,
            Self::Breakout => Tab::Breakout,
            Self::Adventure => Tab::Adventure,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub game: ReplayGame,
    /// How the game began, which only that game can read.
    #[serde(rename = "opening")]
    pub start: Arc<Value>,
    pub date: String,
    /// Their names, from left to right. A game that asks for none may have none.
    pub players: Vec<String>,
    /// Whether any of it was played below full speed.
    pub slowed: bool,
    /// What it claims to end on: the score, and the checksum of all that moves.
    pub score: u32,
    pub state: u32,
    #[serde(skip)]
    pub tape: Tape,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}", tr!("it is not an Arcade replay"))]
    NoReplay,
    #[error("{}", tr!("it is cut short"))]
    CutShort,
    #[error("{}", tr!("it has been altered or damaged"))]
    Altered,
    #[error("{}", tr!("it is damaged: {cause}", cause = format!("{:.200}", .0)))]
    Damaged(String),
    #[error(transparent)]
    Tape(#[from] TapeError),
    #[error("{}", tr!("it is of version {version}, from a newer Arcade; update Arcade to play it", version = .0))]
    NewerFormat(u64),
    #[error("{}", tr!("it was played by version {version} of the rules, from a newer Arcade; update Arcade to play it", version = .0))]
    NewerRules(u64),
    #[error("{}", tr!("it claims a score of {claimed}, but playing it gives {reached}", claimed, reached))]
    OtherScore { claimed: u32, reached: u32 },
    #[error("{}", tr!("playing it does not end where it claims to"))]
    OtherEnd,
    #[error(transparent)]
    Job(#[from] JobFailed),
}

as_displayed!(ReplayError);

impl ReplayError {
    /// Whether a later Arcade could read the replay.
    pub fn is_newer(&self) -> bool {
        matches!(self, Self::NewerFormat(_) | Self::NewerRules(_))
    }
}

impl From<serde_json::Error> for ReplayError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl Replay {
    pub const EXTENSION: &str = ".replay";

    /// Whether a file is meant to be one, by its name.
    pub fn is_named(source: &Source) -> bool {
        source.name().to_lowercase().ends_with(Self::EXTENSION)
    }

    pub fn open(source: &Source) -> Result<Self, ReplayError> {
        Self::read(&text::decode(&source.read(LARGEST)?))
    }

    /// ```text
    /// refuse what is no replay, or is of a version that this Arcade does not know
    /// refuse it if its checksum is not that of all else in it
    /// read the rest, and see that the inputs are as many as it says
    /// ```
    pub fn read(text: &str) -> Result<Self, ReplayError> {
        let mut file = fields_of(text)?;
        let number = |key| file.get(key).and_then(Value::as_u64).ok_or(ReplayError::Altered);
        match (number("version")?, number("rules")?) {
            (version, _) if version > VERSION => return Err(ReplayError::NewerFormat(version)),
            (_, rules) if rules > RULES => return Err(ReplayError::NewerRules(rules)),
            _ => {}
        }
        let steps = number("steps")?;
        if number("checksum")? != u64::from(checksum(&file)) {
            return Err(ReplayError::Altered);
        }
        let tape = Tape::read(serde_json::from_value(file.remove("inputs").unwrap_or_default())?)?;
        let replay = Self { tape, ..serde_json::from_value(file.into())? };
        let is_caption = |text: &String| {
            text.chars().count() <= LONGEST_CAPTION && !text.contains(char::is_control)
        };
        let is_sound = u64::from(replay.tape.steps()) == steps
            && replay.players.len() <= 4
            && replay.players.iter().chain([&replay.date]).all(is_caption);
        if is_sound { Ok(replay) } else { Err(ReplayError::Altered) }
    }

    /// # Errors
    /// If it would be too large to be read again.
    pub fn write(&self) -> Result<String, ReplayError> {
        let mut file = Map::new();
        file.insert("format".into(), FORMAT.into());
        file.insert("version".into(), VERSION.into());
        file.insert("rules".into(), RULES.into());
        file.extend(serde_json::from_value::<Map<_, _>>(serde_json::to_value(self)?)?);
        file.insert("steps".into(), self.tape.steps().into());
        file.insert("inputs".into(), json!(self.tape.write()));
        let text = signed(file);
        if text.len() > LARGEST.bytes() {
            Err(FileError::TooLarge(LARGEST).into())
        } else {
            Ok(text)
        }
    }
}

fn fields_of(text: &str) -> Result<Map<String, Value>, ReplayError> {
    match serde_json::from_str::<Map<String, Value>>(text) {
        Ok(file) if file.get("format").is_some_and(|format| format == FORMAT) => Ok(file),
        Err(error) if error.is_eof() && text.contains(FORMAT) => Err(ReplayError::CutShort),
        Err(_) if text.contains(FORMAT) => Err(ReplayError::Altered),
        _ => Err(ReplayError::NoReplay),
    }
}

/// The text of `file`, with its checksum.
pub fn signed(mut file: Map<String, Value>) -> String {
    file.insert("checksum".into(), checksum(&file).into());
    format!("{:#}\n", Value::from(file))
}

/// Neither spaces nor the order of keys count, so an editor or a mail program does no harm.
fn checksum(file: &Map<String, Value>) -> u32 {
    let mut rest = file.clone();
    rest.remove("checksum");
    let mut rest = Value::from(rest);
    rest.sort_all_objects();
    crc32fast::hash(rest.to_string().as_bytes())
}
