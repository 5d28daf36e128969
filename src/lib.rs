//! The rules and the score tables of Arcade's games, as plain values.
//!
//! Nothing in [`games`], [`physics`] or [`scores`] touches a window, a file or the clock:
//! the same seed and the same inputs give the same game on every machine.
//!
//! ```
//! use arcade::games::pong::{Event, Input, Pong};
//!
//! let mut pong = Pong::new(7, Default::default());
//! let events = pong.step(Input { serve: true, ..Input::default() });
//! assert_eq!(events, [Event::Served]);
//! ```

#![deny(unsafe_code)]
#![cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "a page has no command line")
)]
#![warn(missing_docs, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod games;
pub mod physics;
pub mod scores;

// The program's own parts. The binary, the tests and the benchmarks reach them; they are not
// offered to other programs and may change in any release.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod field;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod platform;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod ui;

mod action;
mod history;
mod launch;
mod licences;
mod play;
mod tab;
#[doc(hidden)]
pub mod tape;
mod text;
mod zipped;

#[doc(hidden)]
pub use launch::{Launch, Purpose};
#[doc(hidden)]
pub use play::online::RemotePong;
#[doc(hidden)]
pub use play::replay::{Playback, Replayable, Timeline};
#[doc(hidden)]
pub use tab::Tab;
