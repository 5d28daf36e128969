//! Decoration that fades by itself. It has its own random numbers, so it never changes a game.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Color32, Mesh, Rect, Vec2};
use rand::{RngExt, SeedableRng};

use super::canvas::{Canvas, OnField};
use super::clock::Clock;
use crate::games::GameRng;
use crate::physics::Vector;
use crate::platform::Instant;

const SPARK_SECONDS: f32 = 0.45;
const MOST_SPARKS: usize = 600;
const TRAIL: Duration = Duration::from_millis(190);

/// No ball flies this far in a frame: it has been put somewhere new.
const JUMP: f32 = 50.0;

struct Spark {
    from: Vector,
    path: Vector,
    colour: Color32,
    born: Instant,
}

pub struct Sparks {
    sparks: Vec<Spark>,
    rng: GameRng,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { sparks: Vec::new(), rng: GameRng::seed_from_u64(0) }
    }
}

impl Sparks {
    /// Throws `count` sparks; the more there are, the further they fly.
    pub fn burst(&mut self, clock: &Clock, from: Vector, colour: Color32, count: u8) {
        let count = if clock.reduced_motion { 0 } else { count };
        for _ in 0..usize::from(count).min(MOST_SPARKS - self.sparks.len()) {
            let reach = self.rng.random_range(0.3..1.0) * (20.0 + 2.0 * f32::from(count));
            let path = Vector::unit(self.rng.random_range(0.0..TAU)) * reach;
            self.sparks.push(Spark { from, path, colour, born: clock.now });
        }
    }

    /// Bursts all over the canvas, one after another.
    pub fn fireworks(&mut self, canvas: &Canvas) {
        let clock = canvas.clock;
        let colours = [canvas.palette.accent, canvas.palette.gold, canvas.palette.text];
        for (delay, colour) in (0..12).zip(colours.into_iter().cycle()) {
            let (first, from) = (
                self.sparks.len(),
                Vector::new(self.rng.random_range(50.0..550.0), self.rng.random_range(40.0..300.0)),
            );
            self.burst(clock, from, colour, 36);
            self.sparks[first..]
                .iter_mut()
                .for_each(|spark| spark.born += Duration::from_millis(140) * delay);
        }
    }

    pub fn draw(&mut self, canvas: &Canvas) {
        let Canvas { clock, painter, .. } = canvas;
        let mut mesh = Mesh::default();
        self.sparks.retain(|spark| {
            let left = 1.0 - (clock.now - spark.born).as_secs_f32() / SPARK_SECONDS;
            if left > 0.0 && spark.born <= clock.now {
                let at = painter.at(spark.from + spark.path * (1.0 - left * left));
                mesh.add_colored_rect(
                    Rect::from_center_size(at, Vec2::splat(3.0)),
                    spark.colour.gamma_multiply(left),
                );
            }
            left > 0.0
        });
        if !self.sparks.is_empty() {
            painter.add(mesh);
            clock.animate();
        }
    }
}

/// Where a ball has been in the last moments.
#[derive(Default)]
pub struct Trail {
    times: Vec<Instant>,
    places: Vec<Vector>,
}

impl Trail {
    /// Notes where the ball is now, and gives the earlier places, oldest first.
    pub fn follow(&mut self, clock: &Clock, place: Vector) -> &[Vector] {
        let has_jumped = self.places.last().is_some_and(|&last| (place - last).length() > JUMP);
        let old = self.times.partition_point(|&time| {
            has_jumped || clock.reduced_motion || clock.now - time > TRAIL
        });
        self.times.drain(..old);
        self.places.drain(..old);
        if self.places.last() != Some(&place) {
            self.times.push(clock.now);
            self.places.push(place);
        }
        if self.places.len() > 1 {
            clock.animate();
        }
        &self.places[..self.places.len() - 1]
    }
}
