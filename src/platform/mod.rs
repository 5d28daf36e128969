//! What differs between the desktop and a browser. Both halves offer the same names.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod job;
mod message;
pub mod pads;
mod program;
mod service;
mod source;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use job::{Job, JobFailed, Waker};
pub use message::{Closed, Message};
pub use program::{Program, ProgramError, read_lines};
pub use service::Service;
pub use source::{FileError, Mebibytes, Source};
pub use web_time::Instant;

use crate::helpers::Day;
use crate::language::{as_displayed, tr};

/// A large file that the desktop has in it, and that a page fetches when it is first asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Fetched {
    /// The window is woken when it has come.
    Coming,
    Here(Vec<u8>),
    Failed,
}

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", tr!("this system gives no random numbers"))]
pub struct NoRandomness;

as_displayed!(NoRandomness);

/// A number that differs from call to call and from run to run.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(web_time::SystemTime::now())
}

/// The date where the player is, as PDN writes it: `2031.04.09`.
pub fn today() -> String {
    use chrono::Datelike;

    let today = chrono::Local::now();
    format!("{}.{:02}.{:02}", today.year(), today.month(), today.day())
}

/// The date where the player is, in days since 1970.
pub fn day_number() -> i32 {
    this_day().0.to_epoch_days()
}

/// The date where the player is.
pub fn this_day() -> Day {
    Day(chrono::Local::now().date_naive())
}

/// In seconds since 1970.
pub fn unix_time() -> i64 {
    chrono::Utc::now().timestamp()
}

/// The first name for a copy of a damaged file that is not taken.
fn aside(path: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let mut copies = (1_u64..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    copies.find(|copy| !is_taken(copy)).unwrap_or_default()
}

/// The first name such as `club.old-1.pdn` that is not taken beside `club.pdn`.
pub fn old_copy(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default();
    let copy =
        |number| path.with_extension(format!("old-{number}")).with_added_extension(extension);
    (1_u64..).map(copy).find(|copy| copy.symlink_metadata().is_err()).unwrap_or_default()
}
