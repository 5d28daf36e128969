//! Pong: who plays, starting and ending a match, and entering its result.

mod input;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng};

pub use input::paddle_actions;

use super::{
    Context, Control, Effect, Effects, Entry, Focus, FormCommand, Play, Seat, SeatForm, Session,
    Setup, Sound, Stage, Summary, Table, TableCommand, WindowEvent,
};
use crate::Tab;
use crate::games::GameRng;
use crate::games::pong::{Event, Level, Pong, Sides};
use crate::scores::{Score, TableName};
use crate::store::Change;

pub enum Command {
    Form(FormCommand<Level>),
    Control(Control),
    End,
    /// Shows the table for this computer level, or for two people.
    ShowTable(Option<Level>),
    Table(TableCommand),
}

pub struct PongPlay {
    pub form: SeatForm<Level>,
    pub session: Session<Pong>,
    /// Who plays the match under way.
    pub seats: Option<Sides<Seat<Level>>>,
    pub summary: Option<Summary>,
    /// The opponent whose table is shown.
    pub shown_table: Option<Level>,
    seeds: GameRng,
    effects: Effects<Self>,
}

pub fn table(opponent: Option<Level>) -> Table {
    let (name, title) = match opponent {
        Some(level) => (format!("pong-{level}"), format!("Pong against the {level} computer")),
        None => ("pong".into(), "Pong between two people".into()),
    };
    Table { name: TableName::new(name), title, unit: "Points" }
}

impl Play for PongPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let form = SeatForm::new(Tab::Pong, &["Left", "Right"], setup.last_players);
        Self {
            shown_table: form.opponent(),
            form,
            session: Session::new(setup.field.clone(), empty_court()),
            seats: None,
            summary: None,
            seeds: GameRng::seed_from_u64(setup.seed),
            effects: Vec::new(),
        }
    }

    fn handle(&mut self, command: Command, context: &Context) -> Effects<Self> {
        match command {
            Command::Form(_) if self.session.is_under_way() => {}
            Command::Form(command) => self.fill_in(command),
            Command::Control(control) => self.session.control(control, context.now),
            Command::End => self.end(context),
            Command::ShowTable(opponent) => self.shown_table = opponent,
            Command::Table(command) => {
                self.effects.push(command.effect(context.scores, Command::Table))
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self> {
        match event {
            WindowEvent::Frame => {
                for event in self.session.advance(context) {
                    self.effects.extend([Effect::Sound(sound(event)), Effect::Animate(event)]);
                }
            }
            WindowEvent::Leave => self.session.pause(),
            WindowEvent::Close => self.end(context),
            WindowEvent::File(_) => self.effects.push(Effect::opens_no_files()),
        }
        std::mem::take(&mut self.effects)
    }

    fn focus(&self) -> Focus {
        if self.session.stage() == Stage::Waiting { self.form.focus() } else { Focus::Canvas }
    }
}

impl PongPlay {
    fn fill_in(&mut self, command: FormCommand<Level>) {
        let opponent = self.form.opponent();
        let seats = self.form.handle(command, Command::Form, &mut self.effects);
        if self.form.opponent() != opponent {
            self.shown_table = self.form.opponent();
        }
        if let Some([left, right]) = seats.as_deref() {
            self.start(Sides { left: left.clone(), right: right.clone() });
        }
    }

    fn start(&mut self, seats: Sides<Seat<Level>>) {
        let computers = Sides::from_fn(|side| seats[side].level());
        self.session.begin(Pong::new(self.seeds.next_u64(), computers));
        self.seats = Some(seats);
        self.summary = None;
        self.shown_table = self.form.opponent();
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    /// Enters the leader, and sets the court back to 0 to 0.
    fn end(&mut self, context: &Context) {
        let Some(seats) = self.seats.take() else { return };
        self.session.finish();
        let points = self.session.game().points();
        let (result, entry) = match self.session.game().leader() {
            None => (format!("A tie at {} all.", points.left), Entry::Tie),
            Some(side) => {
                let loser = side.other();
                let result =
                    format!("{} wins, {} to {}.", seats[side], points[side], points[loser]);
                (result, self.enter(&seats[side], points[side], seats[loser].level(), context))
            }
        };
        self.summary = Some(Summary { headline: "Match over", result, entry });
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    fn enter(
        &mut self,
        winner: &Seat<Level>,
        points: u32,
        opponent: Option<Level>,
        context: &Context,
    ) -> Entry {
        let Seat::Person(name) = winner else { return Entry::Computer };
        let table = table(opponent).name;
        let score = Score::new(name.clone(), points);
        let entry = Entry::judge(context.scores, &table, &score, self.session.was_slowed());
        if entry.is_sent() {
            self.effects.push(Effect::Score(Change::Record(table, score)));
        }
        self.shown_table = opponent;
        self.effects.push(Effect::Sound(Sound::Win));
        entry
    }
}

pub fn empty_court() -> Pong {
    Pong::new(0, Sides::default())
}

fn sound(event: Event) -> Sound {
    match event {
        Event::Served => Sound::Launch,
        Event::Wall(_) => Sound::Wall,
        Event::Returned(..) => Sound::Hit,
        Event::Point(..) => Sound::Point,
    }
}
