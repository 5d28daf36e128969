//! Peg solitaire: jump pegs over each other until one is left.
//!
//! ```
//! use arcade::games::pegs::{Board, Content, Game, Hole, View};
//!
//! struct Log(Vec<(u8, Content)>);
//! impl View for Log {
//!     fn hole_changed(&mut self, hole: Hole, content: Content) {
//!         self.0.push((hole.number(), content));
//!     }
//! }
//!
//! let (board, mut log) = (Board::triangle(), Log(Vec::new()));
//! let mut game = Game::new(board);
//! game.pick(board.hole(5)?, &mut log)?;
//! assert_eq!(log.0, [(5, Content::Empty)]);
//! # Ok::<(), arcade::games::pegs::Refusal>(())
//! ```

mod board;
mod census;
mod classes;
mod designer;
mod drawing;
mod game;
mod generator;
mod goal;
mod grade;
mod hint;
mod layouts;
mod moves;
mod problems;
mod puzzle;
mod solver;
#[cfg(test)]
mod tests;

pub use board::{Board, Hole, Jump, Pegs};
pub use census::Census;
pub use designer::{board_of, board_titles};
pub(crate) use drawing::LONGEST_SIDE;
pub use drawing::{Cell, Drawing, DrawingError, Square};
pub use game::{Content, Game, NextPick, Refusal, View};
pub use generator::Generator;
pub use goal::{Goal, WrongClass};
pub use grade::Grade;
pub use hint::{Advice, Adviser, WayBack};
pub use layouts::Starts;
pub use moves::{FewestMoves, published_record};
pub use problems::Problem;
pub use puzzle::{PegsMode, Puzzle, Solved};
