//! The page's side of these calls is `resources/web/host.js`.

pub mod audio;
pub mod chooser;
pub mod database;
pub mod files;
mod socket;
mod worker;

pub use socket::Socket;
use wasm_bindgen::prelude::*;
pub use worker::Worker;

use crate::language::tr;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn randomise(bytes: &mut [u8]) -> Result<(), JsValue>;
    fn local_keys() -> Vec<String>;
    /// Whether this tab has the lock that all tabs share. If not, it has asked for it.
    fn has_lock() -> bool;
    fn pick();
    fn play_sound(samples: &[f32], rate: u32);
    fn download(name: &str, bytes: &[u8]);
    fn warn(message: &str);
    /// A file of the site, if it has come. The first call asks for it.
    #[wasm_bindgen(catch)]
    fn fetched(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    /// The player's languages, the best first.
    pub fn locales() -> Vec<String>;
    /// Tells screen readers which language the page is in.
    pub fn show_language(code: &str);
    /// Has a screen reader speak `text`, unless it was the last thing said.
    pub fn announce(text: &str);
    /// Puts the game's key in the address, and its name in the title.
    pub fn show_place(key: &str, name: &str);
    /// Puts a room in the address, so that a reload comes back to it.
    pub fn show_room(fragment: &str);
    /// Puts these words before the page's title, in place of any others.
    pub fn show_call(words: &str);
    /// Whether the browser has notifications, and the player has not forbidden them.
    pub fn can_notify() -> bool;
    pub fn ask_to_notify();
    pub fn notify(text: &str);
    /// Whether the browser keeps nothing for this page. Files then last until it is closed.
    pub fn is_storage_blocked() -> bool;
    /// Puts `text` on the clipboard, or else shows it for the player to copy.
    #[wasm_bindgen(js_name = copy)]
    fn copy_or_show(text: &str, excuse: &str);
    /// Reads the clipboard, and sends it to the canvas as a paste.
    #[wasm_bindgen(js_name = request_paste)]
    fn paste_or_ask(question: &str);
    /// The address up to its `#`.
    pub fn page_address() -> Option<String>;
    pub fn page_is_full_screen() -> bool;
    pub fn set_page_full_screen(is_wanted: bool);
    /// Keeps the pointer within left, top, right and bottom. With no numbers, frees it.
    pub fn hold_page_pointer(corners: &[f32]);
    pub fn can_fill_screen() -> bool;
    /// Whether fingers are the main way to point.
    pub fn is_touch_screen() -> bool;
}

/// Whether a save may begin. If not, it soon may.
pub fn has_turn_to_save() -> bool {
    has_lock() && database::is_up_to_date()
}

pub fn complain(message: impl std::fmt::Display) {
    warn(&message.to_string());
}

/// Fills `bytes` so that nobody can guess them.
pub fn fill_randomly(bytes: &mut [u8]) -> Result<(), super::NoRandomness> {
    randomise(bytes).map_err(|_| super::NoRandomness)
}

pub fn site_file(name: &str) -> super::Fetched {
    match fetched(name) {
        Ok(Some(bytes)) => super::Fetched::Here(bytes),
        Ok(None) => super::Fetched::Coming,
        Err(_) => super::Fetched::Failed,
    }
}

/// The `.po` file of a language.
pub fn catalogue(file: &str) -> super::Fetched {
    site_file(file)
}

pub fn copy(text: &str) {
    copy_or_show(text, tr!("This browser lets Arcade copy nothing. Copy it from here:"));
}

pub fn request_paste() {
    paste_or_ask(tr!("Paste it here"));
}
