//! Runs the solver in the background for hints, solutions and the indicator.

use crate::games::pegs::{Adviser, Game, Goal, Jump, Verdict};
use crate::platform::Job;
use crate::ui::Shell;

/// Why a verdict is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    /// Only to say so if the start makes the goal impossible.
    CheckStart,
    Indicator,
    Hint,
    Solution,
}

#[derive(Default)]
pub struct Coach {
    wish: Option<Wish>,
    job: Option<Job<Verdict>>,
    /// The verdict on the position on the board.
    verdict: Option<Verdict>,
}

impl Coach {
    pub fn ask(&mut self, shell: &Shell, game: &Game, goal: Goal, wish: Wish) {
        self.wish = Some(wish);
        if self.verdict.is_none() && self.job.is_none() {
            self.job = Adviser::new(game, goal)
                .map(|mut adviser| Job::sliced(&shell.wake, move || adviser.think()));
        }
    }

    /// The position has changed, by `jump` if by one. A jump of the known solution keeps it valid.
    pub fn moved(&mut self, jump: Option<Jump>) {
        self.verdict = match (self.verdict.take(), jump) {
            (Some(Verdict::Winnable(jumps)), Some(_)) if jumps.first() == jump.as_ref() => {
                Some(Verdict::Winnable(jumps[1..].to_vec()))
            }
            (lost @ Some(Verdict::Lost(_)), Some(_)) => lost,
            _ => None,
        };
        self.cancel();
    }

    pub fn cancel(&mut self) {
        (self.wish, self.job) = (None, None);
    }

    pub fn poll(&mut self) {
        if let Some(verdict) = self.job.as_mut().and_then(Job::poll) {
            (self.verdict, self.job) = (Some(verdict), None);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether there is something that the player asked for and may stop.
    pub fn can_stop(&self) -> bool {
        (self.is_busy() && self.wish != Some(Wish::CheckStart))
            || self.next_jump(Wish::Solution).is_some()
    }

    /// The winning jump, if `wish` is what was asked for.
    pub fn next_jump(&self, wish: Wish) -> Option<Jump> {
        let Some(Verdict::Winnable(jumps)) =
            self.verdict.as_ref().filter(|_| self.wish == Some(wish))
        else {
            return None;
        };
        jumps.first().copied()
    }

    /// The step to offer going back to.
    pub fn way_back(&self) -> Option<usize> {
        if let (Some(Verdict::Lost(step)), Some(_)) = (&self.verdict, self.wish) {
            Some(*step)
        } else {
            None
        }
    }

    pub fn words(&self) -> Option<String> {
        Some(match (self.wish?, &self.verdict) {
            (_, Some(Verdict::Lost(0))) => "From this start, no game can finish in the same hole. Try another start, or the other goal.".into(),
            (Wish::CheckStart, _) => return None,
            (_, None) => "Still thinking…".into(),
            (_, Some(Verdict::Lost(_))) => "This can no longer be won.".into(),
            (Wish::Indicator, _) => "This can still be won.".into(),
            (wish, _) => {
                let Jump { from, to, .. } = self.next_jump(wish)?;
                format!("{} {from} to {to}.", if wish == Wish::Hint { "This jump still wins:" } else { "Playing a solution:" })
            }
        })
    }
}
