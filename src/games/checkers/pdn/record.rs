//! What the library offers of PDN.

use std::fmt;

use super::{ParsedGame, PdnError, games};
use crate::games::checkers::{Game, GameTree, NodeId};

/// One game of a PDN file, with its tags, comments and variations. It shows as PDN 3.0, and
/// keeps all of these.
#[derive(Clone, Debug)]
pub struct Record {
    tree: GameTree,
    fault: Option<String>,
}

/// Reads every game in `text`. A game with an illegal move is read as far as that move.
/// Games that name no rules are read by those under which most of them are legal.
///
/// # Errors
/// If there is no game, or the text is past a limit that no real file reaches.
pub fn read(text: &str) -> Result<Vec<Record>, PdnError> {
    let record = |ParsedGame { tree, plies, fault, .. }| Record {
        tree,
        fault: fault.map(|fault| format!("ply {}: {fault}", plies + 1)),
    };
    games(text).map(|game| game.map(record)).collect()
}

impl Record {
    /// The main line, at its last position.
    pub fn game(&self) -> Game {
        self.tree.line(self.tree.main_line_end())
    }

    /// Why the main line stops short of what the file has, if it does.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// The value of a tag such as `Event`, in any letter case; none if it is blank.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tree.tags.get(name)
    }

    /// Sets a tag. It tells whether it did: a name has only letters, digits and `_`, and the
    /// tags that say how the game begins cannot be changed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> bool {
        self.tree.tags.edit(name, value)
    }

    /// The comment after `ply` plies of the main line, which may be empty.
    pub fn comment(&self, ply: usize) -> String {
        self.node(ply).map(|node| self.tree.comment(node)).unwrap_or_default()
    }

    /// Replaces that comment. It tells whether the main line has so many plies.
    pub fn set_comment(&mut self, ply: usize, text: &str) -> bool {
        self.node(ply).inspect(|&node| self.tree.set_comment(node, text)).is_some()
    }

    fn node(&self, ply: usize) -> Option<NodeId> {
        self.tree.path(self.tree.main_line_end()).get(ply).copied()
    }
}

/// All of the game's moves, and its result if it has ended.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let tags = GameTree::new(game.plies()[0].position, game.captures()).tags;
        let mut tree = GameTree::of_line(game, tags);
        tree.update_result();
        Self { tree, fault: None }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tree.fmt(f)
    }
}
