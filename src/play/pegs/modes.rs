//! Choosing what to play: a mode, a set problem, a random board, or one's own, and its files.

use rand::RngExt;

use super::{Best, Command, Edit, Event, PegsPlay};
use crate::games::pegs::{
    Board, Drawing, Game, Grade, PegsMode, Problem, Puzzle, Solved, board_of,
};
use crate::helpers::Day;
use crate::language::tr;
use crate::platform;
use crate::platform::{Job, Source};
use crate::play::save_slot::SaveSlot;
use crate::play::{Effect, Export, Question};
use crate::store::{SavedGame, imports};

pub struct ModeState {
    pub puzzle: Puzzle,
    pub solved: Solved,
    /// Each mode has its own, because using it marks that mode's game as helped.
    pub shows_indicator: bool,
    pub slot: SaveSlot<Puzzle>,
}

/// What a mode begins with. A board that is yet to be made or drawn has a figure in its place.
pub(super) fn first_puzzle(mode: PegsMode) -> Puzzle {
    let figure = Problem::figures().first().map(|figure| figure.game.clone());
    match (mode, mode.problems().first()) {
        (PegsMode::Board(board), _) => Puzzle::new(mode, Game::new(board)),
        (_, Some(problem)) => Puzzle::of_problem(mode, problem),
        (_, None) => Puzzle::new(mode, figure.unwrap_or_else(|| Game::new(Board::triangle()))),
    }
}

impl PegsPlay {
    /// The problem after the one on the board.
    pub fn next_problem(&self) -> Option<&'static Problem> {
        let current = self.state().puzzle.problem?;
        self.mode.problems().iter().skip_while(|&problem| problem != current).nth(1)
    }

    pub fn is_making_board(&self) -> bool {
        self.generating.is_some()
    }

    pub(super) fn show_mode(&mut self, mode: PegsMode) {
        self.mode = mode;
        self.save(move |saved| saved.shown = mode);
        self.enter_mode();
        self.show_another_game();
    }

    pub(super) fn enter_mode(&mut self) {
        self.is_drawing = self.mode == PegsMode::Own && !self.state().puzzle.is_unfinished();
        self.generating = None;
        if self.mode == PegsMode::Random && self.state().slot.saved().is_none() {
            self.make_random_board();
        }
        let is_stale = self.state().puzzle.day != Some(platform::this_day())
            && !self.state().puzzle.is_unfinished();
        if self.mode == PegsMode::Daily && is_stale {
            self.make_board_of(platform::this_day());
        }
    }

    /// Whether `command` would take an unfinished game off the board, past what Undo brings back.
    pub(super) fn loses_game(&self, command: &Command) -> bool {
        let game = self.game();
        let is_replaced = match command {
            Command::ShowProblem(_)
            | Command::MakeRandomBoard
            | Command::SetGrade(_)
            | Command::PlayDay(_) => true,
            Command::PlayDrawing => {
                self.editor.drawing().game().is_ok_and(|new| Drawing::of(&new) != Drawing::of(game))
            }
            _ => false,
        };
        is_replaced && game.jumps_made() > 0 && !game.is_over()
    }

    pub(super) fn ask_to_give_up(&self, command: Command) -> Effect<Command, Event> {
        let moves = self.game().moves_made();
        let text = tr!("You have made {n} move on this board, and Undo will not bring it back."
            | "You have made {n} moves on this board, and Undo will not bring it back." % moves);
        let question = Question::new(tr!("Give up this game?"), text, tr!("Keep playing"));
        Effect::Ask(question.choice(tr!("Give it up"), Command::GiveUpFor(Box::new(command))))
    }

    pub(super) fn begin(&mut self, puzzle: Puzzle) {
        self.state_mut().puzzle = puzzle;
        self.save_game();
        self.show_another_game();
    }

    fn show_another_game(&mut self) {
        self.solver.position_changed(None);
        self.best = Best::default();
        self.is_choosing_finish = false;
        self.effects.push(Effect::Animate(Event::GameChanged));
    }

    pub(super) fn make_random_board(&mut self) {
        let mut make = self.random_grade.making(self.rng.random(), self.random_pegs);
        self.generating = Some(Job::sliced(&self.wake, move || Some((make()?, None))));
    }

    pub(super) fn make_board_of(&mut self, day: Day) {
        self.generating = Some(Job::once(&self.wake, move || (board_of(day).1, Some(day))));
    }

    pub(super) fn set_grade(&mut self, grade: Grade) {
        self.random_grade = grade;
        self.random_pegs = grade.usual_pegs();
        self.save(move |saved| {
            saved.random_grade = grade;
            saved.random_pegs = grade.usual_pegs();
        });
        self.make_random_board();
    }

    fn shown_drawing(&self) -> Drawing {
        if self.is_drawing { self.editor.drawing().clone() } else { Drawing::of(self.game()) }
    }

    pub(super) fn copy_board(&mut self) {
        self.effects.push(Effect::Copy(self.shown_drawing().to_line()));
        self.is_copied = true;
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.editor.edit(edit);
        let drawing = self.editor.drawing().clone();
        self.save(move |saved| saved.drawing = Some(drawing.clone()));
    }

    /// A game on the same board goes on where it was.
    pub(super) fn play_drawing(&mut self) {
        let Ok(game) = self.editor.drawing().game() else { return };
        self.is_drawing = false;
        self.editor.solver.cancel();
        let is_same = Drawing::of(&game) == Drawing::of(self.game());
        if !is_same || !self.state().puzzle.is_unfinished() {
            self.begin(Puzzle::new(PegsMode::Own, game));
        }
    }

    pub(super) fn open_board(&mut self, source: Source) {
        self.reading = Some(Job::once(&self.wake, move || imports::peg_board(&source)));
    }

    pub(super) fn save_board(&mut self) {
        let drawing = self.shown_drawing();
        let export =
            Export::of_text(tr!("Save the board"), "Peg board.txt".into(), drawing.to_string());
        self.effects.push(Effect::Export(Box::new(export)));
    }

    /// Takes in the boards that have been made or read.
    pub(super) fn collect_boards(&mut self) {
        match Job::finish(&mut self.generating)
            .map(|made| made.map(|(drawing, day)| (drawing.game(), day)))
        {
            Some(Ok((Ok(game), day))) => {
                let grade = day.is_none().then_some(self.random_grade);
                self.begin(Puzzle { day, grade, ..Puzzle::new(self.mode, game) });
            }
            Some(Ok((Err(error), _))) => self.report(tr!("No board could be made"), error),
            Some(Err(failure)) => self.report(tr!("No board could be made"), failure),
            None => {}
        }
        match Job::try_finish(&mut self.reading) {
            Some(Ok(drawing)) => {
                self.edit(Edit::Replace(drawing));
                self.show_mode(PegsMode::Own);
                self.is_drawing = true;
            }
            Some(Err(error)) => self.report(tr!("The board could not be opened"), error),
            None => {}
        }
    }
}
