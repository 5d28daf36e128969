//! Replays: recording a game, playing it again, watching it, and racing its ghost.
//!
//! All is generic over a [`Replayable`] game. A playback is driven by frames and not by the thread,
//! so it never disturbs a game that waits in the `Field`.

mod caption;
mod ghost;
mod playback;
mod recording;
#[cfg(test)]
pub(super) mod tests;
mod timeline;
pub mod viewer;

pub use ghost::Ghost;
pub use playback::{Playback, check};
pub(super) use recording::Recording;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use timeline::{Mark, Timeline};

use crate::field::{Checksum, RealTime};
use crate::play::Sound;
use crate::store::replay::Subject;
// What screens are shown of the replays that are kept.
pub use crate::store::replay::{CourseId, ReplayGame, ReplayIndex};

/// What replays need of a game, besides its inputs.
pub trait Replayable: RealTime {
    const GAME: ReplayGame;

    /// All that a game begins with, as its replay holds it.
    type Start: Clone + Send + Serialize + DeserializeOwned;

    fn begin(start: &Self::Start) -> Self;

    /// Whether a game can begin so. A start that was read from a file may be anything.
    fn is_possible(_start: &Self::Start) -> bool {
        true
    }

    /// What a table would take of it.
    fn final_score(&self) -> u32;

    /// The checksum of all that moves.
    fn state(&self) -> u32 {
        let mut checksum = Checksum::default();
        self.add_to(&mut checksum);
        checksum.finish()
    }

    /// What its title tells of a game that has ended so.
    fn subject(&self) -> Subject;

    /// What the viewer's bar shows of an event.
    fn mark(event: Self::Event) -> Option<Mark>;

    fn sound(&self, event: Self::Event) -> Option<Sound>;

    /// What its ghost can be raced on: a single level, or a garden of the journey.
    fn course(_start: &Self::Start) -> Option<CourseId> {
        None
    }

    /// How a race against a replay begins, which began at `start` and has come to `end`.
    fn race_start(start: &Self::Start, _end: &Self) -> Self::Start {
        start.clone()
    }

    /// Whether a replay has come to where that race begins.
    fn has_come_to(&self, _race: &Self::Start) -> bool {
        true
    }

    /// The steps that count in a race. Waiting to launch or to set off does not.
    fn race_time(&self) -> u32 {
        0
    }

    /// Its race time, once it has cleared its level or passed its gate.
    fn finishing_time(&self) -> Option<u32> {
        None
    }
}
