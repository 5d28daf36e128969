//! Decoration that fades by itself. It has its own random numbers, so it never changes a game.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use rand::{RngExt, SeedableRng};

use super::canvas::Canvas;
use super::clock::{Clock, Timer};
use super::texture::{self, WHOLE};
use super::theme::rgb;
use crate::games::GameRng;
use crate::platform::Instant;

const MOST_PARTICLES: usize = 400;
const MOST_LABELS: usize = 5;
const GRAVITY: f32 = 420.0;
const SHAKE_SECONDS: f32 = 0.28;
const LABEL_SECONDS: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A point of light that slows down.
    Spark,
    /// A chip that spins and falls.
    Shard,
    /// A scrap of paper that flutters down.
    Confetti,
    /// A ball of fire or smoke that swells.
    Cloud,
    Ring,
}

#[derive(Clone, Copy)]
struct Particle {
    kind: Kind,
    from: Pos2,
    /// Per second.
    velocity: Vec2,
    size: f32,
    colour: Color32,
    born: Instant,
    seconds: f32,
}

struct Label {
    text: String,
    at: Pos2,
    colour: Color32,
    timer: Timer,
}

pub struct Particles {
    particles: Vec<Particle>,
    labels: Vec<Label>,
    shake: Timer,
    shake_reach: f32,
    flash: Timer,
    rng: GameRng,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            particles: Vec::new(),
            labels: Vec::new(),
            shake: Timer::default(),
            shake_reach: 0.0,
            flash: Timer::default(),
            rng: GameRng::seed_from_u64(0),
        }
    }
}

impl Particle {
    fn new(kind: Kind, clock: &Clock, from: Pos2, colour: Color32) -> Self {
        let (size, seconds) = match kind {
            Kind::Spark => (5.0, 0.5),
            Kind::Shard => (4.0, 0.75),
            Kind::Confetti => (4.5, 3.2),
            Kind::Cloud => (26.0, 0.5),
            Kind::Ring => (46.0, 0.35),
        };
        Self { kind, from, velocity: Vec2::ZERO, size, colour, born: clock.now, seconds }
    }
}

impl Particles {
    /// Throws copies of `model` every way, at up to `speed`.
    fn scatter(&mut self, clock: &Clock, model: Particle, count: usize, speed: f32) {
        if clock.reduced_motion {
            return;
        }
        for _ in 0..count.min(MOST_PARTICLES - self.particles.len()) {
            let way = Vec2::angled(self.rng.random_range(0.0..TAU));
            let velocity = model.velocity + way * speed * self.rng.random_range(0.25..1.0);
            let size = model.size * self.rng.random_range(0.6..1.2);
            self.particles.push(Particle { velocity, size, ..model });
        }
    }

    /// The more sparks there are, the further they fly.
    pub fn sparks(&mut self, clock: &Clock, from: Pos2, colour: Color32, count: usize) {
        self.scatter(
            clock,
            Particle::new(Kind::Spark, clock, from, colour),
            count,
            80.0 + 8.0 * count as f32,
        );
    }

    pub fn debris(&mut self, clock: &Clock, from: Pos2, colour: Color32, count: usize) {
        let shard = Particle {
            velocity: vec2(0.0, -50.0),
            ..Particle::new(Kind::Shard, clock, from, colour)
        };
        self.scatter(clock, shard, count, 130.0);
    }

    pub fn ring(&mut self, clock: &Clock, at: Pos2, colour: Color32, radius: f32) {
        self.scatter(
            clock,
            Particle { size: radius, ..Particle::new(Kind::Ring, clock, at, colour) },
            1,
            0.0,
        );
    }

    /// Smoke, fire and a shock wave. In a chain of them, only three a second are bright.
    pub fn explosion(&mut self, clock: &Clock, at: Pos2) {
        let smoke =
            Particle::new(Kind::Cloud, clock, at, Color32::from_rgba_unmultiplied(30, 24, 34, 190));
        self.scatter(clock, Particle { seconds: 0.9, ..smoke }, 4, 70.0);
        self.scatter(clock, Particle::new(Kind::Cloud, clock, at, rgb(0xf0641e)), 5, 110.0);
        if self.flash.flash(clock) {
            let core = Particle::new(Kind::Cloud, clock, at, rgb(0xffe9a0).additive());
            self.scatter(clock, Particle { size: 44.0, seconds: 0.3, ..core }, 2, 25.0);
            self.ring(clock, at, rgb(0xffd9a0), 70.0);
        }
        self.sparks(clock, at, rgb(0xffb040), 12);
        self.shake(clock, 4.0);
    }

    /// Bursts all over the upper canvas, one after another.
    pub fn fireworks(&mut self, canvas: &Canvas, bursts: u32) {
        let colours = [canvas.palette.accent, canvas.palette.gold, rgb(0xff7ab8), rgb(0x8ab8ff)];
        for (number, colour) in (0..bursts).zip(colours.into_iter().cycle()) {
            let share = vec2(self.rng.random_range(0.1..0.9), self.rng.random_range(0.1..0.6));
            let spark =
                Particle::new(Kind::Spark, canvas.clock, canvas.view.lerp_inside(share), colour);
            let born = spark.born + Duration::from_millis(350) * number;
            self.scatter(
                canvas.clock,
                Particle { born, seconds: 1.1, size: 6.5, ..spark },
                32,
                170.0,
            );
        }
    }

