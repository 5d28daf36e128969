//! An earlier run of a level or a garden, which keeps pace with the game's own clock.

use std::cmp::Ordering;

use super::playback::start_of;
use super::{Playback, Replayable};
use crate::helpers::tape::Tape;
use crate::helpers::text::duration;
use crate::language::tr;
use crate::physics::STEPS_PER_SECOND;
use crate::store::replay::{CourseId, KeptReplays, Replay, ReplayError};

pub struct Ghost<G: Replayable> {
    pub start: G::Start,
    tape: Tape,
    /// Where in the tape the race begins.
    first: Playback<G>,
    playback: Playback<G>,
    finishing_time: Option<u32>,
}

impl<G: Replayable> Ghost<G> {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let replays_start = start_of::<G>(&replay)?;
        let tape = replay.tape;
        let end = Playback::<G>::end_of(&replays_start, &tape).game;
        let start = G::race_start(&replays_start, &end);
        let mut first = Playback::<G>::new(&replays_start);
        for input in tape.inputs_from(0) {
            if first.game.has_come_to(&start) {
                break;
            }
            first.take(input);
        }
        Ok(Self {
            playback: first.clone(),
            first,
            start,
            tape,
            finishing_time: end.finishing_time(),
        })
    }

    /// The quickest run of `course` that is kept.
    pub fn best_on(course: CourseId, replays: &KeptReplays) -> Option<Result<Self, ReplayError>> {
        Some(replays.load(replays.index().best_on(course)?).and_then(Self::new))
    }

    pub fn restarted(self) -> Self {
        Self { playback: self.first.clone(), ..self }
    }

    /// Its game, while it is still under way.
    pub fn game(&self) -> Option<&G> {
        (!self.playback.is_at_end(&self.tape)).then_some(&self.playback.game)
    }

    /// Plays on until its race has lasted as long as that of `rival`.
    pub fn keep_up(&mut self, rival: &G) {
        for input in self.tape.inputs_from(self.playback.step) {
            if self.playback.game.race_time() >= rival.race_time() || self.playback.game.is_over() {
                break;
            }
            self.playback.take(input);
        }
    }

    /// How `rival`, which has finished, has done against it.
    pub fn compare(&self, rival: &G) -> String {
        let Some(own_time) = self.finishing_time else {
            return tr!("The ghost never finished.").into();
        };
        let steps = own_time.abs_diff(rival.race_time());
        let is_close = steps < STEPS_PER_SECOND / 10;
        match rival.race_time().cmp(&own_time) {
            Ordering::Less if is_close => tr!("You beat the ghost by a hair!").into(),
            Ordering::Less => tr!("You beat the ghost by {time}!", time = duration(steps)),
            Ordering::Equal => tr!("A dead heat with the ghost!").into(),
            Ordering::Greater if is_close => tr!("The ghost was a hair quicker.").into(),
            Ordering::Greater => tr!("The ghost was {time} quicker.", time = duration(steps)),
        }
    }
}
