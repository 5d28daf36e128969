//! A paddle of a seat's own, so that a slow hand can play a quick one.

use serde::{Deserialize, Serialize};

use super::{PADDLE_HEIGHT, PADDLE_SPEED, PADDLE_WIDTH, Pong, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PaddleSize {
    Tiny,
    Short,
    #[default]
    Usual,
    Long,
    Giant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PaddleSpeed {
    Slow,
    #[default]
    Usual,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Handicap {
    pub size: PaddleSize,
    pub speed: PaddleSpeed,
}

impl Handicap {
    pub fn are_none(both: &[Self; 2]) -> bool {
        *both == [Self::default(); 2]
    }

    fn height(self) -> f32 {
        match self.size {
            PaddleSize::Tiny => 32.0,
            PaddleSize::Short => 48.0,
            PaddleSize::Usual => PADDLE_HEIGHT,
            PaddleSize::Long => 104.0,
            PaddleSize::Giant => 150.0,
        }
    }

    fn speed(self) -> f32 {
        match self.speed {
            PaddleSpeed::Slow => 3.8,
            PaddleSpeed::Usual => PADDLE_SPEED,
            PaddleSpeed::Fast => 8.5,
        }
    }
}

impl Pong {
    /// With these paddles for the left and the right.
    pub(crate) fn with_paddles(mut self, handicaps: [Handicap; 2]) -> Self {
        for (side, handicap) in Side::BOTH.into_iter().zip(handicaps) {
            self.paddles[side].body.resize(PADDLE_WIDTH, handicap.height());
            self.speeds[side] = handicap.speed();
            if let Some(computer) = &mut self.computers[side] {
                computer.style.paddle_height = handicap.height();
                computer.style.paddle_speed = handicap.speed();
            }
        }
        self
    }
}
