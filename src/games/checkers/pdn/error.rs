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
    #[error("line {0}: brackets are nested more than {DEEPEST} deep")]
    TooDeep(usize),
    /// A comment is too long.
    #[error("line {0}: a comment is longer than {most} KiB", most = LONGEST_COMMENT >> 10)]
    LongComment(usize),
    /// A game has too much text.
    #[error("line {0}: a game is larger than {most} MiB", most = LARGEST_GAME >> 20)]
    LargeGame(usize),
    /// A game has too many moves.
    #[error("line {0}: a game has more than {MOST_MOVES} moves")]
    TooManyMoves(usize),
    /// The text has neither tags nor moves.
    #[error(
        "this is no PDN: no game was found; PDN has tags such as [Event \"…\"] and moves such as 11-15"
    )]
    NoGames,
}

/// Why a game must not be written: it would be refused when it is read again.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Oversize {
    #[error("variations cannot lie more than {DEEPEST} inside each other")]
    Depth,
    #[error("a game cannot have more than {MOST_MOVES} moves, with its variations")]
    Moves,
    #[error("a game cannot have more than {most} MiB of text", most = LARGEST_GAME >> 20)]
    Text,
}

/// Why a game cannot be played through.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("this is {0}, which Arcade does not play")]
    Variant(String),
    #[error("{second} moves first, but in {rules} {first} does; {OTHER_RULES}",
        rules = .0.title(), first = .0.first_mover(), second = .0.first_mover().other())]
    WrongSideFirst(Rules),
    #[error("square {0} is not on the board of {rules}; {OTHER_RULES}", rules = .1.title())]
    LargerBoard(u8, Rules),
    #[error("its squares have letters, and those of {rules} have numbers; {OTHER_RULES}", rules = .0.title())]
    Letters(Rules),
    #[error("the FEN tag is wrong: {0}")]
    Fen(#[from] FenError),
    #[error("{0} is not legal{why}; {moves}", why = reason(*.1), moves = listed("the legal moves are", .2))]
    Illegal(WrittenMove, Option<Objection>, Vec<Move>),
    #[error("{0} is ambiguous, and no later move settles it; {routes}", routes = listed("it could be", .1))]
    Ambiguous(WrittenMove, Vec<Move>),
    #[error("“{0:.20}” cannot be read; expected a move such as {examples}", examples = .1.example_moves())]
    NotAMove(String, Rules),
    #[error("a comment that opens with {{ is never closed")]
    OpenComment,
    #[error("a round bracket is never closed")]
    OpenBracket,
    #[error("a position that is set up in the game is wrong: {0}")]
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

const OTHER_RULES: &str = "a game of other rules needs a GameType tag here";

fn reason(objection: Option<Objection>) -> String {
    objection.map_or(String::new(), |objection| format!(", since {objection}"))
}

fn listed(lead: &str, moves: &[Move]) -> String {
    if moves.is_empty() {
        return "there is no legal move".into();
    }
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    format!("{lead} {}", moves.join(", "))
}