    pub fn confetti(&mut self, canvas: &Canvas) {
        let colours = [canvas.palette.gold, canvas.palette.accent, Color32::WHITE, rgb(0xff7ab8)];
        for (number, colour) in (0..110).zip(colours.into_iter().cycle()) {
            let from = pos2(self.rng.random_range(canvas.view.left()..canvas.view.right()), -8.0);
            let scrap = Particle::new(Kind::Confetti, canvas.clock, from, colour);
            let born = scrap.born + Duration::from_millis(15) * number;
            self.scatter(
                canvas.clock,
                Particle { born, velocity: vec2(0.0, 135.0), ..scrap },
                1,
                50.0,
            );
        }
    }

    /// Block letters that float up from `at`.
    pub fn label(&mut self, clock: &Clock, at: Pos2, colour: Color32, text: String) {
        if self.labels.len() == MOST_LABELS {
            self.labels.remove(0);
        }
        self.labels.push(Label { text, at, colour, timer: Timer::started(clock) });
    }

    pub fn shake(&mut self, clock: &Clock, reach: f32) {
        self.shake_reach = reach.max(self.shake_reach * self.shake.left(clock, SHAKE_SECONDS));
        self.shake = Timer::started(clock);
    }

    /// How far the game is shaken from its place in this frame.
    pub fn shake_offset(&self, clock: &Clock) -> Vec2 {
        let left = self.shake.left(clock, SHAKE_SECONDS);
        vec2(libm::sinf(left * 23.0), libm::sinf(left * 31.0)) * self.shake_reach * left
    }

    pub fn draw(&mut self, canvas: &Canvas) {
        let clock = canvas.clock;
        self.particles
            .retain(|particle| (clock.now - particle.born).as_secs_f32() < particle.seconds);
        if !self.particles.is_empty() {
            clock.animate();
            let mut glows = Mesh::with_texture(texture::spot(canvas.ctx()));
            let mut chips = Mesh::default();
            for particle in self.particles.iter().filter(|particle| particle.born <= clock.now) {
                particle.draw(canvas, &mut glows, &mut chips);
            }
            canvas.add(glows);
            canvas.add(chips);
        }
        self.labels.retain(|label| label.timer.left(clock, LABEL_SECONDS) > 0.0);
        for Label { text, at, colour, timer } in &self.labels {
            let left = timer.left(clock, LABEL_SECONDS);
            let at = canvas
                .view
                .shrink2(vec2(30.0, 10.0))
                .clamp(*at - vec2(0.0, 26.0 * (1.0 - left * left)));
            canvas.blocks(
                at,
                Align2::CENTER_CENTER,
                1.5,
                colour.gamma_multiply((left * 2.5).min(1.0)),
                text,
            );
        }
    }
}

impl Particle {
    fn draw(&self, canvas: &Canvas, glows: &mut Mesh, chips: &mut Mesh) {
        let age = (canvas.clock.now - self.born).as_secs_f32();
        let left = 1.0 - age / self.seconds;
        // From 0 to 1, quickly at first.
        let spread = 1.0 - left * left;
        let slowed = self.from + self.velocity * spread * self.seconds / 2.0;
        let mut glow = |radius: f32, colour| {
            glows.add_rect_with_uv(
                Rect::from_center_size(slowed, Vec2::splat(2.0 * radius)),
                WHOLE,
                colour,
            );
        };
        match self.kind {
            Kind::Spark => glow(self.size, self.colour.gamma_multiply((left * 2.0).min(1.0))),
            Kind::Cloud => glow(self.size * (0.6 + spread), self.colour.gamma_multiply(left)),
            Kind::Ring => {
                let stroke = Stroke::new(1.0 + 3.0 * left, self.colour.gamma_multiply(0.7 * left));
                canvas.add(Shape::circle_stroke(self.from, self.size * spread, stroke));
            }
            Kind::Shard | Kind::Confetti => {
                let fall = if self.kind == Kind::Shard { GRAVITY * age * age / 2.0 } else { 0.0 };
                let centre = self.from + self.velocity * age + vec2(0.0, fall);
                let arm = Vec2::angled(self.velocity.x * (1.0 + age / 9.0)) * self.size;
                let colour = self.colour.gamma_multiply((left * 3.0).min(1.0));
                let first = chips.vertices.len() as u32;
                chips.colored_vertex(centre + arm, colour);
                chips.colored_vertex(centre + arm.rot90() - arm / 2.0, colour);
                chips
                    .colored_vertex(centre - arm, colour.lerp_to_gamma(Color32::TRANSPARENT, 0.35));
                chips.add_triangle(first, first + 1, first + 2);
            }
        }
    }
}
