//! What the app and a game's type ask of each other.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::Export;
use super::effect::{Effects, Focus};
use crate::field::SharedField;
use crate::net::{Invitation, StartServer};
use crate::platform::{Instant, Source, Waker};
use crate::scores::Name;
use crate::store::replay::{KeptReplays, Replay};
use crate::store::{LastPlayer, Percent, Places, SaveStore, Scores, StoreError, Stored};

/// One game's type.
pub trait Play: Sized + 'static {
    /// What a player can ask for.
    type Command;
    /// Something that happened, for the screen to animate.
    type Event;

    /// Made once, when its tab is first opened.
    fn new(setup: &mut Setup) -> Self;

    fn handle(&mut self, command: Self::Command, context: &Context) -> Effects<Self>;

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self>;

    /// Where the keyboard belongs when no widget has it.
    fn focus(&self) -> Focus;

    /// Whether a game waits here for its player.
    fn is_unfinished(&self) -> bool;

    /// The same, by the files alone, for a tab that has not been opened.
    fn has_unfinished_save(_places: &Places) -> bool {
        false
    }

    /// When it needs a frame although nothing else happens, if it does.
    fn next_frame(&self) -> Option<Instant> {
        None
    }

    /// Whether a background job is under way.
    fn is_busy(&self) -> bool {
        false
    }
}

/// What happens to a game that is no command of its own.
pub enum WindowEvent {
    /// Its tab has come into sight.
    Enter,
    /// Its tab is about to be painted.
    Frame,
    /// Time passes while it is out of sight. Only a room is told.
    Tick,
    /// The player has got this file.
    Exported(Arc<Export>, PathBuf),
    /// Its tab has gone out of sight, and may never come back.
    Leave,
    Close,
    /// A file was dropped on the window, or named on the command line.
    File(Source),
    /// The command line asks for the game's editor, on this file or else on what it had last.
    Edit(Option<PathBuf>),
    /// The player wants to race the ghost of this replay, which is one of this game.
    Race(Box<Replay>),
    /// The player has followed a link. Only a room is told.
    Join(Box<Invitation>),
}

/// The facts that a command is judged by.
pub struct Context<'a> {
    pub now: Instant,
    pub saves: &'a SaveStore,
    pub scores: &'a Scores,
    pub replays: &'a KeptReplays,
    pub speed: Percent,
    pub reduced_motion: bool,
    /// The names that were last typed in any game.
    pub names: &'a [Name],
    /// The server that Settings names, as it was typed.
    pub server: &'a str,
    /// Whether a dialog or a menu lies over the game.
    pub is_covered: bool,
}

/// What a game's type is made from.
pub struct Setup<'a> {
    pub field: &'a SharedField,
    pub wake: &'a Waker,
    pub seed: u64,
    /// None in a browser, which cannot host a room.
    pub start_server: Option<StartServer>,
    pub last_players: &'a BTreeMap<String, LastPlayer>,
    pub saves: &'a SaveStore,
    pub replays: &'a KeptReplays,
    /// What went wrong in loading, for the app to report.
    pub errors: Vec<StoreError>,
}

impl Setup<'_> {
    pub fn load<T: Stored>(&mut self) -> T {
        let (value, error) = self.saves.load();
        self.errors.extend(error);
        value
    }
}
