pub mod audio;
pub mod chooser;
mod console;
pub mod files;
mod signals;
mod socket;
mod worker;

use std::io::Write;

pub use console::{alert, leave_console};
pub use signals::on_termination;
pub use socket::Socket;
pub use worker::Worker;

/// Fills `bytes` so that nobody can guess them.
pub fn fill_randomly(bytes: &mut [u8]) -> Result<(), super::NoRandomness> {
    getrandom::fill(bytes).map_err(|_| super::NoRandomness)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "arcade: {message}");
}

/// The player's languages, the best first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// The `.po` file of a language.
pub fn catalogue(file: &str) -> super::Fetched {
    static FILES: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/resources/languages");
    FILES
        .get_file(file)
        .map_or(super::Fetched::Failed, |it| super::Fetched::Here(it.contents().into()))
}

/// Only a page says which language it is in.
pub fn show_language(_code: &str) {}

/// On the desktop, AccessKit's live labels speak for themselves.
pub fn announce(_text: &str) {}

/// A window has no address that could name its game.
pub fn show_place(_key: &str, _name: &str) {}

pub fn show_room(_fragment: &str) {}

/// A window has its title set through egui, and asks for attention in place of a notification.
pub fn show_call(_words: &str) {}

pub fn can_notify() -> bool {
    false
}

pub fn ask_to_notify() {}

pub fn notify(_text: &str) {}

pub fn is_storage_blocked() -> bool {
    false
}

/// On the desktop each save waits for its own file's lock.
pub fn has_turn_to_save() -> bool {
    true
}

/// The window system copies and pastes when egui asks it to.
pub fn copy(_text: &str) {}

pub fn request_paste() {}

/// A window fills the screen through egui, and holds the pointer so too.
pub fn page_is_full_screen() -> bool {
    false
}

pub fn set_page_full_screen(_is_wanted: bool) {}

pub fn hold_page_pointer(_corners: &[f32]) {}

pub fn can_fill_screen() -> bool {
    true
}

/// A desktop's window keeps its layout, even on a screen that can be touched.
pub fn is_touch_screen() -> bool {
    false
}

/// A window has no address that a link could lead to.
pub fn page_address() -> Option<String> {
    None
}
