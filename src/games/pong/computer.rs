//! A player with a person's limits: it reacts late, and misjudges.

use rand::RngExt;

use super::style::{Aim, Style, Tracking};
use super::{BALL_RADIUS, PADDLE_INSET, PADDLE_WIDTH, Side};
use crate::games::GameRng;
use crate::physics::{Ball, CENTRE, HEIGHT, Steer};

/// How close the ball is when the computer takes a second, better look.
const SECOND_LOOK_DISTANCE: f32 = 190.0;
/// The error of the first guess, as a multiple of the error of the second.
const FIRST_GUESS_FACTOR: f32 = 2.0;
/// How far from the middle an aimed return is hit, as a share of the paddle's height.
const AIMED_OFFSET: f32 = 0.3;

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
    pub style: Style,
    state: State,
    rng: GameRng,
}

impl Computer {
    pub fn new(side: Side, style: Style, rng: GameRng) -> Self {
        Self { side, style, state: State::Resting, rng }
    }

    /// What it does while the ball is not coming.
    pub fn rest(&self) -> Steer {
        if self.style.recentres { Steer::Toward(CENTRE.y) } else { Steer::Still }
    }

    /// Decides how the paddle moves in this step. `other_paddle` is the y of its opponent's.
    ///
    /// ```text
    /// the ball is not coming: rest
    /// the ball turns this way: wait for the reaction time, then draw one aiming error
    /// head for where the ball will arrive plus that error, enlarged while the ball is far off
    /// ```
    pub fn steer(&mut self, ball: &Ball, other_paddle: f32) -> Steer {
        let position = ball.position();
        let velocity = ball.body.velocity();
        let reach = PADDLE_INSET + PADDLE_WIDTH / 2.0 + BALL_RADIUS;
        let distance = ((position.x - self.side.edge()).abs() - reach).max(0.0);
        self.watch(ball, distance);
        let error = match (self.style.tracking, self.state) {
            (Tracking::Chases, _) if ball.body.speed() > 0.0 => return Steer::Toward(position.y),
            (Tracking::WaitsUntil(near), _) if distance > near => return self.rest(),
            (_, State::Resting | State::Reacting { .. }) => return self.rest(),
            (_, State::FirstGuess { error }) => error * FIRST_GUESS_FACTOR,
            (_, State::SecondGuess { error }) => error,
        };
        let unfolded = position.y + velocity.y * distance / velocity.x.abs();
        let arrival = between_walls(unfolded);
        // 1 bends the return downward, and -1 upward.
        let bend = match self.style.aim {
            Aim::Middle => return Steer::Toward(arrival + error),
            Aim::Steep => (between_walls(unfolded + velocity.y) - arrival).signum(),
            Aim::OpenSide => (CENTRE.y - other_paddle).signum(),
        };
        Steer::Toward(arrival + error - bend * AIMED_OFFSET * self.style.paddle_height)
    }

    fn watch(&mut self, ball: &Ball, distance: f32) {
        let is_coming = ball.body.velocity().x * self.side.facing() < 0.0;
        self.state = match self.state {
            _ if !is_coming => State::Resting,
            State::Resting => State::Reacting { steps_left: self.style.reaction_steps },
            State::Reacting { steps_left: 0 } => {
                // The difference of two draws makes small errors more common than large ones.
                let luck = self.rng.random::<f32>() - self.rng.random::<f32>();
                State::FirstGuess { error: luck * self.style.error_per_speed * ball.body.speed() }
            }
            State::Reacting { steps_left } => State::Reacting { steps_left: steps_left - 1 },
            State::FirstGuess { error } if distance < SECOND_LOOK_DISTANCE => {
                State::SecondGuess { error }
            }
            unchanged => unchanged,
        };
    }
}

/// Folds the y of a flight without walls back into the field.
fn between_walls(y: f32) -> f32 {
    let span = HEIGHT - 2.0 * BALL_RADIUS;
    BALL_RADIUS + span - ((y - BALL_RADIUS).rem_euclid(2.0 * span) - span).abs()
}
