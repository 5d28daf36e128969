//! A pad's buttons stand for keys, so that it can do whatever the keyboard can.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use super::bindings::Bindings;
use crate::helpers::action::Action;
use crate::platform::pads::PadButton;

/// What the buttons are working.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// A real-time game that runs, or has only just ended.
    Play,
    /// Anything else on the canvas: a board, a title, a pause.
    Canvas,
    /// The panel, a menu or a dialog.
    Widgets,
}

/// The keys that `button` stands for. Where two are given, each place hears only one of them.
pub fn keys(button: PadButton, target: Target, bindings: &Bindings) -> Vec<Key> {
    let arrow = |key, action| match target {
        // The pad steers by itself.
        Target::Play => vec![],
        Target::Canvas => vec![key, bindings.key(action)],
        Target::Widgets => vec![key],
    };
    let fire = bindings.key(Action::Fire);
    let mut keys = match (button, target) {
        (PadButton::South, Target::Play) => vec![fire],
        (PadButton::Start, Target::Play) | (PadButton::East, _) => vec![Key::Escape],
        (PadButton::South | PadButton::Start, Target::Canvas) => vec![Key::Enter, fire],
        (PadButton::South | PadButton::Start, Target::Widgets) => vec![Key::Enter],
        (PadButton::West, Target::Canvas) => vec![bindings.key(Action::Hint)],
        (PadButton::Select, _) => vec![Key::F1],
        (PadButton::Up, _) => arrow(Key::ArrowUp, Action::Up),
        (PadButton::Down, _) => arrow(Key::ArrowDown, Action::Down),
        (PadButton::Left, _) => arrow(Key::ArrowLeft, Action::Left),
        (PadButton::Right, _) => arrow(Key::ArrowRight, Action::Right),
        _ => vec![],
    };
    keys.dedup();
    keys
}

/// Which way `button` takes the keyboard through the widgets, as Tab and Shift+Tab do.
pub fn focus_step(button: PadButton, target: Target) -> Option<FocusDirection> {
    match (button, target) {
        (PadButton::North, _) | (PadButton::Down, Target::Widgets) => Some(FocusDirection::Next),
        (PadButton::Up, Target::Widgets) => Some(FocusDirection::Previous),
        _ => None,
    }
}

/// Presses `key` and lets it go, within this frame.
pub fn tap(ctx: &Context, key: Key) {
    let event = |pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    ctx.input_mut(|input| input.events.extend([event(true), event(false)]));
}
