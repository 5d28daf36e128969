//! Decoration that fades by itself. It has its own rng, so it never changes a game.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Color32, Mesh, Painter, Rect, Vec2};
use rand::{RngExt, SeedableRng};

use super::Shell;
use super::canvas::OnField;
use crate::games::GameRng;
use crate::physics::Vector;
use crate::platform::Instant;

const SPARK_SECONDS: f32 = 0.45;
const MOST_SPARKS: usize = 600;
const TRAIL: Duration = Duration::from_millis(190);

/// No ball flies this far in a frame: it has been put somewhere new.
const JUMP: f32 = 50.0;

/// Something that fades from 1 to 0 after it is lit.
#[derive(Clone, Copy, Default)]
pub struct Timer(Option<Instant>);

impl Timer {
    pub fn lit(shell: &Shell) -> Self {
        Self(Some(shell.now))
    }

    /// Lights it again, but never more than three times a second.
    pub fn flash(&mut self, shell: &Shell) {
        if self.0.is_none_or(|lit| shell.now - lit > Duration::from_secs(1) / 3) {
            *self = Self::lit(shell);
        }
    }

    /// What is left of an animation of `seconds`; nothing, with reduced motion.
    pub fn left(self, shell: &Shell, seconds: f32) -> f32 {
        if shell.settings().reduced_motion { 0.0 } else { self.time_left(shell, seconds) }
    }

    /// What is left of it, if it lasts `seconds`. Keeps the frames coming until it is out.
    pub fn time_left(self, shell: &Shell, seconds: f32) -> f32 {
        let left = self.0.map_or(0.0, |lit| 1.0 - (shell.now - lit).as_secs_f32() / seconds);
        if left > 0.0 {
            shell.animate();
        }
        left.max(0.0)
    }
}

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
    pub fn burst(&mut self, shell: &Shell, from: Vector, colour: Color32, count: u8) {
        let count = if shell.settings().reduced_motion { 0 } else { count };
        for _ in 0..usize::from(count).min(MOST_SPARKS - self.sparks.len()) {
            let reach = self.rng.random_range(0.3..1.0) * (20.0 + 2.0 * f32::from(count));
            let path = Vector::unit(self.rng.random_range(0.0..TAU)) * reach;
            self.sparks.push(Spark { from, path, colour, born: shell.now });
        }
    }

    /// Bursts all over the canvas, one after another.
    pub fn fireworks(&mut self, shell: &Shell) {
        let colours = [shell.palette.accent, shell.palette.gold, shell.palette.text];
        for (delay, colour) in (0..12).zip(colours.into_iter().cycle()) {
            let (first, from) = (
                self.sparks.len(),
                Vector::new(self.rng.random_range(50.0..550.0), self.rng.random_range(40.0..300.0)),
            );
            self.burst(shell, from, colour, 36);
            self.sparks[first..]
                .iter_mut()
                .for_each(|spark| spark.born += Duration::from_millis(140) * delay);
        }
    }

    pub fn draw(&mut self, shell: &Shell, painter: &Painter) {
        let mut mesh = Mesh::default();
        self.sparks.retain(|spark| {
            let left = 1.0 - (shell.now - spark.born).as_secs_f32() / SPARK_SECONDS;
            if left > 0.0 && spark.born <= shell.now {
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
            shell.animate();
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
    pub fn follow(&mut self, shell: &Shell, place: Vector) -> &[Vector] {
        let has_jumped = self.places.last().is_some_and(|&last| (place - last).length() > JUMP);
        let old = self.times.partition_point(|&time| {
            has_jumped || shell.settings().reduced_motion || shell.now - time > TRAIL
        });
        self.times.drain(..old);
        self.places.drain(..old);
        if self.places.last() != Some(&place) {
            self.times.push(shell.now);
            self.places.push(place);
        }
        if self.places.len() > 1 {
            shell.animate();
        }
        &self.places[..self.places.len() - 1]
    }
}
