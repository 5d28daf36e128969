//! Breakout: the player, the level set, keeping the unfinished game, and entering its score.

mod input;
mod sounds;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng};

use super::save_slot::SaveSlot;
use super::{
    Context, Control, Effect, Effects, Ending, Entry, Focus, FormCommand, Play, Question, Seat,
    SeatForm, Session, Setup, Stage, Summary, Table, TableCommand, WindowEvent,
};
use crate::Tab;
use crate::games::GameRng;
use crate::games::breakout::{self, Breakout, Phase};
use crate::physics::Vector;
use crate::platform::{Job, Source, Waker};
use crate::scores::{Name, Score, TableName};
use crate::store::imports::{self, ImportError};
use crate::store::{self, Change, GameId, Places, SavedBreakout, SavedGames, Scores, Set};
use crate::text::counted;

pub enum Command {
    Form(FormCommand),
    Control(Control),
    AskToEnd,
    End,
    OpenSet(Source),
    ChooseBuiltInSet,
    /// Ends the game under way, for this set.
    EndFor(Set),
    OfferOtherGame,
    SwitchGame,
    Table(TableCommand),
}

pub enum Event {
    Began,
    InPlay(breakout::Event),
    Scored { place: Vector, points: u32 },
}

/// Who plays the game under way, and which game it is.
struct Run {
    id: Option<GameId>,
    player: Name,
}

pub struct BreakoutPlay {
    pub form: SeatForm,
    pub session: Session<Breakout>,
    pub set: Set,
    pub summary: Option<Summary>,
    pub slot: SaveSlot<SavedBreakout>,
    run: Option<Run>,
    reading: Option<Job<Result<Set, ImportError>>>,
    wake: Waker,
    seeds: GameRng,
    effects: Effects<Self>,
}

