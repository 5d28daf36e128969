//! The computer's opinion of the level that is being drawn.

use std::sync::Arc;

use crate::games::breakout::{Attempt, Level, LevelSet};
use crate::platform::{Job, Waker};

/// An odd number, so that there is a median.
const TRIES: u64 = 5;
const STEPS_A_SLICE: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    NothingToBreak,
    Trying,
    /// Most tries cleared it. This is the median of their seconds.
    Cleared(u32),
    NotCleared,
}

/// Has the computer play `level` a few times, with the same luck for every level.
pub(super) fn find(wake: &Waker, level: &Level) -> Job<Verdict> {
    let levels = Arc::new(LevelSet::from(level.clone()));
    let mut attempt = Attempt::new(0, levels.clone(), 0);
    let mut times = Vec::new();
    Job::sliced(wake, move || {
        times.push((0..STEPS_A_SLICE).find_map(|_| attempt.step())?.cleared_in);
        attempt = Attempt::new(times.len() as u64, levels.clone(), 0);
        times.sort_by_key(|time| time.unwrap_or(u32::MAX));
        let median = times[times.len() / 2];
        (times.len() as u64 == TRIES).then(|| median.map_or(Verdict::NotCleared, Verdict::Cleared))
    })
}
