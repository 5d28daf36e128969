//! A game with a friend elsewhere. [`Room`] is what Pong and Checkers share: making a room,
//! entering it, breaks, results and rematches. Each game adds its own board.

pub mod checkers;
mod entering;
pub mod pong;
mod record;
mod remote_pong;
mod result;
mod rollback;
mod stage;
mod terms_form;
mod your_games;

use record::Sighting;
pub use remote_pong::RemotePong;
pub use stage::RoomStage;
pub use terms_form::TermsForm;
pub use your_games::{RoomNews, Trouble, YourGames};

use super::{
    Context, Effect, Effects, Ending, Focus, FormCommand, Play, Question, Route, SeatForm, Setup,
    Sound, Summary, TableCommand,
};
use crate::games::checkers::Rules;
use crate::helpers::text::capitalised;
use crate::language::{Words, tr};
use crate::net::{
    Client, Failure, Invitation, Link, LocalServer, Phrase, Refusal, Request, RoomGame, Seat,
    Secret, ServerUrl, StartServer,
};
use crate::platform::{self, Instant, Source, Waker};
use crate::play::{Errand, SeatTitle};
use crate::store::RememberedRooms;

pub type RoomEffects<G> =
    Vec<Effect<Command<<G as OnlineGame>::Command>, <G as OnlineGame>::Event>>;

/// One game's part in a room.
pub trait OnlineGame: Default + 'static {
    type Command;
    type Event;

    const GAME: RoomGame;

    fn handle(&mut self, command: Self::Command, client: &Client, effects: &mut RoomEffects<Self>);

    /// The server has sent a new state.
    fn take_state(&mut self, _client: &Client, _effects: &mut RoomEffects<Self>) {}

    fn advance(&mut self, _client: &Client, _now: Instant, _effects: &mut RoomEffects<Self>) {}

    fn has_unsent_move(&self, _client: &Client) -> bool {
        false
    }

    /// A round has ended. The game adds what it has to say of it.
    fn conclude(&mut self, summary: &mut Summary, client: &Client, effects: &mut RoomEffects<Self>);

    fn sound_of(ending: Ending) -> Sound;
}

pub enum Command<C> {
    /// Its Start makes a room, or gives the player's name in one.
    Form(FormCommand),
    SetTerms(TermsForm),
    /// The player has agreed that this computer listens on the local network.
    HostHere,
    Join(Box<Invitation>),
    /// The link is to name this one of the computer's addresses.
    UseAddress(usize),
    CopyLink,
    TogglePhrases,
    /// Text that is no link was pasted.
    PasteOther,
    AskToResign,
    Send(Request),
    AskToLeave,
    Leave,
    Table(TableCommand),
    Game(C),
}

pub struct Room<G: OnlineGame> {
    pub form: SeatForm,
    /// The terms of the next room that is made here.
    pub terms: TermsForm,
    /// None in the lobby.
    pub client: Option<Client>,
    pub game: G,
    /// The result of the room's round, once it has one.
    pub summary: Option<Summary>,
    pub is_link_copied: bool,
    /// Which of [`Room::addresses`] the link names.
    pub address: usize,
    /// The time of the command or the event that is being handled.
    pub now: Instant,
    /// The round that `summary` is of.
    concluded: Option<u64>,
    host: Option<LocalServer>,
    start_server: Option<StartServer>,
    mutes_phrases: bool,
    wake: Waker,
    effects: RoomEffects<G>,
}

impl<G: OnlineGame> Play for Room<G> {
    type Command = Command<G::Command>;
    type Event = G::Event;

    fn new(setup: &mut Setup) -> Self {
        Self {
            form: SeatForm::new(G::GAME.tab(), &[SeatTitle::Name], setup.last_players),
            terms: TermsForm::default(),
            client: None,
            game: G::default(),
            summary: None,
            is_link_copied: false,
            address: 0,
            now: setup.now,
            concluded: None,
            host: None,
            start_server: setup.start_server,
            mutes_phrases: setup.load::<RememberedRooms>().mutes_phrases,
            wake: setup.wake.clone(),
            effects: Vec::new(),
        }
    }

