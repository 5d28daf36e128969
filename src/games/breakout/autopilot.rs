//! The computer plays a level, to tell its author whether it can be cleared.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::{Breakout, Event, Input, LIVES, LevelSet, Phase};
use crate::games::GameRng;
use crate::physics::{Ball, HEIGHT, STEPS_PER_SECOND, Steer, WIDTH, steps};

/// How long it tries, in the game's own time. It has as many lives as it needs.
const LONGEST_TRIAL: u32 = steps(600.0);
/// Rounding may leave a ball this far inside what it touches.
const TOLERANCE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trial {
    /// The seconds that it took, if it was cleared.
    pub cleared_in: Option<u32>,
    /// Steps in which a ball was outside the field, inside a brick, or not finite.
    pub faults: u32,
}

pub(crate) fn try_level(seed: u64, levels: &Arc<LevelSet>, level: usize) -> Trial {
    let mut game = Breakout::at_level(seed, levels.clone(), level);
    let mut rng = GameRng::seed_from_u64(!seed);
    let (mut aim, mut faults) = (0.0, 0);
    for step in 0..LONGEST_TRIAL {
        if game.phase != Phase::Playing {
            return Trial { cleared_in: Some(step / STEPS_PER_SECOND), faults };
        }
        // It follows the lowest falling ball as a mouse would, and never stands quite still.
        let urgency = |ball: &&Ball| {
            ball.position().y
                + HEIGHT * (ball.position().y - ball.body.blended(0.0).position().y).signum()
        };
        let ball = game.balls().max_by(|a, b| urgency(a).total_cmp(&urgency(b)));
        let offset = aim * game.paddle.body.width() / 2.0 + (step % 2) as f32;
        let steer = ball.map_or(Steer::Still, |ball| Steer::To(ball.position().x - offset));
        game.progress.lives = LIVES;
        if game
            .step(Input { steer, fire: true })
            .iter()
            .any(|event| matches!(event, Event::Returned(_)))
        {
            aim = rng.random_range(-0.9..0.9);
        }
        faults += u32::from(game.has_fault());
    }
    Trial { cleared_in: None, faults }
}

impl Breakout {
    /// For the benchmark: adds balls in flight until there are `count`, over a floor.
    #[doc(hidden)]
    pub fn crowd(&mut self, count: usize) {
        self.effects.start(super::Effect::Floor, 60.0);
        (self.balls.len()..count).for_each(|_| self.add_ball());
        self.balls.iter_mut().for_each(|play| play.held_at = None);
    }

    pub(super) fn has_fault(&self) -> bool {
        self.balls().any(|ball| {
            let (at, radius) = (ball.position(), ball.radius() - TOLERANCE);
            let is_inside = (radius..=WIDTH - radius).contains(&at.x)
                && (radius..=HEIGHT - radius).contains(&at.y);
            !is_inside || self.progress.wall.overlaps(at, radius)
        })
    }
}
