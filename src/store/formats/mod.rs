//! How each stored file is read, written, and merged with its like. `docs/files.md` lists them.

mod adventure;
mod adventure_journey;
mod breakout;
mod breakout_drafts;
mod breakout_progress;
mod checkers;
mod checkers_preferences;
mod checkers_problems;
mod choices;
mod daily;
mod my_games;
mod pegs;
mod pegs_puzzle;
mod players;
mod pong;
mod rooms;
mod saved_games;
mod saved_run;
mod scores;
mod settings;

pub use adventure::SavedQuest;
pub use breakout::{SavedBreakout, SavedLevel};
pub use breakout_drafts::Draft;
pub use breakout_progress::LastSet;
pub use checkers::{CheckersFile, Filed, Origin, SavedCheckers};
pub use checkers_preferences::{LastCollection, OpenFile};
pub use choices::Choices;
pub use my_games::MyGames;
pub use pegs::SavedPegs;
pub use rooms::{RememberedBoard, RememberedRooms, RememberedSeat, Standing, Visit};
pub use saved_games::{GameFile, SavedGame, SavedGames};
pub use saved_run::{RunState, SavedRun};
pub use scores::ScoreDocument;
pub use settings::{LastPlayer, PlainSettings, Settings};
