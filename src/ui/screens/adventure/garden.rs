//! Paints what stands and walks in the garden, and lets every rule that fires be seen.

use std::f32::consts::PI;

use egui::{Color32, Context, Mesh, Pos2, Rect, Stroke, Vec2, vec2};

use super::hud;
use super::lawn::{self, PIXEL};
use super::sprites::{Atlas, Batch, Sprite};
use crate::games::adventure::{Adventure, Event, Form, Kind, Phase, Thing};
use crate::physics::{Body, HEIGHT, WIDTH, steps};
use crate::ui::paint::particles::Particles;
use crate::ui::paint::shapes::{self, Shape};
use crate::ui::paint::texture::{self, WHOLE};
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD, Timer, point};

const CHANGE_SECONDS: f32 = 0.6;
/// The garden darkens over this much of the last daylight.
const EVENING: u32 = steps(12.0);
/// She changes legs after walking this far.
const STRIDE: f32 = 13.0;

/// How a thing comes or goes.
#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Grows,
    FliesFrom(Pos2),
    FliesToHero,
    Puffs,
}

struct Change {
    thing: Thing,
    motion: Motion,
    timer: Timer,
}

struct Walker<'a> {
    body: Body,
    form: Form,
    /// Which leg is forward.
    leg: usize,
    tint: Color32,
    atlas: &'a Atlas,
}

impl Shape for Walker<'_> {
    fn body(&self) -> &Body {
        &self.body
    }

    fn draw(&self, canvas: &Canvas) {
        let ahead = Vec2::angled(self.body.direction());
        let (top, legs) = match self.form {
            Form::Animal => (Sprite::Fox, [Sprite::Paws1, Sprite::Paws2]),
            Form::Girl if ahead.y > 0.8 => (Sprite::GirlFront, [Sprite::Legs1, Sprite::Legs2]),
            Form::Girl if ahead.y < -0.8 => (Sprite::GirlBack, [Sprite::Legs1, Sprite::Legs2]),
            Form::Girl => (Sprite::GirlSide, [Sprite::Legs1, Sprite::Legs2]),
        };
        let scale = vec2(PIXEL.copysign(ahead.x), PIXEL);
        let mut batch = self.atlas.batch();
        // At an edge she shows on both sides.
        let shifts = [-WIDTH, 0.0, WIDTH]
            .into_iter()
            .flat_map(|x| [-HEIGHT, 0.0, HEIGHT].map(|y| vec2(x, y)));
        for at in shifts
            .map(|shift| self.rect().center() + shift)
            .filter(|&at| FIELD.expand(40.0).contains(at))
        {
            shapes::glow(canvas, shadow_under(at), SHADOW);
            let base = at + ahead * 26.0;
            let pointer =
                vec![at + ahead * 37.0, base - ahead.rot90() * 6.5, base + ahead.rot90() * 6.5];
            canvas.add(egui::Shape::convex_polygon(pointer, Color32::WHITE, Stroke::NONE));
            batch.add(legs[self.leg], at, scale, self.tint);
            batch.add(top, at + vec2(0.0, self.leg as f32), scale, self.tint);
        }
        canvas.add(batch.0);
    }
}

const SHADOW: Color32 = Color32::from_black_alpha(190);

fn shadow_under(at: Pos2) -> Rect {
    Rect::from_center_size(at + vec2(4.0, 14.0), vec2(52.0, 24.0))
}

pub struct Garden {
    pub atlas: Atlas,
    particles: Particles,
    changes: Vec<Change>,
    /// How far she has walked, and where she was in the last frame.
    walked: f32,
    last_place: Pos2,
    last_score: u32,
}

impl Garden {
    pub fn new(ctx: &Context) -> Self {
        Self {
            atlas: Atlas::new(ctx),
            particles: Particles::default(),
            changes: Vec::new(),
            walked: 0.0,
            last_place: Pos2::ZERO,
            last_score: 0,
        }
    }

    pub fn react(&mut self, canvas: &Canvas, game: &Adventure, event: Event) {
        let clock = canvas.clock;
        let hero = point(game.hero().position());
        let mut change = |thing, motion| {
            self.changes.push(Change { thing, motion, timer: Timer::started(clock) })
        };
        match event {
            Event::Met(thing @ Thing { kind: Kind::Mushroom, .. }) | Event::Vanished(thing) => {
                change(thing, Motion::Puffs);
                self.particles.debris(clock, point(thing.position), rgb(0xf3dfb8), 12);
            }
            Event::Met(thing) => {
                change(thing, Motion::FliesToHero);
                self.particles.sparks(clock, point(thing.position), rgb(0xffd0f0), 10);
                let points = game.score().unwrap_or(0).saturating_sub(self.last_score);
                if points > 0 {
                    self.particles.label(
                        clock,
                        hero - vec2(0.0, 48.0),
                        canvas.palette.gold,
                        points.to_string(),
                    );
                }
            }
            Event::Appeared(thing) => change(thing, Motion::Grows),
            Event::Dropped(thing) => change(thing, Motion::FliesFrom(hero)),
            Event::Became(_) => {
                self.particles.sparks(clock, hero, canvas.palette.gold, 30);
                self.particles.ring(clock, hero, canvas.palette.gold, 70.0);
            }
            Event::Hurt => {
                self.particles.debris(clock, hero, rgb(0xe8283c), 24);
                self.particles.shake(clock, 6.0);
            }
            Event::Dusk => self.changes.clear(),
            Event::Passed(_) => {
                self.changes.clear();
                self.particles.fireworks(canvas, 4);
            }
        }
    }

