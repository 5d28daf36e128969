//! A player with a person's limits: it reacts late, misjudges, and has the same paddle.

use rand::RngExt;

use super::{BALL_RADIUS, PADDLE_INSET, PADDLE_WIDTH, Side};
use crate::games::GameRng;
use crate::physics::{Ball, CENTRE, HEIGHT, Steer, steps};

/// Where it waits while the ball is not coming.
pub(super) const REST: Steer = Steer::Toward(CENTRE.y);
/// How close the ball is when it takes a second, better look.
const NEAR: f32 = 190.0;
/// How much worse its first guess is than its second.
const FIRST_GUESS: f32 = 2.0;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Slow to react, and often wrong.
    Easy,
    /// Misses fast and steep balls.
    Medium,
    /// Misses only the fastest.
    Hard,
}

impl Level {
    /// Its reaction time in steps, and its largest error in pixels for each unit of ball speed.
    fn limits(self) -> (u32, f32) {
        match self {
            Self::Easy => (steps(0.42), 13.0),
            Self::Medium => (steps(0.3), 8.0),
            Self::Hard => (steps(0.2), 5.2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mind {
    Resting,
    /// The ball has turned this way, and this many steps pass before it notices.
    Reacting(u32),
    /// It heads for the ball's true landing place plus this error.
    Guessing(f32),
    Sure(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Computer {
    side: Side,
    level: Level,
    mind: Mind,
    rng: GameRng,
}

impl Computer {
    pub fn new(side: Side, level: Level, rng: GameRng) -> Self {
        Self { side, level, mind: Mind::Resting, rng }
    }

    pub fn steer(&mut self, ball: &Ball) -> Steer {
        let (reaction, error) = self.level.limits();
        let (at, velocity) = (ball.position(), ball.body.velocity());
        let reach = PADDLE_INSET + PADDLE_WIDTH / 2.0 + BALL_RADIUS;
        let distance = ((at.x - self.side.edge()).abs() - reach).max(0.0);
        self.mind = match self.mind {
            _ if velocity.x * self.side.facing() >= 0.0 => Mind::Resting,
            Mind::Resting => Mind::Reacting(reaction),
            Mind::Reacting(0) => {
                // The sum of two draws makes small errors more common than large ones.
                let luck = self.rng.random::<f32>() - self.rng.random::<f32>();
                Mind::Guessing(luck * error * ball.body.speed())
            }
            Mind::Reacting(wait) => Mind::Reacting(wait - 1),
            Mind::Guessing(error) if distance < NEAR => Mind::Sure(error),
            unchanged => unchanged,
        };
        let landing = || between_walls(at.y + velocity.y * distance / velocity.x.abs());
        match self.mind {
            Mind::Resting | Mind::Reacting(_) => REST,
            Mind::Guessing(error) => Steer::Toward(landing() + error * FIRST_GUESS),
            Mind::Sure(error) => Steer::Toward(landing() + error),
        }
    }
}

/// Folds the y of a flight without walls back into the field.
fn between_walls(y: f32) -> f32 {
    let span = HEIGHT - 2.0 * BALL_RADIUS;
    BALL_RADIUS + span - ((y - BALL_RADIUS).rem_euclid(2.0 * span) - span).abs()
}
