//! What a quest adds to the four rules: a gate, lives, daylight and a score.

use super::{Adventure, Event, Kind, Phase};
use crate::physics::{STEPS_PER_SECOND, steps};

pub const GARDENS: u8 = 10;
pub const LIVES: u8 = 3;
/// How long skulls cannot hurt her after she loses a life.
pub(super) const GRACE: u32 = steps(2.5);
const FLOWER_POINTS: u32 = 100;
/// The first gold balls in a garden are worth a detour, and the rest are not worth the daylight.
const GOLD_POINTS: [u32; 4] = [250, 200, 150, 25];
const POINTS_PER_SECOND: u32 = 20;

/// A quest at the start of a garden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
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
pub struct Quest {
    pub start: Checkpoint,
    pub score: u32,
    pub lives: u8,
    /// Steps until dusk.
    pub daylight: u32,
    /// Steps for which skulls cannot hurt her.
    pub grace: u32,
    /// The most flowers that she has held here. A flower picked again scores nothing.
    pub(super) most_flowers: usize,
    pub(super) gold_balls: usize,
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
    /// The part of a step that follows the four rules, whose `events` it scores.
    ///
    /// ```text
    /// move the skulls; score new flowers and a gold ball; let the daylight fade
    /// she is in the open gate: score the daylight left, and begin the next garden or win
    /// otherwise dusk or a skull costs a life, and dusk also begins this garden again
    /// ```
    pub(super) fn step_quest(&mut self, events: &mut Vec<Event>) {
        self.move_skulls();
        let is_through = self.is_in_open_gate();
        let is_caught = self.is_caught();
        let Some(quest) = &mut self.quest else { return };

        let new_flowers = self.hero.flowers.saturating_sub(quest.most_flowers);
        quest.earn(FLOWER_POINTS * new_flowers as u32);
        quest.most_flowers += new_flowers;
        let is_gold_ball =
            |event: &Event| matches!(event, Event::Met(thing) if thing.kind == Kind::GoldBall);
        if events.iter().any(is_gold_ball) {
            quest.earn(GOLD_POINTS[quest.gold_balls.min(GOLD_POINTS.len() - 1)]);
            quest.gold_balls += 1;
        }
        quest.daylight = quest.daylight.saturating_sub(1);
        quest.grace = quest.grace.saturating_sub(1);
        let is_dusk = quest.daylight == 0;

        let garden = quest.start.garden;
        if is_through {
            let bonus = POINTS_PER_SECOND * (quest.daylight / STEPS_PER_SECOND);
            quest.earn(bonus);
            events.push(Event::Passed(bonus));
            if garden == GARDENS {
                self.phase = Phase::Won;
            } else {
                *self = Self::resume(quest.checkpoint(garden + 1));
            }
        } else if is_dusk || (is_caught && quest.grace == 0) {
            quest.lives -= 1;
            quest.grace = GRACE;
            events.push(if is_dusk { Event::Dusk } else { Event::Hurt });
            if quest.lives == 0 {
                self.phase = Phase::Lost;
            } else if is_dusk {
                // The garden is laid out again, but what has scored in it does not score twice.
                let start = quest.checkpoint(garden);
                let Quest { most_flowers, gold_balls, .. } = *quest;
                *self = Self::resume(start);
                self.quest = Some(Quest { most_flowers, gold_balls, ..Quest::new(start) });
            }
        }
    }
}
