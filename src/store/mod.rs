//! What is kept between runs: the formats, their versions, and what is done about damage.
//!
//! A window never writes its own picture of a file. It sends changes, and each is applied to the
//! file as it is then, under a lock. That is how two windows keep each other's work.

mod adventure;
mod adventure_journey;
mod backup;
mod breakout;
mod breakout_drafts;
mod breakout_progress;
mod checkers;
mod checkers_preferences;
mod checkers_problems;
pub(crate) mod collections;
mod error;
mod game_id;
pub(crate) mod imports;
mod json;
mod json_file;
mod list;
mod my_games;
mod pegs;
mod pegs_puzzle;
mod places;
mod pong;
pub mod replay;
mod rooms;
mod saved_games;
mod saved_run;
mod saves;
mod score_file;
mod score_format;
mod scores;
mod settings;
mod stored;
mod table_folder;

pub(crate) use adventure::SavedQuest;
pub(crate) use adventure_journey::GardenRecords;
pub(crate) use backup::{Backup, BackupError};
pub(crate) use breakout::{SavedBreakout, SavedLevel, Set};
pub(crate) use breakout_drafts::Draft;
pub(crate) use breakout_progress::{Journey, Journeys, LastSet};
pub(crate) use checkers::{CheckersFile, Origin, SavedCheckers};
pub(crate) use checkers_preferences::{
    CheckersPreferences, LastCollection, ModeChoice, ProblemSet,
};
pub(crate) use checkers_problems::{Mistake, ProblemProgress};
pub use error::{Damage, Flaw, StoreError};
pub use game_id::GameId;
pub(crate) use json::Object;
pub(crate) use json_file::JsonFile;
pub(crate) use my_games::{ID_TAG, MyGames, OWN_TAGS};
pub(crate) use pegs::{SavedPegs, Solved};
pub(crate) use pegs_puzzle::{PegsMode, Puzzle};
pub use places::{Folder, Places};
pub(crate) use pong::Ladder;
pub(crate) use rooms::{RoomVisit, RoomVisits};
pub(crate) use saved_games::{GameFile, SavedGame, SavedGames};
pub(crate) use saved_run::{RunState, SavedRun};
pub use saves::SaveStore;
pub(crate) use saves::{SaveRequest, Unsaved};
pub use score_file::ScoreFile;
pub use score_format::ScoreDocument;
pub use scores::{Change, Scores, SetId};
pub(crate) use settings::{LastPlayer, Percent, PlainSettings, Settings};
pub(crate) use stored::{Stored, peek};
pub use table_folder::{BuildProgress, TableFault, TableFolder};
