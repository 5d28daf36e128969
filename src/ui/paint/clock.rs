//! Time as animations see it. It honours reduced motion, and holds a flash to three a second.

use std::cell::Cell;
use std::time::Duration;

use crate::platform::Instant;

/// The time of one frame, and whether anything wants another after it.
pub struct Clock {
    pub now: Instant,
    pub reduced_motion: bool,
    is_animating: Cell<bool>,
}

impl Clock {
    pub fn new(now: Instant, reduced_motion: bool) -> Self {
        Self { now, reduced_motion, is_animating: Cell::new(false) }
    }

    /// Asks for one more frame, a display frame after this one.
    pub fn animate(&self) {
        self.is_animating.set(true);
    }

    pub fn is_animating(&self) -> bool {
        self.is_animating.get()
    }
}

/// Runs down from 1 to 0 after it is started.
#[derive(Clone, Copy, Default)]
pub struct Timer(Option<Instant>);

impl Timer {
    pub fn started(clock: &Clock) -> Self {
        Self(Some(clock.now))
    }

    /// Starts it again, but never more than three times a second. Tells whether it did.
    pub fn flash(&mut self, clock: &Clock) -> bool {
        let is_due = self.0.is_none_or(|start| clock.now - start > Duration::from_secs(1) / 3);
        if is_due {
            *self = Self::started(clock);
        }
        is_due
    }

    /// What is left of an animation of `seconds`; nothing, with reduced motion.
    pub fn left(self, clock: &Clock, seconds: f32) -> f32 {
        if clock.reduced_motion { 0.0 } else { self.time_left(clock, seconds) }
    }

    /// What is left of it, if it lasts `seconds`. Keeps the frames coming until it has run down.
    pub fn time_left(self, clock: &Clock, seconds: f32) -> f32 {
        let Some(start) = self.0 else { return 0.0 };
        let left = 1.0 - (clock.now - start).as_secs_f32() / seconds;
        if left > 0.0 {
            clock.animate();
        }
        left.max(0.0)
    }
}
