//! English checkers: the rules, and the FEN and PDN notations.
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
#[doc(hidden)]
mod ballot;
#[doc(hidden)]
mod book;
mod clocks;
#[doc(hidden)]
mod endings;
#[cfg(test)]
mod engine_tests;
#[doc(hidden)]
mod evaluation;
mod fen;
mod forty_moves;
mod game;
#[doc(hidden)]
mod index;
#[doc(hidden)]
mod knowledge;
mod merge;
mod moves;
#[doc(hidden)]
mod opponent;
pub(crate) mod outline;
pub mod pdn;
mod perft;
mod position;
#[doc(hidden)]
mod problem;
#[doc(hidden)]
pub(crate) mod review;
#[doc(hidden)]
mod score;
#[doc(hidden)]
mod search;
pub(crate) mod setup;
mod square;
#[doc(hidden)]
mod tables;
mod tags;
pub(crate) mod terms;
#[cfg(test)]
mod tests;
#[doc(hidden)]
mod time_control;
mod tree;
mod written;

pub(crate) use annotation::Mark;
pub(crate) use clocks::Clocks;
pub use fen::FenError;
pub use game::{Game, IllegalMove, Outcome};
pub(crate) use index::{Continuation, Findings, PositionIndex, PositionKey};
pub use moves::{Captures, Move};
pub use perft::perft;
pub use position::{Colour, Piece, Position, Rank};
pub use square::Square;
pub(crate) use tags::Tags;
#[doc(hidden)]
pub use time_control::TimeControl;
pub(crate) use tree::{GameTree, NodeId, Note, NotePlace};
pub(crate) use written::WrittenMove;

/// The computer player, for the program, its trainer and its match runner. It is not offered.
#[doc(hidden)]
pub mod engine {
    pub use super::ballot::Ballot;
    pub use super::book::{BookMove, book_moves};
    pub use super::endings::{Builder, Ending, Endings, MOST_PIECES};
    pub use super::evaluation::{INPUTS, Inputs, NARROW, Network, SUMS, UNIT, WIDE};
    pub use super::index::PositionIndex;
    pub use super::knowledge::{ENDINGS_AHEAD, Knowledge};
    pub use super::opponent::{Level, Opponent};
    pub use super::problem::{Goal, Judgement, MISTAKE_TAG, NoProblem, Problem};
    pub use super::review::{CountedSearch, Effort, Review};
    pub use super::score::{CERTAIN, PROVEN, WIN};
    pub use super::search::{Analysis, Engine, Line, Task};
    pub use super::tables::{
        BUILT_IN_PIECES, Census, MOST_TABLE_PIECES, Material, Table, TableError, Tables, Value,
    };
}
