//! The trainer: the player solves, and the computer defends and judges.

mod sets;

use std::collections::HashSet;

use super::engine::{Purpose, Report};
use super::{CheckersPlay, CurrentGame, sounds};
use crate::games::checkers::engine::{Judgement, Line, NoProblem, Problem};
use crate::games::checkers::{Captures, Colour, GameTree, Position};
use crate::play::{Effect, Ending, Focus};
use crate::store::{CheckersMode, ProblemProgress, ProblemSet, SaveRequest};
use sets::Sets;

pub enum ProblemCommand {
    ChooseSet(ProblemSet),
    /// The problem with this index in the set.
    Choose(usize),
    TryAgain,
    /// The next that has not been solved.
    Next,
}

pub struct Attempt {
    pub problem: Problem,
    /// Of the solver's last move.
    pub judgement: Option<Judgement>,
    /// A solution that the engine has given away is not counted.
    pub is_helped: bool,
}

pub struct Trainer {
    pub sets: Sets,
    /// There is none in an empty set, and an entry of a file may be no problem.
    pub attempt: Option<Result<Attempt, NoProblem>>,
    pub(super) near: Colour,
    /// The best line before the solver's last move, once it has been found.
    pub(super) best: Option<Line>,
    /// The problems whose answer the engine has shown since the window opened.
    given_away: HashSet<Position>,
}

impl Trainer {
    pub(super) fn new(progress: ProblemProgress) -> Self {
        Self {
            sets: Sets::new(progress),
            attempt: None,
            near: Colour::Black,
            best: None,
            given_away: HashSet::new(),
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()?.as_ref().ok()
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.attempt.as_mut()?.as_mut().ok()
    }

    /// Whether there is still something to play for.
    pub(super) fn is_open(&self) -> bool {
        let is_over = |judgement| matches!(judgement, Judgement::Solved | Judgement::Wrong);
        self.attempt().is_some_and(|attempt| !attempt.judgement.is_some_and(is_over))
    }

    pub(super) fn withdraw_judgement(&mut self) {
        if let Some(attempt) = self.attempt_mut() {
            attempt.judgement = None;
        }
    }

    pub(super) fn note_help(&mut self, mode: CheckersMode) {
        if let Some(attempt) = self.attempt_mut().filter(|_| mode == CheckersMode::Problems) {
            attempt.is_helped = true;
            let start = attempt.problem.start;
            self.given_away.insert(start);
        }
    }
}

impl CheckersPlay {
    pub(super) fn handle_problems(&mut self, command: ProblemCommand) {
        if self.mode() != CheckersMode::Problems {
            return;
        }
        let index = match command {
            ProblemCommand::ChooseSet(set) => {
                self.prefer(|preferences| preferences.problem_set = set);
                self.first_unsolved(0)
            }
            ProblemCommand::Choose(index) => index,
            ProblemCommand::TryAgain => self.preferences.problem,
            ProblemCommand::Next => self.first_unsolved(self.preferences.problem + 1),
        };
        self.set_problem(index);
        self.forget_position();
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    /// Lays out the problem with this index, or the last, with its solver at the bottom.
    pub(super) fn set_problem(&mut self, index: usize) {
        let count = self.problems().map_or(0, |set| set.count());
        let index = if count == 0 { index } else { index.min(count - 1) };
        let entry = self.problems().and_then(|set| set.game(index));
        self.prefer(|preferences| preferences.problem = index);
        self.game = None;
        self.trainer.attempt = entry.as_ref().map(|entry| {
            let problem = Problem::of(entry)?;
            // Any solution in the file stays out of sight.
            let mut tree = GameTree::new(problem.start, Captures::Forced);
            tree.tags.edit("Event", entry.tree.tags.get("Event").unwrap_or_default());
            self.game = Some(CurrentGame::problem(tree, problem.solver));
            self.trainer.near = problem.solver;
            let is_helped = self.trainer.given_away.contains(&problem.start);
            Ok(Attempt { problem, judgement: None, is_helped })
        });
    }

    /// When the defender is to move: searches before the solver's move, and then after it.
    pub(super) fn think_about_problem(&mut self) {
        let Some(game) = self.game.as_ref().filter(|_| self.trainer.is_open()) else { return };
        let mut line = game.line().clone();
        if self.trainer.best.is_none() {
            line.go_to(line.ply().saturating_sub(1));
        }
        self.engine.think(&line, Purpose::Problem);
    }

    pub(super) fn take_problem_report(&mut self, mut report: Report) {
        let (Some(game), Some(line)) = (&self.game, report.lines.pop()) else { return };
        if game.line().ply() > 0 {
            let Some(best) = self.trainer.best.take() else {
                self.trainer.best = Some(line);
                return;
            };
            if let Some(Attempt { problem, .. }) = self.trainer.attempt() {
                self.pass_judgement(problem.judge(game.line(), &best, &line));
            }
        }
        if self.trainer.is_open() {
            self.reply = report.analysis.best;
        }
    }

    /// After a move: a game that has ended needs no engine to judge it.
    pub(super) fn judge_ending(&mut self) {
        let (Some(game), Some(attempt)) = (&self.game, self.trainer.attempt()) else { return };
        if let Some(outcome) = game.line().outcome() {
            self.pass_judgement(attempt.problem.judge_ending(outcome));
        } else if !game.is_persons_turn() {
            self.trainer.withdraw_judgement();
        }
    }

    fn pass_judgement(&mut self, judgement: Judgement) {
        let Some(attempt) = self.trainer.attempt_mut() else { return };
        attempt.judgement = Some(judgement);
        let start = attempt.problem.start;
        let ending = match judgement {
            Judgement::Solved => Ending::Won,
            Judgement::Wrong => Ending::Lost,
            _ => return,
        };
        if judgement == Judgement::Solved && !attempt.is_helped {
            self.trainer.sets.solve(start);
            let solve = move |progress: &mut ProblemProgress| progress.solve(start);
            self.effects.push(Effect::Save(SaveRequest::new(solve)));
        }
        self.effects.push(Effect::Sound(sounds::of_ending(ending)));
    }
}
