//! Checkers: a game or a match, a study board, and problems. One of them is on the board at a time.

mod advice;
mod collection;
mod command;
mod current_game;
mod engine;
mod matches;
mod modes;
mod moves;
mod picker;
mod problems;
mod seating;
pub(super) mod sounds;
mod study;
#[cfg(test)]
mod tests;

pub use collection::{Hit, Library, Loading};
pub use command::{Command, Event, FileCommand};
pub use current_game::CurrentGame;
pub use engine::{LINES, Purpose};
pub use matches::{MatchCommand, THINKING_TIMES, TIME_CONTROLS};
pub use moves::HOP_TIME;
pub use picker::Picker;
pub use problems::{Attempt, ProblemCommand};
pub use seating::table;
pub use study::{Placing, StudyCommand};

use super::save_slot::SaveSlot;
use super::{Context, Effect, Effects, Focus, Play, Route, SeatForm, Setup, WindowEvent};
use crate::Tab;
use crate::games::checkers::engine::Level;
use crate::games::checkers::review::Review;
use crate::games::checkers::{Captures, Move};
use crate::net::RoomGame;
use crate::platform::Instant;
use crate::scores::Name;
use crate::store::{self, CheckersFile, CheckersMode, CheckersPreferences, Places, SavedCheckers};
use collection::Collections;
use engine::EngineRunner;
use matches::Referee;
use problems::Trainer;
use study::Study;

pub struct CheckersPlay {
    pub preferences: CheckersPreferences,
    pub form: SeatForm<Level>,
    /// The rule of the game that is being played, until another is chosen for the next.
    pub rule: Captures,
    /// What the mode has on the board. Only Game and Match can have nothing.
    pub game: Option<CurrentGame>,
    pub picker: Picker,
    pub hint: Option<Move>,
    pub review: Option<Review>,
    pub engine: EngineRunner,
    pub study: Study,
    pub trainer: Trainer,
    pub collections: Collections,
    /// What was last copied, saved or answered.
    pub news: Option<String>,
    /// The opponent whose table is shown.
    pub shown_table: Option<Level>,
    /// The win that has just been counted: against whom, and whose.
    pub last_winner: Option<(Option<Level>, Name)>,
    /// The game has just been won again, after a win that was counted.
    pub is_win_uncounted: bool,
    /// The game that is being played, whatever is on the board.
    played: SaveSlot<SavedCheckers>,
    referee: Referee,
    /// After a failure the engine rests until the player does something.
    has_engine_failed: bool,
    /// The computer's move once it is found, and the earliest time to make it.
    reply: Option<Move>,
    reply_due: Option<Instant>,
    /// The time of the command or the event that is being handled.
    now: Instant,
    effects: Effects<Self>,
}

