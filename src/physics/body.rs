use std::ops::RangeInclusive;

use super::Vector;
use super::sweep::Rect;

/// A value that a [`Body`] refuses.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A coordinate is infinite or not a number.
    #[error("the position ({}, {}) is not finite", .0.x, .0.y)]
    Position(Vector),
    /// The direction is infinite or not a number.
    #[error("the direction {0} is not finite")]
    Direction(f32),
    /// The speed is outside [`Body::SPEEDS`].
    #[error("the speed {0} is not between 0 and 10")]
    Speed(f32),
    /// The width is outside [`Body::SIZES`].
    #[error("the width {0} is not between 3 and 200")]
    Width(f32),
    /// The height is outside [`Body::SIZES`].
    #[error("the height {0} is not between 3 and 200")]
    Height(f32),
}

/// The place, motion and size of a thing on the field. It cannot hold an invalid value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    position: Vector,
    /// Where the current step began, so that a frame can fall between two steps.
    previous: Vector,
    direction: f32,
    speed: f32,
    width: f32,
    height: f32,
}

impl Body {
    /// The allowed speeds, in pixels per 1/60 s.
    pub const SPEEDS: RangeInclusive<f32> = 0.0..=10.0;
    /// The allowed widths and heights, in pixels.
    pub const SIZES: RangeInclusive<f32> = 3.0..=200.0;

    /// A body at rest with its centre at `position`.
    ///
    /// # Errors
    /// If the position is not finite, or a size is outside [`Body::SIZES`].
    pub fn new(position: Vector, width: f32, height: f32) -> Result<Self, ShapeError> {
        if !position.is_finite() {
            Err(ShapeError::Position(position))
        } else if !Self::SIZES.contains(&width) {
            Err(ShapeError::Width(width))
        } else if !Self::SIZES.contains(&height) {
            Err(ShapeError::Height(height))
        } else {
            Ok(Self::clamped(position, width, height))
        }
    }

    /// This body, moving in `direction` at `speed`.
    ///
    /// # Errors
    /// If the direction is not finite, or the speed is outside [`Body::SPEEDS`].
    pub fn moving(self, direction: f32, speed: f32) -> Result<Self, ShapeError> {
        if !direction.is_finite() {
            Err(ShapeError::Direction(direction))
        } else if !Self::SPEEDS.contains(&speed) {
            Err(ShapeError::Speed(speed))
        } else {
            Ok(Self { direction, speed, ..self })
        }
    }

    /// The centre.
    pub fn position(&self) -> Vector {
        self.position
    }

    /// The direction in radians.
    pub fn direction(&self) -> f32 {
        self.direction
    }

    /// The speed in pixels per 1/60 s.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// The width in pixels.
    pub fn width(&self) -> f32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// Direction and speed as one vector.
    pub fn velocity(&self) -> Vector {
        Vector::unit(self.direction) * self.speed
    }
}

/// What game code uses. These clamp, or keep the old value, where the public methods refuse.
impl Body {
    pub(crate) fn clamped(position: Vector, width: f32, height: f32) -> Self {
        let origin = Vector::default();
        let mut body =
            Self { position: origin, previous: origin, direction: 0.0, speed: 0.0, width, height };
        body.resize(width, height);
        body.jump_to(position);
        body
    }

    pub(crate) fn resize(&mut self, width: f32, height: f32) {
        self.width = clamp(width, Self::SIZES);
        self.height = clamp(height, Self::SIZES);
    }

    pub(crate) fn set_speed(&mut self, speed: f32) {
        self.speed = clamp(speed, Self::SPEEDS);
    }

    pub(crate) fn turn_to(&mut self, direction: f32) {
        if direction.is_finite() {
            self.direction = direction;
        }
    }

    pub(crate) fn begin_step(&mut self) {
        self.previous = self.position;
    }

    pub(crate) fn move_to(&mut self, position: Vector) {
        if position.is_finite() {
            self.position = position;
        }
    }

    /// Moves without being drawn on the way.
    pub(crate) fn jump_to(&mut self, position: Vector) {
        self.move_to(position);
        self.begin_step();
    }

    /// The body as it was `blend` (0 to 1) of the way through the last step.
    pub(crate) fn blended(mut self, blend: f32) -> Self {
        self.move_to(self.previous + (self.position - self.previous) * blend);
        self
    }

    pub(crate) fn rect(&self) -> Rect {
        Rect { centre: self.position, half: Vector::new(self.width, self.height) * 0.5 }
    }
}

/// Unlike `f32::clamp`, turns NaN into the lower limit.
fn clamp(value: f32, range: RangeInclusive<f32>) -> f32 {
    value.max(*range.start()).min(*range.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Vector = Vector::new(10.0, 20.0);

    #[test]
    fn the_limits_themselves_are_accepted() {
        let body = Body::new(HERE, 3.0, 200.0).unwrap().moving(1.0, 10.0).unwrap();
        assert_eq!((body.width(), body.height(), body.speed()), (3.0, 200.0, 10.0));
        assert_eq!((body.position(), body.direction()), (HERE, 1.0));
    }

    #[test]
    fn each_bad_value_has_its_own_error() {
        let body = Body::new(HERE, 5.0, 5.0).unwrap();
        for size in [2.9, 200.1, f32::NAN] {
            assert!(matches!(Body::new(HERE, size, 5.0), Err(ShapeError::Width(_))));
            assert!(matches!(Body::new(HERE, 5.0, size), Err(ShapeError::Height(_))));
        }
        for speed in [-0.1, 10.1, f32::NAN] {
            assert!(matches!(body.moving(0.0, speed), Err(ShapeError::Speed(_))));
        }
        for bad in [f32::INFINITY, f32::NAN] {
            assert!(matches!(body.moving(bad, 1.0), Err(ShapeError::Direction(_))));
            let nowhere = Vector::new(0.0, bad);
            assert!(matches!(Body::new(nowhere, 5.0, 5.0), Err(ShapeError::Position(_))));
        }
    }

    #[test]
    fn game_code_cannot_push_a_body_past_its_limits() {
        let mut body = Body::clamped(HERE, 1000.0, f32::NAN);
        body.set_speed(99.0);
        body.turn_to(f32::NAN);
        body.move_to(Vector::new(f32::NAN, 0.0));
        assert_eq!(body, Body::new(HERE, 200.0, 3.0).unwrap().moving(0.0, 10.0).unwrap());
    }

    #[test]
    fn a_blended_body_lies_between_two_steps() {
        let mut body = Body::clamped(HERE, 5.0, 5.0);
        body.move_to(Vector::new(14.0, 20.0));
        assert_eq!(body.blended(0.25).position(), Vector::new(11.0, 20.0));
    }
}
