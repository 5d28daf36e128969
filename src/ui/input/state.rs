//! One frame's input, and whom it is meant for.

use egui::{Context, Event, Key};

use super::keyboard::{Keyboard, Shift, TextOrder};
use crate::action::Action;
use crate::platform::{self, IS_BROWSER};
use crate::ui::paint::canvas;

pub struct Input {
    ctx: Context,
    pub keyboard: Keyboard,
    /// Whether a dialog or a menu lies over the game.
    pub is_covered: bool,
    /// Whether the player last used a finger or a pen, and not the keys or the mouse.
    pub is_touch: bool,
}

impl Input {
    pub fn new(ctx: &Context) -> Self {
        Self {
            ctx: ctx.clone(),
            keyboard: Keyboard::default(),
            is_covered: false,
            is_touch: platform::is_touch_screen(),
        }
    }

    pub fn begin_frame(&mut self, is_covered: bool) {
        if is_covered != self.is_covered {
            self.keyboard.forget_held();
        }
        self.is_covered = is_covered;
        // A browser sends a key's text before the key, except to a text field.
        let is_typing = self.ctx.text_edit_focused();
        let order =
            if IS_BROWSER && !is_typing { TextOrder::BeforeKey } else { TextOrder::AfterKey };
        self.ctx.input_mut(|input| {
            self.keyboard.read(&mut input.events, order);
            let is_key_or_click = |event: &Event| match event {
                Event::Key { pressed, .. } => *pressed && !is_typing,
                Event::PointerButton { pressed, .. } => *pressed,
                _ => false,
            };
            if input.events.iter().any(|event| matches!(event, Event::Touch { .. })) {
                self.is_touch = true;
            } else if input.events.iter().any(is_key_or_click) {
                self.is_touch = false;
            }
        });
    }

    /// Whether keys are meant for the game: the window has focus, and no other widget or dialog does.
    pub fn canvas_has_keyboard(&self) -> bool {
        let focused = self.ctx.memory(|memory| memory.focused());
        self.ctx.input(|input| input.focused)
            && !self.is_covered
            && focused.is_none_or(|widget| widget == canvas::id())
    }

    /// Whether no dialog or text field takes plain keys.
    pub fn is_free(&self) -> bool {
        !self.is_covered && !self.ctx.text_edit_focused()
    }

    /// Whether Ctrl, or Cmd, and `key` were pressed with no dialog in the way.
    pub fn shortcut(&self, key: Key) -> bool {
        self.shortcut_shift(key).is_some()
    }

    /// The same, and whether Shift was down with them.
    pub fn shortcut_shift(&self, key: Key) -> Option<Shift> {
        if self.is_covered { None } else { self.keyboard.pressed_with_command(key) }
    }

    /// Whether `key` was pressed alone, or repeated.
    pub fn plain_key(&self, key: Key) -> bool {
        self.is_free() && self.ctx.input(|input| input.key_pressed(key) && !input.modifiers.command)
    }

    /// Whether the key for `action` went down.
    pub fn action(&self, action: Action) -> bool {
        self.is_free() && self.keyboard.pressed_actions().contains(&action)
    }

    /// Whether `key` went down while the game had the keyboard.
    pub fn canvas_key(&self, key: Key) -> bool {
        self.canvas_has_keyboard() && self.keyboard.pressed(key)
    }

    /// How a prompt says to serve, launch or go on: the key and its `alternatives`, or a tap.
    pub fn fire(&self, alternatives: &str) -> String {
        if self.is_touch {
            "Tap".into()
        } else {
            format!("{}{alternatives}", self.keyboard.label(Action::Fire))
        }
    }
}
