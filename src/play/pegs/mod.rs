//! Pegs: the game on each board, help from the solver, and the starts that have been solved.

mod solver_runner;
mod sounds;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use solver_runner::Purpose;

use super::save_slot::SaveSlot;
use super::{Context, Effect, Effects, Ending, Focus, Pick, Play, Setup, WindowEvent};
use crate::games::pegs::{Board, Content, Game, Goal, Hole, Jump, Refusal, Stage, View};
use crate::platform::Instant;
use crate::store::{self, Places, Puzzle, SaveRequest, SavedGame, SavedPegs, SolvedStarts};
use crate::text::counted;
use solver_runner::SolverRunner;

/// A solution takes this long over each jump.
const SOLUTION_PACE: Duration = Duration::from_millis(670);

pub enum Command {
    Pick(Pick<Hole>),
    /// Undoes or redoes up to this step; 0 restarts.
    GoTo(usize),
    /// An index into `Board::all`.
    ShowBoard(usize),
    SetGoal(Goal),
    SetIndicator(bool),
    Hint,
    ShowSolution,
    StopHelp,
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

pub struct BoardState {
    pub puzzle: Puzzle,
    pub solved: SolvedStarts,
    /// Each board has its own, because using it marks that board's game as helped.
    pub shows_indicator: bool,
    pub slot: SaveSlot<Puzzle>,
}

pub struct PegsPlay {
    /// One for each of `Board::all`.
    boards: Vec<BoardState>,
    pub shown: usize,
    pub goal: Goal,
    pub solver: SolverRunner,
    /// Why the last pick changed nothing.
    pub refusal: Option<Refusal>,
    last_change: Option<Instant>,
    effects: Effects<Self>,
}

impl Play for PegsPlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let saved: SavedPegs = setup.load();
        let mut boards = Vec::new();
        for (saved, board) in saved.boards.into_iter().zip(Board::all()) {
            let slot = SaveSlot::new(saved.puzzles);
            boards.push(BoardState {
                puzzle: slot.saved().cloned().unwrap_or_else(|| Puzzle::new(board)),
                solved: saved.solved,
                shows_indicator: saved.shows_indicator,
                slot,
            });
        }
        Self {
            boards,
            shown: saved.shown,
            goal: saved.goal,
            solver: SolverRunner::new(setup.wake.clone()),
            refusal: None,
            last_change: None,
            effects: Vec::new(),
        }
    }

    fn handle(&mut self, command: Command, context: &Context) -> Effects<Self> {
        self.refusal = None;
        match command {
            Command::Pick(pick) => self.pick(pick, context.now),
            Command::GoTo(step) => self.go_to(step, context.now),
            Command::ShowBoard(index) => {
                self.shown = index;
                self.save(move |saved| saved.shown = index);
                self.show_another_game();
            }
            Command::SetGoal(goal) => {
                self.goal = goal;
                self.save(move |saved| saved.goal = goal);
                self.solver.position_changed(None);
            }
            Command::SetIndicator(is_on) => self.set_indicator(is_on),
            Command::Hint => self.ask(Purpose::Hint),
            Command::ShowSolution => self.ask(Purpose::Solution),
            Command::StopHelp => self.stop_help(),
            Command::OfferOtherGame => {
                let offer = self.board().slot.offer_other(describe, Command::SwitchGame);
                self.effects.extend(offer);
            }
            Command::SwitchGame => {
                let board = &mut self.boards[self.shown];
                if let Some(puzzle) = board.slot.switch() {
                    board.puzzle = puzzle;
                    self.save_game();
                    self.show_another_game();
                }
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self> {
        match event {
            WindowEvent::Enter => {}
            WindowEvent::Frame => {
                self.keep_watch();
                if let Err(failure) = self.solver.poll() {
                    self.effects.push(Effect::report("The search failed", format!("{failure}.")));
                }
                self.play_solution(context.now);
            }
            // Every change is saved as it is made.
            WindowEvent::Leave | WindowEvent::Close => self.solver.cancel(),
            WindowEvent::File(_) | WindowEvent::Edit(_) => {
                self.effects.push(Effect::opens_no_files())
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn is_unfinished(&self) -> bool {
        self.boards.iter().any(|board| board.puzzle.is_unfinished() || board.slot.has_other())
    }

    fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<SavedPegs>(places).boards.iter().any(|board| board.puzzles.has_unfinished())
    }

    fn focus(&self) -> Focus {
        Focus::Canvas
    }

    fn next_frame(&self) -> Option<Instant> {
        self.solver.next_jump(Purpose::Solution)?;
        Some(self.last_change? + SOLUTION_PACE)
    }

    fn is_busy(&self) -> bool {
        self.solver.is_busy()
    }
}

impl PegsPlay {
    pub fn board(&self) -> &BoardState {
        &self.boards[self.shown]
    }

    pub fn game(&self) -> &Game {
        &self.board().puzzle.game
    }

    /// Where the chosen peg can go.
    pub fn landings(&self) -> Vec<Hole> {
        let is_chosen = |jump: &Jump| self.game().stage() == Stage::To(jump.from);
        self.game().jumps().filter(is_chosen).map(|jump| jump.to).collect()
    }

    /// How the game has ended, if no jump is left.
    pub fn ending(&self) -> Option<Ending> {
        if self.goal.is_met(self.game()) {
            Some(Ending::Won)
        } else {
            self.game().is_over().then_some(Ending::Stopped)
        }
    }

    pub fn can_help(&self) -> bool {
        self.game().step() > 0 && !self.goal.is_met(self.game())
    }

    fn pick(&mut self, pick: Pick<Hole>, now: Instant) {
        let stage = self.game().stage();
        let hole = match (pick, stage) {
            (Pick::Place(hole), _) | (Pick::Cancel, Stage::To(hole)) => hole,
            (Pick::Drop { from, to }, Stage::To(chosen))
                if from == chosen && self.game().content(to) == Content::Empty =>
            {
                to
            }
            _ => return,
        };
        let puzzle = &mut self.boards[self.shown].puzzle;
        match puzzle.game.pick(hole, &mut Relay(&mut self.effects)) {
            Err(refusal) => self.refusal = Some(refusal),
            Ok(Some(jump)) => self.position_changed(Some(jump), now),
            Ok(None) => {
                self.effects.push(Effect::Sound(sounds::PICK));
                if stage == Stage::Remove {
                    puzzle.was_helped = false;
                    self.position_changed(None, now);
                }
            }
        }
    }

    fn go_to(&mut self, step: usize, now: Instant) {
        let game = &mut self.boards[self.shown].puzzle.game;
        // Step 1 is the removal, so the first jump leads to step 2.
        let is_redone_jump = step == game.step() + 1 && step >= 2;
        let redone = if is_redone_jump { game.line().nth(step - 2) } else { None };
        game.go_to(step, &mut Relay(&mut self.effects));
        self.position_changed(redone, now);
    }

    fn play_solution(&mut self, now: Instant) {
        let Some(Jump { from, to, .. }) = self.solver.next_jump(Purpose::Solution) else { return };
        if self.next_frame().is_none_or(|due| due <= now) {
            let jump =
                self.boards[self.shown].puzzle.game.jump(from, to, &mut Relay(&mut self.effects));
            self.position_changed(jump.ok(), now);
            self.ask(Purpose::Solution);
        }
    }

    fn position_changed(&mut self, jump: Option<Jump>, now: Instant) {
        if let Some(jump) = jump {
            self.effects.push(Effect::Animate(Event::Jumped(jump)));
            self.effects.push(Effect::Sound(match self.ending() {
                Some(Ending::Won) => sounds::SOLVED,
                Some(_) => sounds::STUCK,
                None => sounds::of_jump(self.game()),
            }));
        }
        self.note_solved_start();
        self.last_change = Some(now);
        self.solver.position_changed(jump);
        self.save_game();
    }

    fn note_solved_start(&mut self) {
        let BoardState { puzzle, solved, .. } = &mut self.boards[self.shown];
        let Some(start) = puzzle.game.start() else { return };
        if puzzle.was_helped || !Goal::OnePeg.is_met(&puzzle.game) {
            return;
        }
        let is_at_home = Goal::Home.is_met(&puzzle.game);
        let note = move |solved: &mut SolvedStarts| {
            solved.anywhere.insert(start);
            if is_at_home {
                solved.at_home.insert(start);
            }
        };
        note(solved);
        let index = self.shown;
        self.save(move |saved| note(&mut saved.boards[index].solved));
    }

    fn show_another_game(&mut self) {
        self.solver.position_changed(None);
        self.effects.push(Effect::Animate(Event::GameChanged));
    }

    fn set_indicator(&mut self, is_on: bool) {
        let index = self.shown;
        self.boards[index].shows_indicator = is_on;
        self.save(move |saved| saved.boards[index].shows_indicator = is_on);
        self.solver.cancel();
    }

    /// The indicator would only begin its search again, so stopping that search turns it off.
    fn stop_help(&mut self) {
        if self.solver.purpose == Some(Purpose::Indicator) {
            self.set_indicator(false);
        }
        self.solver.cancel();
    }

    /// Starts the checks that need no asking, whenever the solver has nothing else to do.
    fn keep_watch(&mut self) {
        if self.solver.purpose.is_some() {
            return;
        }
        match self.game().step() {
            2.. if self.board().shows_indicator && !self.game().is_over() => {
                self.ask(Purpose::Indicator);
            }
            1 if self.goal == Goal::Home => self.ask(Purpose::CheckStart),
            _ => {}
        }
    }

    fn ask(&mut self, purpose: Purpose) {
        if !self.can_help() {
            return;
        }
        let puzzle = &mut self.boards[self.shown].puzzle;
        self.solver.ask(&puzzle.game, self.goal, purpose);
        if purpose != Purpose::CheckStart && !puzzle.was_helped {
            puzzle.was_helped = true;
            self.save_game();
        }
    }

    fn save_game(&mut self) {
        let index = self.shown;
        let board = &mut self.boards[index];
        let replace = board.slot.replace(Some(board.puzzle.clone()));
        self.save(move |saved| replace(&mut saved.boards[index].puzzles));
    }

    fn save(&mut self, change: impl Fn(&mut SavedPegs) + Send + Sync + 'static) {
        self.effects.push(Effect::Save(SaveRequest::new(change)));
    }
}

fn describe(Puzzle { game, .. }: &Puzzle) -> String {
    format!("The {} board, with {} left.", game.board().name(), counted(game.pegs_left(), "peg"))
}
