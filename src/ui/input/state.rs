//! One frame's input, and whom it is meant for.

use std::time::Duration;

use egui::{Context, Event, Key};

use super::keyboard::{Keyboard, Shift, TextOrder};
use super::pad_keys::{self, Target};
use super::pads::Pads;
use crate::helpers::action::Action;
use crate::helpers::tastes::Steering;
use crate::language::tr;
use crate::platform::pads::PadButton;
use crate::platform::{self, IS_BROWSER, Instant};
use crate::ui::paint::canvas;

/// For this long after a game, a thumb that still hammers the pad starts no new one.
const COOLING: Duration = Duration::from_secs(1);

/// What the player used last.
#[derive(Clone, Copy, PartialEq)]
enum Means {
    KeysOrMouse,
    /// A finger or a pen.
    Touch,
    Pad,
}

pub struct Input {
    ctx: Context,
    pub keyboard: Keyboard,
    pub pads: Pads,
    pub steering: Steering,
    /// How far Breakout's paddle goes for each pixel of the mouse.
    pub mouse_gain: f32,
    /// Whether a dialog or a menu lies over the game.
    pub is_covered: bool,
    /// Set when a browser has kept an Esc for itself.
    pub has_missed_escape: bool,
    /// The keys that came too soon after another, and wait for a frame of their own.
    waiting: Vec<Event>,
    /// What waits so that a Tab has a frame of its own.
    behind_tab: Vec<Event>,
    means: Means,
    /// When a real-time game last ran.
    last_play: Option<Instant>,
}

impl Input {
    pub fn new(ctx: &Context) -> Self {
        Self {
            ctx: ctx.clone(),
            keyboard: Keyboard::default(),
            pads: Pads::new(),
            steering: Steering::default(),
            mouse_gain: 1.0,
            is_covered: false,
            has_missed_escape: false,
            waiting: Vec::new(),
            behind_tab: Vec::new(),
            means: if platform::is_touch_screen() { Means::Touch } else { Means::KeysOrMouse },
            last_play: None,
        }
    }

    /// egui cannot tell which letters of a slow frame came before a Tab and which after it, so a
    /// Tab gets a frame of its own.
    pub fn hold_back_tab(&mut self, events: &mut Vec<Event>) {
        events.splice(..0, self.behind_tab.drain(..));
        let is_typed = |it: &Event| matches!(it, Event::Key { pressed: true, .. } | Event::Text(_));
        let is_tab = |it: &Event| matches!(it, Event::Key { key: Key::Tab, pressed: true, .. });
        let Some(tab) = events.iter().position(is_tab) else { return };
        let end = if events[..tab].iter().any(is_typed) { tab } else { tab + 1 };
        self.behind_tab = events.split_off(end);
    }

    pub fn begin_frame(&mut self, now: Instant, is_covered: bool, is_in_play: bool) {
        if is_covered != self.is_covered {
            self.keyboard.forget_held();
        }
        self.is_covered = is_covered;
        self.note_means();
        self.read_pads(now, is_in_play);
        if std::mem::take(&mut self.has_missed_escape) && is_in_play {
            pad_keys::tap(&self.ctx, Key::Escape);
        }
        self.spread_presses(is_in_play);
        // A browser sends a key's text before the key, except to a text field.
        let is_typing = self.ctx.text_edit_focused();
        let order =
            if IS_BROWSER && !is_typing { TextOrder::BeforeKey } else { TextOrder::AfterKey };
        self.ctx.input_mut(|input| self.keyboard.read(&mut input.events, order));
    }

    /// A screen takes one press in a frame, so on a slow frame the later ones wait. A running game and
    /// a text field take them all.
    fn spread_presses(&mut self, is_in_play: bool) {
        let takes_one = !is_in_play && !self.ctx.text_edit_focused();
        let is_press = |event: &Event| {
            matches!(event, Event::Key { pressed: true, repeat: false, physical_key: Some(_), .. })
        };
        self.ctx.input_mut(|input| {
            input.events.splice(..0, self.waiting.drain(..));
            let second = input.events.iter().enumerate().filter(|(_, it)| is_press(it)).nth(1);
            if let Some((index, _)) = second.filter(|_| takes_one) {
                let is_typed =
                    |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_));
                self.waiting.extend(input.events.extract_if(index.., is_typed));
            }
        });
        if !self.waiting.is_empty() || !self.behind_tab.is_empty() {
            self.ctx.request_repaint();
        }
    }

    fn note_means(&mut self) {
        let is_typing = self.ctx.text_edit_focused();
        let is_key_or_click = |event: &Event| match event {
            // A phone's own keyboard sends keys too.
            Event::Key { pressed, .. } => *pressed && !(is_typing && self.is_touch()),
            Event::PointerButton { pressed, .. } => *pressed,
            _ => false,
        };
        self.means = self.ctx.input(|input| {
            if input.events.iter().any(|event| matches!(event, Event::Touch { .. })) {
                Means::Touch
            } else if input.events.iter().any(is_key_or_click) {
                Means::KeysOrMouse
            } else {
                self.means
            }
        });
    }

    fn read_pads(&mut self, now: Instant, is_in_play: bool) {
        if let Some(due) = self.pads.read(now) {
            self.ctx.request_repaint_after(due.saturating_duration_since(now));
        }
        if is_in_play {
            self.last_play = Some(now);
        }
        // Pads are heard by every program at once.
        if !self.ctx.input(|input| input.focused) {
            self.pads.struck.clear();
        }
        if is_in_play && self.is_pad() && self.pads.has_lost_one {
            pad_keys::tap(&self.ctx, Key::Escape);
        }
        for button in self.pads.struck.clone() {
            // A pad cannot type the name that the window has opened on.
            if !self.is_pad() && !self.is_covered && self.ctx.text_edit_focused() {
                self.ctx.memory_mut(|memory| memory.request_focus(canvas::id()));
            }
            self.means = Means::Pad;
            let is_cooling = self.last_play.is_some_and(|last| now - last < COOLING);
            let target = if !self.canvas_has_keyboard() {
                Target::Widgets
            } else if is_in_play || (is_cooling && button == PadButton::South) {
                Target::Play
            } else {
                Target::Canvas
            };
            self.press(button, target);
        }
    }

    /// egui has looked for Tab and Esc before this frame began, so their work is done here.
    fn press(&self, button: PadButton, target: Target) {
        for key in pad_keys::keys(button, target, &self.keyboard.bindings) {
            pad_keys::tap(&self.ctx, key);
        }
        if let Some(step) = pad_keys::focus_step(button, target) {
            pad_keys::tap(&self.ctx, Key::Tab);
            self.ctx.memory_mut(|memory| memory.move_focus(step));
        }
        if button == PadButton::East && target == Target::Widgets && !self.is_covered {
            self.ctx.memory_mut(|memory| memory.stop_text_input());
        }
    }

    pub fn is_touch(&self) -> bool {
        self.means == Means::Touch
    }

    pub fn is_pad(&self) -> bool {
        self.means == Means::Pad
    }

    /// Whether the player last used the keys or the mouse, and so can type.
    pub fn has_keys(&self) -> bool {
        self.means == Means::KeysOrMouse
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

    /// If Ctrl and `key` were pressed, whether Shift was down with them.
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

    /// How a prompt says to serve, launch or go on: a key or a click, a tap, or a pad's button.
    pub fn fire(&self) -> String {
        match self.means {
            Means::KeysOrMouse => tr!("{key} or click", key = self.keyboard.label(Action::Fire)),
            Means::Touch => tr!("Tap").into(),
            Means::Pad => tr!("Button A").into(),
        }
    }
}
