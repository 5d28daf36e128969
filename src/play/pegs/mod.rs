//! Pegs: the game in each mode, help from the solver, and what has been solved.

mod best;
mod editor;
mod help;
mod modes;
mod moves;
mod solver_runner;
mod sounds;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use best::Best;
pub use editor::{Edit, Editor};
use modes::ModeState;
use rand::SeedableRng;
pub use solver_runner::AdviceReason;
use solver_runner::SolverRunner;

use super::save_slot::SaveSlot;
use super::{Context, Effect, Effects, Ending, Errand, Focus, Pick, Play, Progress, Route, Setup};
use crate::games::GameRng;
use crate::games::pegs::{
    Content, Drawing, Game, Goal, Grade, Hole, Jump, NextPick, PegsMode, Problem, Puzzle, Refusal,
    View,
};
use crate::helpers::Day;
use crate::language::{labelled, tr};
use crate::platform::{Instant, Job, Source, Waker};
use crate::scores::Name;
use crate::store;
use crate::store::imports::ImportError;
use crate::store::{Places, SaveStore, SavedGame, SavedPegs};
use crate::words;

pub enum Command {
    Pick(Pick<Hole>),
    /// Undoes or redoes up to this step.
    GoTo(usize),
    Restart,
    ShowMode(PegsMode),
    ShowProblem(&'static Problem),
    SetGoal(Goal),
    /// The next pick is the hole for the last peg.
    ChooseFinish,
    SetIndicator(bool),
    HideNumbers(bool),
    Hint,
    ShowSolution,
    /// After a brief search that has decided nothing.
    SearchOn,
    StopHelp,
    SetRandomPegs(usize),
    /// Makes a random board of this grade.
    SetGrade(Grade),
    MakeRandomBoard,
    EmptyCentre(bool),
    /// Puts the board on the clipboard, as a line of text.
    Copy,
    ShowToday,
    /// Puts this day's board in the place of another day's.
    PlayDay(Day),
    Draw,
    Edit(Edit),
    PlayDrawing,
    Open(Source),
    Save,
    /// The player has agreed to give up the game on the board for this.
    GiveUpFor(Box<Command>),
    OfferOtherGame,
    SwitchGame,
}

pub enum Event {
    /// What the model tells its view.
    HoleChanged(Hole, Content),
    /// Another game is on the canvas.
    GameChanged,
    Jumped(Jump),
}

/// The model's view here passes each change on to the screen, as an effect.
struct Relay<'a>(&'a mut Effects<PegsPlay>);

impl View for Relay<'_> {
    fn hole_changed(&mut self, hole: Hole, content: Content) {
        self.0.push(Effect::Animate(Event::HoleChanged(hole, content)));
    }
}

pub struct PegsPlay {
    /// One for each of `PegsMode::all`.
    modes: Vec<ModeState>,
    pub mode: PegsMode,
    /// The goal on a classic board, unless a hole has been chosen there.
    usual_goal: Goal,
    pub is_choosing_finish: bool,
    pub hides_numbers: bool,
    pub solver: SolverRunner,
    pub best: Best,
    /// Why the last pick changed nothing.
    pub refusal: Option<Refusal>,
    last_change: Option<Instant>,
    pub random_pegs: usize,
    pub random_grade: Grade,
    pub empties_centre: bool,
    /// The peg that has stayed picked after its jump, and has not been picked again.
    carried: Option<Hole>,
    /// Whether the last command put the board on the clipboard.
    pub is_copied: bool,
    rng: GameRng,
    /// It gives the board, and its day if it is a day's.
    generating: Option<Job<(Drawing, Option<Day>)>>,
    pub editor: Editor,
    /// Whether the editor is shown in place of the game.
    pub is_drawing: bool,
    reading: Option<Job<Result<Drawing, ImportError>>>,
    wake: Waker,
    effects: Effects<Self>,
}

