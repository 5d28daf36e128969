//! Checkers: a game or a match, a study board, and problems.
//!
//! One [`Mode`] is shown at a time, and owns all that means something only in it. The others wait
//! in their saves. What outlasts a change of mode is in [`Common`].

mod board;
mod collection;
mod command;
mod common;
mod current_game;
mod engine;
mod exercise;
mod files;
mod filing;
mod game;
mod guest;
mod match_me;
mod modes;
mod moves;
mod picker;
mod picture;
mod practice;
mod problems;
mod sharing;
pub mod sounds;
mod study;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use board::{Board, Hint, HintStep};
pub use collection::{Collections, Column, Filter, Hit, Library, Loading, ResultFilter, Years};
pub use command::{
    BoardCommand, Command, DrillSource, Event, FileCommand, GameCommand, StudyCommand, Switch,
};
pub use common::{Common, table, table_stem};
pub use current_game::CurrentGame;
pub use engine::{
    EngineService, EngineSettings, HubEngine, HubFault, LINES, Patience, Purpose, Report, Thinking,
};
pub use exercise::{Card, Exercise, MOST_DRILLED};
pub use game::GameMode;
pub use guest::GuestCommand;
pub use modes::Mode;
pub use moves::{BoardMode, HOP_TIME, mistyped};
pub use picker::Picker;
pub use picture::PictureFormat;
pub use problems::{ProblemCommand, ProblemMode};
pub use study::{Placing, StudyMode};

use super::daily::Task;
use super::{Context, Effect, Effects, Errand, Export, Focus, Pick, Play, Progress, Route, Setup};
use crate::games::checkers::{
    CheckersPreferences, Colour, ModeChoice, ProblemProgress, Rules, course,
};
use crate::language::tr;
use crate::platform::{Instant, Source};
use crate::scores::Name;
use crate::store::{self, CheckersFile, Places, SaveStore, SavedCheckers};

pub struct CheckersPlay {
    pub mode: Mode,
    /// The mode that an exercise was begun from, and that it returns to.
    pub parked: Option<Mode>,
    pub common: Common,
}

