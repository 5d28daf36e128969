//! Replays: their file, and which of them are kept.

mod file;
mod index;
mod kept;

#[cfg(test)]
pub(crate) use file::signed;
pub use file::{Replay, ReplayError, ReplayGame};
pub use index::CourseId;
pub(crate) use index::{Bookmark, Merit, ReplayId, ReplayIndex, Row};
pub(crate) use kept::{Keep, KeptReplays};
