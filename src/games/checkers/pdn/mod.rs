//! Portable Draughts Notation: read as files really are, and written as PDN 3.0.
//!
//! ```
//! use arcade::games::checkers::pdn;
//!
//! let mut games = pdn::read(r#"[Black "Ada"] 1. 11-15 {Old Faithful} 23-19 (22-18) *"#)?;
//! assert_eq!((games[0].tag("Black"), games[0].game().ply()), (Some("Ada"), 2));
//! games[0].set_comment(1, "Sound");
//! assert!(games[0].to_string().ends_with("1. 11-15 {Sound} 1... 23-19 (1... 22-18) *\n"));
//! # Ok::<(), pdn::PdnError>(())
//! ```

// Text becomes tokens (`tokens`), tokens become one game's items (`reader`), and the items become
// a `GameTree` (`build`) once its tags (`header`) and its moves (`resolve`) are understood.
mod build;
mod error;
mod header;
mod items;
#[cfg(test)]
mod properties;
mod reader;
mod record;
mod resolve;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

use std::ops::Range;

use super::{Colour, GameTree};
use crate::games::checkers::pdn::reader::SizeLimits;
use reader::Reader;

pub use error::PdnError;
pub use error::{Fault, LONGEST_COMMENT, Oversize};
pub use record::{Record, read};
pub use resolve::{one_move, push_moves};

/// One game of a file.
#[derive(Clone, Debug)]
pub struct ParsedGame {
    pub tree: GameTree,
    /// How many plies of the main line are legal.
    pub plies: usize,
    /// What is wrong with the ply after those.
    pub fault: Option<Fault>,
    /// Where it stands in the text.
    pub span: Range<usize>,
    /// Whether all of it could be read as English checkers, though a move may be illegal.
    pub is_understood: bool,
}

impl ParsedGame {
    /// The game as PDN 3.0. One that is not understood, or would grow past a limit, comes out as it
    /// stands in `text`, so that nothing is lost and nothing looks sounder than it is.
    pub fn tidy(&self, text: &str) -> String {
        let tidied = self.is_understood.then(|| self.tree.to_pdn().ok()).flatten();
        tidied.unwrap_or_else(|| format!("{}\n", text[self.span.clone()].trim()))
    }

    /// Where the fault is, as a score sheet has it.
    pub fn place_of_fault(&self) -> String {
        place_of_ply(self.tree.first_ply() + self.plies)
    }
}

/// Such as "White's move 14". Black's move 1 is ply 0.
pub(crate) fn place_of_ply(ply: usize) -> String {
    format!("{}’s move {}", Colour::BOTH[ply % 2], ply / 2 + 1)
}

/// Whether `text` is what the bytes of a picture or a program give. Those have moves by chance.
fn is_binary(text: &str) -> bool {
    let sample = text.chars().take(1000);
    let is_control = |letter: &char| matches!(letter, '\u{1}'..='\u{8}' | '\u{E}'..='\u{19}');
    50 * sample.clone().filter(is_control).count() > sample.count()
}

/// The games in `text`, one at a time. Nothing follows an error.
pub(crate) fn games(text: &str) -> impl Iterator<Item = Result<ParsedGame, PdnError>> {
    let mut games = Games::default();
    std::iter::from_fn(move || games.next(text))
}

/// The one game that Arcade itself saved as `text`, however large it has grown.
pub(crate) fn saved_game(text: &str) -> Result<ParsedGame, PdnError> {
    let game = Reader::new(text, 0, SizeLimits::Ignored).game()?;
    game.map(build::game).ok_or(PdnError::NoGames)
}

/// A place between two games of a text, for reading that is done a little at a time.
#[derive(Default)]
pub struct Games {
    offset: usize,
    has_ended: bool,
}

impl Games {
    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn next(&mut self, text: &str) -> Option<Result<ParsedGame, PdnError>> {
        if self.has_ended {
            return None;
        }
        let game = match Reader::new(text, self.offset, SizeLimits::Enforced).game() {
            _ if self.offset == 0 && is_binary(text) => Some(Err(PdnError::NoGames)),
            Ok(Some(game)) => Some(Ok(build::game(game))),
            Ok(None) if self.offset == 0 => Some(Err(PdnError::NoGames)),
            Ok(None) => None,
            Err(error) => Some(Err(error)),
        };
        match &game {
            Some(Ok(game)) => self.offset = game.span.end,
            _ => self.has_ended = true,
        }
        game
    }
}
