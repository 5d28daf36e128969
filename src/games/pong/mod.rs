//! Pong: two paddles, one ball, and a point for each ball that the other player misses.

mod computer;
mod format;
mod handicap;
mod mode;
pub mod party;
mod rally;
mod side;
mod style;
#[cfg(test)]
mod tests;

use computer::Computer;
pub use format::{Figures, Format};
pub use handicap::{Handicap, PaddleSize, PaddleSpeed};
pub use mode::Mode;
use rand::SeedableRng;
pub use side::{Side, Sides};
use style::Style;
pub use style::{Level, Rival};

use super::GameRng;
use crate::physics::{Ball, Body, CENTRE, Paddle, Rail, Steer, Vector};

const BALL_RADIUS: f32 = 7.0;
const PADDLE_WIDTH: f32 = 12.0;
const PADDLE_HEIGHT: f32 = 68.0;
const PADDLE_SPEED: f32 = 6.0;
/// From an edge of the field to a paddle's centre. The ball cannot get behind a paddle.
const PADDLE_INSET: f32 = BALL_RADIUS + PADDLE_WIDTH / 2.0;

/// What one player asks for in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Input {
    /// It is ignored on the computer's side.
    pub steer: Steer,
    /// Whether to serve. It does nothing while the ball moves.
    pub serve: bool,
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The ball left the centre.
    Served,
    /// The ball bounced off the top or the bottom, at this place.
    Wall(Vector),
    /// This side's paddle sent the ball back from this place.
    Returned(Side, Vector),
    /// This side gained a point, and the ball stopped at this place.
    Point(Side, Vector),
}

/// A match. It goes on until the players end it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pong {
    ball: Ball,
    paddles: Sides<Paddle>,
    /// Of the paddles that people steer.
    speeds: Sides<f32>,
    points: Sides<u32>,
    computers: Sides<Option<Computer>>,
    pub(crate) format: Format,
    pub(crate) figures: Figures,
    rng: GameRng,
}

impl Pong {
    /// A match at 0 to 0. The computer plays each side that is given a level.
    pub fn new(seed: u64, computers: Sides<Option<Level>>) -> Self {
        Self::with_format(seed, computers, Format::Open)
    }

    fn with_styles(seed: u64, styles: Sides<Option<Style>>, format: Format) -> Self {
        let mut rng = GameRng::seed_from_u64(seed);
        let paddle = |side: Side| {
            let centre = Vector::new(side.edge() + side.facing() * PADDLE_INSET, CENTRE.y);
            let height = styles[side].map_or(PADDLE_HEIGHT, |style| style.paddle_height);
            Paddle::new(Body::clamped(centre, PADDLE_WIDTH, height), Rail::Vertical)
        };
        Self {
            ball: Ball::new(CENTRE, BALL_RADIUS),
            paddles: Sides::from_fn(paddle),
            speeds: Sides::from_fn(|_| PADDLE_SPEED),
            points: Sides::default(),
            computers: Sides::from_fn(|side| {
                styles[side].map(|style| Computer::new(side, style, GameRng::from_rng(&mut rng)))
            }),
            format,
            figures: Figures::default(),
            rng,
        }
    }

    /// Plays 1/240 s, with the left player's input and the right player's.
    pub fn step(&mut self, inputs: [Input; 2]) -> Vec<Event> {
        let mut events = Vec::new();
        self.ball.body.begin_step();
        if inputs.iter().any(|input| input.serve) && !self.in_rally() && self.winner().is_none() {
            self.figures.rally = 0;
            self.serve();
            events.push(Event::Served);
        }
        for side in Side::BOTH {
            let other_paddle = self.paddles[side.other()].place();
            let (steer, speed) = match (&mut self.computers[side], inputs[side as usize].steer) {
                (Some(computer), _) => {
                    (computer.steer(&self.ball, other_paddle), computer.style.paddle_speed)
                }
                (None, Steer::To(place)) => (Steer::Toward(place), self.speeds[side]),
                (None, steer) => (steer, self.speeds[side]),
            };
            self.paddles[side].step(steer, speed);
        }
        if self.in_rally() {
            self.move_ball(&mut events);
        }
        events
    }

    /// The ball.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// The paddles.
    pub fn paddles(&self) -> &Sides<Paddle> {
        &self.paddles
    }

    /// The score.
    pub fn points(&self) -> Sides<u32> {
        self.points
    }

    /// Whether the ball is moving.
    pub fn in_rally(&self) -> bool {
        self.ball.body.speed() > 0.0
    }

    /// The side with more points; none in a tie.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.points[side] > self.points[side.other()])
    }

    /// Whether a step with `inputs` would change nothing.
    pub(crate) fn is_still(&self, inputs: [Input; 2]) -> bool {
        let rests = |side: Side| {
            let paddle = &self.paddles[side];
            let input = inputs[side as usize];
            let steer = self.computers[side].as_ref().map_or(input.steer, Computer::rest);
            !input.serve && paddle.next_place(steer, PADDLE_SPEED) == paddle.place()
        };
        !self.in_rally() && Side::BOTH.into_iter().all(rests)
    }
}
