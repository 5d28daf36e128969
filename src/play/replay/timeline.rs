//! A replay that has been played through once, so that any moment of it is soon reached.

use super::Replayable;
use super::playback::{Playback, start_of};
use crate::games::pong::Side;
use crate::physics::steps;
use crate::store::replay::{Replay, ReplayError};

const KEYFRAME_EVERY: u32 = steps(10.0);

/// What is marked on the bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Point(Side),
    LostLife,
    /// A level is cleared, or a gate passed.
    Passed,
}

pub struct Timeline<G> {
    pub can_be_raced: bool,
    pub replay: Replay,
    /// Each with its step.
    pub marks: Vec<(u32, Mark)>,
    /// The game at every multiple of `KEYFRAME_EVERY` before `end`.
    keyframes: Vec<Playback<G>>,
    /// As far as it has been played.
    end: Playback<G>,
}

impl<G: Replayable> Timeline<G> {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let start = start_of::<G>(&replay)?;
        Ok(Self {
            can_be_raced: G::course(&start).is_some(),
            end: Playback::new(&start),
            replay,
            marks: Vec::new(),
            keyframes: Vec::new(),
        })
    }

    /// Plays on to the next keyframe. At the end, it says whether that is what the replay claims.
    pub fn survey(&mut self) -> Option<Result<(), ReplayError>> {
        self.keyframes.push(self.end.clone());
        self.end.play_to(self.end.step + KEYFRAME_EVERY, &self.replay.tape, |step, event| {
            self.marks.extend(G::mark(event).map(|mark| (step, mark)));
        });
        self.end.is_at_end(&self.replay.tape).then(|| self.end.verify(&self.replay))
    }

    pub fn end(&self) -> &Playback<G> {
        &self.end
    }

    /// The game after this many steps, played from the last keyframe before them.
    pub fn at(&self, step: u32) -> Playback<G> {
        let keyframe = self.keyframes.get((step / KEYFRAME_EVERY) as usize);
        let mut playback = keyframe.unwrap_or(&self.end).clone();
        playback.play_to(step, &self.replay.tape, |_, _| {});
        playback
    }
}
