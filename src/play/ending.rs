//! How a game ended.

use super::scoreboard::Entry;
use crate::language::tr;

/// The kinds of ending, each with a look and a sound of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Lost,
    /// The players stopped, or it was a draw.
    Stopped,
    NewBest,
    Won,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub ending: Ending,
    pub headline: String,
    pub result: String,
    /// A line of figures, or nothing.
    pub detail: String,
    pub entry: Entry,
    /// Of three, if the game gives stars.
    pub stars: Option<u8>,
}

impl Summary {
    /// A new best outshines any ending but a win.
    pub fn new(ending: Ending, headline: &str, result: String, entry: Entry) -> Self {
        let (ending, headline) = match entry {
            Entry::NewBest(..) if ending != Ending::Won => (Ending::NewBest, tr!("New best!")),
            _ => (ending, headline),
        };
        Self {
            ending,
            headline: headline.into(),
            result,
            detail: String::new(),
            entry,
            stars: None,
        }
    }
}
