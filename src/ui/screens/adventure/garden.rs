//! Paints what stands and walks in the garden, and lets every rule that fires be seen.

use std::f32::consts::PI;

use egui::{Color32, Context, Mesh, Pos2, Rect, Stroke, Vec2, vec2};

use super::look::{self, Look};
use super::sprites::{self, Atlas, Batch, PIXEL, Sprite};
use super::walker::Walker;
use super::{fixtures, hud, lawn, terrain, weather};
use crate::games::adventure::{Adventure, Event, Form, Kind, Phase, Thing};
use crate::language::tr;
use crate::physics::{Body, STRIDE, steps};
use crate::platform::Instant;
use crate::ui::paint::particles::Particles;
use crate::ui::paint::shapes::Shape;
use crate::ui::paint::texture::{self, WHOLE};
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, Clock, FIELD, Timer, point};

const CHANGE_SECONDS: f32 = 0.6;
/// The garden darkens over this much of the last daylight.
const EVENING: u32 = steps(12.0);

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

pub struct Garden {
    pub atlas: Atlas,
    particles: Particles,
    changes: Vec<Change>,
    /// How far she has walked, and where she was in the last frame.
    walked: f32,
    last_place: Pos2,
    last_score: u32,
    /// How long the garden has been moving, and the time of the last frame in which it was.
    seconds: f32,
    last_frame: Option<Instant>,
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
            seconds: 0.0,
            last_frame: None,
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
                if thing.kind == Kind::Flower && game.is_crowned() {
                    self.particles.confetti(canvas);
                    let above = hero - vec2(0.0, 48.0);
                    self.particles.label(
                        clock,
                        above,
                        canvas.palette.gold,
                        tr!("Every flower!").into(),
                    );
                }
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
            Event::Unlocked(at) => self.particles.debris(clock, point(at), rgb(0xb5763a), 16),
            Event::Sank(at) => {
                self.particles.debris(clock, point(at), rgb(0xbfe8ff), 12);
                self.particles.ring(clock, point(at), Color32::WHITE, 26.0);
            }
            Event::Switched(at) => self.particles.ring(clock, point(at), rgb(0xe8283c), 60.0),
            Event::Leapt(from) => {
                self.particles.sparks(clock, point(from), rgb(0xff8ad8), 16);
                self.particles.ring(clock, hero, rgb(0xff8ad8), 70.0);
            }
            Event::Dusk => self.changes.clear(),
            Event::Passed(_) => {
                self.changes.clear();
                self.particles.fireworks(canvas, 4);
            }
        }
    }

    /// Lets the garden live for a frame. It stands still with the game, which then needs no frames.
    pub fn pass_time(&mut self, clock: &Clock, is_moving: bool) {
        if let Some(last_frame) = self.last_frame {
            self.seconds += (clock.now - last_frame).as_secs_f32();
        }
        self.last_frame = (is_moving && !clock.reduced_motion).then_some(clock.now);
    }

    /// The ground, in the light of the hour.
    pub fn draw_ground(&self, canvas: &Canvas, game: &Adventure) {
        if let Some(attempt) = &game.attempt {
            terrain::draw(canvas, &attempt.plan);
            fixtures::draw(canvas, &self.atlas, attempt, self.seconds);
        } else {
            lawn::draw(canvas, Look::of(game), look::season(game));
        }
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
        weather::draw(canvas, &self.atlas, Look::of(game).weather, self.seconds);
        canvas.shake(Vec2::ZERO);
    }

    /// The hero and the particles, which nothing may cover.
    pub fn draw_foreground(&mut self, canvas: &Canvas, game: &Adventure, blend: f32) {
        canvas.shake(self.particles.shake_offset(canvas.clock));
        self.draw_hero(canvas, game, game.hero().body().blended(blend));
        self.particles.draw(canvas);
        canvas.shake(Vec2::ZERO);
    }

    /// A faint copy of her, as she walked another time.
    pub fn draw_ghost(&self, canvas: &Canvas, ghost: &Adventure) {
        let body = *ghost.hero().body();
        let steps = ghost.attempt.as_ref().map_or(0, |attempt| attempt.steps);
        let walked = steps as f32 * body.speed() * STRIDE;
        let tint = Color32::WHITE.gamma_multiply(0.45);
        let form = ghost.hero().form();
        Walker { body, form, walked, is_crowned: false, tint, atlas: &self.atlas }.draw(canvas);
    }

    /// Forgets all that is in the air, for a jump in time.
    pub fn settle(&mut self) {
        self.particles = Particles::default();
        self.changes.clear();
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
        let form = game.hero().form();
        let is_crowned = game.is_crowned();
        Walker { body, form, walked: self.walked, is_crowned, tint, atlas: &self.atlas }
            .draw(canvas);
        let butterflies = match &game.attempt {
            Some(attempt) => usize::from(attempt.has_butterfly),
            None if is_crowned => game.hero().flowers(),
            None => 0,
        };
        weather::draw_swarm(
            canvas,
            &self.atlas,
            place,
            vec2(34.0, 26.0),
            butterflies,
            self.seconds,
        );
    }

    /// A thing that stays where it is. Each kind stirs in its own way.
    fn add_living(&self, game: &Adventure, thing: &Thing, batch: &mut Batch) {
        let at = point(thing.position);
        // A wave runs across the garden, as wind does.
        let wave = |pace: f32| libm::sinf(pace * self.seconds - at.x / 70.0);
        match thing.kind {
            Kind::Flower => {
                batch.put(Sprite::Flower, at);
                batch.bend(3.0 * wave(2.2));
            }
            Kind::Mushroom => {
                let size = Vec2::splat(PIXEL) + vec2(0.06, -0.06) * wave(3.0);
                batch.add(Sprite::Mushroom, at, size, Color32::WHITE);
            }
            Kind::TeddyBear => {
                batch.put(Sprite::TeddyBear, at);
                batch.bend(2.0 * wave(1.4));
            }
            Kind::GoldBall => batch.put(Sprite::GoldBall, at - vec2(0.0, 5.0 * wave(3.0).abs())),
            Kind::Skull | Kind::Key => {
                batch.put(thing.kind.into(), at + vec2(0.0, 2.0 * wave(3.5)))
            }
            Kind::Butterfly => {
                batch.put(weather::butterfly(self.seconds), at + vec2(wave(1.7), wave(2.9)) * 3.0)
            }
            Kind::Gate if game.gate_is_open() => batch.put(Sprite::GateOpen, at),
            Kind::Gate => batch.put(Sprite::GateShut, at),
        }
    }

    fn add_things(&self, canvas: &Canvas, game: &Adventure, batch: &mut Batch) {
        let add = |batch: &mut Batch, sprite, at: Pos2, size: f32, opacity: f32| {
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
                        batch,
                        thing.kind.into(),
                        at.lerp(from, left) - vec2(0.0, 40.0 * libm::sinf(left * PI)),
                        1.0,
                        1.0,
                    );
                }
                Some((_, left)) => add(batch, thing.kind.into(), at, 1.0 - left * left, 1.0),
                None => self.add_living(game, thing, batch),
            }
        }
        for change in &self.changes {
            let sprite = change.thing.kind.into();
            let left = left_of(change);
            let over_hero = point(game.hero().position()) - vec2(0.0, 44.0 - 26.0 * left);
            match change.motion {
                Motion::Puffs => {
                    add(batch, sprite, point(change.thing.position), 2.0 - left, left * left)
                }
                Motion::FliesToHero => add(batch, sprite, over_hero, 0.75, (left * 2.0).min(1.0)),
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
        mesh.add_rect_with_uv(sprites::shadow_under(at), WHOLE, sprites::SHADOW);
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
