//! Typing a move. The field lies on the board, and only while it is used.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Id, Key, TextEdit, Ui};

use crate::games::checkers::{Notation, Rules};
use crate::language::tr;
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

    /// What begins a square's name opens the field when it is typed at the board, and is its first
    /// letter. Tells whether that has happened, so that the key does nothing else.
    pub fn listen(&mut self, ui: &Ui, input: &Input, rules: Rules) -> bool {
        let begins_square = |first: char| {
            first.is_ascii_digit()
                || (rules.notation() == Notation::Letters && matches!(first, 'a'..='h'))
        };
        let is_text = |event: &Event| matches!(event, Event::Text(_));
        let begins_move =
            |event: &Event| matches!(event, Event::Text(text) if text.starts_with(begins_square));
        // Alt and a digit changes the game.
        let begins = ui.input(|input| !input.modifiers.alt && input.events.iter().any(begins_move));
        if !input.canvas_has_keyboard() || !begins {
            return false;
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
        true
    }

    /// Gives the text when Enter is pressed. The field waits while a dialog lies over it.
    pub fn show(&mut self, ui: &mut Ui, frame: &FrameInfo, rules: Rules) -> Option<String> {
        let text = self.text.as_mut()?;
        if frame.input.is_covered {
            self.wants_keyboard = true;
            return None;
        }
        let id = Id::unique("typed move");
        let mut field = frame.layout.over_board(ui, WIDTH, |ui| {
            let field = TextEdit::singleline(text).id(id).char_limit(LONGEST);
            let hint = tr!("A move such as {example}, then Enter", example = rules.example_move());
            panel::text_field(ui, field.hint_text(hint), WIDTH).show(ui)
        });
        let response = field.response.response.clone().accessible_name(tr!("Move"));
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

/// What to press for the command of `key`. Where squares have letters, a to h alone begin a move.
pub fn key_label(key: &str, rules: Rules) -> String {
    let begins_move =
        rules.notation() == Notation::Letters && key.len() == 1 && ("A"..="H").contains(&key);
    if begins_move { format!("Shift+{key}") } else { key.into() }
}
