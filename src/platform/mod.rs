//! What the operating system provides: the clock, chance, background jobs and files.

pub mod chooser;
pub mod files;
mod job;
mod signals;

use std::hash::{BuildHasher, RandomState};

pub use job::{Job, Waker};
pub use signals::on_termination;
pub use web_time::Instant;

/// A number that differs from call to call and from run to run.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(web_time::SystemTime::now())
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn complain(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "arcade: {message}");
}