impl Play for PegsPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let saved: SavedPegs = setup.load();
        let mut modes = Vec::new();
        for (saved, mode) in saved.modes.into_iter().zip(PegsMode::all()) {
            let slot = SaveSlot::new(saved.puzzles);
            modes.push(ModeState {
                puzzle: slot.saved().cloned().unwrap_or_else(|| modes::first_puzzle(mode)),
                solved: saved.solved,
                shows_indicator: saved.shows_indicator,
                slot,
            });
        }
        let own_board = || Drawing::of(&modes[PegsMode::Own.index()].puzzle.game);
        let editor = Editor::new(setup.wake, &saved.drawing.unwrap_or_else(own_board));
        let mut play = Self {
            modes,
            mode: saved.shown,
            usual_goal: saved.goal,
            is_choosing_finish: false,
            hides_numbers: saved.hides_numbers,
            solver: SolverRunner::new(setup.wake.clone()),
            best: Best::default(),
            refusal: None,
            last_change: None,
            random_pegs: saved.random_pegs,
            random_grade: saved.random_grade,
            empties_centre: saved.empties_centre,
            carried: None,
            is_copied: false,
            rng: GameRng::seed_from_u64(setup.seed),
            generating: None,
            editor,
            is_drawing: false,
            reading: None,
            wake: setup.wake.clone(),
            effects: Vec::new(),
        };
        play.enter_mode();
        play
    }

    fn handle(&mut self, command: Command, context: &Context) {
        self.refusal = None;
        self.is_copied = false;
        let command = match command {
            Command::GiveUpFor(command) => *command,
            command if self.loses_game(&command) => {
                return self.effects.push(self.ask_to_give_up(command));
            }
            command => command,
        };
        match command {
            Command::GiveUpFor(_) => {}
            Command::Pick(pick) if self.is_choosing_finish => self.pick_finish(pick),
            Command::Pick(pick) => self.pick(pick, context.now),
            Command::GoTo(step) => self.go_to(step, context.now),
            Command::Restart => self.restart(context.now),
            Command::ShowMode(mode) => {
                self.show_mode(mode);
                self.open_centre(context.now);
            }
            Command::ShowProblem(problem) => self.begin(Puzzle::of_problem(self.mode, problem)),
            Command::SetGoal(goal) => self.set_goal(goal),
            Command::ChooseFinish => {
                self.is_choosing_finish = true;
                self.solver.cancel();
                self.effects.push(Effect::Focus(Focus::Canvas));
            }
            Command::SetIndicator(is_on) => self.set_indicator(is_on),
            Command::HideNumbers(is_hidden) => {
                self.hides_numbers = is_hidden;
                self.save(move |saved| saved.hides_numbers = is_hidden);
            }
            Command::Hint => self.ask(AdviceReason::Hint),
            Command::ShowSolution => self.ask(AdviceReason::Solution),
            Command::SearchOn => self.search_on(),
            Command::StopHelp => self.stop_help(),
            Command::SetRandomPegs(pegs) => {
                self.random_pegs = pegs;
                self.save(move |saved| saved.random_pegs = pegs);
            }
            Command::SetGrade(grade) => self.set_grade(grade),
            Command::MakeRandomBoard => self.make_random_board(),
            Command::EmptyCentre(is_on) => {
                self.empties_centre = is_on;
                self.save(move |saved| saved.empties_centre = is_on);
                self.open_centre(context.now);
            }
            Command::Copy => self.copy_board(),
            Command::ShowToday => {
                self.effects.extend(self.state().puzzle.day.map(Route::Today).map(Effect::Go))
            }
            Command::PlayDay(day) => self.make_board_of(day),
            Command::Draw => {
                self.is_drawing = true;
                self.solver.cancel();
            }
            Command::Edit(edit) => self.edit(edit),
            Command::PlayDrawing => self.play_drawing(),
            Command::Open(source) => self.open_board(source),
            Command::Save => self.save_board(),
            Command::OfferOtherGame => {
                let offer = self.state().slot.offer_other(describe, Command::SwitchGame);
                self.effects.extend(offer);
            }
            Command::SwitchGame => {
                if let Some(puzzle) = self.state_mut().slot.switch() {
                    self.begin(puzzle);
                }
            }
        }
    }

    fn effects(&mut self) -> &mut Effects<Self> {
        &mut self.effects
    }

    fn frame(&mut self, context: &Context) {
        self.collect_boards();
        self.keep_watch();
        if let Err(failure) = self.solver.poll().and(self.editor.solver.poll()) {
            self.report(tr!("The search failed"), failure);
        }
        self.play_solution(context.now);
        let goal = self.goal();
        self.best.follow(&self.wake, &self.modes[self.mode.index()].puzzle, goal);
    }

    /// Every change is saved as it is made.
    fn leave(&mut self, _: &Context) {
        self.solver.cancel();
        self.editor.solver.cancel();
    }

    fn open(&mut self, source: Source, _: &Context) {
        self.open_board(source);
    }

    fn follow(&mut self, errand: Errand, context: &Context) {
        match errand {
            Errand::Course => self.show_mode(PegsMode::Course),
            Errand::Daily(challenge, _) => {
                self.show_mode(PegsMode::Daily);
                // Showing the mode may have begun today's board.
                self.generating = None;
                if self.state().puzzle.day != Some(challenge.day) || self.game().is_over() {
                    self.handle(Command::PlayDay(challenge.day), context);
                }
            }
            Errand::Edit(_) | Errand::UseRules(..) | Errand::Race(_) | Errand::Join(_) => {}
        }
    }

    fn progress(saves: &SaveStore, _: Option<&Name>) -> Progress {
        let (saved, _): (SavedPegs, _) = saves.load();
        let solved = |mode: PegsMode| &saved.modes[mode.index()].solved;
        let course = tr!(
            "{solved} of {n} puzzle in the course"
                | "{solved} of {n} puzzles in the course" % Problem::course().len(),
            solved = solved(PegsMode::Course).problems.len()
        );
        let boards: usize = solved(PegsMode::Random).random.values().map(|&it| it as usize).sum();
        let summary =
            format!("{course}\n{}", tr!("{n} random board" | "{n} random boards" % boards));
        Progress { summary, course: Some(tr!("Course")) }
    }

    fn is_unfinished(&self) -> bool {
        self.modes.iter().any(|state| state.puzzle.is_unfinished() || state.slot.has_other())
    }

    fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<SavedPegs>(places).modes.iter().any(|mode| mode.puzzles.has_unfinished())
    }

    fn focus(&self) -> Focus {
        Focus::Canvas
    }

    fn next_frame(&self) -> Option<Instant> {
        self.next_jump_due()
    }

    fn is_busy(&self) -> bool {
        let is_searching =
            self.solver.is_busy() || self.editor.solver.is_busy() || self.best.is_busy();
        is_searching || self.is_making_board() || self.reading.is_some()
    }
}