    fn handle(&mut self, command: Self::Command, context: &Context) {
        self.now = context.now;
        match (command, &self.client) {
            (Command::Form(command), _) => self.fill_in(command, context),
            (Command::SetTerms(terms), _) => self.terms = terms,
            (Command::HostHere, _) => self.host_here(context),
            (Command::Join(invitation), _) => self.join(*invitation, context),
            (Command::TogglePhrases, _) => {
                let mutes = !self.mutes_phrases;
                self.mutes_phrases = mutes;
                self.effects.push(Effect::save(move |rooms: &mut RememberedRooms| {
                    rooms.mutes_phrases = mutes
                }));
            }
            (Command::PasteOther, _) => {
                let text = tr!("A link to a room ends in #pong/CODE or #checkers/CODE.");
                self.effects.push(Effect::report(tr!("That is not a link to a room"), text));
            }
            (Command::AskToResign, _) => self.ask_to_resign(),
            (Command::AskToLeave, _) if self.cost_of_leaving().is_some() => {
                self.ask_before_leaving(Command::Leave);
            }
            (Command::AskToLeave | Command::Leave, _) => {
                self.leave_open();
                self.effects.push(Effect::Go(Route::LeaveRoom(None)));
            }
            (Command::Table(command), _) => {
                self.effects.push(command.effect(context, Command::Table));
            }
            (_, None) => {}
            (Command::UseAddress(index), _) => {
                self.address = index;
                self.is_link_copied = false;
            }
            (Command::CopyLink, _) => {
                self.effects.extend(self.link().map(|link| Effect::Copy(link.to_string())));
                self.is_link_copied = true;
            }
            (Command::Send(request), Some(client)) => client.send(&request),
            (Command::Game(command), Some(client)) => {
                self.game.handle(command, client, &mut self.effects);
            }
        }
    }

    fn effects(&mut self) -> &mut Effects<Self> {
        &mut self.effects
    }

    fn enter(&mut self, context: &Context) {
        self.form.offer(context.names);
        self.show_address();
    }

    fn frame(&mut self, context: &Context) {
        self.follow_server(context, true);
    }

    fn tick(&mut self, context: &Context) {
        self.follow_server(context, false);
        self.effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
    }

    /// A result may have come since the last frame.
    fn close(&mut self, context: &Context) {
        self.follow_server(context, false);
        self.effects.retain(|effect| matches!(effect, Effect::Room(_) | Effect::Save(_)));
    }

    fn open(&mut self, _: Source, _: &Context) {
        let text = tr!("Leave the room first, or go to another game.");
        self.effects.push(Effect::report(tr!("No file can be opened here"), text));
    }

    fn secret_of_seat(&self) -> Option<&Secret> {
        self.client.as_ref()?.secret()
    }

    fn follow(&mut self, errand: Errand, context: &Context) {
        match errand {
            Errand::Join(invitation) => self.follow_link(invitation, context),
            Errand::UseRules(rules, _) => self.terms.rules = rules,
            Errand::Edit(_) | Errand::Race(_) | Errand::Course | Errand::Daily(..) => {}
        }
    }

    fn focus(&self) -> Focus {
        if self.stage().asks_for_name() { self.form.focus() } else { Focus::Canvas }
    }

    fn is_unfinished(&self) -> bool {
        self.client.is_some() && self.summary.is_none()
    }

    fn next_frame(&self) -> Option<Instant> {
        self.client.as_ref().map(Client::next_poll)
    }
}

impl<G: OnlineGame> Room<G> {
    /// The rules of Checkers in the room, or else in the next that is made.
    pub fn rules(&self) -> Rules {
        let client = self.client.as_ref().filter(|client| !client.is_entering());
        client.map_or(self.terms.rules, |client| client.state.terms.rules)
    }

    pub fn is_slow(&self) -> bool {
        self.client.as_ref().is_some_and(|client| client.state.terms.is_slow())
    }

    pub fn mutes_phrases(&self) -> bool {
        self.mutes_phrases
    }

    /// What this seat has said, unless the player has muted that.
    pub fn phrase_of(&self, seat: Seat) -> Option<Phrase> {
        let is_heard = !self.mutes_phrases || self.seat() == Some(seat);
        self.client.as_ref()?.player(seat)?.said.filter(|_| is_heard)
    }

    pub fn is_hosted_here(&self) -> bool {
        self.host.is_some()
    }

    /// Where this computer can be reached, if it hosts the room.
    pub fn addresses(&self) -> &[ServerUrl] {
        self.host.as_ref().map_or(&[], |host| &host.addresses)
    }

    /// The link to send.
    pub fn link(&self) -> Option<Link> {
        let link = self.client.as_ref()?.link.clone();
        let server = self.addresses().get(self.address).cloned().unwrap_or(link.server);
        Some(Link { server, ..link })
    }

    /// Whether the player has a seat in a game that has not ended.
    pub fn is_under_way(&self) -> bool {
        let is_seated_in_round =
            |client: &Client| client.seat.is_some() && client.round().is_some();
        self.client.as_ref().is_some_and(is_seated_in_round) && self.summary.is_none()
    }

