//! Adventure: choosing a mode, keeping a quest, and entering its score.

mod input;
mod journey;
mod replay;
pub(super) mod sounds;
#[cfg(test)]
pub(super) mod tests;

pub use journey::{Journey, JourneyCommand, Page, Scene, Visit};
use rand::{Rng, SeedableRng};
use replay::AdventureStart;

use super::daily::Task;
use super::replay::Ghost;
use super::run::Runs;
use super::{
    Context, Control, Effect, Effects, Ending, Errand, Focus, FormCommand, Play, Progress, Seat,
    SeatForm, Session, Setup, Stage, Summary, Table, TableCommand,
};
use crate::games::GameRng;
pub use crate::games::adventure::Mode;
use crate::games::adventure::journey::{Record, gardens};
use crate::games::adventure::{Adventure, Event, Phase};
use crate::helpers::Tab;
use crate::language::{Words, tr};
use crate::play::SeatTitle;
use crate::scores::{Change, Name, TableName};
use crate::store::replay::KeptReplays;
use crate::store::{Choices, Places, SaveStore, SavedQuest, SavedRun};

/// The seed of the garden that is shown before a game.
const PREVIEW: u64 = 2;

pub enum Command {
    Form(FormCommand),
    Control(Control),
    SetMode(Mode),
    NewGarden,
    Journey(JourneyCommand),
    AskToEnd,
    End,
    OfferOtherGame,
    SwitchGame,
    Table(TableCommand),
}

pub struct AdventurePlay {
    pub form: SeatForm,
    pub session: Session<Adventure>,
    pub mode: Mode,
    pub journey: Journey,
    pub ghost: Option<Ghost<Adventure>>,
    pub summary: Option<Summary>,
    /// How the last garden ended: at the gate, or at dusk.
    pub last_garden: Option<Event>,
    /// Only a quest is kept unfinished, or enters the table.
    pub quests: Runs<SavedQuest>,
    seeds: GameRng,
    effects: Effects<Self>,
}

pub fn table() -> Table {
    Table { name: TableName::new("adventure"), title: Tab::Adventure.words(), unit: tr!("Points") }
}

impl Play for AdventurePlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let mut play = Self {
            form: SeatForm::new(Tab::Adventure, &[SeatTitle::Name], setup.last_players),
            session: Session::new(setup.field.clone(), Adventure::quest(PREVIEW)),
            mode: Mode::Quest,
            journey: Journey::new(setup.load()),
            ghost: None,
            summary: None,
            last_garden: None,
            quests: Runs::new(setup),
            seeds: GameRng::seed_from_u64(setup.seed),
            effects: Vec::new(),
        };
        play.show_mode(setup.load::<Choices>().adventure, setup.replays);
        play
    }

    fn handle(&mut self, command: Command, context: &Context) {
        match command {
            Command::Form(_) if self.session.is_under_way() || self.mode == Mode::Journey => {}
            Command::Journey(command) if self.mode == Mode::Journey => {
                self.travel(command, context)
            }
            Command::Journey(_) => {}
            Command::Form(FormCommand::Start | FormCommand::PlayNow) | Command::NewGarden
                if self.mode == Mode::Wander =>
            {
                let seed = self.seeds.next_u64();
                self.begin(&AdventureStart::Wander { seed }, self.form.names());
            }
            Command::NewGarden => {}
            Command::Form(command) => {
                let seats = self.form.handle(command, Command::Form, &mut self.effects);
                if let Some([Seat::Person(player)]) = seats.as_deref() {
                    let seed = self.seeds.next_u64();
                    self.begin(&AdventureStart::Quest { seed }, vec![player.to_string()]);
                    self.quests.begin(player.clone());
                }
            }
            Command::Control(control) => self.session.control(control, context.now),
            Command::SetMode(mode) => self.set_mode(mode, context),
            Command::AskToEnd if self.mode == Mode::Quest => {
                self.effects.push(Effect::ask_to_end(Command::End))
            }
            Command::AskToEnd | Command::End if self.mode == Mode::Journey => self.show(Scene::Map),
            Command::AskToEnd | Command::End => self.end(context),
            Command::OfferOtherGame => {
                self.effects.extend(self.quests.slot.offer_other(describe, Command::SwitchGame));
            }
            Command::SwitchGame => {
                self.put_aside(context);
                self.quests.slot.switch();
                self.set_mode(Mode::Quest, context);
            }
            Command::Table(command) => self.effects.push(command.effect(context, Command::Table)),
        }
    }

    fn effects(&mut self) -> &mut Effects<Self> {
        &mut self.effects
    }

    fn enter(&mut self, context: &Context) {
        if !self.session.is_under_way() {
            self.form.offer(context.names);
        }
    }

    fn frame(&mut self, context: &Context) {
        if !self.shows_garden() {
            return;
        }
        for event in self.session.advance(context, &mut self.effects) {
            if matches!(event, Event::Dusk | Event::Passed(_)) {
                self.last_garden = Some(event);
            }
            self.effects.push(Effect::Animate(event));
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(self.session.game());
        }
        self.end_or_save(context);
    }

    fn leave(&mut self, context: &Context) {
        self.session.pause();
        self.end_or_save(context);
    }

    fn close(&mut self, context: &Context) {
        self.leave(context);
        self.keep_walk();
    }

    fn follow(&mut self, errand: Errand, context: &Context) {
        match errand {
            Errand::Race(replay) => self.race(Ghost::new(*replay), context),
            Errand::Course => self.set_mode(Mode::Journey, context),
            Errand::Daily(challenge, ghost) => {
                let Task::Garden(plan) = challenge.task else { return };
                match ghost.map(|replay| Ghost::new(*replay)).transpose() {
                    Ok(ghost) => {
                        self.visit(Visit { day: Some(challenge.day), plan }, ghost, context)
                    }
                    Err(cause) => self.effects.push(Effect::no_ghost(cause)),
                }
            }
            Errand::Edit(_) | Errand::UseRules(..) | Errand::Join(_) => {}
        }
    }

    fn progress(saves: &SaveStore, _: Option<&Name>) -> Progress {
        let journey = Journey::new(saves.load().0);
        let garden = tr!(
            "Garden {number} of {count}",
            number = journey.furthest() + 1,
            count = gardens().len()
        );
        let stars = tr!(
            "{stars} of {n} star" | "{stars} of {n} stars" % Record::MOST_STARS * gardens().len(),
            stars = journey.stars()
        );
        Progress { summary: format!("{garden}\n{stars}"), course: Some(tr!("Journey")) }
    }

    fn is_unfinished(&self) -> bool {
        self.quests.has_unfinished()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        Runs::<SavedQuest>::has_unfinished_save(places)
    }

    fn focus(&self) -> Focus {
        let needs_name = self.session.stage() == Stage::Waiting && self.mode == Mode::Quest;
        if needs_name { self.form.focus() } else { Focus::Canvas }
    }
}

