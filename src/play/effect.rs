//! What a game's type asks the app to do.

use super::Export;
use super::online::RoomNews;
use super::sound::Sound;
use crate::games::checkers::Rules;
use crate::helpers::text::capitalised;
use crate::helpers::{Day, Tab};
use crate::language::tr;
use crate::net::RoomGame;
use crate::platform::Source;
use crate::scores::Setback;
use crate::scores::{Change, DailyFeats, Feat, Name};
use crate::store::replay::{Keep, Replay, ReplayGame};
use crate::store::{LastPlayer, SaveRequest, Stored};

/// `C` is the game's command, and `E` its event.
pub enum Effect<C, E> {
    Score(Change),
    Save(SaveRequest),

    /// Offer this player for this seat next time.
    Remember(String, LastPlayer),
    /// Offer these names in the other games.
    OfferNames(Vec<Name>),
    Sound(Sound),
    Animate(E),
    Focus(Focus),
    Ask(Question<C>),
    Report(Notice),
    /// Put this text on the clipboard.
    Copy(String),
    KeepReplay(Box<Keep>),
    /// Write a file for the player to keep.
    Export(Box<Export>),
    Go(Route),
    /// Tell Your games.
    Room(RoomNews),
}

/// A way into the viewer of replays or a room, or out of it.
pub enum Route {
    /// Opens the viewer, on this file if there is one.
    Viewer(Option<Source>),
    /// Hands this file to the viewer of its own game.
    ViewerOf(ReplayGame, Source),
    /// Makes this the game that lies behind the viewer.
    Behind(Tab),
    /// Closes the viewer, and races this replay's ghost in its game.
    Race(Box<Replay>),
    Back,
    /// Opens the place where a room is made.
    Lobby(RoomGame),
    /// That of Checkers, with these rules chosen.
    CheckersLobby(Rules),
    /// Opens Today, on this day.
    Today(Day),
    /// Opens the page of Settings that builds the largest checkers tables.
    Tables,
    /// Closes the room, and hands its game this file if there is one.
    LeaveRoom(Option<Source>),
}

/// Effects, in the order in which they are to be carried out.
pub type Effects<G> = Vec<Effect<<G as super::Play>::Command, <G as super::Play>::Event>>;

impl<C, E> Effect<C, E> {
    pub fn report(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Report(Notice::new(title, text))
    }

    /// Reports `cause` as a sentence.
    pub fn refusal(title: &str, cause: impl std::fmt::Display) -> Self {
        Self::report(title, format!("{}.", capitalised(&cause.to_string())))
    }

    /// `change` is given what the file holds at the time of saving.
    pub fn save<T: Stored>(change: impl Fn(&mut T) + Send + Sync + 'static) -> Self {
        Self::Save(SaveRequest::new(change))
    }

    /// For a day's challenge that has just been met.
    pub fn feat(day: Day, game: Tab, cost: u32, was_helped: bool) -> Self {
        let feat = Feat { cost, was_helped, was_on_time: day == crate::platform::this_day() };
        Self::save(move |feats: &mut DailyFeats| feats.meet(day, game, feat))
    }

    pub fn setback(day: Day, game: Tab, setback: Setback) -> Self {
        Self::save(move |feats: &mut DailyFeats| feats.suffer(day, game, setback))
    }

    /// Asks before `end` ends a run, because a click that was meant for the game can land on the button.
    pub fn ask_to_end(end: C) -> Self {
        let text = tr!("Your score so far will count, but you cannot go on with this game.");
        Self::Ask(
            Question::new(tr!("End this game?"), text, tr!("Keep playing"))
                .choice(tr!("End it"), end),
        )
    }

    pub fn no_ghost(cause: impl std::fmt::Display) -> Self {
        Self::Report(Notice::no_ghost(cause))
    }

    /// What a game that opens no files says to one.
    pub fn opens_no_files() -> Self {
        Self::report(
            tr!("This game opens no files"),
            tr!(
                "Breakout opens level sets, Checkers opens PDN files, and Pegs opens boards. Go to that tab first. A file whose name ends in .replay opens anywhere."
            ),
        )
    }
}

/// Where the keyboard goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Canvas,
    /// The name field of the seat with this index.
    Seat(usize),
    /// As `Seat`, for a name that must be mended before a game can start.
    BadName(usize),
}

/// A message that waits for OK.
#[derive(Clone, Debug)]
pub struct Notice {
    pub title: String,
    pub text: String,
}

impl Notice {
    pub fn no_ghost(cause: impl std::fmt::Display) -> Self {
        Self::new(
            tr!("There is no ghost to race"),
            tr!("Its replay cannot be played: {cause}.", cause = cause.to_string()),
        )
    }

    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into() }
    }
}

/// A dialog whose answer is a command.
pub struct Question<C> {
    pub title: String,
    pub text: String,
    pub choices: Vec<Choice<C>>,
    /// The answer that does nothing.
    pub cancel: &'static str,
    /// The index of the choice that Enter takes. With none it cancels, and so destroys nothing.
    pub usual: Option<usize>,
}

pub struct Choice<C> {
    pub label: &'static str,
    pub command: C,
}

impl<C> Question<C> {
    /// Asks before `go_on` ends a game of a kind that is never saved.
    pub fn to_end_unsaved_game(go_on: C) -> Self {
        let text = tr!("It cannot be kept for later. Its score so far will count.");
        Self::new(tr!("A game is under way"), text, tr!("Keep playing"))
            .choice(tr!("End it"), go_on)
    }

    pub fn new(title: impl Into<String>, text: impl Into<String>, cancel: &'static str) -> Self {
        Self { title: title.into(), text: text.into(), choices: Vec::new(), cancel, usual: None }
    }

    /// Adds the choice that Enter takes. It must be one that loses nothing.
    pub fn usual_choice(mut self, label: &'static str, command: C) -> Self {
        self.usual = Some(self.choices.len());
        self.choice(label, command)
    }

    pub fn choice(mut self, label: &'static str, command: C) -> Self {
        self.choices.push(Choice { label, command });
        self
    }
}
