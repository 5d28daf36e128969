//! Breakout: the level set, a game for the table or a single level, and the editor.

mod assessment;
pub mod editor;
mod input;
mod replay;
mod run;
mod sets;
mod single_level;
pub(super) mod sounds;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use rand::SeedableRng;

use super::replay::Ghost;
use super::run::Runs;
use super::{
    Context, Control, Effect, Effects, Errand, Export, Focus, FormCommand, Play, Seat, SeatForm,
    Session, Setup, Stage, Summary, Table, TableCommand,
};
use crate::games::GameRng;
use crate::games::breakout::{self, Breakout, Difficulty, Journey, Journeys, Phase, Set};
use crate::helpers::Tab;
use crate::physics::Vector;
use crate::platform::{Job, Source, Waker};
use crate::scores::Scores;
use crate::store::{LastSet, Places, SavedBreakout, SavedLevel};
use editor::Editor;

pub use assessment::Assessment;
pub use sets::{Listing, set_title};
pub use single_level::SingleLevel;

pub enum Command {
    Form(FormCommand),
    Control(Control),
    /// Plays a single level again, or goes on from the level where the last life was lost.
    Again,
    AskToEnd,
    End,
    SetDifficulty(Difficulty),
    /// Looks for the sets that are installed.
    ListSets,
    OpenSet(Source),
    ChooseSet(Set),
    /// Ends the game under way, for this set.
    EndFor(Set),
    /// Plays the level with this index by itself.
    PlayAlone(usize),
    /// Plays the single level again, beside the ghost of its best run.
    RaceBest,
    /// Goes back from a single level or the editor to where the player was.
    ComeBack,
    OpenEditor,
    /// Opens the editor on a copy of the level with this index.
    EditCopy(usize),
    TryDraft,
    Edit(editor::Command),
    OfferOtherGame,
    SwitchGame,
    Table(TableCommand),
}

pub enum Event {
    Began,
    InPlay(breakout::Event),
    Scored {
        place: Vector,
        points: u32,
    },
    /// This text holds the editor's level, and is on the clipboard.
    Shared(String),
}

pub struct BreakoutPlay {
    pub form: SeatForm,
    pub session: Session<Breakout>,
    pub set: Set,
    pub journeys: Journeys,
    pub summary: Option<Summary>,
    /// The game for the table. It waits during a single level, and while the editor is open.
    pub runs: Runs<SavedBreakout>,
    /// The single level that is being played, or has just been.
    pub single: Option<SingleLevel>,
    level_runs: Runs<SavedLevel>,
    pub ghost: Option<Ghost<Breakout>>,
    pub editor: Editor,
    pub installed: Vec<Listing>,
    is_editing: bool,
    reading: Option<Job<sets::Opened>>,
    listing: Option<Job<Vec<Listing>>>,
    wake: Waker,
    seeds: GameRng,
    effects: Effects<Self>,
}

