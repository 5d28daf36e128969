//! Keys, pointer, touch and pads become actions.

use crate::language::tr;
pub mod bindings;
pub mod board;
pub mod clipboard;
mod fingers;
pub mod follower;
pub mod keyboard;
mod pad_keys;
pub mod pads;
mod state;

pub use fingers::{Fingers, drop_double_press};
pub use keyboard::Keyboard;
pub use state::Input;

/// The key that shortcuts are pressed with.
pub const COMMAND: CommandKey = CommandKey;

pub struct CommandKey;

impl std::fmt::Display for CommandKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if cfg!(target_os = "macos") { "Cmd" } else { tr!("key" => "Ctrl") })
    }
}

crate::language::as_displayed!(CommandKey);
