//! What a quest adds to the four rules: a gate, lives, daylight and a score.

use super::world::{HALF_SIZE, Kind, way};
use super::{Adventure, Event, Form, Phase, hero};
use crate::physics::{HEIGHT, STEPS_PER_SECOND, STRIDE, Vector, WIDTH, steps};

pub(crate) const GARDENS: u8 = 10;
pub(crate) const LIVES: u8 = 3;
const GRACE: u32 = steps(2.5);
/// A skull's pace, as a share of hers.
const SKULL_PACE: f32 = 0.58;
/// A skull must come nearer than other things: a near miss should feel like one.
const SKULL_REACH: f32 = 18.0;
/// Skulls keep this far apart, so that three do not look like one.
const SKULL_GAP: f32 = 26.0;
const FLOWER_POINTS: u32 = 100;
/// The first gold balls in a garden are worth a detour, and the rest are not worth the daylight.
const GOLD_POINTS: [u32; 4] = [250, 200, 150, 25];
const POINTS_PER_SECOND: u32 = 20;

/// A quest at the start of a garden, which is all that lasts when the window closes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    pub seed: u64,
    /// From 1.
    pub garden: u8,
    pub score: u32,
    pub lives: u8,
}

impl Checkpoint {
    pub fn flowers(self) -> usize {
        3 + usize::from(self.garden)
    }

    pub(super) fn mushrooms(self) -> usize {
        3 + 3 * usize::from(self.garden)
    }

    pub(super) fn pace(self) -> f32 {
        1.5 + 0.11 * f32::from(self.garden - 1)
    }

    /// In steps.
    pub fn daylight(self) -> u32 {
        steps(44.0 + f32::from(self.garden))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Quest {
    pub start: Checkpoint,
    pub score: u32,
    pub lives: u8,
    /// Steps until dusk.
    pub daylight: u32,
    /// Steps for which skulls cannot hurt her.
    pub grace: u32,
    /// The most flowers that she has held here. A flower picked again scores nothing.
    most_flowers: usize,
    gold_balls: usize,
}

impl Quest {
    pub(super) fn new(start: Checkpoint) -> Self {
        let Checkpoint { score, lives, .. } = start;
        Self {
            start,
            score,
            lives,
            daylight: start.daylight(),
            grace: 0,
            most_flowers: 0,
            gold_balls: 0,
        }
    }

    fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn checkpoint(&self, garden: u8) -> Checkpoint {
        Checkpoint { garden, score: self.score, lives: self.lives, ..self.start }
    }
}

impl Adventure {
    /// Whether she holds every flower and is herself.
    pub fn gate_is_open(&self) -> bool {
        self.quest.is_some() && self.hero.form == Form::Girl && self.world.count(Kind::Flower) == 0
    }

    /// The part of a step that follows the four rules, whose `events` it scores.
    pub(super) fn go_on_quest(&mut self, events: &mut Vec<Event>) {
        self.drift_skulls();
        let touches = |kind, reach| {
            self.world
                .things
                .iter()
                .any(|thing| thing.kind == kind && self.hero.is_near(thing.position, reach))
        };
        let (is_through, is_caught) = (
            self.gate_is_open() && touches(Kind::Gate, hero::REACH),
            touches(Kind::Skull, SKULL_REACH),
        );
        let Some(quest) = &mut self.quest else { return };

        quest.earn(FLOWER_POINTS * self.hero.flowers.saturating_sub(quest.most_flowers) as u32);
        quest.most_flowers = quest.most_flowers.max(self.hero.flowers);
        if events
            .iter()
            .any(|event| matches!(event, Event::Met(thing) if thing.kind == Kind::GoldBall))
        {
            quest.earn(GOLD_POINTS[quest.gold_balls.min(GOLD_POINTS.len() - 1)]);
            quest.gold_balls += 1;
        }
        (quest.daylight, quest.grace) =
            (quest.daylight.saturating_sub(1), quest.grace.saturating_sub(1));

        let garden = quest.start.garden;
        if is_through {
            let bonus = POINTS_PER_SECOND * (quest.daylight / STEPS_PER_SECOND);
            quest.earn(bonus);
            events.push(Event::Passed(bonus));
            if garden == GARDENS {
                self.phase = Phase::Won
            } else {
                *self = Self::resume(quest.checkpoint(garden + 1))
            }
        } else if quest.daylight == 0 || (is_caught && quest.grace == 0) {
            (quest.lives, quest.grace) = (quest.lives - 1, GRACE);
            events.push(if quest.daylight == 0 { Event::Dusk } else { Event::Hurt });
            if quest.lives == 0 {
                self.phase = Phase::Lost;
            } else if quest.daylight == 0 {
                *self = Self::resume(quest.checkpoint(garden));
            }
        }
    }

    /// Skulls do not wrap around, so an edge is a way to shake them off.
    fn drift_skulls(&mut self) {
        let (things, stride) =
            (&mut self.world.things, self.hero.body.speed() * SKULL_PACE * STRIDE);
        let toward = |path: Vector| path * (stride / path.length().max(stride));
        for index in 0..things.len() {
            let at = things[index].position;
            if things[index].kind == Kind::Skull {
                let crowd = things[..index].iter().find(|other| {
                    other.kind == Kind::Skull && way(at, other.position).length() < SKULL_GAP
                });
                let to = at
                    + toward(crowd.map_or(self.hero.position() - at, |other| at - other.position));
                things[index].position = Vector::new(
                    to.x.clamp(HALF_SIZE, WIDTH - HALF_SIZE),
                    to.y.clamp(HALF_SIZE, HEIGHT - HALF_SIZE),
                );
            }
        }
    }
}