    /// The lawn, in the light of the hour.
    pub fn draw_ground(&self, canvas: &Canvas, game: &Adventure) {
        lawn::draw(canvas, game.quest.as_ref().map_or(1, |quest| quest.start.garden));
        if let Some(quest) = game.quest.as_ref().filter(|quest| quest.daylight < EVENING) {
            let darkness = 0.75 * (1.0 - quest.daylight as f32 / EVENING as f32);
            canvas.fill(FIELD, rgb(0x1a1040).gamma_multiply(darkness));
        }
    }

    pub fn draw_things(&mut self, canvas: &Canvas, game: &Adventure) {
        canvas.shake(self.particles.shake_offset(canvas.clock));
        self.changes.retain(|change| change.timer.left(canvas.clock, CHANGE_SECONDS) > 0.0);
        canvas.add(glows(canvas, game));
        let mut batch = self.atlas.batch();
        self.add_things(canvas, game, &mut batch);
        canvas.add(batch.0);
        canvas.shake(Vec2::ZERO);
    }

    /// The hero and the particles, which nothing may cover.
    pub fn draw_foreground(&mut self, canvas: &Canvas, game: &Adventure, blend: f32) {
        canvas.shake(self.particles.shake_offset(canvas.clock));
        self.draw_hero(canvas, game, game.hero().body().blended(blend));
        self.particles.draw(canvas);
        canvas.shake(Vec2::ZERO);
    }

    /// Notes the score, so that the next frame can tell what a thing has added to it.
    pub fn note_score(&mut self, game: &Adventure) {
        self.last_score = game.score().unwrap_or(0);
    }

    fn draw_hero(&mut self, canvas: &Canvas, game: &Adventure, body: Body) {
        let place = point(body.position());
        // Crossing an edge is no long stride.
        self.walked += place.distance(self.last_place).min(9.0);
        self.last_place = place;
        let is_spared = game.quest.as_ref().is_some_and(|quest| quest.grace > 0)
            && game.phase() == Phase::Walking;
        if is_spared {
            canvas.add(egui::Shape::circle_stroke(place, 23.0, Stroke::new(2.0, Color32::WHITE)));
        }
        let tint = Color32::WHITE.gamma_multiply(if is_spared { 0.6 } else { 1.0 });
        let leg = (self.walked / STRIDE) as usize % 2;
        Walker { body, form: game.hero().form(), leg, tint, atlas: &self.atlas }.draw(canvas);
    }

    fn add_things(&self, canvas: &Canvas, game: &Adventure, batch: &mut Batch) {
        let mut add = |sprite, at: Pos2, size: f32, opacity: f32| {
            batch.add(
                sprite,
                at,
                Vec2::splat(PIXEL * size),
                Color32::WHITE.gamma_multiply(opacity),
            );
        };
        let left_of = |change: &Change| change.timer.left(canvas.clock, CHANGE_SECONDS);
        for thing in game.world().things() {
            let at = point(thing.position);
            // A new skull has begun to drift, so it is known by being near.
            let is_arrival = |change: &&Change| {
                matches!(change.motion, Motion::Grows | Motion::FliesFrom(_))
                    && change.thing.kind == thing.kind
                    && point(change.thing.position).distance(at) < 38.0
            };
            match self
                .changes
                .iter()
                .find(is_arrival)
                .map(|change| (change.motion, left_of(change)))
            {
                Some((Motion::FliesFrom(from), left)) => {
                    add(
                        thing.kind.into(),
                        at.lerp(from, left) - vec2(0.0, 40.0 * libm::sinf(left * PI)),
                        1.0,
                        1.0,
                    );
                }
                Some((_, left)) => add(thing.kind.into(), at, 1.0 - left * left, 1.0),
                None if thing.kind == Kind::Gate && game.gate_is_open() => {
                    add(Sprite::GateOpen, at, 1.0, 1.0)
                }
                None => add(thing.kind.into(), at, 1.0, 1.0),
            }
        }
        for change in &self.changes {
            let sprite = change.thing.kind.into();
            let left = left_of(change);
            let over_hero = point(game.hero().position()) - vec2(0.0, 44.0 - 26.0 * left);
            match change.motion {
                Motion::Puffs => add(sprite, point(change.thing.position), 2.0 - left, left * left),
                Motion::FliesToHero => add(sprite, over_hero, 0.75, (left * 2.0).min(1.0)),
                Motion::Grows | Motion::FliesFrom(_) => {}
            }
        }
    }
}

/// Every thing's shadow, and a light around those that matter now.
fn glows(canvas: &Canvas, game: &Adventure) -> Mesh {
    let mut mesh = Mesh::with_texture(texture::spot(canvas.ctx()));
    for thing in game.world().things() {
        let at = point(thing.position);
        mesh.add_rect_with_uv(shadow_under(at), WHOLE, SHADOW);
        let light = match thing.kind {
            Kind::Gate if game.gate_is_open() => Some((canvas.palette.gold, 150.0)),
            Kind::GoldBall if game.hero().form() == Form::Animal => {
                Some((canvas.palette.gold, 110.0))
            }
            Kind::Mushroom => {
                hud::warning_colour(game.hero().next_spell()).map(|colour| (colour, 74.0))
            }
            _ => None,
        };
        if let Some((colour, size)) = light {
            mesh.add_rect_with_uv(Rect::from_center_size(at, Vec2::splat(size)), WHOLE, colour);
        }
    }
    mesh
}
