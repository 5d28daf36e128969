//! Bonuses on their way down, and what catching one does.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;

use super::bonus::{Bonus, Effect, Effects, Gift, Nature};
use super::{Breakout, Event, MOST_LIVES, PADDLE_THICKNESS};
use crate::physics::sweep::Rect;
use crate::physics::{Body, HEIGHT, STRIDE, Vector};

const SIZE: Vector = Vector::new(42.0, 16.0);
const FALL_SPEED: f32 = 1.6;
const MAGNET_SPEED: f32 = 2.2;
const PADDLE_LENGTHS: RangeInclusive<f32> = 40.0..=166.0;

impl Breakout {
    pub(super) fn drop_bonus(&mut self, from: Vector, bonus: Bonus) {
        self.drops.push((Body::clamped(from, SIZE.x, SIZE.y), bonus));
    }

    pub(super) fn move_drops(&mut self, events: &mut Vec<Event>) {
        let first = self.paddle.body.rect();
        let second = self.partner.map_or(first, |partner| partner.body.rect());
        let can_catch = !self.paddle_is_gone();
        let mut caught = Vec::new();
        self.drops.retain_mut(|(body, bonus)| {
            let is_pulled = match bonus.rule().nature {
                Nature::Good => self.effects.has(Effect::GoodMagnet),
                Nature::Bad => self.effects.has(Effect::BadMagnet),
                Nature::Mixed => false,
            };
            let gap = |paddle: Rect| (paddle.centre.x - body.position().x).abs();
            let paddle = if gap(second) < gap(first) { second } else { first };
            let offset = paddle.centre - body.position();
            let pull = if is_pulled { offset.x.clamp(-MAGNET_SPEED, MAGNET_SPEED) } else { 0.0 };
            body.begin_step();
            body.move_to(body.position() + Vector::new(pull, FALL_SPEED) * STRIDE);
            let reach = paddle.half + SIZE * 0.5;
            let is_caught = can_catch && offset.x.abs() <= reach.x && offset.y.abs() <= reach.y;
            if is_caught {
                caught.push(*bonus);
                return false;
            }
            body.position().y < HEIGHT + SIZE.y
        });
        for bonus in caught {
            self.receive(bonus, events);
        }
    }

    pub(super) fn receive(&mut self, bonus: Bonus, events: &mut Vec<Event>) {
        if bonus.rule().gift != Gift::Random {
            events.push(Event::Caught(bonus.rule().symbol));
        }
        match bonus.rule().gift {
            Gift::Points(points) => self.earn(points),
            Gift::Length(more) => self.set_paddle_length(self.paddle.body.width() + more),
            Gift::Life => self.progress.lives = (self.progress.lives + 1).min(MOST_LIVES),
            Gift::Ball => {
                let before = self.balls.len();
                self.add_ball();
                // Only the new ball is launched, and there is none if the field is full.
                if let Some(added) = self.balls.get_mut(before) {
                    added.held_at = None;
                }
            }
            Gift::Timed(effect, seconds) => self.effects.start(effect, seconds),
            Gift::Joker => self.play_joker(events),
            Gift::EndAll => self.effects = Effects::default(),
            Gift::Extend(seconds) => self.effects.extend(seconds),
            Gift::Random => {
                let others = Bonus::all().filter(|&other| other != bonus);
                if let Some(other) = others.choose(&mut self.rng) {
                    self.receive(other, events);
                }
            }
        }
    }

    /// Takes every falling bonus. The good ones count twice, and the others are lost.
    fn play_joker(&mut self, events: &mut Vec<Event>) {
        for (_, bonus) in std::mem::take(&mut self.drops) {
            if bonus.rule().nature == Nature::Good || matches!(bonus.rule().gift, Gift::Extend(_)) {
                self.receive(bonus, events);
                self.receive(bonus, events);
            }
        }
    }

    pub(super) fn set_paddle_length(&mut self, length: f32) {
        let length = length.clamp(*PADDLE_LENGTHS.start(), *PADDLE_LENGTHS.end());
        self.paddle.body.resize(length, PADDLE_THICKNESS);
        // A paddle that grew beside an edge must move back into the field.
        self.paddle.slide_to(self.paddle.place());
    }
}
