//! Adventure: a girl walks through a garden of flowers, mushrooms, a gold ball and a teddy bear.

mod hero;
pub mod journey;
mod moment;
mod quest;
mod skulls;
#[cfg(test)]
mod tests;
mod world;

pub use hero::{Form, Hero, Spell};
use journey::Attempt;
pub use moment::{Impossibility, Moment};
pub use quest::{Checkpoint, GARDENS, LIVES, Quest};
pub use world::{Kind, Thing, World};

use crate::physics::{CENTRE, Vector};

/// Which way the hero turns in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Turn {
    /// To her left.
    Left = -1,
    /// Not at all.
    #[default]
    Straight = 0,
    /// To her right.
    Right = 1,
}

/// What the player asks for in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Input {
    /// How she turns.
    pub turn: Turn,
    /// Whether to set off, where a quest waits at the start of a garden.
    pub go: bool,
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// She met this, and it left the world.
    Met(Thing),
    /// This came into the world.
    Appeared(Thing),
    /// She lost a flower, which is now here.
    Dropped(Thing),
    /// The bear sent this skull away.
    Vanished(Thing),
    /// She changed into this.
    Became(Form),
    /// A skull cost her a life.
    Hurt,
    /// Dusk cost her a life.
    Dusk,
    /// She went through the gate, with this many points for the daylight left.
    Passed(u32),
    /// A key opened the door that stood here.
    Unlocked(Vector),
    /// The plank that lay here sank behind her.
    Sank(Vector),
    /// She stepped on the switch that is here.
    Switched(Vector),
    /// The fairy ring that is here took her to its twin.
    Leapt(Vector),
}

/// How far the game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A quest waits at the start of a garden.
    Ready,
    /// She is walking.
    Walking,
    /// She is through the last gate.
    Won,
    /// No life is left.
    Lost,
}

/// A walk in the garden, with or without a quest.
#[derive(Clone, Debug, PartialEq)]
pub struct Adventure {
    hero: Hero,
    world: World,
    phase: Phase,
    pub(crate) quest: Option<Quest>,
    /// What there is besides in a garden of the journey.
    pub(crate) attempt: Option<Attempt>,
}

impl Adventure {
    /// The four rules alone: no clock and no danger.
    pub fn wander(seed: u64) -> Self {
        Self::garden(Checkpoint { seed, garden: 1, score: 0, lives: LIVES })
    }

    /// A quest through ten gardens, with three lives.
    pub fn quest(seed: u64) -> Self {
        Self::resume(Checkpoint { seed, garden: 1, score: 0, lives: LIVES })
    }

    pub(crate) fn resume(start: Checkpoint) -> Self {
        let mut game =
            Self { phase: Phase::Ready, quest: Some(Quest::new(start)), ..Self::garden(start) };
        game.world.add(Kind::Gate, game.hero.position());
        game
    }

    fn garden(start: Checkpoint) -> Self {
        let mut world = World::new(start.seed ^ (u64::from(start.garden) << 56));
        let mut hero = Hero::new(world.random_place(), start.pace());
        hero.body.turn_to((CENTRE - hero.position()).direction());
        for (kind, count) in [
            (Kind::Mushroom, start.mushrooms()),
            (Kind::Flower, start.flowers()),
            (Kind::GoldBall, 1),
            (Kind::TeddyBear, 1),
        ] {
            for _ in 0..count {
                world.add(kind, hero.position());
            }
        }
        Self { hero, world, phase: Phase::Walking, quest: None, attempt: None }
    }

    /// Plays 1/240 s.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_still(input) {
            return events;
        }
        self.phase = Phase::Walking;
        self.hero.walk(input.turn);
        if let Some(attempt) = &mut self.attempt {
            attempt.tread(&mut self.hero, &mut events);
        }
        self.hero.check_for_flower(&mut self.world, &mut events);
        self.hero.check_for_gold_ball(&mut self.world, &mut events);
        self.hero.check_for_mushrooms(&mut self.world, &mut events);
        self.hero.check_for_teddy_bear(&mut self.world, &mut events);
        if self.quest.is_some() {
            self.step_quest(&mut events);
        }
        self.step_attempt(&mut events);
        events
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The rest of the garden.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The points of a quest.
    pub fn score(&self) -> Option<u32> {
        self.quest.as_ref().map(|quest| quest.score)
    }

    /// Whether she holds every flower and is herself.
    pub fn gate_is_open(&self) -> bool {
        !self.is_wander() && self.hero.form == Form::Girl && self.world.count(Kind::Flower) == 0
    }

    pub(crate) fn is_wander(&self) -> bool {
        self.quest.is_none() && self.attempt.is_none()
    }

    /// Whether she wanders, and has every flower.
    pub(crate) fn is_crowned(&self) -> bool {
        self.is_wander() && self.world.count(Kind::Flower) == 0
    }

    fn is_in_open_gate(&self) -> bool {
        self.gate_is_open() && self.touches(Kind::Gate, hero::REACH)
    }

    fn touches(&self, kind: Kind, reach: f32) -> bool {
        let mut things = self.world.things.iter();
        things.any(|thing| thing.kind == kind && self.hero.is_near(thing.position, reach))
    }

    pub(crate) fn is_still(&self, input: Input) -> bool {
        match self.phase {
            Phase::Walking => false,
            Phase::Ready => !input.go,
            Phase::Won | Phase::Lost => true,
        }
    }
}

/// The kinds of Adventure.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, strum::EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Quest,
    Journey,
    Wander,
}
