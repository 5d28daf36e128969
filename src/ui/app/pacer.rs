//! Asks for one frame per display frame while something moves, and for none otherwise.

use std::time::Duration;

use egui::Context;

use crate::platform::{IS_BROWSER, Instant};

/// Frames are asked for a little faster than the display shows them, so that vsync sets the pace.
const HASTE: f32 = 0.995;

pub struct Pacer {
    next_frame: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { next_frame: now }
    }

    /// Asks for the frame after the one that began at `began`.
    pub fn ask_for_frame(&mut self, ctx: &Context, began: Instant) {
        // A browser paints at its display's rate anyway.
        if IS_BROWSER {
            return ctx.request_repaint();
        }
        let rate = ctx.input(|input| input.viewport().monitor_refresh_rate);
        let period =
            Duration::from_secs_f32(HASTE / rate.filter(|rate| *rate >= 20.0).unwrap_or(60.0));
        // A frame that input brought early does not move the next one.
        if self.next_frame <= began {
            self.next_frame = (self.next_frame + period).max(began);
        }
        // No delay at all would paint twice.
        let wait = self.next_frame.saturating_duration_since(Instant::now());
        ctx.request_repaint_after(wait.max(Duration::from_micros(1)));
    }
}
