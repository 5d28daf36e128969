//! Things that move on the field, and how they meet.
//!
//! The origin is the top left corner and y grows downward. Lengths are in pixels, speeds in
//! pixels per 1/60 s, and directions in radians, clockwise on the screen from "to the right".

mod ball;
mod body;
mod paddle;
pub mod sweep;
mod vector;

pub use ball::Ball;
pub use body::{Body, ShapeError};
pub use paddle::{Paddle, Rail, Steer};
pub use vector::Vector;

/// The width of the field.
pub const WIDTH: f32 = 600.0;
/// The height of the field.
pub const HEIGHT: f32 = 400.0;
/// How many steps a real-time game takes in a second.
pub const STEPS_PER_SECOND: u32 = 240;

/// The middle of the field.
pub const CENTRE: Vector = Vector::new(WIDTH / 2.0, HEIGHT / 2.0);
/// The distance covered in one step at speed 1.
pub const STRIDE: f32 = 60.0 / STEPS_PER_SECOND as f32;

/// The number of steps that `seconds` take.
pub const fn steps(seconds: f32) -> u32 {
    (seconds * STEPS_PER_SECOND as f32) as u32
}
