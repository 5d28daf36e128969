//! A line on standard error that shows how far long work has come, if that is a terminal.

use std::fmt;
use std::io::{self, IsTerminal, Write};

/// Dropping it wipes the line.
pub struct Progress;

impl Progress {
    pub fn show(&self, line: impl fmt::Display) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{line}\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
