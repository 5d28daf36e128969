//! A pair of chess clocks. They are told the time, and never look it up.

use std::ops::Sub;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Colour, TimeControl};

/// `T` is a point in time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Clocks<T = Instant> {
    control: TimeControl,
    /// What Black's clock showed when it last stopped, and White's.
    stopped_at: [Duration; 2],
    /// Whose clock is running, and since when.
    running: Option<(Colour, T)>,
}

impl<T: Copy + Sub<Output = Duration>> Clocks<T> {
    pub fn new(control: TimeControl) -> Self {
        Self::showing(control, [control.start(); 2])
    }

    /// Stopped clocks that show these times for Black and White.
    pub fn showing(control: TimeControl, times: [Duration; 2]) -> Self {
        Self { control, stopped_at: times, running: None }
    }

    pub fn running(&self) -> Option<Colour> {
        self.running.map(|(colour, _)| colour)
    }

    pub fn left(&self, colour: Colour, now: T) -> Duration {
        let spent = match self.running {
            Some((running, since)) if running == colour => now - since,
            _ => Duration::ZERO,
        };
        self.stopped_at[colour as usize].saturating_sub(spent)
    }

    /// The side whose running clock has reached zero.
    pub fn out_of_time(&self, now: T) -> Option<Colour> {
        self.running().filter(|&colour| self.left(colour, now).is_zero())
    }

    /// Does nothing while a clock is running.
    pub fn start(&mut self, colour: Colour, now: T) {
        self.running.get_or_insert((colour, now));
    }

    pub fn stop(&mut self, now: T) {
        self.stopped_at = Colour::BOTH.map(|colour| self.left(colour, now));
        self.running = None;
    }

    pub fn add_increment(&mut self, colour: Colour) {
        self.stopped_at[colour as usize] += self.control.increment();
    }

    pub fn remove_increment(&mut self, colour: Colour) {
        let time = &mut self.stopped_at[colour as usize];
        *time = time.saturating_sub(self.control.increment());
    }
}
