//! Replays: their file, and which of them are kept.

mod file;
mod index;
mod keeper;
mod opening;

#[cfg(test)]
pub(crate) use file::signed;
pub use file::{Replay, ReplayError};
pub(crate) use index::{Bookmark, CourseId, Merit, ReplayId, ReplayIndex, Row};
pub(crate) use keeper::{Keep, KeptReplays};
pub use opening::Opening;
pub(crate) use opening::{AdventureOpening, BreakoutOpening, PongOpening};
