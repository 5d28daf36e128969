//! Adventure: choosing a mode, keeping a quest, and entering its score.

mod input;
mod journey;
pub(super) mod sounds;
#[cfg(test)]
pub(super) mod tests;

use rand::{Rng, SeedableRng};

pub use journey::{Journey, JourneyCommand, Page, Scene};

use super::replay::{Ghost, Recording};
use super::save_slot::SaveSlot;
use super::{
    Context, Control, Effect, Effects, Ending, Entry, Focus, FormCommand, Play, Seat, SeatForm,
    Session, Setup, Stage, Summary, Table, TableCommand, WindowEvent,
};
use crate::Tab;
use crate::games::GameRng;
use crate::games::adventure::{Adventure, Event, Phase};
use crate::scores::{Name, Score, TableName};
use crate::store::replay::{AdventureOpening, KeptReplays, Merit, Opening};
use crate::store::{self, Change, GameId, Places, SavedGames, SavedQuest};
use crate::text::counted;

/// The seed of the garden that is shown before a game.
const PREVIEW: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter)]
pub enum Mode {
    Quest,
    Journey,
    Wander,
}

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

/// Who is on the quest under way, and which quest it is.
struct Run {
    id: Option<GameId>,
    player: Name,
}

pub struct AdventurePlay {
    pub form: SeatForm,
    pub session: Session<Adventure>,
    pub mode: Mode,
    pub journey: Journey,
    pub ghost: Option<Ghost>,
    pub summary: Option<Summary>,
    /// How the last garden ended: at the gate, or at dusk.
    pub last_garden: Option<Event>,
    /// The quest. It waits here while another mode is played.
    pub slot: SaveSlot<SavedQuest>,
    run: Option<Run>,
    seeds: GameRng,
    effects: Effects<Self>,
}

pub fn table() -> Table {
    Table { name: TableName::new("adventure"), title: "Adventure".into(), unit: "Points" }
}