impl Play for CheckersPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let CheckersFile { played, studied, is_to_move_to_study } = setup.load();
        let played = SaveSlot::new(played);
        let tables = setup.saves.places().tables.clone();
        let mut play = Self {
            preferences: setup.load(),
            form: SeatForm::new(Tab::Checkers, &["Black", "White"], setup.last_players),
            rule: Captures::Forced,
            game: None,
            picker: Picker::default(),
            hint: None,
            review: None,
            engine: EngineRunner::new(setup.wake.clone(), setup.seed, tables),
            study: Study::new(SaveSlot::new(studied)),
            trainer: Trainer::new(setup.load()),
            collections: Collections::new(setup),
            news: None,
            shown_table: None,
            last_winner: None,
            is_win_uncounted: false,
            played,
            referee: Referee::new(setup.seed),
            has_engine_failed: false,
            reply: None,
            reply_due: None,
            now: Instant::now(),
            effects: Vec::new(),
        };
        play.resume(is_to_move_to_study);
        play
    }

    fn handle(&mut self, command: Command, context: &Context) -> Effects<Self> {
        self.now = context.now;
        self.news = None;
        self.has_engine_failed = false;
        match command {
            Command::SetMode(mode) => self.set_mode(mode),
            Command::PlayAFriend => self.effects.push(Effect::Go(Route::Lobby(RoomGame::Checkers))),
            Command::Form(_) | Command::SetRule(_) if self.is_under_way() => {}
            Command::Form(command) => self.fill_in(command),
            Command::SetRule(rule) => self.rule = rule,
            Command::Replace(game) => self.seat_players(Some(*game)),
            Command::AskHowToEnd => self.ask_how_to_end(),
            Command::Declare(outcome) => self.declare(outcome),
            Command::OfferDraw => self.offer_draw(),
            Command::Abandon => self.abandon(),
            Command::Pick(pick) => self.pick(pick),
            Command::Type(text) => self.type_moves(&text),
            Command::GoTo(ply) => self.go_to(ply),
            Command::Undo => self.step(-1),
            Command::Redo => self.step(1),
            Command::MainLine => self.return_to_main_line(),
            Command::Hint => self.ask_for_hint(),
            Command::ToggleReview => self.toggle_review(),
            Command::ShowTables => self.effects.push(Effect::Go(Route::Tables)),
            Command::Flip => self.flip(),
            Command::ToggleNumbers => self.prefer(|all| all.shows_numbers = !all.shows_numbers),
            Command::OfferOtherGame => self.offer_other_game(),
            Command::SwitchGame => self.switch_game(),
            Command::ShowTable(opponent) => self.shown_table = opponent,
            Command::Table(command) => self.effects.push(command.effect(context, Command::Table)),
            Command::Match(command) => self.handle_match(command),
            Command::Study(command) => self.handle_study(command),
            Command::Problems(command) => self.handle_problems(command),
            Command::Files(command) => self.handle_files(command),
        }
        std::mem::take(&mut self.effects)
    }

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self> {
        self.now = context.now;
        match event {
            WindowEvent::Enter if self.is_under_way() => {}
            WindowEvent::Enter => self.form.offer(context.names),
            WindowEvent::Frame => {
                self.collect_files(context);
                self.consult_engine(context.is_covered);
                self.keep_time(context.is_covered);
            }
            // Every change but the running of a clock is saved as it is made.
            WindowEvent::Leave | WindowEvent::Close => {
                self.engine.stop();
                self.pause_clock();
            }
            WindowEvent::File(source) => self.handle_files(FileCommand::Open(source)),
            WindowEvent::Exported(export, path) => self.note_export(&export, path),
            WindowEvent::Edit(_)
            | WindowEvent::Race(_)
            | WindowEvent::Join(_)
            | WindowEvent::Tick => {}
        }
        std::mem::take(&mut self.effects)
    }

    fn is_unfinished(&self) -> bool {
        self.played.saved().is_some_and(SavedCheckers::has_play_left) || self.played.has_other()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<CheckersFile>(places).played.has_unfinished()
    }

    fn focus(&self) -> Focus {
        if self.game.is_some() || !self.is_playing() { Focus::Canvas } else { self.form.focus() }
    }

    fn next_frame(&self) -> Option<Instant> {
        self.reply.and(self.reply_due).into_iter().chain(self.next_tick()).min()
    }

    /// An analysis has no end to wait for.
    fn is_busy(&self) -> bool {
        self.collections.is_busy()
            || self.engine.purpose().is_some_and(|it| it != Purpose::Analysis)
    }
}

impl CheckersPlay {
    pub fn mode(&self) -> CheckersMode {
        self.preferences.mode
    }

    /// Whether the board is that of Game and Match, which share it.
    pub fn is_playing(&self) -> bool {
        matches!(self.mode(), CheckersMode::Game | CheckersMode::Match)
    }

    /// Whether the board has a game whose players are still at it.
    pub fn is_under_way(&self) -> bool {
        self.is_playing() && self.game.as_ref().is_some_and(CurrentGame::is_under_way)
    }
}
