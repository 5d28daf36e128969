//! When the solver is asked: for hints, solutions, the indicator, and a start that may be hopeless.

use std::time::Duration;

use super::{AdviceReason, PegsPlay, Relay};
use crate::games::pegs::{Goal, Jump, PegsMode, Starts};
use crate::helpers::Tab;
use crate::platform::Instant;
use crate::play::Effect;
use crate::scores::Setback;

/// A solution takes this long over each jump.
const SOLUTION_PACE: Duration = Duration::from_millis(670);

impl PegsPlay {
    pub fn can_help(&self) -> bool {
        let game = self.game();
        game.step() >= game.opening_step() && !self.goal().is_met(game)
    }

    /// Whether the computer played the jumps that ended this game.
    pub fn was_watched(&self) -> bool {
        self.state().puzzle.watched_from.is_some()
    }

    pub(super) fn ask(&mut self, reason: AdviceReason) {
        if !self.can_help() {
            return;
        }
        let goal = self.goal();
        let puzzle = &mut self.modes[self.mode.index()].puzzle;
        self.solver.ask(&puzzle.game, goal, reason);
        if reason != AdviceReason::CheckStart && !puzzle.was_helped {
            puzzle.was_helped = true;
            let setback = puzzle.day.map(|day| Effect::setback(day, Tab::Pegs, Setback::Help));
            self.effects.extend(setback);
            self.save_game();
        }
    }

    pub(super) fn search_on(&mut self) {
        if let Some(reason) = self.solver.reason {
            self.solver.be_thorough();
            self.ask(reason);
        }
    }

    /// When the solution that is being shown makes its next jump.
    pub(super) fn next_jump_due(&self) -> Option<Instant> {
        self.solver.next_jump(AdviceReason::Solution)?;
        Some(self.last_change? + SOLUTION_PACE)
    }

    pub(super) fn play_solution(&mut self, now: Instant) {
        let Some(Jump { from, to, .. }) = self.solver.next_jump(AdviceReason::Solution) else {
            return;
        };
        if self.next_jump_due().is_none_or(|due| due <= now) {
            let puzzle = &mut self.modes[self.mode.index()].puzzle;
            let step = puzzle.game.step();
            puzzle.watched_from = Some(puzzle.watched_from.map_or(step, |first| first.min(step)));
            let jump = puzzle.game.jump(from, to, &mut Relay(&mut self.effects));
            self.position_changed(jump.ok(), now);
            self.ask(AdviceReason::Solution);
        }
    }

    pub(super) fn set_indicator(&mut self, is_on: bool) {
        let index = self.mode.index();
        self.modes[index].shows_indicator = is_on;
        self.save(move |saved| saved.modes[index].shows_indicator = is_on);
        self.solver.cancel();
    }

    /// The indicator would only begin its search again, so stopping that search turns it off.
    pub(super) fn stop_help(&mut self) {
        if self.solver.reason == Some(AdviceReason::Indicator) {
            self.set_indicator(false);
        }
        self.solver.cancel();
    }

    /// Starts the checks that need no asking, whenever the solver has nothing else to do.
    pub(super) fn keep_watch(&mut self) {
        if self.is_drawing {
            return self.editor.keep_watch();
        }
        if self.solver.reason.is_some() || self.game().is_over() {
            return;
        }
        if self.game().jumps_made() == 0 && self.may_be_hopeless() {
            self.ask(AdviceReason::CheckStart);
        } else if self.game().jumps_made() > 0 && self.state().shows_indicator {
            self.ask(AdviceReason::Indicator);
        }
    }

    fn may_be_hopeless(&self) -> bool {
        match self.mode {
            PegsMode::Board(board) => board.starts != Starts::All || self.goal() != Goal::OnePeg,
            PegsMode::Figures | PegsMode::Course | PegsMode::Random | PegsMode::Daily => false,
            PegsMode::Own => true,
        }
    }
}
