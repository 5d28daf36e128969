//! An earlier run of a level or a garden, which keeps pace with the game's own clock.

use super::playback::{Playback, Replayed};
use crate::physics::STEPS_PER_SECOND;
use crate::store::replay::{CourseId, KeptReplays, Opening, Replay, ReplayError};
use crate::text::duration;

pub struct Ghost {
    replay: Replay,
    playback: Playback,
}

impl Ghost {
    pub fn new(replay: Replay) -> Self {
        Self { playback: Playback::new(&replay.opening), replay }
    }

    /// The quickest run of `course` that is kept.
    pub fn best_on(course: CourseId, replays: &KeptReplays) -> Option<Result<Self, ReplayError>> {
        Some(replays.load(replays.index().best_on(course)?).map(Self::new))
    }

    /// The same ghost, back at its start.
    pub fn restarted(self) -> Self {
        Self::new(self.replay)
    }

    pub fn opening(&self) -> &Opening {
        &self.replay.opening
    }

    /// Its game, while it is still under way.
    pub fn game(&self) -> Option<&Replayed> {
        (!self.playback.is_at_end(&self.replay.tape)).then_some(&self.playback.game)
    }

    /// Plays on until its race has lasted this many steps.
    pub fn keep_up(&mut self, race_time: u32) {
        for input in self.replay.tape.inputs_from(self.playback.step) {
            if self.playback.game.race_time() >= race_time || self.playback.game.is_over() {
                break;
            }
            self.playback.take(input, |_| {});
        }
    }

    /// How a player who has finished in this many steps has done against it.
    pub fn verdict(&self, race_time: u32) -> String {
        let end = Playback::end_of(&self.replay).game;
        let gap = match end.race_time().abs_diff(race_time) {
            steps if steps < STEPS_PER_SECOND / 10 => "a hair".into(),
            steps => duration(steps),
        };
        match race_time.cmp(&end.race_time()) {
            _ if !end.has_finished_course() => "The ghost never finished.".into(),
            std::cmp::Ordering::Less => format!("You beat the ghost by {gap}!"),
            std::cmp::Ordering::Equal => "A dead heat with the ghost!".into(),
            std::cmp::Ordering::Greater => format!("The ghost was {gap} quicker."),
        }
    }
}