impl Play for BreakoutPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let set = setup.load::<LastSet>().chosen;
        let mut play = Self {
            form: SeatForm::new(Tab::Breakout, &["Name"], setup.last_players),
            session: Session::new(setup.field.clone(), Breakout::new(0, set.levels.clone())),
            set,
            journeys: setup.load(),
            summary: None,
            runs: Runs::new(setup),
            single: None,
            level_runs: Runs::new(setup),
            ghost: None,
            editor: Editor::new(setup),
            installed: Vec::new(),
            is_editing: false,
            reading: None,
            listing: None,
            wake: setup.wake.clone(),
            seeds: GameRng::seed_from_u64(setup.seed),
            effects: Vec::new(),
        };
        play.resume_run(setup.replays);
        play.resume_single(setup.replays);
        play
    }

    fn handle(&mut self, command: Command, context: &Context) {
        match command {
            Command::Again if let Some(single) = self.single.clone() => {
                let ghost = self.ghost.take().map(Ghost::restarted);
                self.begin_single(single, ghost, context)
            }
            Command::Form(_) | Command::SetDifficulty(_) | Command::Again if !self.is_free() => {}
            Command::Form(command) => self.fill_in(command, 0),
            Command::Control(control) => self.session.control(control, context.now),
            Command::Again => {
                self.fill_in(FormCommand::PlayNow, self.level_to_continue().unwrap_or(0))
            }
            Command::AskToEnd | Command::End if self.single.is_some() => self.come_back(context),
            Command::AskToEnd => self.effects.push(Effect::ask_to_end(Command::End)),
            Command::End => self.end(context),
            Command::SetDifficulty(difficulty) => self.set_difficulty(difficulty),
            Command::ListSets => self.list_sets(context),
            Command::OpenSet(source) => self.open_set(source),
            Command::ChooseSet(set) => self.choose(set, context),
            Command::EndFor(set) => {
                self.end(context);
                self.choose(set, context);
            }
            Command::PlayAlone(level) if level <= self.journey().reached => {
                self.begin_single(SingleLevel::InSet(level), None, context)
            }
            Command::PlayAlone(_) => {}
            Command::RaceBest => self.race_best(context),
            Command::ComeBack => self.come_back(context),
            Command::OpenEditor => self.open_editor(context),
            Command::EditCopy(index) => {
                let Some(level) = self.set.levels.level(index).cloned() else { return };
                self.open_editor(context);
                self.effects
                    .extend(self.editor.handle(editor::Command::Add(Box::new(level)), context));
            }
            Command::TryDraft => self.begin_single(
                SingleLevel::Trial(Arc::new(self.editor.level().clone().into())),
                None,
                context,
            ),
            Command::Edit(command) => self.effects.extend(self.editor.handle(command, context)),
            Command::OfferOtherGame => {
                self.effects.extend(self.runs.slot.offer_other(run::describe, Command::SwitchGame))
            }
            Command::SwitchGame => self.switch_game(context),
            Command::Table(command) => self.effects.push(command.effect(context, Command::Table)),
        }
    }

    fn effects(&mut self) -> &mut Effects<Self> {
        &mut self.effects
    }

    fn enter(&mut self, context: &Context) {
        self.show_address();
        if !self.session.is_under_way() {
            self.form.offer(context.names);
        }
    }

    fn frame(&mut self, context: &Context) {
        if self.shows_editor() {
            self.effects.extend(self.editor.poll());
        } else {
            self.advance(context);
        }
        self.collect_sets(context);
        self.end_or_save(context);
    }

    fn leave(&mut self, context: &Context) {
        self.session.pause();
        self.end_or_save(context);
    }

    fn open(&mut self, source: Source, _: &Context) {
        if self.shows_editor() && !source.is_text() {
            self.editor.open(source);
        } else {
            self.open_set(source);
        }
    }

    fn exported(&mut self, export: &Export, path: PathBuf) {
        self.editor.note_export(export, path);
    }

    fn follow(&mut self, errand: Errand, context: &Context) {
        match errand {
            Errand::Race(replay) => self.race(Ghost::new(*replay), context),
            Errand::Edit(path) => {
                self.open_editor(context);
                if let Some(path) = path {
                    self.editor.open_or_begin(path);
                }
            }
            Errand::UseRules(..) | Errand::Join(_) => {}
        }
    }

    fn is_unfinished(&self) -> bool {
        self.runs.has_unfinished() || self.level_runs.slot.saved().is_some()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        Runs::<SavedBreakout>::has_unfinished_save(places)
            || Runs::<SavedLevel>::has_unfinished_save(places)
    }

    fn focus(&self) -> Focus {
        if self.session.stage() == Stage::Waiting && !self.is_editing {
            self.form.focus()
        } else {
            Focus::Canvas
        }
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some()
            || self.listing.is_some()
            || (self.shows_editor() && self.editor.is_busy())
    }
}

impl BreakoutPlay {
    pub fn shows_editor(&self) -> bool {
        self.is_editing && self.single.is_none()
    }

    /// Whether a new game for the table can begin.
    pub fn is_free(&self) -> bool {
        !self.session.is_under_way() && self.single.is_none() && !self.is_editing
    }

    pub fn journey(&self) -> &Journey {
        self.journeys.of(self.set.id.as_ref())
    }

    pub fn table(&self, scores: &Scores) -> Table {
        let difficulty = self.journeys.difficulty;
        let game = self
            .set
            .id
            .as_ref()
            .map_or("Breakout".into(), |id| format!("the level set “{}”", id.name));
        let name = scores.breakout_table(self.set.id.as_ref(), difficulty);
        Table { name, title: format!("{game} on {difficulty}"), unit: "Points" }
    }

    fn fill_in(&mut self, command: FormCommand, level: usize) {
        let seats = self.form.handle(command, Command::Form, &mut self.effects);
        if let Some([Seat::Person(player)]) = seats.as_deref() {
            self.start(player.clone(), level);
        }
    }

    fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.journeys.difficulty = difficulty;
        self.effects.push(Effect::save(move |file: &mut Journeys| file.difficulty = difficulty));
    }

    fn advance(&mut self, context: &Context) {
        let score_before = self.session.game().score();
        let events = self.session.advance(context, &mut self.effects);
        self.note_journey(events.contains(&breakout::Event::Cleared));
        let game = self.session.game();
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(game);
        }
        let mut last_break = None;
        for event in events {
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

    /// Keeps how far the player has come in the set. A slowed game sets no record.
    fn note_journey(&mut self, has_cleared: bool) {
        let is_in_set =
            self.runs.player().is_some() || matches!(self.single, Some(SingleLevel::InSet(_)));
        let game = self.session.game();
        let level = game.progress.level;
        if !is_in_set || (!has_cleared && level <= self.journey().reached) {
            return;
        }
        let reached = (level + usize::from(has_cleared)).min(self.set.levels.count() - 1);
        let mut news = Journey { reached, ..Journey::default() };
        if has_cleared && !self.session.was_slowed() && game.level().has_targets() {
            news.records.insert(level, game.record());
        }
        let set = self.set.id.clone();
        self.journeys.merge(set.as_ref(), &news);
        self.effects.push(Effect::save(move |file: &mut Journeys| file.merge(set.as_ref(), &news)));
    }
}
