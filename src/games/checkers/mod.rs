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

mod fen;
mod game;
mod moves;
pub(crate) mod pdn;
mod perft;
mod position;
mod square;
#[cfg(test)]
mod tests;

pub use fen::FenError;
pub use game::{Game, IllegalMove, Outcome};
pub use moves::{Captures, Move};
pub use perft::perft;
pub use position::{Colour, Piece, Position, Rank};
pub use square::Square;
