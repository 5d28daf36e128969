//! The computer plays a level, to tell its author whether it can be cleared.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::{Breakout, Difficulty, Event, Input, LevelSet, Phase};
use crate::games::GameRng;
use crate::physics::{Ball, HEIGHT, STEPS_PER_SECOND, Steer, WIDTH, steps};

/// How long the computer tries a level, in game time. It never runs out of lives.
const LONGEST_TRIAL: u32 = steps(600.0);
/// Rounding may leave a ball this far inside what it touches.
const TOLERANCE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// The seconds that the level took, if it was cleared.
    pub cleared_in: Option<u32>,
    /// Steps in which a ball was outside the field, inside a brick, or not finite.
    pub faults: u32,
}

/// Has the computer play one level.
pub fn try_level(seed: u64, levels: &Arc<LevelSet>, level: usize) -> Trial {
    let mut attempt = Attempt::new(seed, levels.clone(), level);
    loop {
        if let Some(trial) = attempt.step() {
            return trial;
        }
    }
}

/// The computer at play on one level.
pub struct Attempt {
    game: Breakout,
    rng: GameRng,
    /// The part of the paddle that it hits with, from -1 to 1.
    aim: f32,
    steps: u32,
    faults: u32,
}

impl Attempt {
    pub fn new(seed: u64, levels: Arc<LevelSet>, level: usize) -> Self {
        let game = Breakout::at_level(seed, levels, level, Difficulty::Normal);
        Self { game, rng: GameRng::seed_from_u64(!seed), aim: 0.0, steps: 0, faults: 0 }
    }

    /// Gives the result once the level is cleared or the time is up.
    ///
    /// ```text
    /// put the paddle under the lowest falling ball, as a mouse would, and fire
    /// after each return, pick another part of the paddle to hit the ball with
    /// ```
    pub fn step(&mut self) -> Option<Trial> {
        let game = &mut self.game;
        let is_cleared = game.phase != Phase::Playing;
        if is_cleared || self.steps == LONGEST_TRIAL {
            return Some(Trial {
                cleared_in: is_cleared.then_some(self.steps / STEPS_PER_SECOND),
                faults: self.faults,
            });
        }
        let ball = game.balls().max_by(|a, b| urgency(a).total_cmp(&urgency(b)));
        // A paddle that stood still would vanish under `Effect::Ghost`.
        let jitter = (self.steps % 2) as f32;
        let offset = self.aim * game.paddle.body.width() / 2.0 + jitter;
        let steer = ball.map_or(Steer::Still, |ball| Steer::To(ball.position().x - offset));
        game.progress.lives = Difficulty::Normal.lives();
        let events = game.step(Input { steer, fire: true, skip_level: false });
        if events.iter().any(|event| matches!(event, Event::Returned(_))) {
            self.aim = self.rng.random_range(-0.9..0.9);
        }
        self.faults += u32::from(game.has_fault());
        self.steps += 1;
        None
    }
}

/// Ranks falling balls above rising ones, and then low balls above high ones.
fn urgency(ball: &Ball) -> f32 {
    let y = ball.position().y;
    let previous_y = ball.body.blended(0.0).position().y;
    y + HEIGHT * (y - previous_y).signum()
}

impl Breakout {
    /// For the benchmark: adds balls in flight until there are `count`, over a floor.
    pub fn crowd(&mut self, count: usize) {
        self.effects.start(super::Effect::Floor, 60.0);
        for _ in self.balls.len()..count {
            self.add_ball();
        }
        self.release_balls();
    }

    pub(super) fn has_fault(&self) -> bool {
        self.balls().any(|ball| {
            let at = ball.position();
            let radius = ball.radius() - TOLERANCE;
            let is_inside = (radius..=WIDTH - radius).contains(&at.x)
                && (radius..=HEIGHT - radius).contains(&at.y);
            !is_inside || self.progress.wall.overlaps(at, radius)
        })
    }
}
