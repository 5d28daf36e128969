//! The events of the games of checkers that are played here, and a game's title on screen.

use super::shown_player;
use crate::games::checkers::GameTree;
use crate::language::tr;

pub(super) const GAME: &str = "Arcade game";
pub(super) const MATCH: &str = "Arcade match";
/// Such a game counts in no record.
pub(super) const PLAYED_ON: &str = "Arcade game from a position";
pub(super) const ONLINE: &str = "Online game";

/// An Event tag, in the player's language if Arcade has written it.
pub fn shown_event(stored: &str) -> &str {
    match stored {
        GAME => tr!("Arcade game"),
        MATCH => tr!("Arcade match"),
        PLAYED_ON => tr!("Arcade game from a position"),
        ONLINE => tr!("Online game"),
        other => other,
    }
}

pub fn shown_title(game: &GameTree) -> String {
    let mut tags = game.tags.clone();
    for side in ["Black", "White"] {
        if let Some(name) = game.tags.get(side) {
            tags.set(side, &shown_player(name));
        }
    }
    if let Some(event) = game.tags.get("Event") {
        tags.set("Event", shown_event(event));
    }
    tags.title(game.rules())
}
