//! Adventure in a replay.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::sounds;
use crate::games::adventure::journey::Plan;
use crate::games::adventure::{Adventure, Event, Phase};
use crate::play::Sound;
use crate::play::replay::{Mark, Replayable};
use crate::store::replay::{CourseId, ReplayGame, Subject};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub enum AdventureStart {
    Quest {
        seed: u64,
    },
    Wander {
        seed: u64,
    },
    Garden {
        #[serde(serialize_with = "write_plan", deserialize_with = "read_plan")]
        plan: Arc<Plan>,
    },
}

impl Replayable for Adventure {
    const GAME: ReplayGame = ReplayGame::Adventure;

    type Start = AdventureStart;

    fn begin(start: &AdventureStart) -> Self {
        match start {
            AdventureStart::Quest { seed } => Self::quest(*seed),
            AdventureStart::Wander { seed } => Self::wander(*seed),
            AdventureStart::Garden { plan } => Self::designed(plan.clone()),
        }
    }

    /// A garden that gives no points has its flowers.
    fn final_score(&self) -> u32 {
        self.score().unwrap_or(self.hero().flowers() as u32)
    }

    fn subject(&self) -> Subject {
        match (&self.attempt, &self.quest) {
            (Some(attempt), _) => Subject::Garden {
                title: format!("{:.40}", attempt.plan.title),
                steps: self.finishing_time(),
            },
            (None, Some(_)) => Subject::Quest { points: self.final_score() },
            (None, None) => Subject::Wander { flowers: self.final_score() },
        }
    }

    fn mark(event: Event) -> Option<Mark> {
        match event {
            Event::Hurt | Event::Dusk => Some(Mark::LostLife),
            Event::Passed(_) => Some(Mark::Passed),
            _ => None,
        }
    }

    fn sound(&self, event: Event) -> Option<Sound> {
        sounds::of_event(event, self)
    }

    fn course(start: &AdventureStart) -> Option<CourseId> {
        if let AdventureStart::Garden { plan } = start {
            Some(CourseId::of_garden(plan))
        } else {
            None
        }
    }

    fn race_time(&self) -> u32 {
        self.attempt.as_ref().map_or(0, |attempt| attempt.steps)
    }

    fn finishing_time(&self) -> Option<u32> {
        (self.phase() == Phase::Won).then_some(self.race_time())
    }
}

fn write_plan<S: Serializer>(plan: &Plan, serializer: S) -> Result<S::Ok, S::Error> {
    plan.text.serialize(serializer)
}

fn read_plan<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Arc<Plan>, D::Error> {
    String::deserialize(deserializer)?.parse().map(Arc::new).map_err(Error::custom)
}
