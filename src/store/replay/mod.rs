//! Replays: their file, and which of them are kept.

mod file;
mod index;
mod kept;

#[cfg(test)]
pub use file::signed;
pub use file::{Replay, ReplayError, ReplayGame};
pub use index::CourseId;
pub use index::{Bookmark, KeepReason, ReplayId, ReplayIndex, Row};
pub use kept::{Keep, KeptReplays};
