//! The hero, and the four rules of the garden.

use super::world::{Kind, World, way};
use super::{Event, Turn};
use crate::physics::{Body, HEIGHT, STRIDE, Vector, WIDTH};

/// She meets a thing when their centres are nearer than this.
pub(super) const REACH: f32 = 23.0;
/// She turns on a circle of this radius at any pace, tight enough never to orbit a thing.
const TURNING_RADIUS: f32 = 22.0;
const SKULLS_AT_ONCE: usize = 3;

/// What the hero is at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Herself.
    Girl,
    /// Enchanted by a mushroom.
    Animal,
}

/// What a mushroom does. They take turns, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spell {
    /// Nothing.
    Nothing,
    /// She becomes an animal, and loses her flowers.
    Animal,
    /// Three skulls appear.
    Skulls,
}

/// The girl who walks through the garden.
#[derive(Clone, Debug, PartialEq)]
pub struct Hero {
    pub(super) body: Body,
    pub(super) form: Form,
    pub(super) flowers: usize,
    pub(super) mushrooms: usize,
}

impl Hero {
    pub(super) fn new(position: Vector, pace: f32) -> Self {
        let mut body = Body::clamped(position, 24.0, 32.0);
        body.set_speed(pace);
        Self { body, form: Form::Girl, flowers: 0, mushrooms: 0 }
    }

    /// Her place, direction and pace.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Girl or animal.
    pub fn form(&self) -> Form {
        self.form
    }

    /// How many flowers she holds.
    pub fn flowers(&self) -> usize {
        self.flowers
    }

    /// How many mushrooms she has met.
    pub fn mushrooms(&self) -> usize {
        self.mushrooms
    }

    /// What the next mushroom will do.
    pub fn next_spell(&self) -> Spell {
        [Spell::Nothing, Spell::Animal, Spell::Skulls][self.mushrooms % 3]
    }

    /// Rule 1: she picks up a flower that she meets.
    pub(crate) fn check_for_flower(&mut self, world: &mut World, events: &mut Vec<Event>) {
        self.flowers += self.meet(Kind::Flower, world, events);
    }

    /// Rule 2: she picks up the gold ball, another appears, and she is the girl again.
    pub(crate) fn check_for_gold_ball(&mut self, world: &mut World, events: &mut Vec<Event>) {
        for _ in 0..self.meet(Kind::GoldBall, world, events) {
            events.push(Event::Appeared(world.add(Kind::GoldBall, self.position())));
            self.become_a(Form::Girl, events);
        }
    }

    /// Rule 3: a mushroom that she meets vanishes, and casts the next spell.
    pub(crate) fn check_for_mushrooms(&mut self, world: &mut World, events: &mut Vec<Event>) {
        for _ in 0..self.meet(Kind::Mushroom, world, events) {
            match self.next_spell() {
                Spell::Nothing => {}
                Spell::Animal => {
                    self.become_a(Form::Animal, events);
                    let lost = std::mem::take(&mut self.flowers);
                    events.extend(
                        (0..lost).map(|_| Event::Dropped(world.add(Kind::Flower, self.position()))),
                    );
                }
                Spell::Skulls => {
                    events.extend(
                        (0..SKULLS_AT_ONCE)
                            .map(|_| Event::Appeared(world.add(Kind::Skull, self.position()))),
                    );
                }
            }
            self.mushrooms += 1;
        }
    }

    /// Rule 4: she picks up the bear and all skulls go. With more than one flower, another appears.
    pub(crate) fn check_for_teddy_bear(&mut self, world: &mut World, events: &mut Vec<Event>) {
        for _ in 0..self.meet(Kind::TeddyBear, world, events) {
            events.extend(
                world
                    .take(Kind::Skull, self.position(), f32::INFINITY)
                    .into_iter()
                    .map(Event::Vanished),
            );
            if self.flowers > 1 {
                events.push(Event::Appeared(world.add(Kind::TeddyBear, self.position())));
            }
        }
    }

    pub(crate) fn position(&self) -> Vector {
        self.body.position()
    }

    /// The turn that brings her to face along `path`.
    pub(crate) fn turn_along(&self, path: Vector) -> Turn {
        let ahead = Vector::unit(self.body.direction());
        let angle = Vector::new(ahead.dot(path), ahead.x * path.y - ahead.y * path.x).direction();
        match angle {
            ..-0.04 => Turn::Left,
            0.04.. => Turn::Right,
            _ => Turn::Straight,
        }
    }

    pub(super) fn is_near(&self, place: Vector, reach: f32) -> bool {
        way(self.position(), place).length() < reach
    }

    pub(super) fn walk(&mut self, turn: Turn) {
        let stride = self.body.speed() * STRIDE;
        let heading =
            Vector::unit(self.body.direction() + f32::from(turn as i8) * stride / TURNING_RADIUS);
        let to = self.position() + heading * stride;
        let wrapped = Vector::new(to.x.rem_euclid(WIDTH), to.y.rem_euclid(HEIGHT));
        self.body.turn_to(heading.direction());
        // She is drawn walking in from beyond the far edge, and not flying across the garden.
        self.body.jump_to(wrapped - heading * stride);
        self.body.move_to(wrapped);
    }

    /// Takes what she meets of one kind out of the world, and tells how many.
    fn meet(&self, kind: Kind, world: &mut World, events: &mut Vec<Event>) -> usize {
        let met = world.take(kind, self.position(), REACH);
        events.extend(met.iter().copied().map(Event::Met));
        met.len()
    }

    fn become_a(&mut self, form: Form, events: &mut Vec<Event>) {
        events.extend(
            (std::mem::replace(&mut self.form, form) != form).then_some(Event::Became(form)),
        );
    }
}
