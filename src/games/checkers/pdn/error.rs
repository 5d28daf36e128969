//! What can be wrong with a file, and with one game in it.

use crate::games::checkers::written::WrittenMove;
use crate::games::checkers::{FenError, Move, Objection, Rules};

/// How many brackets may lie inside each other.
pub const DEEPEST: usize = 100;
pub const LONGEST_COMMENT: usize = 64 << 10;
/// In bytes of text.
pub const LARGEST_GAME: usize = 1 << 20;
/// In one game, with its variations.
pub const MOST_MOVES: usize = 20_000;

/// Why a whole file is refused. The number is a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdnError {
    /// Variations lie too deep inside each other.
    TooDeep(usize),
    /// A comment is too long.
    LongComment(usize),
    /// A game has too much text.
    LargeGame(usize),
    /// A game has too many moves.
    TooManyMoves(usize),
    /// The text has neither tags nor moves.
    NoGames,
}

/// Why a game must not be written: it would be refused when it is read again.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Oversize {
    Depth,
    Moves,
    Text,
}

/// Why a game cannot be played through.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    Variant(String),
    WrongSideFirst(Rules),
    LargerBoard(u8, Rules),
    Letters(Rules),
    Fen(#[from] FenError),
    Illegal(WrittenMove, Option<Objection>, Vec<Move>),
    Ambiguous(WrittenMove, Vec<Move>),
    NotAMove(String, Rules),
    OpenComment,
    OpenBracket,
    LateSetup(FenError),
}

impl Fault {
    /// Whether the game has no position that could be shown.
    pub fn prevents_setup(&self) -> bool {
        matches!(
            self,
            Self::Variant(_)
                | Self::WrongSideFirst(_)
                | Self::LargerBoard(..)
                | Self::Letters(_)
                | Self::Fen(_)
        )
    }
}
