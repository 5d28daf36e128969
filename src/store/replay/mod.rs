//! Replays: their file, and which of them are kept.

mod caption;
mod file;
mod index;
mod kept;

pub use caption::{Caption, Subject};
#[cfg(test)]
pub use file::signed;
pub use file::{Replay, ReplayError, ReplayGame};
pub use index::{Bookmark, CourseId, KeepReason, ReplayId, ReplayIndex, Row};
pub use kept::{Keep, KeptReplays};
