//! How well a level was cleared.

use super::{Breakout, Level};
use crate::physics::STEPS_PER_SECOND;

/// The time for a star is this many seconds, and one more for each hit that the level needs.
const SPARE_SECONDS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub seconds: u32,
    /// One for clearing it, one for losing no life, and one for speed.
    pub stars: u8,
}

impl Record {
    pub const MOST_STARS: u8 = 3;

    pub fn best_of(self, other: Self) -> Self {
        Self { seconds: self.seconds.min(other.seconds), stars: self.stars.max(other.stars) }
    }
}

impl Level {
    /// The most seconds that earn the star for speed.
    pub(crate) fn seconds_for_star(&self) -> u32 {
        SPARE_SECONDS + self.wall().hits_needed()
    }
}

impl Breakout {
    /// What the current level earns, if it is cleared now.
    pub(crate) fn record(&self) -> Record {
        let seconds = self.progress.clock / STEPS_PER_SECOND;
        let is_quick = seconds <= self.level().seconds_for_star();
        Record { seconds, stars: 1 + u8::from(!self.has_lost_life) + u8::from(is_quick) }
    }
}
