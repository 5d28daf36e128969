//! Five classic games. `docs/architecture.md` says what lies where.
//!
//! Other programs may rely on the names that the page below shows. All else is public only for
//! Arcade's own tests, benchmarks and examples, and may change in any release.
//!
#![doc = include_str!("../docs/library.md")]
#![deny(unsafe_code)]
#![cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "a page has no command line")
)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod field;
pub mod games;
pub mod helpers;
pub mod language;
pub mod net;
pub mod physics;
pub mod platform;
pub mod play;
pub mod scores;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
pub mod store;
pub mod ui;
pub mod words;
