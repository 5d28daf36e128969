//! How each computer opponent plays: the three levels, and the rivals of the ladder.

use serde::{Deserialize, Serialize};

use super::PADDLE_HEIGHT;
use crate::physics::steps;

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Slow to react, and often wrong.
    Easy,
    /// Misses fast and steep balls.
    Medium,
    /// Misses only the fastest.
    Hard,
}

/// The ladder, from its foot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Snail,
    Dozy,
    Puppy,
    Giant,
    Dasher,
    Slicer,
    Cannon,
    Needle,
    Champion,
}

/// How the computer finds the place to meet the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tracking {
    /// Works out where the ball will arrive.
    Predicts,
    /// Stays level with the ball at all times, and so is fooled by bounces.
    Chases,
    /// Predicts, but does not stir until the ball is this near.
    WaitsUntil(f32),
}

/// Which part of the paddle it tries to hit with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim {
    Middle,
    /// The end that makes the ball steeper.
    Steep,
    /// The end that sends the ball away from the other paddle.
    OpenSide,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub reaction_steps: u32,
    /// The largest aiming error in pixels, for each unit of the ball's speed.
    pub error_per_speed: f32,
    pub tracking: Tracking,
    pub aim: Aim,
    /// Whether it goes back to the middle between its returns.
    pub recentres: bool,
    pub paddle_speed: f32,
    pub paddle_height: f32,
    /// The least speed of its returns.
    pub power: f32,
    /// The most speed that the ball has in a match against it.
    pub top_speed: f32,
}

impl Style {
    /// A person's paddle, in hands that never fail.
    pub const PERFECT: Self = Self {
        reaction_steps: 0,
        error_per_speed: 0.0,
        tracking: Tracking::Predicts,
        aim: Aim::Middle,
        recentres: true,
        paddle_speed: super::PADDLE_SPEED,
        paddle_height: PADDLE_HEIGHT,
        power: 0.0,
        top_speed: f32::INFINITY,
    };

    const fn human(reaction_seconds: f32, error_per_speed: f32) -> Self {
        Self { reaction_steps: steps(reaction_seconds), error_per_speed, ..Self::PERFECT }
    }
}

impl Level {
    pub(super) fn style(self) -> Style {
        match self {
            Self::Easy => Style::human(0.42, 13.0),
            Self::Medium => Style::human(0.3, 8.0),
            Self::Hard => Style::human(0.2, 5.2),
        }
    }
}

impl Rival {
    pub(super) fn style(self) -> Style {
        match self {
            Self::Snail => Style {
                paddle_speed: 0.55,
                paddle_height: 56.0,
                top_speed: 3.2,
                ..Style::human(1.0, 16.0)
            },
            Self::Dozy => Style { recentres: false, paddle_speed: 2.6, ..Style::human(0.7, 13.0) },
            Self::Puppy => {
                Style { tracking: Tracking::Chases, paddle_speed: 2.3, ..Style::human(0.0, 0.0) }
            }
            Self::Giant => {
                Style { paddle_height: 150.0, paddle_speed: 1.3, ..Style::human(0.4, 14.0) }
            }
            Self::Dasher => Style {
                tracking: Tracking::WaitsUntil(115.0),
                paddle_speed: 10.0,
                ..Style::human(0.0, 8.0)
            },
            Self::Slicer => Style { aim: Aim::Steep, ..Style::human(0.25, 4.6) },
            Self::Cannon => Style { power: 9.0, ..Style::human(0.25, 5.8) },
            Self::Needle => {
                Style { paddle_height: 32.0, paddle_speed: 10.0, ..Style::human(0.1, 2.9) }
            }
            Self::Champion => Style { aim: Aim::OpenSide, power: 7.0, ..Style::human(0.15, 2.6) },
        }
    }
}
