//! Breakout: the level set, a game for the table or a single level, and the editor.
//!
//! There is one `Session`. The game for the table waits in its `Runs` while a single level or the
//! editor is open. Each step of the editor's undo is a whole `LevelSet`, which is cheap because the
//! copies share their levels.

mod assessment;
pub mod editor;
mod group;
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

pub use assessment::Assessment;
use editor::Editor;
pub use group::Group;
use rand::SeedableRng;
pub use sets::{Listing, set_title};
pub use single_level::SingleLevel;

use super::daily::Task;
use super::replay::Ghost;
use super::run::Runs;
use super::{
    Context, Control, Effect, Effects, Errand, Export, Focus, FormCommand, Play, Progress, Seat,
    SeatForm, Session, Setup, Stage, Summary, Table, TableCommand,
};
use crate::games::GameRng;
use crate::games::breakout::{self, Breakout, Company, Difficulty, Journey, Journeys, Phase, Set};
use crate::helpers::Tab;
use crate::language::{Words, tr};
use crate::physics::Vector;
use crate::platform::{Job, Source, Waker};
use crate::play::SeatTitle;
use crate::scores::{Name, Scores, TableName};
use crate::store::replay::CourseId;
use crate::store::{Choices, LastSet, Places, SaveStore, SavedBreakout, SavedLevel};

pub enum Command {
    Form(FormCommand),
    Control(Control),
    /// Plays a single level again, or goes on from the level where the last life was lost.
    Again,
    /// After a single level: to the next one of its set, or back to Today.
    GoOn,
    SetCompany(Company),
    AskToEnd,
    End,
    SetDifficulty(Difficulty),
    /// Looks for the sets that are installed.
    ListSets,
    OpenSet(Source),
    ChooseSet(Set),
    /// Plays levels that are drawn from all the listed sets.
    Shuffle,
    /// Ends the game under way, for this set.
    EndFor(Set),
    /// Ends a game of several people, for this single level.
    EndGroupFor(SingleLevel, Option<Box<Ghost<Breakout>>>),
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
    pub company: Company,
    /// The form of a game of several people, and that game while it lasts.
    pub group_form: SeatForm,
    pub group: Option<Group>,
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
        let choices: Choices = setup.load();
        let mut play = Self {
            company: choices.breakout,
            group_form: group::form_for(choices.breakout, setup),
            group: None,
            form: SeatForm::new(Tab::Breakout, &[SeatTitle::Name], setup.last_players),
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
        if choices.is_editor_open && play.single.is_none() {
            play.runs.put_aside();
            play.is_editing = true;
            play.wait();
        }
        play
    }

    fn handle(&mut self, command: Command, context: &Context) {
        match command {
            Command::Again if let Some(single) = self.single.clone() => {
                let ghost = self.ghost.take().map(Ghost::restarted);
                self.begin_single(single, ghost, context)
            }
            Command::GoOn => self.go_on(context),
            Command::Form(_)
            | Command::SetDifficulty(_)
            | Command::SetCompany(_)
            | Command::Again
                if !self.is_free() => {}
            Command::SetCompany(company) => self.set_company(company, context),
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
            Command::Shuffle => self.shuffle(context),
            Command::EndFor(set) => {
                self.end(context);
                self.choose(set, context);
            }
            Command::EndGroupFor(single, ghost) => {
                self.end_group(context);
                self.begin_single(single, ghost.map(|ghost| *ghost), context);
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
            self.group_form.offer(context.names);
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

    fn close(&mut self, context: &Context) {
        self.leave(context);
        self.end_group(context);
    }

    fn has_unsaved_game(&self) -> bool {
        self.group.is_some()
    }

    fn progress(saves: &SaveStore, _: Option<&Name>) -> Progress {
        let (journeys, _): (Journeys, _) = saves.load();
        let journey = journeys.of(None);
        let stars: usize = journeys.sets.values().map(Journey::stars).sum();
        let levels = Set::built_in().levels.count();
        Progress {
            summary: format!(
                "{}\n{}",
                tr!("Level {number} of {count}", number = journey.reached + 1, count = levels),
                tr!("{n} star" | "{n} stars" % stars)
            ),
            course: None,
        }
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
            Errand::Daily(challenge, ghost) => {
                let Task::Wall(levels) = challenge.task else { return };
                match ghost.map(|replay| Ghost::new(*replay)).transpose() {
                    Ok(ghost) => {
                        self.begin_single(SingleLevel::Daily(challenge.day, levels), ghost, context)
                    }
                    Err(cause) => self.effects.push(Effect::no_ghost(cause)),
                }
            }
            Errand::UseRules(..) | Errand::Join(_) | Errand::Course => {}
        }
    }

    fn is_unfinished(&self) -> bool {
        self.group.is_some() || self.runs.has_unfinished() || self.level_runs.slot.saved().is_some()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        Runs::<SavedBreakout>::has_unfinished_save(places)
            || Runs::<SavedLevel>::has_unfinished_save(places)
    }

    fn focus(&self) -> Focus {
        if self.session.stage() == Stage::Waiting && !self.is_editing {
            self.shown_form().focus()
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

    /// Who plays the game on the field, or else the next.
    pub fn shown_company(&self) -> Company {
        if self.runs.player().is_some() || self.single.is_some() {
            Company::Alone
        } else {
            self.company
        }
    }

    pub fn shown_form(&self) -> &SeatForm {
        if self.shown_company() == Company::Alone { &self.form } else { &self.group_form }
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
            .map_or(Tab::Breakout.words(), |id| tr!("the level set “{name}”", name = id.name));
        let name = scores.breakout_table(self.set.id.as_ref(), difficulty);
        if self.shown_company() == Company::TwoPaddles {
            let title = tr!("{game} on {difficulty}, with two paddles", game, difficulty);
            return Table {
                name: TableName::new(format!("pair.{name}")),
                title,
                unit: tr!("Points"),
            };
        }
        Table { name, title: tr!("{game} on {difficulty}", game, difficulty), unit: tr!("Points") }
    }

    fn fill_in(&mut self, command: FormCommand, level: usize) {
        if self.company != Company::Alone {
            return self.fill_in_group(command);
        }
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
        let has_cleared = events.contains(&breakout::Event::Cleared);
        let has_lost_life = events.iter().any(|it| matches!(it, breakout::Event::LostLife(_)));
        self.note_journey(has_cleared);
        if has_cleared && self.runs.player().is_some() {
            self.keep_as_ghost(context);
        }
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
        if has_lost_life && !self.session.has_run_out() {
            self.pass_turn();
        }
    }

    /// A level of a whole game becomes the ghost of that level, if it was the quickest.
    fn keep_as_ghost(&mut self, context: &Context) {
        let breakout::Progress { levels, level, difficulty, clock, .. } =
            &self.session.game().progress;
        let is_best = |&course: &CourseId| {
            context.replays.index().best_time_on(course).is_none_or(|best| *clock < best)
        };
        let course = CourseId::of_level(levels, *level, *difficulty).filter(is_best);
        self.effects.extend(course.and_then(|course| self.session.keep_part(course)));
    }

    /// Keeps how far the player has come in the set.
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
        if has_cleared && game.level().has_targets() {
            let records = if self.session.was_slowed() {
                &mut news.slowed_records
            } else {
                &mut news.records
            };
            records.insert(level, game.record());
        }
        let set = self.set.id.clone();
        self.journeys.merge(set.as_ref(), &news);
        self.effects.push(Effect::save(move |file: &mut Journeys| file.merge(set.as_ref(), &news)));
    }
}
