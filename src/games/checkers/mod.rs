//! Checkers and the world's draughts: nine sets of rules, and the FEN and PDN notations.
//!
//! ```
//! use arcade::games::checkers::{Captures, Position};
//!
//! let position: Position = "B:W14,15,22,23:B10".parse()?;
//! let moves = position.moves(Captures::Forced);
//! assert_eq!(moves.iter().map(|mv| mv.to_string()).collect::<Vec<_>>(), ["10x17x26", "10x19x26"]);
//! # Ok::<(), arcade::games::checkers::FenError>(())
//! ```

mod annotation;
mod ballot;
mod book;
mod clocks;
mod correction;
pub mod course;
pub mod diagram;
pub mod drill;
#[cfg(test)]
mod engine_tests;
mod evaluation;
mod fen;
mod game;
mod grid;
pub mod hub;
mod index;
mod knowledge;
mod level;
mod merge;
mod moves;
mod network;
pub mod opening;
mod opponent;

pub mod pdn;
mod perft;
mod position;
mod preferences;

pub mod problem;
mod progress;
mod quiet_moves;
pub mod rating;
pub mod reason;
pub mod review;
mod rules;
mod score;
mod search;
pub mod setup;
mod square;
mod tables;
mod tags;
pub mod terms;
#[cfg(test)]
mod tests;
mod time_control;
mod tree;
mod written;

pub use annotation::Mark;
pub use clocks::Clocks;
pub use fen::FenError;
pub use game::{Game, IllegalMove, Outcome};
pub use index::{Continuation, Findings, PositionIndex, PositionKey};
pub use level::Computer;
pub(crate) use moves::MOST_HOPS;
pub use moves::{Captures, Move, Objection};
pub use perft::perft;
pub use position::{Colour, Piece, Position, Rank};
pub use preferences::{CheckersPreferences, ModeChoice, ProblemSet};
pub use progress::{Attempt, Mistake, ProblemProgress, Recall};
pub use rules::{Criterion, Crowning, Endgame, EndgameLimit, MenCapture, Notation, Rules};
pub use square::Square;
pub use tags::{ID_TAG, OWN_TAGS, Tags};
pub use time_control::TimeControl;
pub use tree::{GameTree, NodeId, Note, NotePlace};
pub use written::WrittenMove;

/// The computer player, for the program, its trainer and its match runner. It is not offered.
pub mod engine {
    pub use super::ballot::Ballot;
    pub use super::book::{BookMove, book_moves};
    pub use super::index::PositionIndex;
    pub use super::knowledge::{ENDINGS_AHEAD, Knowledge};
    pub use super::level::{Eyesight, Level};
    pub use super::network::{INPUTS, Inputs, NARROW, Network, SUMS, UNIT, WIDE};
    pub use super::opponent::Opponent;
    pub use super::problem::{Goal, Grade, Judgement, MISTAKE_TAG, NoProblem, Problem};
    pub use super::review::{CountedSearch, Effort, Review};
    pub use super::score::{CERTAIN, PROVEN, WIN};
    pub use super::search::{Analysis, Engine, Line, Task};
    pub use super::tables::endings::{Endings, ExactResult, MOST_PIECES};
    pub use super::tables::{
        BUILT_IN_PIECES, Material, Table, TableError, Tables, Value, Verification,
    };
}
