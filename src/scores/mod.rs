//! Players' names and the high-score tables.
//!
//! ```
//! use arcade::scores::{HighScores, Score};
//!
//! let mut table = HighScores::default();
//! table.record(Score::new("Ada".parse()?, 7));
//! table.record(Score::new("ADA".parse()?, 3));
//! assert_eq!(table.rows(), [Score::new("Ada".parse()?, 7)]);
//! # Ok::<(), arcade::scores::ScoreError>(())
//! ```

mod error;
mod game_id;
mod ladder;
mod name;
mod table;
mod tables;

pub use error::{HighScoreError, ScoreError};
pub use game_id::GameId;
pub use ladder::Ladder;
pub use name::{Name, guest_in_words};
pub use table::{HighScores, Score, TableName};
pub use tables::{Change, Scores};
mod daily;
mod roster;
pub use daily::{DailyFeats, Feat, Setback, Setbacks};
pub use roster::{Picture, Player, PlayerId, Roster, Tint};
