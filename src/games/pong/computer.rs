//! A player with a person's limits: it reacts late, misjudges, and has the same paddle.

use rand::RngExt;

use super::{BALL_RADIUS, PADDLE_INSET, PADDLE_WIDTH, Side};
use crate::games::GameRng;
use crate::physics::{Ball, CENTRE, HEIGHT, Steer, steps};

/// Where the computer's paddle waits while the ball is not coming.
pub(super) const REST: Steer = Steer::Toward(CENTRE.y);
/// How close the ball is when the computer takes a second, better look.
const SECOND_LOOK_DISTANCE: f32 = 190.0;
/// The error of the first guess, as a multiple of the error of the second.
const FIRST_GUESS_FACTOR: f32 = 2.0;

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

struct Limits {
    reaction_steps: u32,
    /// The largest aiming error in pixels, for each unit of the ball's speed.
    error_per_speed: f32,
}

impl Level {
    fn limits(self) -> Limits {
        match self {
            Self::Easy => Limits { reaction_steps: steps(0.42), error_per_speed: 13.0 },
            Self::Medium => Limits { reaction_steps: steps(0.3), error_per_speed: 8.0 },
            Self::Hard => Limits { reaction_steps: steps(0.2), error_per_speed: 5.2 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    /// The ball is at rest or flying away.
    Resting,
    /// The ball is coming, but the computer has not noticed yet.
    Reacting { steps_left: u32 },
    /// The ball is far off, and the paddle heads for a rough guess at where it will arrive.
    FirstGuess { error: f32 },
    /// The ball is near, and the paddle heads for a place `error` pixels from the true one.
    SecondGuess { error: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Computer {
    side: Side,
    level: Level,
    state: State,
    rng: GameRng,
}

impl Computer {
    pub fn new(side: Side, level: Level, rng: GameRng) -> Self {
        Self { side, level, state: State::Resting, rng }
    }

    /// Decides how the paddle moves in this step.
    ///
    /// ```text
    /// the ball is not coming: return to the middle
    /// the ball turns this way: wait for the reaction time, then draw one aiming error
    /// head for where the ball will arrive plus that error, enlarged while the ball is far off
    /// ```
    pub fn steer(&mut self, ball: &Ball) -> Steer {
        let limits = self.level.limits();
        let position = ball.position();
        let velocity = ball.body.velocity();
        let reach = PADDLE_INSET + PADDLE_WIDTH / 2.0 + BALL_RADIUS;
        let distance = ((position.x - self.side.edge()).abs() - reach).max(0.0);
        let is_coming = velocity.x * self.side.facing() < 0.0;
        self.state = match self.state {
            _ if !is_coming => State::Resting,
            State::Resting => State::Reacting { steps_left: limits.reaction_steps },
            State::Reacting { steps_left: 0 } => {
                // The difference of two draws makes small errors more common than large ones.
                let luck = self.rng.random::<f32>() - self.rng.random::<f32>();
                State::FirstGuess { error: luck * limits.error_per_speed * ball.body.speed() }
            }
            State::Reacting { steps_left } => State::Reacting { steps_left: steps_left - 1 },
            State::FirstGuess { error } if distance < SECOND_LOOK_DISTANCE => {
                State::SecondGuess { error }
            }
            unchanged => unchanged,
        };
        let error = match self.state {
            State::Resting | State::Reacting { .. } => return REST,
            State::FirstGuess { error } => error * FIRST_GUESS_FACTOR,
            State::SecondGuess { error } => error,
        };
        let arrival = between_walls(position.y + velocity.y * distance / velocity.x.abs());
        Steer::Toward(arrival + error)
    }
}

/// Folds the y of a flight without walls back into the field.
fn between_walls(y: f32) -> f32 {
    let span = HEIGHT - 2.0 * BALL_RADIUS;
    BALL_RADIUS + span - ((y - BALL_RADIUS).rem_euclid(2.0 * span) - span).abs()
}