impl Play for CheckersPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let CheckersFile { played, studied, is_to_move_to_study } = setup.load();
        let mut play =
            Self { mode: Mode::Lobby, parked: None, common: Common::new(setup, played, studied) };
        play.resume(is_to_move_to_study);
        play
    }

    fn handle(&mut self, command: Command, context: &Context) {
        let is_under_way = self.is_under_way();
        let common = &mut self.common;
        common.begin_command(context.now);
        match (command, &mut self.mode) {
            (Command::Board(BoardCommand::Pick(Pick::Place(square))), Mode::Placing(placing)) => {
                placing.touch(square);
            }
            (Command::Board(command), mode) => {
                if let Some(mode) = mode.with_board_mut() {
                    mode.handle_board(command, common);
                }
            }
            (Command::Game(command), Mode::Game(game)) => game.handle(command, common),
            (Command::Study(command), Mode::Study(study)) => study.handle(command, common),
            (Command::GoOn, Mode::Exercise(exercise)) => {
                if let Some(switch) = exercise.go_on(common) {
                    self.switch(switch);
                }
            }
            (Command::Game(_) | Command::Study(_) | Command::GoOn, _) => {}
            (Command::Form(_) | Command::MatchMe(_) | Command::SetCaptures(_), _)
                if is_under_way => {}
            (Command::MatchMe(command), _) => self.match_me(command),
            (Command::Guest(command), _) => self.handle_guest(command),
            (Command::Form(command), _) => self.fill_in(command),
            (Command::SetCaptures(captures), _) => common.captures = captures,
            (Command::SetTerms(terms), _) => common.prefer(|all| all.terms = terms),
            (Command::ToggleNumbers, _) => {
                common.prefer(|all| all.shows_numbers = !all.shows_numbers)
            }
            (Command::Flip, Mode::Problem(attempt)) => attempt.near = attempt.near.other(),
            (Command::Flip, Mode::Exercise(_)) => common.is_exercise_flipped ^= true,
            (Command::Flip, _) => common.prefer(|all| all.is_flipped = !all.is_flipped),
            (Command::PlayAFriend, _) => {
                common.effects.push(Effect::Go(Route::CheckersLobby(common.preferences.rules)));
            }
            (Command::ShowTables, _) => common.effects.push(Effect::Go(Route::Tables)),
            (Command::ShowTable(opponent), _) => common.shown_table = opponent,
            (Command::Table(command), _) => {
                common.effects.push(command.effect(context, Command::Table))
            }
            (Command::Switch(switch), _) => self.switch(switch),
            (Command::Problems(command), _) => self.choose_problem(command),
            (Command::Files(command), _) => self.handle_files(command),
        }
    }

    fn effects(&mut self) -> &mut Effects<Self> {
        &mut self.common.effects
    }

    fn enter(&mut self, context: &Context) {
        if !self.is_under_way() {
            self.common.form.offer(context.names);
            self.common.match_me.offer(context.names);
        }
    }

    fn frame(&mut self, context: &Context) {
        self.common.now = context.now;
        self.collect_files(context);
        if let Some(mode) = self.mode.with_board_mut() {
            mode.consult_engine(&mut self.common, context.is_covered);
        }
        if let Mode::Game(game) = &mut self.mode {
            game.keep_time(&mut self.common, context.is_covered);
        }
    }

    /// Every change but the running of a clock is saved as it is made.
    fn leave(&mut self, context: &Context) {
        self.common.now = context.now;
        self.common.engine.stop();
        self.pause_clock();
    }

    fn open(&mut self, source: Source, _: &Context) {
        self.handle_files(FileCommand::Open(source));
    }

    fn follow(&mut self, errand: Errand, _: &Context) {
        match errand {
            Errand::UseRules(rules, Some(path)) => {
                self.handle_files(FileCommand::OpenBy(Source::Path(path), rules));
            }
            Errand::UseRules(rules, None) => self.switch(Switch::Rules(rules)),
            Errand::Course => self.switch(Switch::To(ModeChoice::Lessons)),
            Errand::Daily(challenge, _) => {
                if let Task::Problem(problem, entry) = challenge.task {
                    self.digress(Mode::Problem(ProblemMode::of_day(
                        challenge.day,
                        problem,
                        *entry,
                    )));
                }
            }
            Errand::Edit(_) | Errand::Race(_) | Errand::Join(_) => {}
        }
    }

    fn progress(saves: &SaveStore, _: Option<&Name>) -> Progress {
        let (progress, _): (ProblemProgress, _) = saves.load();
        let rules = saves.load::<CheckersPreferences>().0.rules;
        let lessons = course::lessons(rules);
        let done = lessons.iter().filter(|it| progress.solved.contains(&it.start())).count();
        let rating = progress.rating(rules).points;
        let done = tr!("{done} of {n} lesson" | "{done} of {n} lessons" % lessons.len(), done);
        let summary = format!(
            "{done}\n{}",
            tr!("Rated {rating} at problems", rating = format!("{rating:.0}"))
        );
        Progress { summary, course: Some(tr!("Lessons")) }
    }

    fn exported(&mut self, export: &Export, path: PathBuf) {
        self.note_export(export, path);
    }

    fn is_unfinished(&self) -> bool {
        let played = &self.common.played;
        played.saved().is_some_and(SavedCheckers::has_play_left) || played.has_other()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<CheckersFile>(places).played.has_unfinished()
    }

    fn focus(&self) -> Focus {
        match (&self.mode, self.common.preferences.mode) {
            (Mode::Lobby, ModeChoice::MatchMe) => self.common.match_me.focus(),
            (Mode::Lobby, _) => self.common.form.focus(),
            _ => Focus::Canvas,
        }
    }

    fn next_frame(&self) -> Option<Instant> {
        let reply = self.board().and_then(Board::time_of_reply);
        let tick = self.game_mode().and_then(|game| game.next_tick(self.common.now));
        reply.into_iter().chain(tick).min()
    }

    /// An analysis has no end to wait for.
    fn is_busy(&self) -> bool {
        self.common.collections.is_busy()
            || self.common.engine.purpose().is_some_and(|it| it != Purpose::Analysis)
    }
}

impl CheckersPlay {
    pub fn board(&self) -> Option<&Board> {
        self.mode.with_board().map(|mode| mode.board())
    }

    pub fn game_mode(&self) -> Option<&GameMode> {
        if let Mode::Game(game) = &self.mode { Some(game) } else { None }
    }

    /// Whether the board has a game whose players are still at it.
    pub fn is_under_way(&self) -> bool {
        self.game_mode().is_some_and(GameMode::is_under_way)
    }

    /// The rules of what is on the board.
    pub fn rules(&self) -> Rules {
        match (&self.mode, self.board()) {
            (Mode::Placing(placing), _) => placing.setup.board().rules(),
            (_, Some(board)) => board.line().rules(),
            (_, None) => self.common.preferences.rules,
        }
    }

    /// Lessons speak of the squares by their names.
    pub fn shows_numbers(&self) -> bool {
        self.common.preferences.shows_numbers || self.common.preferences.mode == ModeChoice::Lessons
    }

    /// Whose side of the board is at the bottom. Each problem turns the board for itself.
    pub fn near(&self) -> Colour {
        match &self.mode {
            Mode::Problem(attempt) => attempt.near,
            Mode::Exercise(exercise) if self.common.is_exercise_flipped => {
                exercise.student().other()
            }
            Mode::Exercise(exercise) => exercise.student(),
            _ => self.common.preferences.near(self.rules()),
        }
    }
}
