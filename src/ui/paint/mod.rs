//! The canvas, and what is painted on it.

pub mod block_letters;
pub mod canvas;
mod clock;
pub mod shapes;
pub mod sparks;
pub mod theme;

pub use canvas::{Canvas, OnField};
pub use clock::{Clock, Timer};
