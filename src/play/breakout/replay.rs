//! Breakout in a replay.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::sounds;
use crate::field::Checksum;
use crate::games::breakout::{Breakout, Course, Difficulty, Event, LevelSet, Phase};
use crate::helpers::zipped;
use crate::language::tr;
use crate::play::Sound;
use crate::play::replay::{Mark, Replayable};
use crate::store::imports::LARGEST_LEVEL_SET;
use crate::store::replay::{CourseId, ReplayGame, Subject};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BreakoutStart {
    pub seed: u64,
    /// The index of the first level that is played.
    pub level: usize,
    pub difficulty: Difficulty,
    pub(crate) course: Course,
    #[serde(default, rename = "two_paddles", skip_serializing_if = "std::ops::Not::not")]
    pub has_partner: bool,
    /// Arcade's own levels are carried too, so that a later release may change them.
    #[serde(serialize_with = "write_levels", deserialize_with = "read_levels")]
    pub levels: Arc<LevelSet>,
}

impl Replayable for Breakout {
    const GAME: ReplayGame = ReplayGame::Breakout;

    type Start = BreakoutStart;

    fn begin(start: &BreakoutStart) -> Self {
        let mut game =
            Self::at_level(start.seed, start.levels.clone(), start.level, start.difficulty);
        game.course = start.course;
        if start.has_partner {
            game.add_partner();
        }
        game
    }

    fn is_possible(start: &BreakoutStart) -> bool {
        start.level < start.levels.count()
    }

    fn final_score(&self) -> u32 {
        self.score()
    }

    /// A resumed game lacks its speeds until its next step, so only places count.
    fn state(&self) -> u32 {
        let mut checksum = Checksum::default();
        checksum.add(self.lives().into());
        for body in self.balls().map(|ball| ball.body()).chain([self.paddle().body()]) {
            checksum.add(body.position().x.to_bits());
            checksum.add(body.position().y.to_bits());
        }
        checksum.finish()
    }

    fn subject(&self) -> Subject {
        match self.course {
            Course::OneLevel => {
                Subject::Level { number: self.level_number(), steps: self.finishing_time() }
            }
            Course::ToTheEnd => Subject::Breakout { points: self.score() },
        }
    }

    fn mark(event: Event) -> Option<Mark> {
        match event {
            Event::LostLife(_) => Some(Mark::LostLife),
            Event::Cleared => Some(Mark::Passed),
            _ => None,
        }
    }

    fn sound(&self, event: Event) -> Option<Sound> {
        Some(sounds::of_event(event, self))
    }

    fn course(start: &BreakoutStart) -> Option<CourseId> {
        match start.course {
            Course::OneLevel => CourseId::of_level(&start.levels, start.level, start.difficulty),
            Course::ToTheEnd => None,
        }
    }

    /// The ghost from a whole game is raced on the level that its replay ends with.
    fn race_start(start: &BreakoutStart, end: &Self) -> BreakoutStart {
        BreakoutStart { level: end.progress.level, course: Course::OneLevel, ..start.clone() }
    }

    fn has_come_to(&self, race: &BreakoutStart) -> bool {
        self.progress.level == race.level
    }

    fn race_time(&self) -> u32 {
        self.progress.clock
    }

    fn finishing_time(&self) -> Option<u32> {
        (matches!(self.phase(), Phase::Won | Phase::Cleared(_)) && !self.has_bricks_left())
            .then_some(self.race_time())
    }
}

fn write_levels<S: Serializer>(levels: &LevelSet, serializer: S) -> Result<S::Ok, S::Error> {
    zipped::write(levels.to_string().as_bytes()).serialize(serializer)
}

fn read_levels<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Arc<LevelSet>, D::Error> {
    let bytes = zipped::read(&String::deserialize(deserializer)?, LARGEST_LEVEL_SET.bytes());
    let bytes = bytes.ok_or(Error::custom(tr!("its levels cannot be read")))?;
    String::from_utf8_lossy(&bytes).parse().map(Arc::new).map_err(Error::custom)
}