impl AdventurePlay {
    /// Whether the canvas has a garden, and not the journey's map or story.
    pub fn shows_garden(&self) -> bool {
        self.mode != Mode::Journey || self.journey.scene == Scene::Garden
    }

    fn set_mode(&mut self, mode: Mode, context: &Context) {
        self.put_aside(context);
        if mode != self.mode {
            self.effects.push(Effect::save(move |it: &mut Choices| it.adventure = mode));
        }
        self.show_mode(mode, context.replays);
    }

    fn show_mode(&mut self, mode: Mode, replays: &KeptReplays) {
        self.mode = mode;
        self.journey.visit = None;
        self.summary = None;
        match mode {
            Mode::Quest => {
                self.session.preview(Adventure::quest(PREVIEW));
                self.resume_quest(replays);
            }
            Mode::Wander => self.session.preview(Adventure::wander(PREVIEW)),
            Mode::Journey if self.journey.scene == Scene::Garden => self.show(Scene::Map),
            Mode::Journey => self.show(self.journey.scene),
        }
    }

    /// Saves a quest that is under way, so that the field can be given to another game.
    fn put_aside(&mut self, context: &Context) {
        self.close(context);
        self.quests.put_aside();
        self.ghost = None;
    }

    /// Keeps the replay of any game but a quest, whether it has ended or is being left.
    fn keep_walk(&mut self) {
        if self.session.game().quest.is_none() {
            self.effects.extend(self.session.keep_run());
        }
    }

    fn begin(&mut self, start: &AdventureStart, players: Vec<String>) {
        self.keep_walk();
        self.session.begin(start, players);
        self.announce_beginning();
    }

    fn resume_quest(&mut self, replays: &KeptReplays) {
        if let Some(saved) = self.quests.resume(&mut self.session, replays, SavedQuest::game) {
            self.form.show(0, saved.player.as_str(), None);
            self.announce_beginning();
        }
    }

    fn announce_beginning(&mut self) {
        self.summary = None;
        self.last_garden = None;
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    fn end_or_save(&mut self, context: &Context) {
        if self.session.has_run_out() && self.mode == Mode::Journey {
            self.end_attempt();
        } else if self.session.has_run_out() {
            self.end(context);
        } else if self.session.take_save_turn(context.now)
            && let Some(quest) = &self.session.game().quest
        {
            let state = SavedQuest { start: quest.start, moment: self.session.game().moment() };
            self.effects.extend(self.quests.save(state, &mut self.session));
        }
    }

    fn end(&mut self, context: &Context) {
        self.session.finish();
        self.effects.push(Effect::Focus(Focus::Canvas));
        let change = |score| Change::Record(table().name, score);
        let Some((player, entry)) = self.quests.finish(
            &mut self.session,
            &table().name,
            change,
            context,
            &mut self.effects,
        ) else {
            return self.set_mode(self.mode, context);
        };
        let game = self.session.game();
        let Some(quest) = &game.quest else { return };
        let garden = quest.start.garden;
        let points = quest.score;
        let (ending, headline, result) = match game.phase() {
            Phase::Won => (
                Ending::Won,
                tr!("Home at last!"),
                tr!(
                    "{player} came through all ten gardens, with {n} point."
                        | "{player} came through all ten gardens, with {n} points." % points,
                    player
                ),
            ),
            Phase::Lost => (
                Ending::Lost,
                tr!("Game over"),
                tr!(
                    "{player} ran out of lives in garden {garden}, with {n} point."
                        | "{player} ran out of lives in garden {garden}, with {n} points." % points,
                    player,
                    garden
                ),
            ),
            _ => (
                Ending::Stopped,
                tr!("Game ended"),
                tr!(
                    "{player} reached garden {garden}, with {n} point."
                        | "{player} reached garden {garden}, with {n} points." % points,
                    player,
                    garden
                ),
            ),
        };
        let summary = Summary::new(ending, headline, result, entry);
        self.effects.push(Effect::Sound(sounds::of_ending(summary.ending)));
        self.summary = Some(summary);
    }
}

fn describe(saved: &SavedRun<SavedQuest>) -> String {
    let points = saved.state.game().score().unwrap_or(0);
    tr!(
        "{player}, in garden {garden} with {n} point."
            | "{player}, in garden {garden} with {n} points." % points,
        player = saved.player,
        garden = saved.state.start.garden
    )
}
