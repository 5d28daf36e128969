//! The canvas, and what is painted on it.
//!
//! All games share one look: glossy solids, lit from the upper left, that cast their shadows
//! on an evening landscape, with block letters for all that is announced. It is all made by code,
//! and from `resources/block-letters.txt` and `resources/icons.txt`.

pub mod block_letters;
pub mod canvas;
mod clock;
pub mod finale;
pub mod missing_letter;
pub mod particles;
pub mod scenery;
pub mod shapes;
pub mod solid;
pub mod texture;
pub mod theme;
pub mod title;

pub use canvas::{Canvas, FIELD, Viewport, point};
pub use clock::{Clock, Timer};
