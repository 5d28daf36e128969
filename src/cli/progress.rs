//! A line on standard error that shows how far long work has come, if that is a terminal.

use std::fmt;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Dropping it clears the line.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        // Only the message is shown, cut to the terminal's width.
        if let Ok(style) = ProgressStyle::with_template("{wide_msg}") {
            bar.set_style(style);
        }
        Self(bar)
    }

    pub fn show(&self, line: impl fmt::Display) {
        self.0.set_message(line.to_string());
    }
}
