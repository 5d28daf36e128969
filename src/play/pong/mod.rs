//! Pong: which kind is played, by whom, and starting it.

mod input;
mod mode;
pub(super) mod replay;
pub(super) mod result;
pub(super) mod sounds;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng};
use strum::VariantArray;

use super::{
    Context, Control, Effect, Effects, Focus, FormCommand, Play, Route, Seat, SeatForm, Session,
    Setup, Stage, Summary, TableCommand,
};
use crate::games::GameRng;
use crate::games::pong::{Event, Level, Pong, Rival, Side, Sides};
use crate::helpers::Tab;
use crate::net::RoomGame;
use crate::scores::{Ladder, Name};
use replay::PongStart;

pub use input::{paddle_actions, steer_alone};
pub use mode::Mode;

pub enum Command {
    /// The form of a match for two.
    Form(FormCommand<Level>),
    /// The form of the games for one.
    SoloForm(FormCommand),
    SetMode(Mode),
    PlayAFriend,
    ChooseRival(Rival),
    Control(Control),
    End,
    /// Shows the table for this computer level, or for two people.
    ShowTable(Option<Level>),
    Table(TableCommand),
}

/// Who plays the game under way.
pub struct Lineup {
    pub names: Sides<String>,
    pub people: Sides<Option<Name>>,
    pub rival: Option<Rival>,
    /// The computer's level in a match for two.
    level: Option<Level>,
}

pub struct PongPlay {
    pub mode: Mode,
    pub form: SeatForm<Level>,
    pub solo_form: SeatForm,
    pub session: Session<Pong>,
    pub lineup: Option<Lineup>,
    pub summary: Option<Summary>,
    /// The opponent whose table is shown.
    pub shown_table: Option<Level>,
    ladder: Ladder,
    chosen_rival: Option<Rival>,
    seeds: GameRng,
    effects: Effects<Self>,
}

impl Play for PongPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let form = SeatForm::new(Tab::Pong, &["Left", "Right"], setup.last_players);
        Self {
            mode: Mode::Open,
            shown_table: form.opponent(),
            form,
            solo_form: SeatForm::new(Tab::Pong, &["Name"], setup.last_players),
            session: Session::new(setup.field.clone(), demonstration()),
            lineup: None,
            summary: None,
            ladder: setup.load(),
            chosen_rival: None,
            seeds: GameRng::seed_from_u64(setup.seed),
            effects: Vec::new(),
        }
    }

    fn handle(&mut self, command: Command, context: &Context) {
        match command {
            Command::Control(control) => self.session.control(control, context.now),
            Command::End => self.end(context),
            Command::ShowTable(opponent) => self.shown_table = opponent,
            Command::Table(command) => self.effects.push(command.effect(context, Command::Table)),
            _ if self.session.is_under_way() => {}
            Command::Form(command) => self.fill_in(command),
            Command::SoloForm(command) => {
                let seats = self.solo_form.handle(command, Command::SoloForm, &mut self.effects);
                if let Some([Seat::Person(player)]) = seats.as_deref() {
                    self.start_solo(player.clone());
                }
            }
            Command::SetMode(mode) => {
                self.mode = mode;
                self.enter(context);
                if self.summary.take().is_some() {
                    self.session.preview(demonstration());
                }
            }
            Command::PlayAFriend => self.effects.push(Effect::Go(Route::Lobby(RoomGame::Pong))),
            Command::ChooseRival(rival) => self.chosen_rival = Some(rival),
        }
    }

    fn effects(&mut self) -> &mut Effects<Self> {
        &mut self.effects
    }

    fn frame(&mut self, context: &Context) {
        let events = self.session.advance(context, &mut self.effects);
        self.effects.extend(events.into_iter().map(Effect::Animate));
        if self.session.has_run_out() {
            self.end(context);
        }
    }

    fn enter(&mut self, context: &Context) {
        if !self.session.is_under_way() {
            self.form.offer(context.names);
            self.solo_form.offer(context.names);
        }
    }

    fn leave(&mut self, _: &Context) {
        self.session.pause();
    }

    fn close(&mut self, context: &Context) {
        self.end(context);
    }

    fn focus(&self) -> Focus {
        match self.session.stage() {
            Stage::Waiting if self.mode.is_solo() => self.solo_form.focus(),
            Stage::Waiting => self.form.focus(),
            _ => Focus::Canvas,
        }
    }

    fn has_unsaved_game(&self) -> bool {
        self.is_unfinished()
    }

    fn is_unfinished(&self) -> bool {
        self.session.is_under_way()
    }
}

impl PongPlay {
    /// The rivals that the typed player has beaten, and the next.
    pub fn rivals_reached(&self) -> &'static [Rival] {
        let beaten = match self.solo_form.entries()[0].seat() {
            Ok(Seat::Person(player)) => self.ladder.beaten_by(&player),
            _ => 0,
        };
        &Rival::VARIANTS[..Rival::VARIANTS.len().min(usize::from(beaten) + 1)]
    }

    /// Whom the next match on the ladder is against.
    pub fn next_rival(&self) -> Rival {
        let reached = self.rivals_reached();
        let chosen = self.chosen_rival.filter(|rival| reached.contains(rival));
        chosen.or(reached.last().copied()).unwrap_or(Rival::Dozy)
    }

    fn fill_in(&mut self, command: FormCommand<Level>) {
        let opponent = self.form.opponent();
        let seats = self.form.handle(command, Command::Form, &mut self.effects);
        let level = self.form.opponent();
        if level != opponent || seats.is_some() {
            self.shown_table = level;
        }
        let Some([left, right]) = seats.as_deref() else { return };
        let seats = Sides { left, right };
        let start = PongStart::Match {
            seed: self.seeds.next_u64(),
            left: left.level(),
            right: right.level(),
            format: self.mode.format(),
        };
        let names = Sides::from_fn(|side| seats[side].to_string());
        let people = Sides::from_fn(|side| seats[side].person().cloned());
        self.start(start, Lineup { names, people, rival: None, level });
    }

    fn start_solo(&mut self, player: Name) {
        let seed = self.seeds.next_u64();
        let rival = (self.mode == Mode::Ladder).then(|| self.next_rival());
        let (start, opponent) = match rival {
            Some(rival) => (PongStart::Ladder { seed, rival }, rival.to_string()),
            None => (PongStart::Rally { seed }, "Never misses".into()),
        };
        let names = Sides { left: player.to_string(), right: opponent };
        let people = Sides { left: Some(player), right: None };
        self.start(start, Lineup { names, people, rival, level: None });
    }

    fn start(&mut self, start: PongStart, lineup: Lineup) {
        let players = Side::BOTH.map(|side| lineup.names[side].clone()).into();
        self.session.begin(&start, players);
        self.lineup = Some(lineup);
        self.summary = None;
        self.effects.push(Effect::Focus(Focus::Canvas));
    }
}

/// What plays behind the title.
fn demonstration() -> Pong {
    Pong::new(4, Sides { left: Some(Level::Hard), right: Some(Level::Hard) })
}
