use std::ops::{Add, Mul, Sub};

/// A place on the field, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
}

impl Vector {
    /// The vector with these parts.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The vector of length 1 that points in `direction`.
    pub(crate) fn unit(direction: f32) -> Self {
        let (y, x) = libm::sincosf(direction);
        Self { x, y }
    }

    pub(crate) fn direction(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
