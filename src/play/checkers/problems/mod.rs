//! An attempt at a problem: the player solves, and the computer defends and judges.

mod sets;

pub use sets::{ProblemCommand, ProblemSets};

use super::common::Slot;
use super::engine::Report;
use super::moves::BoardChange;
use super::{Board, BoardMode, Common, CurrentGame, Purpose, sounds};
use crate::games::checkers::engine::{Judgement, Line, Problem};
use crate::games::checkers::{Captures, Colour, GameTree};
use crate::play::{Effect, Ending};

pub struct ProblemMode {
    pub board: Board,
    pub problem: Problem,
    /// Of the solver's last move.
    pub judgement: Option<Judgement>,
    pub(super) near: Colour,
    /// The best line before the solver's last move, once it has been found.
    best: Option<Line>,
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
            BoardChange::HintShown => common.problems.give_away(&self.problem),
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
    fn new(problem: Problem, title: &str) -> Self {
        let mut tree = GameTree::new(problem.start, Captures::Forced);
        tree.tags.edit("Event", title);
        let board = Board::new(CurrentGame::problem(tree, problem.solver));
        Self { board, near: problem.solver, problem, judgement: None, best: None }
    }

    pub fn is_solved(&self) -> bool {
        self.judgement == Some(Judgement::Solved)
    }

    fn pass_judgement(&mut self, judgement: Judgement, common: &mut Common) {
        self.judgement = Some(judgement);
        let ending = match judgement {
            Judgement::Solved => Ending::Won,
            Judgement::Wrong => Ending::Lost,
            _ => return,
        };
        if self.is_solved() {
            common.count_solution(&self.problem);
        }
        common.effects.push(Effect::Sound(sounds::of_ending(ending)));
    }
}
