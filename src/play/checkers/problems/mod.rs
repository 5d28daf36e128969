//! An attempt at a problem: the player solves, and the computer defends and judges.

mod sets;

pub use sets::{ProblemCommand, ProblemSets};

use super::common::Slot;
use super::engine::Report;
use super::moves::BoardChange;
use super::{Board, BoardMode, Common, CurrentGame, Purpose, sounds};
use crate::games::checkers::engine::{Goal, Grade, Judgement, Line, Problem};
use crate::games::checkers::{Attempt, Colour, GameTree};
use crate::helpers::{Day, Tab};
use crate::play::{Effect, Ending};
use crate::scores::Setback;

pub struct ProblemMode {
    pub board: Board,
    pub problem: Problem,
    /// Of the solver's last move.
    pub judgement: Option<Judgement>,
    pub(super) near: Colour,
    /// The best line before the solver's last move, once it has been found.
    best: Option<Line>,
    /// The problem as its file has it, with any solution and comments.
    entry: GameTree,
    pub grade: Option<Grade>,
    is_solution_asked_for: bool,
    /// If it is a day's problem.
    pub day: Option<Day>,
}

impl BoardMode for ProblemMode {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn slot(&self) -> Option<Slot> {
        None
    }

    /// While there is still something to play for.
    fn takes_moves(&self) -> bool {
        !matches!(self.judgement, Some(Judgement::Solved | Judgement::Wrong))
    }

    fn can_review(&self) -> bool {
        false
    }

    fn notice(&mut self, change: BoardChange, common: &mut Common) {
        match change {
            // A game that has ended needs no engine to judge it.
            BoardChange::Moved if let Some(outcome) = self.board.line().outcome() => {
                self.pass_judgement(self.problem.judge_ending(outcome), common);
            }
            // The defender's reply leaves the judgement of the solver's move standing.
            BoardChange::Moved if self.board.game.is_persons_turn() => {}
            BoardChange::Moved | BoardChange::Stepped => self.judgement = None,
            BoardChange::HintShown => self.give_away(common),
            BoardChange::Position => self.best = None,
        }
    }

    /// When the defender is to move: searches before the solver's move, and then after it.
    fn start_search(&mut self, common: &mut Common, is_covered: bool) {
        if is_covered || !self.takes_moves() || self.board.game.computer_to_move().is_none() {
            return;
        }
        let mut line = self.board.line().clone();
        if self.best.is_none() {
            line.go_to(line.ply().saturating_sub(1));
        }
        common.engine.think(&line, Purpose::Problem);
    }

    fn take_report(&mut self, _: Purpose, mut report: Report, common: &mut Common) {
        let Some(line) = report.lines.pop() else { return };
        if self.board.line().ply() > 0 {
            let Some(best) = self.best.take() else {
                self.best = Some(line);
                return;
            };
            self.pass_judgement(self.problem.judge(self.board.line(), &best, &line), common);
        }
        if self.takes_moves() {
            self.board.reply = report.analysis.best;
        }
    }
}

impl ProblemMode {
    /// Lays it out with its solver at the bottom. Any solution in the file stays out of sight.
    fn new(problem: Problem, entry: GameTree) -> Self {
        let mut tree = GameTree::new(problem.start, entry.captures());
        tree.tags.edit("Event", entry.tags.get("Event").unwrap_or_default());
        Self {
            board: Board::new(CurrentGame::problem(tree, problem.solver)),
            near: problem.solver,
            problem,
            judgement: None,
            best: None,
            grade: Grade::of(&problem, &entry),
            entry,
            is_solution_asked_for: false,
            day: None,
        }
    }

    pub(super) fn of_day(day: Day, problem: Problem, entry: GameTree) -> Self {
        Self { day: Some(day), ..Self::new(problem, entry) }
    }

    /// Asks for a better move than the one that makes up `ply` of the followed line.
    pub(super) fn of_mistake(game: &CurrentGame, ply: usize) -> Option<Self> {
        let [before, after] = game.line().plies().get(ply.checked_sub(1)?..)?.first_chunk()?;
        let start = before.position;
        let problem = Problem { start, solver: start.turn(), goal: Goal::Improve(after.mv?) };
        Some(Self::new(problem, GameTree::new(start, game.line().captures())))
    }

    pub(super) fn restart(&mut self, common: &mut Common) {
        *self = Self { day: self.day, ..Self::new(self.problem, self.entry.clone()) };
        <dyn BoardMode>::forget_position(self, common);
    }

    /// Whether its file says more than the position, and that is still hidden.
    pub fn hides_solution(&self) -> bool {
        self.has_solution() && self.shown_solution().is_none()
    }

    fn has_solution(&self) -> bool {
        self.grade.is_some() || self.entry.has_notes()
    }

    /// The file's solution and comments, once the problem is solved or given up.
    pub fn shown_solution(&self) -> Option<&GameTree> {
        let is_due = self.is_solved() || self.is_solution_asked_for;
        (is_due && self.has_solution()).then_some(&self.entry)
    }

    pub(super) fn show_solution(&mut self, common: &mut Common) {
        self.is_solution_asked_for = true;
        self.give_away(common);
    }

    fn give_away(&self, common: &mut Common) {
        common.problems.give_away(&self.problem);
        self.rate(false, common);
        common
            .effects
            .extend(self.day.map(|day| Effect::setback(day, Tab::Checkers, Setback::Help)));
    }

    /// Only the first try at a problem with a grade moves the rating.
    fn rate(&self, is_solved: bool, common: &mut Common) {
        if let Some(Grade { difficulty, .. }) = self.grade {
            let attempt = Attempt { position: self.problem.start, difficulty, is_solved };
            common.change_progress(move |progress| progress.add_attempt(attempt));
        }
    }

    pub fn is_solved(&self) -> bool {
        self.judgement == Some(Judgement::Solved)
    }

    fn pass_judgement(&mut self, judgement: Judgement, common: &mut Common) {
        self.judgement = Some(judgement);
        if !matches!(judgement, Judgement::Sound | Judgement::OutOfReach) {
            self.rate(self.is_solved(), common);
        }
        let was_helped = common.problems.is_given_away(&self.problem);
        common.effects.extend(self.day.and_then(|day| match judgement {
            Judgement::Solved => Some(Effect::feat(day, Tab::Checkers, 1, was_helped)),
            Judgement::Doubtful(_) | Judgement::Wrong => {
                Some(Effect::setback(day, Tab::Checkers, Setback::WrongTry))
            }
            _ => None,
        }));
        let ending = match judgement {
            Judgement::Solved => Ending::Won,
            Judgement::Wrong => Ending::Lost,
            _ => return,
        };
        if self.is_solved() && !was_helped {
            common.note_solved(self.problem.start);
        }
        common.effects.push(Effect::Sound(sounds::of_ending(ending)));
    }
}