    fn follow_server(&mut self, context: &Context, in_sight: bool) {
        self.now = context.now;
        let focus = self.focus();
        let Some(client) = &mut self.client else { return };
        let was_entering = client.is_entering();
        let polled = client.poll(self.now, in_sight);
        if client.was_not_stored {
            let text = tr!(
                "The server could not write it down; its disk may be full. The game stands as it \
                        did, and no clock runs until the server can write again."
            );
            self.effects.push(Effect::report(tr!("That did not count"), text));
        }
        // The last state counts also if the server has stopped right after it.
        if client.has_new_state {
            self.take_state(context);
        }
        match (polled, &self.client) {
            (Ok(()), Some(client)) if in_sight => {
                self.game.advance(client, self.now, &mut self.effects)
            }
            (Ok(()), _) => {}
            (Err(failure), _) => {
                self.report_failure(&failure, was_entering);
                self.return_to_lobby();
            }
        }
        if self.focus() != focus {
            self.effects.push(Effect::Focus(self.focus()));
        }
    }

    fn take_state(&mut self, context: &Context) {
        let Some(client) = &self.client else { return };
        if let Some(name) = client.seat.and_then(|seat| client.name(seat)) {
            self.form.show(0, name.as_str(), None);
        }
        if let Some((seat, secret)) = client
            .seat
            .zip(client.secret().cloned())
            .filter(|&(seat, _)| client.name(seat).is_some())
        {
            let sighting = Sighting {
                link: client.link.clone(),
                secret,
                seat,
                state: client.state.clone(),
                host: self.host.clone(),
            };
            self.effects.push(Effect::Room(RoomNews::Seen(Box::new(sighting))));
        }
        self.game.take_state(client, &mut self.effects);
        self.show_result(context);
    }

    fn report_failure(&mut self, failure: &Failure, was_entering: bool) {
        let title = if was_entering {
            tr!("The room cannot be entered")
        } else {
            tr!("You are out of the room")
        };
        let mut text = format!("{}.", capitalised(&failure.to_string()));
        if matches!(failure, Failure::Unreachable(..)) {
            text += "\n\n";
            text += tr!("Check the link or the server that Settings names, and your network.");
        }
        let is_room_gone =
            matches!(failure, Failure::Refused(Refusal::UnknownRoom | Refusal::Expired));
        if self.is_under_way() && !is_room_gone {
            text += "\n\n";
            text += tr!("Your seat is kept, and Your games leads back to it.");
        }
        self.effects.push(Effect::report(title, text));
    }

    /// Hands a live game of Checkers to Your games, which keeps the player's seat in it.
    fn leave_open(&mut self) {
        let stays_open = G::GAME == RoomGame::Checkers && !self.is_slow() && self.is_unfinished();
        let is_seated =
            |client: &mut Client| client.seat.is_some_and(|seat| client.name(seat).is_some());
        if let Some(client) = self.client.take_if(|client| stays_open && is_seated(client)) {
            self.effects.push(Effect::Room(RoomNews::LeftOpen(Box::new(client))));
        }
    }

    fn return_to_lobby(&mut self) {
        self.client = None;
        self.host = None;
        self.game = G::default();
        self.summary = None;
        self.concluded = None;
        self.is_link_copied = false;
        self.show_address();
    }

    fn show_address(&self) {
        match &self.client {
            Some(client) => platform::show_room(&client.link.fragment()),
            None => platform::show_place(&G::GAME.tab().key(), &G::GAME.tab().words()),
        }
    }

    fn ask_to_resign(&mut self) {
        let question = Question::new(
            tr!("Resign this game?"),
            tr!("Your friend will win."),
            tr!("Keep playing"),
        );
        self.effects
            .push(Effect::Ask(question.choice(tr!("Resign now"), Command::Send(Request::Resign))));
    }

    fn cost_of_leaving(&self) -> Option<&'static str> {
        if self.game.has_unsent_move(self.client.as_ref()?) {
            return Some(tr!("You have not sent your move, and it will be forgotten."));
        }
        let text = match G::GAME {
            RoomGame::Pong => {
                tr!("Your games leads back to it. After a minute, your friend may claim the match.")
            }
            RoomGame::Checkers => {
                tr!("The game stays open and your clock runs on. Your games leads back to it.")
            }
        };
        (self.is_under_way() && !self.is_slow()).then_some(text)
    }

    fn ask_before_leaving(&mut self, leave: Command<G::Command>) {
        let text = self.cost_of_leaving().unwrap_or_default();
        let question = Question::new(tr!("Leave this room?"), text, tr!("Stay"));
        self.effects.push(Effect::Ask(question.choice(tr!("Leave the room"), leave)));
    }
}