impl Play for BreakoutPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let set = Set::built_in();
        let mut play = Self {
            form: SeatForm::new(Tab::Breakout, &["Name"], setup.last_players),
            session: Session::new(setup.field.clone(), Breakout::new(0, set.levels.clone())),
            set,
            summary: None,
            slot: SaveSlot::new(setup.load()),
            run: None,
            reading: None,
            wake: setup.wake.clone(),
            seeds: GameRng::seed_from_u64(setup.seed),
            effects: Vec::new(),
        };
        if let Some(saved) = play.slot.saved().cloned() {
            play.restore(saved);
        }
        play
    }

    fn handle(&mut self, command: Command, context: &Context) -> Effects<Self> {
        match command {
            Command::Form(_) if self.session.is_under_way() => {}
            Command::Form(command) => {
                let seats = self.form.handle(command, Command::Form, &mut self.effects);
                if let Some([Seat::Person(player)]) = seats.as_deref() {
                    self.start(player.clone());
                }
            }
            Command::Control(control) => self.session.control(control, context.now),
            Command::AskToEnd => self.ask_to_end(),
            Command::End => self.end(context),
            Command::OpenSet(source) => self.open(source),
            Command::ChooseBuiltInSet => self.choose(Set::built_in()),
            Command::EndFor(set) => {
                self.end(context);
                self.choose(set);
            }
            Command::OfferOtherGame => {
                self.effects.extend(self.slot.offer_other(describe, Command::SwitchGame));
            }
            Command::SwitchGame => self.switch_game(context),
            Command::Table(command) => {
                self.effects.push(command.effect(context.scores, Command::Table))
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self> {
        match event {
            WindowEvent::Enter if self.session.is_under_way() => {}
            WindowEvent::Enter => self.form.offer(context.names),
            WindowEvent::Frame => {
                self.advance(context);
                self.collect_set();
            }
            WindowEvent::Leave | WindowEvent::Close => self.session.pause(),
            WindowEvent::File(source) => self.open(source),
        }
        self.end_or_save(context);
        std::mem::take(&mut self.effects)
    }

    fn is_unfinished(&self) -> bool {
        self.session.is_under_way() || self.slot.has_other()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<SavedGames<SavedBreakout>>(places).has_unfinished()
    }

    fn focus(&self) -> Focus {
        if self.session.stage() == Stage::Waiting { self.form.focus() } else { Focus::Canvas }
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some()
    }
}

impl BreakoutPlay {
    pub fn table(&self, scores: &Scores) -> Table {
        let (name, title) = match &self.set.id {
            Some(id) => (scores.table_of_set(id), format!("the level set “{}”", id.name)),
            None => (TableName::new("breakout"), "Breakout".into()),
        };
        Table { name, title, unit: "Points" }
    }

    fn start(&mut self, player: Name) {
        self.session.begin(Breakout::new(self.seeds.next_u64(), self.set.levels.clone()));
        self.seat(Run { id: Some(GameId::fresh()), player });
    }

    fn restore(&mut self, saved: SavedBreakout) {
        let game = Breakout::resume(self.seeds.next_u64(), saved.progress);
        self.session.restore(game, saved.was_slowed);
        self.set = saved.set;
        self.seat(Run { id: saved.id, player: saved.player });
    }

    fn seat(&mut self, run: Run) {
        self.form.show(0, run.player.as_str(), None);
        self.run = Some(run);
        self.summary = None;
        self.effects.extend([Effect::Animate(Event::Began), Effect::Focus(Focus::Canvas)]);
    }

    /// A click that was meant for the game can land on the button.
    fn ask_to_end(&mut self) {
        let text = "Your score so far will count, but you cannot go on with this game.";
        let question = Question::new("End this game?", text, "Keep playing");
        self.effects.push(Effect::Ask(question.choice("End it", Command::End)));
    }

    fn advance(&mut self, context: &Context) {
        let score_before = self.session.game().score();
        let events = self.session.advance(context);
        let game = self.session.game();
        let mut last_break = None;
        for event in events {
            if self.session.is_under_way() {
                self.effects.push(Effect::Sound(sounds::of_event(event, game)));
            }
            if let breakout::Event::Broke(place, _) = event {
                last_break = Some(place);
            }
            self.effects.push(Effect::Animate(Event::InPlay(event)));
        }
        if let Some(place) = last_break
            && game.phase() == Phase::Playing
        {
            let points = game.score().saturating_sub(score_before);
            self.effects.push(Effect::Animate(Event::Scored { place, points }));
        }
    }

    fn switch_game(&mut self, context: &Context) {
        self.session.pause();
        self.end_or_save(context);
        if let Some(saved) = self.slot.switch() {
            self.restore(saved);
        }
    }

    fn end_or_save(&mut self, context: &Context) {
        if self.session.has_run_out() {
            self.end(context);
        } else if self.session.take_save_turn(context.now)
            && let Some(run) = &self.run
        {
            let saved = SavedBreakout {
                id: run.id.clone(),
                player: run.player.clone(),
                set: self.set.clone(),
                progress: self.session.game().progress.clone(),
                was_slowed: self.session.was_slowed(),
            };
            self.effects.extend(self.slot.save_progress(saved));
        }
    }

    fn end(&mut self, context: &Context) {
        let Some(Run { player, .. }) = self.run.take() else { return };
        self.session.finish();
        let game = self.session.game();
        let reached = format!("reached level {}", game.level_number());
        let (ending, headline, feat) = match game.phase() {
            Phase::Won => (Ending::Won, "You did it!", "cleared every level".into()),
            Phase::Lost => (Ending::Lost, "Game over", reached),
            _ => (Ending::Stopped, "Game ended", reached),
        };
        let result = format!("{player} {feat}, with {}.", counted(game.score() as usize, "point"));
        let table = self.table(context.scores).name;
        let score = Score::new(player, game.score());
        let entry = Entry::judge(context.scores, &table, &score, self.session.was_slowed());
        if entry.is_sent() {
            self.effects.push(Effect::Score(match &self.set.id {
                Some(set) => Change::RecordForSet(set.clone(), score),
                None => Change::Record(table, score),
            }));
        }
        let summary = Summary::new(ending, headline, result, entry);
        self.effects.push(Effect::Sound(sounds::of_ending(summary.ending)));
        self.summary = Some(summary);
        self.effects.extend([self.slot.save(None), Effect::Focus(Focus::Canvas)]);
    }

    fn open(&mut self, source: Source) {
        let read = move || Ok(Set::from_file(source.name(), imports::level_set(&source)?));
        self.reading = Some(Job::once(&self.wake, read));
    }

    fn collect_set(&mut self) {
        let Some(result) = Job::finish(&mut self.reading) else { return };
        match result.unwrap_or_else(|failure| Err(failure.into())) {
            Ok(set) => self.choose(set),
            Err(error) => {
                self.effects
                    .push(Effect::report("The file could not be opened", format!("{error}.")));
            }
        }
    }

    fn choose(&mut self, set: Set) {
        if !self.session.is_under_way() {
            self.session.preview(Breakout::new(0, set.levels.clone()));
            self.set = set;
            self.summary = None;
            self.effects.push(Effect::Focus(self.focus()));
        } else if set.levels != self.set.levels {
            let text = format!(
                "To play “{}”, this game must end. Your score so far will count.",
                set_title(&set)
            );
            let question = Question::new("A game is under way", text, "Keep playing");
            self.effects.push(Effect::Ask(question.choice("End this game", Command::EndFor(set))));
        }
    }
}

/// Such as "Maze, 12 levels".
pub fn set_title(set: &Set) -> String {
    let name = set.id.as_ref().map_or("Arcade", |id| &id.name);
    format!("{name}, {}", counted(set.levels.count(), "level"))
}

fn describe(SavedBreakout { player, set, progress, .. }: &SavedBreakout) -> String {
    let points = counted(progress.score as usize, "point");
    format!("{player}, on level {} with {points} ({}).", progress.level + 1, set_title(set))
}
