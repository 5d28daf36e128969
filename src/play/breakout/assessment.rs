//! The computer's opinion of the level that is being drawn.

use std::sync::Arc;

use crate::games::breakout::{Attempt, Level, LevelSet};
use crate::platform::{Job, Waker};

/// An odd number, so that there is a median.
const TRIES: usize = 5;
const STEPS_A_SLICE: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Assessment {
    NothingToBreak,
    Trying,
    /// Most tries cleared it. This is the median of their seconds.
    Cleared(u32),
    NotCleared,
}

/// Has the computer play `level` a few times, with the same luck for every level.
pub(super) fn find(wake: &Waker, level: &Level) -> Job<Assessment> {
    let levels = Arc::new(LevelSet::from(level.clone()));
    let mut tries =
        Tries { current: Attempt::new(0, levels.clone(), 0), levels, times: Vec::new() };
    Job::sliced(wake, move || tries.advance())
}

struct Tries {
    levels: Arc<LevelSet>,
    current: Attempt,
    /// The seconds that each finished try took; none if it did not clear the level.
    times: Vec<Option<u32>>,
}

impl Tries {
    /// Plays a little. Gives the assessment once the last try has ended.
    fn advance(&mut self) -> Option<Assessment> {
        for _ in 0..STEPS_A_SLICE {
            let Some(trial) = self.current.step() else { continue };
            self.times.push(trial.cleared_in);
            if self.times.len() == TRIES {
                return Some(self.assessment());
            }
            let seed = self.times.len() as u64;
            self.current = Attempt::new(seed, self.levels.clone(), 0);
        }
        None
    }

    fn assessment(&mut self) -> Assessment {
        self.times.sort_by_key(|time| time.unwrap_or(u32::MAX));
        let median = self.times[TRIES / 2];
        median.map_or(Assessment::NotCleared, Assessment::Cleared)
    }
}
