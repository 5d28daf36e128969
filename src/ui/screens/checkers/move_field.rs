//! Typing a move. The field lies on the board, and only while it is used.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Id, Key, TextEdit, Ui};

use crate::ui::input::Input;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::panel;

const WIDTH: f32 = 260.0;
/// Enough for the longest games that people play.
const LONGEST: usize = 8000;

#[derive(Default)]
pub struct MoveField {
    /// None while it is closed.
    text: Option<String>,
    wants_keyboard: bool,
}

impl MoveField {
    pub fn open(&mut self, text: String) {
        self.text = Some(text);
        self.wants_keyboard = true;
    }

    /// A digit that is typed at the board opens the field, and is its first letter.
    pub fn listen(&mut self, ui: &Ui, input: &Input) {
        let is_text = |event: &Event| matches!(event, Event::Text(_));
        let is_digit = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(|first: char| first.is_ascii_digit()));
        // Alt and a digit changes the game.
        let begins = ui.input(|input| !input.modifiers.alt && input.events.iter().any(is_digit));
        if !input.canvas_has_keyboard() || !begins {
            return;
        }
        let mut text = self.text.take().unwrap_or_default();
        ui.input_mut(|input| {
            for event in input.events.extract_if(.., |event| is_text(event)) {
                if let Event::Text(typed) = event {
                    text += &typed;
                }
            }
        });
        self.open(text);
    }

    /// Gives the text when Enter is pressed. The field waits while a dialog lies over it.
    pub fn show(&mut self, ui: &mut Ui, frame: &FrameInfo) -> Option<String> {
        let text = self.text.as_mut()?;
        if frame.input.is_covered {
            self.wants_keyboard = true;
            return None;
        }
        let id = Id::unique("typed move");
        let mut field = frame.layout.over_board(ui, WIDTH, |ui| {
            let field = TextEdit::singleline(text).id(id).char_limit(LONGEST);
            panel::text_field(ui, field.hint_text("A move such as 11-15, then Enter"), WIDTH)
                .show(ui)
        });
        let response = field.response.response.clone().accessible_name("Move");
        if std::mem::take(&mut self.wants_keyboard) {
            let end = CCursorRange::one(CCursor::new(text.chars().count()));
            field.state.cursor.set_char_range(Some(end));
            field.state.store(ui.ctx(), id);
            response.request_focus();
            ui.ctx().request_repaint();
        } else if !response.has_focus() {
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
            ui.ctx().request_repaint();
            return self.text.take().filter(|_| is_entered);
        }
        None
    }
}
