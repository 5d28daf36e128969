//! Runs the solver in the background for hints, solutions and the indicator.

use crate::games::pegs::{Advice, Adviser, Game, Goal, Jump};
use crate::platform::{Job, JobFailed, Waker};

/// Why advice is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AdviceReason {
    /// Only to say so if the start makes the goal impossible.
    CheckStart,
    Indicator,
    Hint,
    Solution,
}

pub struct SolverRunner {
    wake: Waker,
    pub reason: Option<AdviceReason>,
    /// The advice on the position on the board.
    pub advice: Option<Advice>,
    job: Option<Job<Advice>>,
    /// Whether this position gets the widest search, and not a brief one.
    is_thorough: bool,
}

impl SolverRunner {
    pub(super) fn new(wake: Waker) -> Self {
        Self { wake, reason: None, advice: None, job: None, is_thorough: false }
    }

    pub(super) fn ask(&mut self, game: &Game, goal: Goal, reason: AdviceReason) {
        self.reason = Some(reason);
        if self.advice.is_none()
            && self.job.is_none()
            && let Some(adviser) = Adviser::new(game, goal)
        {
            let mut adviser = if self.is_thorough { adviser } else { adviser.brief() };
            self.job = Some(Job::sliced(&self.wake, move || adviser.think()));
        }
    }

    /// Whether a brief search has decided nothing.
    pub fn can_search_on(&self) -> bool {
        let is_told = self.reason.is_some_and(|reason| reason != AdviceReason::CheckStart);
        is_told && self.advice == Some(Advice::Undecided) && !self.is_thorough
    }

    /// Has the next question about this position answered by the widest search.
    pub(super) fn be_thorough(&mut self) {
        self.advice.take_if(|advice| *advice == Advice::Undecided && !self.is_thorough);
        self.is_thorough = true;
    }

    /// The position has changed, by `jump` if by one. A jump of the known solution keeps the rest
    /// of it valid, and no jump saves a lost game.
    pub(super) fn position_changed(&mut self, jump: Option<Jump>) {
        self.advice = match (self.advice.take(), jump) {
            (Some(Advice::Winnable(jumps)), Some(jump)) if jumps.first() == Some(&jump) => {
                Some(Advice::Winnable(jumps[1..].to_vec()))
            }
            (lost @ Some(Advice::Lost(_) | Advice::Hopeless), Some(_)) => lost,
            _ => None,
        };
        self.is_thorough = false;
        self.cancel();
    }

    pub(super) fn cancel(&mut self) {
        self.reason = None;
        self.job = None;
    }

    pub(super) fn poll(&mut self) -> Result<(), JobFailed> {
        if let Some(result) = Job::finish(&mut self.job) {
            self.advice = Some(result?);
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether there is something that the player asked for and may stop.
    pub fn can_stop(&self) -> bool {
        let is_searching = self.is_busy() && self.reason != Some(AdviceReason::CheckStart);
        is_searching || self.next_jump(AdviceReason::Solution).is_some()
    }

    /// The winning jump, if `reason` is what was asked for.
    pub fn next_jump(&self, reason: AdviceReason) -> Option<Jump> {
        match &self.advice {
            Some(Advice::Winnable(jumps)) if self.reason == Some(reason) => jumps.first().copied(),
            _ => None,
        }
    }

    /// The step to offer going back to.
    pub fn way_back(&self) -> Option<usize> {
        self.reason.and(self.advice.as_ref())?.way_back()
    }
}
