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
// a `GameTree` (`build`) once its rules (`game_type`, `untagged`), its tags (`header`) and its moves (`resolve`) are understood.
mod build;
mod error;
mod game_type;
mod header;
mod items;
#[cfg(test)]
mod properties;
mod reader;
mod record;
mod resolve;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_rules;
mod tokens;
mod untagged;
mod write;

use std::ops::Range;

pub use error::{DEEPEST, Fault, LARGEST_GAME, LONGEST_COMMENT, MOST_MOVES, Oversize, PdnError};
use reader::Reader;
pub use record::{Record, read};
pub use resolve::{one_move, push_moves};
pub use untagged::UntaggedRules;

use super::{GameTree, Rules, Tags};
use crate::games::checkers::pdn::reader::SizeLimits;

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
    /// Whether all of it could be read, though a move may be illegal.
    pub is_understood: bool,
    /// Whether its tags say which rules it has.
    pub names_rules: bool,
}

impl ParsedGame {
    /// The game as PDN 3.0. One that is not understood, or would grow past a limit, comes out as it
    /// stands in `text`, so that nothing is lost and nothing looks sounder than it is.
    pub fn tidy(&self, text: &str) -> String {
        let tidied = self.is_understood.then(|| self.tree.to_pdn().ok()).flatten();
        tidied.unwrap_or_else(|| format!("{}\n", text[self.span.clone()].trim()))
    }

    /// The ply at which the fault is. The first mover's move 1 is ply 0.
    pub fn ply_of_fault(&self) -> usize {
        self.tree.first_ply() + self.plies
    }
}

/// The rules of a game that Arcade has written with these tags.
pub(crate) fn rules_of(tags: &Tags) -> Rules {
    game_type::named_rules(tags).and_then(Result::ok).unwrap_or_default()
}

/// Whether `text` is what the bytes of a picture or a program give. Those have moves by chance.
fn is_binary(text: &str) -> bool {
    let sample = text.chars().take(1000);
    let is_control = |letter: &char| matches!(letter, '\u{1}'..='\u{8}' | '\u{E}'..='\u{19}');
    50 * sample.clone().filter(is_control).count() > sample.count()
}

/// The games in `text`, one at a time. Nothing follows an error.
pub(crate) fn games(text: &str) -> impl Iterator<Item = Result<ParsedGame, PdnError>> {
    games_by(text, None)
}

/// The games in `text`. `told` are the rules of those that name none, if somebody has said.
pub(crate) fn games_by(
    text: &str,
    told: Option<Rules>,
) -> impl Iterator<Item = Result<ParsedGame, PdnError>> {
    let mut games = Games::new(told);
    std::iter::from_fn(move || games.next(text))
}

/// The one game that Arcade itself saved as `text`, however large it has grown.
pub(crate) fn saved_game(text: &str) -> Result<ParsedGame, PdnError> {
    one_game(text, &UntaggedRules::Inferred(Rules::English))
}

/// The one game that is `text`, which has been within the limits before.
pub(crate) fn one_game(text: &str, untagged: &UntaggedRules) -> Result<ParsedGame, PdnError> {
    let game = Reader::new(text, 0, SizeLimits::Ignored, untagged.rules()).game()?;
    game.map(|game| build::game(game, untagged)).ok_or(PdnError::NoGames)
}

/// A place between two games of a text, for reading that is done a little at a time.
pub struct Games {
    offset: usize,
    has_ended: bool,
    /// Unless they were told, they are inferred at the first game that needs them.
    untagged: Option<UntaggedRules>,
}

impl Games {
    /// `told` are the rules of the games that name none, if somebody has said.
    pub fn new(told: Option<Rules>) -> Self {
        Self { offset: 0, has_ended: false, untagged: told.map(UntaggedRules::Told) }
    }

    /// The rules that the games so far were read by, where they named none.
    pub fn untagged(&self) -> Option<&UntaggedRules> {
        self.untagged.as_ref()
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn next(&mut self, text: &str) -> Option<Result<ParsedGame, PdnError>> {
        if self.has_ended {
            return None;
        }
        let game = match self.read(text) {
            _ if self.offset == 0 && is_binary(text) => Some(Err(PdnError::NoGames)),
            Ok(None) if self.offset == 0 => Some(Err(PdnError::NoGames)),
            game => game.transpose(),
        };
        match &game {
            Some(Ok(game)) => self.offset = game.span.end,
            _ => self.has_ended = true,
        }
        game
    }

    fn read(&mut self, text: &str) -> Result<Option<ParsedGame>, PdnError> {
        let untagged = self.untagged.as_ref().unwrap_or(&UntaggedRules::Inferred(Rules::English));
        let reader = Reader::new(text, self.offset, SizeLimits::Enforced, untagged.rules());
        let game = reader.game()?.map(|game| build::game(game, untagged));
        if self.untagged.is_none() && game.as_ref().is_some_and(|game| !game.names_rules) {
            self.untagged = Some(UntaggedRules::infer(text, self.offset));
            return self.read(text);
        }
        Ok(game)
    }
}
