//! What the app and a game's type ask of each other.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::daily::Challenge;
use super::effect::{Effects, Focus};
use super::{Effect, Export};
use crate::field::SharedField;
use crate::games::checkers::Rules;
use crate::helpers::Percent;
use crate::net::{Invitation, Secret, StartServer};
use crate::platform::{Instant, Source, Waker};
use crate::scores::{Name, Scores};
use crate::store::replay::{KeptReplays, Replay};
use crate::store::{LastPlayer, Places, SaveStore, StoreError, Stored};

/// One game's type.
pub trait Play: Sized + 'static {
    /// What a player can ask for.
    type Command;
    /// Something that happened, for the screen to animate.
    type Event;

    /// Made once, when its tab is first opened.
    fn new(setup: &mut Setup) -> Self;

    fn handle(&mut self, command: Self::Command, context: &Context);

    /// What it has asked of the app. The app empties this after each call.
    fn effects(&mut self) -> &mut Effects<Self>;

    /// Its tab is about to be painted.
    fn frame(&mut self, context: &Context);

    /// Its tab has come into sight.
    fn enter(&mut self, _context: &Context) {}

    /// Its tab has gone out of sight, and may never come back.
    fn leave(&mut self, _context: &Context) {}

    /// The window is closing.
    fn close(&mut self, context: &Context) {
        self.leave(context);
    }

    /// A file was dropped on the window, or named on the command line.
    fn open(&mut self, _source: Source, _context: &Context) {
        self.effects().push(Effect::opens_no_files());
    }

    /// The player has got a file that was asked for by [`Effect::Export`].
    fn exported(&mut self, _export: &Export, _path: PathBuf) {}

    /// Begins what the player has asked for from outside the tab.
    fn follow(&mut self, _errand: Errand, _context: &Context) {}

    /// Time passes while it is out of sight. Only a room is told.
    fn tick(&mut self, _context: &Context) {}

    /// That of the player's seat, if this is a room.
    fn secret_of_seat(&self) -> Option<&Secret> {
        None
    }

    /// Where the keyboard belongs when no widget has it.
    fn focus(&self) -> Focus;

    /// Whether a game waits here for its player.
    fn is_unfinished(&self) -> bool;

    /// Whether a game is under way that no file holds, so that [`Play::close`] would end it.
    fn has_unsaved_game(&self) -> bool {
        false
    }

    /// Whether a game waits by the files alone, for a tab that has not been opened.
    fn has_unfinished_save(_places: &Places) -> bool {
        false
    }

    /// How far whoever is playing has come by the files alone, for the player's page.
    fn progress(_saves: &SaveStore, _name: Option<&Name>) -> Progress {
        Progress::default()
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

/// A game's card on a player's page.
#[derive(Default)]
pub struct Progress {
    /// A line or two.
    pub summary: String,
    /// What [`Errand::Course`] leads to.
    pub course: Option<&'static str>,
}

/// A way into a game that not every game has.
pub enum Errand {
    /// Opens its editor, on this file or else on what it had last.
    Edit(Option<PathBuf>),
    /// Turns to these rules, or opens this file by them.
    UseRules(Rules, Option<PathBuf>),
    /// Races the ghost of this replay, which is one of this game.
    Race(Box<Replay>),
    /// Enters the room that a link leads to.
    Join(Box<Invitation>),
    /// Shows its ladder, its course or its journey.
    Course,
    /// Plays a day's challenge, beside the ghost of this replay if there is one.
    Daily(Box<Challenge>, Option<Box<Replay>>),
}

/// A call to a [`Play`] that is no command of its own, for those who do not know its type.
pub enum WindowEvent {
    Enter,
    Tick,
    Leave,
    Close,
    File(Source),
    Exported(Arc<Export>, PathBuf),
    Errand(Errand),
}

impl WindowEvent {
    pub fn deliver(self, play: &mut impl Play, context: &Context) {
        match self {
            Self::Enter => play.enter(context),
            Self::Tick => play.tick(context),
            Self::Leave => play.leave(context),
            Self::Close => play.close(context),
            Self::File(source) => play.open(source, context),
            Self::Exported(export, path) => play.exported(&export, path),
            Self::Errand(errand) => play.follow(errand, context),
        }
    }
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
    pub now: Instant,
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