impl PegsPlay {
    pub fn state(&self) -> &ModeState {
        &self.modes[self.mode.index()]
    }

    fn state_mut(&mut self) -> &mut ModeState {
        &mut self.modes[self.mode.index()]
    }

    pub fn game(&self) -> &Game {
        &self.state().puzzle.game
    }

    pub fn goal(&self) -> Goal {
        let puzzle = &self.state().puzzle;
        match (puzzle.problem.map(|problem| problem.finish).or(puzzle.finish), self.mode) {
            (Some(finish), _) => Goal::In(finish),
            (None, PegsMode::Board(_)) => self.usual_goal,
            (None, _) => Goal::OnePeg,
        }
    }

    /// Where the chosen peg can go.
    pub fn landings(&self) -> Vec<Hole> {
        let is_chosen = |jump: &Jump| self.game().next_pick() == NextPick::To(jump.from);
        self.game().jumps().filter(is_chosen).map(|jump| jump.to).collect()
    }

    /// How the game has ended, if no jump is left. To have watched a solution is no win.
    pub fn ending(&self) -> Option<Ending> {
        if self.goal().is_met(self.game()) && !self.was_watched() {
            Some(Ending::Won)
        } else {
            self.game().is_over().then_some(Ending::Stopped)
        }
    }

    fn save_game(&mut self) {
        let index = self.mode.index();
        let state = &mut self.modes[index];
        let replace = state.slot.replace(Some(state.puzzle.clone()));
        self.save(move |saved| replace(&mut saved.modes[index].puzzles));
    }

    fn save(&mut self, change: impl Fn(&mut SavedPegs) + Send + Sync + 'static) {
        self.effects.push(Effect::save(change));
    }

    fn report(&mut self, title: &str, cause: impl Display) {
        self.effects.push(Effect::report(title, format!("{cause}.")));
    }
}

fn describe(Puzzle { game, problem, .. }: &Puzzle) -> String {
    match problem {
        Some(problem) => labelled(words::resource(problem.title), words::pegs_left(game)) + ".",
        None => labelled(words::resource(game.board().title), words::pegs_left(game)) + ".",
    }
}
