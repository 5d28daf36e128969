//! Keys, pointer and touch become actions.

pub mod bindings;
pub mod board;
mod fingers;
pub mod keyboard;
mod state;

pub use fingers::Fingers;
pub use keyboard::Keyboard;
pub use state::Input;

/// The key that shortcuts are pressed with.
pub const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