impl Play for AdventurePlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let mut play = Self {
            form: SeatForm::new(Tab::Adventure, &["Name"], setup.last_players),
            session: Session::new(setup.field.clone(), Adventure::quest(PREVIEW)),
            mode: Mode::Quest,
            journey: Journey::new(setup.load()),
            ghost: None,
            summary: None,
            last_garden: None,
            slot: SaveSlot::new(setup.load()),
            run: None,
            seeds: GameRng::seed_from_u64(setup.seed),
            effects: Vec::new(),
        };
        if let Some(saved) = play.slot.saved().cloned() {
            play.restore(saved, setup.replays);
        }
        play
    }

    fn handle(&mut self, command: Command, context: &Context) -> Effects<Self> {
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
                self.begin(AdventureOpening::Wander { seed }, None);
            }
            Command::NewGarden => {}
            Command::Form(command) => {
                let seats = self.form.handle(command, Command::Form, &mut self.effects);
                if let Some([Seat::Person(player)]) = seats.as_deref() {
                    let seed = self.seeds.next_u64();
                    let run = Run { id: Some(GameId::fresh()), player: player.clone() };
                    self.begin(AdventureOpening::Quest { seed }, Some(run));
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
                self.effects.extend(self.slot.offer_other(describe, Command::SwitchGame));
            }
            Command::SwitchGame => self.switch_game(context),
            Command::Table(command) => self.effects.push(command.effect(context, Command::Table)),
        }
        std::mem::take(&mut self.effects)
    }

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self> {
        match event {
            WindowEvent::Enter if self.session.is_under_way() => {}
            WindowEvent::Enter => self.form.offer(context.names),
            WindowEvent::Frame if !self.shows_garden() => {}
            WindowEvent::Frame => {
                for event in self.session.advance(context) {
                    if matches!(event, Event::Dusk | Event::Passed(_)) {
                        self.last_garden = Some(event);
                    }
                    if self.session.is_under_way() {
                        self.effects.extend(
                            sounds::of_event(event, self.session.game()).map(Effect::Sound),
                        );
                    }
                    self.effects.push(Effect::Animate(event));
                }
                if let Some((ghost, attempt)) =
                    self.ghost.as_mut().zip(self.session.game().attempt.as_ref())
                {
                    ghost.keep_up(attempt.steps);
                }
            }
            WindowEvent::Leave => self.session.pause(),
            WindowEvent::Close => {
                self.session.pause();
                self.keep_walk();
            }
            WindowEvent::Join(_) | WindowEvent::Tick | WindowEvent::Exported(..) => {}
            WindowEvent::Race(replay) => self.race(Ghost::new(*replay), context),
            WindowEvent::File(_) | WindowEvent::Edit(_) => {
                self.effects.push(Effect::opens_no_files())
            }
        }
        self.end_or_save(context);
        std::mem::take(&mut self.effects)
    }

    fn is_unfinished(&self) -> bool {
        self.slot.saved().is_some() || self.slot.has_other()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<SavedGames<SavedQuest>>(places).has_unfinished()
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
        self.mode = mode;
        self.summary = None;
        match (mode, self.slot.saved()) {
            (Mode::Quest, Some(saved)) => self.restore(saved.clone(), context.replays),
            (Mode::Quest, None) => self.session.preview(Adventure::quest(PREVIEW)),
            (Mode::Wander, _) => self.session.preview(Adventure::wander(PREVIEW)),
            (Mode::Journey, _) if self.journey.scene == Scene::Garden => self.show(Scene::Map),
            (Mode::Journey, _) => self.show(self.journey.scene),
        }
    }

    /// Saves a quest that is under way, so that the field can be given to another game.
    fn put_aside(&mut self, context: &Context) {
        self.session.pause();
        self.end_or_save(context);
        self.keep_walk();
        self.run = None;
        self.ghost = None;
    }

    /// Keeps the replay of any game but a quest, whether it has ended or is being left.
    fn keep_walk(&mut self) {
        if self.session.game().quest.is_none() {
            self.effects.extend(self.session.keep_run());
        }
    }

    fn begin(&mut self, opening: AdventureOpening, run: Option<Run>) {
        self.keep_walk();
        let players = run.as_ref().map_or(self.form.names(), |run| vec![run.player.to_string()]);
        let game = opening.game();
        self.session.begin(game, Recording::new(Opening::Adventure(opening), players));
        self.seat(run);
    }

    fn restore(&mut self, saved: SavedQuest, replays: &KeptReplays) {
        self.mode = Mode::Quest;
        let recording = saved.replay.and_then(|bookmark| Recording::resume(bookmark, replays));
        self.session.restore(saved.game(), saved.was_slowed, recording);
        self.form.show(0, saved.player.as_str(), None);
        self.seat(Some(Run { id: saved.id, player: saved.player }));
    }

    /// Only a quest has a run. Nothing else is kept unfinished, or enters the table.
    fn seat(&mut self, run: Option<Run>) {
        self.run = run;
        self.summary = None;
        self.last_garden = None;
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    fn switch_game(&mut self, context: &Context) {
        self.put_aside(context);
        self.slot.switch();
        self.set_mode(Mode::Quest, context);
    }

    fn end_or_save(&mut self, context: &Context) {
        if self.session.has_run_out() && self.mode == Mode::Journey {
            self.end_attempt();
        } else if self.session.has_run_out() {
            self.end(context);
        } else if self.session.take_save_turn(context.now)
            && let Some(run) = &self.run
            && let Some(quest) = &self.session.game().quest
        {
            let saved = SavedQuest {
                id: run.id.clone(),
                player: run.player.clone(),
                start: quest.start,
                moment: self.session.game().moment(),
                was_slowed: self.session.was_slowed(),
                replay: self.session.bookmark(),
            };
            if let Some(save) = self.slot.save_progress(saved) {
                self.effects.extend(self.session.keep_replay(Merit::Unfinished));
                self.effects.push(save);
            }
        }
    }

    fn end(&mut self, context: &Context) {
        self.session.finish();
        self.effects.push(Effect::Focus(Focus::Canvas));
        let Some(Run { player, .. }) = self.run.take() else {
            return self.set_mode(self.mode, context);
        };
        let game = self.session.game();
        let Some(quest) = &game.quest else { return };
        let garden = format!("garden {}", quest.start.garden);
        let (ending, headline, feat) = match game.phase() {
            Phase::Won => (Ending::Won, "Home at last!", "came through all ten gardens".into()),
            Phase::Lost => (Ending::Lost, "Game over", format!("ran out of lives in {garden}")),
            _ => (Ending::Stopped, "Game ended", format!("reached {garden}")),
        };
        let result = format!("{player} {feat}, with {}.", counted(quest.score as usize, "point"));
        let score = Score::new(player, quest.score);
        let entry = Entry::judge(context.scores, &table().name, &score, self.session.was_slowed());
        if entry.is_sent() {
            self.effects.push(Effect::Score(Change::Record(table().name, score)));
        }
        self.effects.extend(self.session.keep_replay(entry.merit()));
        let summary = Summary::new(ending, headline, result, entry);
        self.effects.push(Effect::Sound(sounds::of_ending(summary.ending)));
        self.summary = Some(summary);
        self.effects.push(self.slot.save(None));
    }
}

fn describe(saved: &SavedQuest) -> String {
    let points = counted(saved.game().score().unwrap_or(0) as usize, "point");
    format!("{}, in garden {} with {points}.", saved.player, saved.start.garden)
}
