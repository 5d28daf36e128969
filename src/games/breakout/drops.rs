//! Bonuses on their way down, and what catching one does.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;

use super::bonus::{Bonus, Effect, Effects, Gift, Nature};
use super::{Breakout, Event, MOST_LIVES, PADDLE_LENGTH, PADDLE_THICKNESS};
use crate::physics::{Body, HEIGHT, STRIDE, Vector};

const SIZE: Vector = Vector::new(42.0, 16.0);
const FALL: f32 = 1.6;
const PULL: f32 = 2.2;
const LENGTHS: RangeInclusive<f32> = 40.0..=166.0;

impl Breakout {
    pub(super) fn drop_bonus(&mut self, from: Vector, bonus: Bonus) {
        self.drops.push((Body::clamped(from, SIZE.x, SIZE.y), bonus));
    }

    pub(super) fn move_drops(&mut self, events: &mut Vec<Event>) {
        let (paddle, can_catch) = (self.paddle.body.rect(), !self.paddle_is_gone());
        let mut caught = Vec::new();
        self.drops.retain_mut(|(body, bonus)| {
            let is_pulled = match bonus.rule().nature {
                Nature::Good => self.effects.has(Effect::GoodMagnet),
                Nature::Bad => self.effects.has(Effect::BadMagnet),
                Nature::Mixed => false,
            };
            let offset = paddle.centre - body.position();
            let pull = if is_pulled { offset.x.clamp(-PULL, PULL) } else { 0.0 };
            body.begin_step();
            body.move_to(body.position() + Vector::new(pull, FALL) * STRIDE);
            let reach = paddle.half + SIZE * 0.5;
            let is_caught = can_catch && offset.x.abs() <= reach.x && offset.y.abs() <= reach.y;
            caught.extend(is_caught.then_some(*bonus));
            !is_caught && body.position().y < HEIGHT + SIZE.y
        });
        caught.into_iter().for_each(|bonus| self.receive(bonus, events));
    }

    pub(super) fn receive(&mut self, bonus: Bonus, events: &mut Vec<Event>) {
        if bonus.rule().gift != Gift::Random {
            events.push(Event::Caught(bonus.rule().symbol));
        }
        match bonus.rule().gift {
            Gift::Points(points) => self.earn(points),
            Gift::Length(more) => self.set_length(self.paddle.body.width() + more),
            Gift::Life => self.progress.lives = (self.progress.lives + 1).min(MOST_LIVES),
            Gift::Ball => {
                let before = self.balls.len();
                self.add_ball();
                self.balls[before..].iter_mut().for_each(|play| play.held_at = None);
            }
            Gift::Timed(effect, seconds) => self.effects.start(effect, seconds),
            Gift::Joker => {
                let taken =
                    self.drops.extract_if(.., |(_, bonus)| bonus.rule().nature != Nature::Mixed);
                let good: Vec<_> =
                    taken.filter(|(_, bonus)| bonus.rule().nature == Nature::Good).collect();
                good.into_iter().for_each(|(_, bonus)| self.receive(bonus, events));
            }
            Gift::EndAll => self.end_effects(),
            Gift::Extend(seconds) => self.effects.extend(seconds),
            Gift::Random => {
                let other = Bonus::all().filter(|&other| other != bonus).choose(&mut self.rng);
                other.into_iter().for_each(|other| self.receive(other, events));
            }
        }
    }

    pub(super) fn end_effects(&mut self) {
        self.effects = Effects::default();
        self.set_length(PADDLE_LENGTH);
    }

    fn set_length(&mut self, length: f32) {
        self.paddle.body.resize(length.clamp(*LENGTHS.start(), *LENGTHS.end()), PADDLE_THICKNESS);
        self.paddle.slide_to(self.paddle.place());
    }
}
