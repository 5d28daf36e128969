//! Pong: which kind is played, by whom, and starting it.

mod input;
mod mode;
mod party;
pub(super) mod replay;
pub(super) mod result;
pub(super) mod sounds;
#[cfg(test)]
mod tests;

pub use input::{paddle_actions, steer_alone};
use rand::{Rng, SeedableRng};
use replay::PongStart;
use strum::VariantArray;

use super::{
    Context, Control, Effect, Effects, Errand, Focus, FormCommand, Play, Progress, Route, Seat,
    SeatForm, Session, Setup, Stage, Summary, TableCommand,
};
use crate::games::GameRng;
pub use crate::games::pong::Mode;
use crate::games::pong::party::{self as for_four, Party};
use crate::games::pong::{self, Handicap, Level, Pong, Rival, Side, Sides};
use crate::helpers::Tab;
use crate::language::tr;
use crate::net::RoomGame;
use crate::play::{SeatTitle, shown_player, shown_rival};
use crate::scores::{Ladder, Name};
use crate::store::{Choices, SaveStore};

pub enum Command {
    /// The form of a match for two, or of a party.
    Form(FormCommand<Level>),
    /// The form of the games for one.
    SoloForm(FormCommand),
    SetMode(Mode),
    SetPaddles([Handicap; 2]),
    PlayAFriend,
    ChooseRival(Rival),
    Control(Control),
    End,
    /// Shows the table for this computer level, or for two people.
    ShowTable(Option<Level>),
    Table(TableCommand),
}

pub enum Event {
    Match(pong::Event),
    Party(for_four::Event),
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
    /// Those of the left and the right seat, in a match for two.
    pub paddles: [Handicap; 2],
    pub party_form: SeatForm<Level>,
    pub party: Session<Party>,
    pub party_seats: Vec<Seat<Level>>,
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
        let form =
            SeatForm::new(Tab::Pong, &[SeatTitle::Left, SeatTitle::Right], setup.last_players);
        let choices: Choices = setup.load();
        Self {
            mode: choices.pong,
            paddles: choices.paddles,
            party_form: SeatForm::new(Tab::Pong, &party::SEATS, setup.last_players),
            party: Session::new(setup.field.clone(), party::demonstration()),
            party_seats: Vec::new(),
            shown_table: form.opponent(),
            form,
            solo_form: SeatForm::new(Tab::Pong, &[SeatTitle::Name], setup.last_players),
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
            Command::Control(control) if self.mode == Mode::Party => {
                self.party.control(control, context.now)
            }
            Command::Control(control) => self.session.control(control, context.now),
            Command::End => self.end(context),
            Command::ShowTable(opponent) => self.shown_table = opponent,
            Command::Table(command) => self.effects.push(command.effect(context, Command::Table)),
            _ if self.is_unfinished() => {}
            Command::Form(command) if self.mode == Mode::Party => self.fill_in_party(command),
            Command::SetPaddles(paddles) => {
                self.paddles = paddles;
                self.effects.push(Effect::save(move |it: &mut Choices| it.paddles = paddles));
            }
            Command::Form(command) => self.fill_in(command),
            Command::SoloForm(command) => {
                let seats = self.solo_form.handle(command, Command::SoloForm, &mut self.effects);
                if let Some([Seat::Person(player)]) = seats.as_deref() {
                    self.start_solo(player.clone());
                }
            }
            Command::SetMode(mode) => {
                self.mode = mode;
                self.effects.push(Effect::save(move |it: &mut Choices| it.pong = mode));
                self.enter(context);
                if self.summary.take().is_some() {
                    self.party.preview(party::demonstration());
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
        let events: Vec<Event> = if self.mode == Mode::Party {
            self.party.advance(context, &mut self.effects).into_iter().map(Event::Party).collect()
        } else {
            self.session.advance(context, &mut self.effects).into_iter().map(Event::Match).collect()
        };
        self.effects.extend(events.into_iter().map(Effect::Animate));
        if self.session.has_run_out() || self.party.has_run_out() {
            self.end(context);
        }
    }

    fn enter(&mut self, context: &Context) {
        if !self.is_unfinished() {
            self.form.offer(context.names);
            self.party_form.offer(context.names);
            self.solo_form.offer(context.names);
        }
    }

    fn leave(&mut self, _: &Context) {
        self.session.pause();
        self.party.pause();
    }

    fn follow(&mut self, errand: Errand, context: &Context) {
        if let Errand::Course = errand {
            self.handle(Command::SetMode(Mode::Ladder), context);
        }
    }

    fn progress(saves: &SaveStore, name: Option<&Name>) -> Progress {
        let (ladder, _): (Ladder, _) = saves.load();
        let rungs = name.map_or(0, |name| ladder.rungs_of(name)).min(Rival::VARIANTS.len());
        let beaten = tr!(
            "{rungs} of {n} rival beaten" | "{rungs} of {n} rivals beaten" % Rival::VARIANTS.len(),
            rungs
        );
        let summary = Rival::VARIANTS
            .get(rungs)
            .map_or(beaten.clone(), |next| format!("{beaten}\n{}", tr!("Next: {next}", next)));
        Progress { summary, course: Some(tr!("Ladder")) }
    }

    fn close(&mut self, context: &Context) {
        self.end(context);
    }

    fn focus(&self) -> Focus {
        match self.stage() {
            Stage::Waiting if self.mode == Mode::Party => self.party_form.focus(),
            Stage::Waiting if self.mode.is_solo() => self.solo_form.focus(),
            Stage::Waiting => self.form.focus(),
            _ => Focus::Canvas,
        }
    }

    fn has_unsaved_game(&self) -> bool {
        self.is_unfinished()
    }

    fn is_unfinished(&self) -> bool {
        self.session.is_under_way() || self.party.is_under_way()
    }
}

impl PongPlay {
    fn stage(&self) -> Stage {
        if self.mode == Mode::Party { self.party.stage() } else { self.session.stage() }
    }

    /// How many rivals the typed player has beaten.
    pub fn rungs(&self) -> usize {
        match self.solo_form.entries()[0].seat() {
            Ok(Seat::Person(player)) => self.ladder.rungs_of(&player),
            _ => 0,
        }
    }

    /// The rivals that the typed player has beaten, and the next.
    pub fn rivals_reached(&self) -> &'static [Rival] {
        &Rival::VARIANTS[..Rival::VARIANTS.len().min(self.rungs() + 1)]
    }

    /// Whom the next match on the ladder is against.
    pub fn next_rival(&self) -> Rival {
        let reached = self.rivals_reached();
        let chosen = self.chosen_rival.filter(|rival| reached.contains(rival));
        chosen.or(reached.last().copied()).unwrap_or(Rival::Snail)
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
            paddles: self.paddles,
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
            None => (PongStart::Rally { seed }, super::seat_names::RALLY_PARTNER.into()),
        };
        let names = Sides { left: player.to_string(), right: opponent };
        let people = Sides { left: Some(player), right: None };
        self.start(start, Lineup { names, people, rival, level: None });
    }

    /// `lineup` comes with the names that are stored, and keeps those that are shown.
    fn start(&mut self, start: PongStart, mut lineup: Lineup) {
        let players = Side::BOTH.map(|side| lineup.names[side].clone()).into();
        let right = if self.mode.is_solo() { shown_rival } else { shown_player };
        lineup.names =
            Sides { left: shown_player(&lineup.names.left), right: right(&lineup.names.right) };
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
