//! Pasting into a game.

use egui::{Event, Ui, ViewportCommand};

use super::state::Input;
use crate::platform;
use crate::ui::paint::canvas;

/// The text that was pasted in this frame. It is left to a text field that has the keyboard,
/// unless it `is_for_game`.
pub fn take_paste(ui: &Ui, input: &Input, is_for_game: impl Fn(&str) -> bool) -> Option<String> {
    let is_free = input.is_free();
    let is_wanted =
        |event: &mut Event| matches!(event, Event::Paste(text) if is_free || is_for_game(text));
    match ui.input_mut(|input| input.events.extract_if(.., is_wanted).next())? {
        Event::Paste(text) => Some(text),
        _ => None,
    }
}

/// Does what Ctrl+V on the canvas does.
pub fn request_paste(ui: &Ui) {
    ui.memory_mut(|memory| memory.request_focus(canvas::id()));
    ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    platform::request_paste();
}
