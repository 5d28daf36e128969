//! Keys by their place on the keyboard, whatever the layout, Shift or Caps Lock make of them.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Event, Key, Modifiers};
use strum::IntoEnumIterator;

use super::bindings::Bindings;
use crate::helpers::action::Action;
use crate::language::tr;

/// Where the text that a key types stands among the events.
#[derive(Clone, Copy, PartialEq)]
pub enum TextOrder {
    AfterKey,
    BeforeKey,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shift {
    Up,
    Down,
}

#[derive(Default)]
pub struct Keyboard {
    pub bindings: Bindings,
    held: BTreeSet<Key>,
    /// Keys that were down when the keyboard changed hands. Their repeats must not type or click.
    stale: BTreeSet<Key>,
    pressed: Vec<Key>,
    /// Presses and repeats.
    struck: Vec<Key>,
    shortcuts: BTreeMap<Key, Shift>,
    /// What each key has been seen to type. There is no other way to learn its label.
    labels: BTreeMap<Key, String>,
}

/// A key that went down or repeated.
#[derive(Clone, Copy)]
struct Stroke {
    /// What the layout makes of it.
    key: Key,
    place: Key,
    is_repeat: bool,
    modifiers: Modifiers,
}

impl Stroke {
    fn of(event: &Event) -> Option<Self> {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else {
            return None;
        };
        Some(Self { key, place: physical_key.unwrap_or(key), is_repeat: repeat, modifiers })
    }
}

/// As the player's language calls it.
pub fn key_name(key: Key) -> &'static str {
    match key {
        Key::Space => tr!("key" => "Space"),
        Key::Enter => tr!("key" => "Enter"),
        Key::ArrowLeft => tr!("key" => "Left"),
        Key::ArrowRight => tr!("key" => "Right"),
        Key::ArrowUp => tr!("key" => "Up"),
        Key::ArrowDown => tr!("key" => "Down"),
        _ => key.name(),
    }
}

impl Keyboard {
    /// Takes in one frame's events, and removes those that the widgets must not see.
    pub fn read(&mut self, events: &mut Vec<Event>, order: TextOrder) {
        self.pressed.clear();
        self.struck.clear();
        self.shortcuts.clear();
        let strokes: Vec<Option<Stroke>> = events.iter().map(Stroke::of).collect();
        let mut kept = Vec::new();
        for (index, event) in events.drain(..).enumerate() {
            let beside = match order {
                TextOrder::AfterKey => index.checked_sub(1),
                TextOrder::BeforeKey => Some(index + 1),
            };
            let typed_by = beside.and_then(|index| *strokes.get(index)?);
            if self.take(&event, typed_by) {
                kept.push(event);
            }
        }
        *events = kept;
    }

    /// Tells whether the widgets may see the event. `typed_by` is the key that a text came from.
    fn take(&mut self, event: &Event, typed_by: Option<Stroke>) -> bool {
        if let Some(stroke) = Stroke::of(event) {
            return self.take_stroke(stroke);
        }
        match (event, typed_by) {
            (Event::Key { key, physical_key, .. }, _) => {
                let place = physical_key.unwrap_or(*key);
                self.held.remove(&place);
                self.stale.remove(&place);
            }
            (Event::Text(_), Some(stroke)) if self.is_stale(stroke) => return false,
            (Event::Text(text), Some(stroke)) => self.learn_label(stroke, text),
            // The releases will go to another window.
            (Event::WindowFocused(false), _) => self.held.clear(),
            _ => {}
        }
        true
    }

    fn is_stale(&self, stroke: Stroke) -> bool {
        stroke.is_repeat && self.stale.contains(&stroke.place)
    }

    fn take_stroke(&mut self, stroke: Stroke) -> bool {
        if self.is_stale(stroke) {
            return false;
        }
        let Stroke { key, place, is_repeat, modifiers } = stroke;
        self.stale.remove(&place);
        let is_new = !is_repeat || !self.held.contains(&place);
        // Shortcuts go by letter, but a French layout has no digits without Shift.
        let is_digit = (Key::Num0..=Key::Num9).contains(&place);
        // A browser may keep Ctrl and a digit for itself, so Alt does as well.
        if is_new && (modifiers.command || (modifiers.alt && is_digit)) {
            let shift = if modifiers.shift { Shift::Down } else { Shift::Up };
            self.shortcuts.insert(if is_digit { place } else { key }, shift);
        } else if is_new {
            self.held.insert(place);
            self.pressed.push(place);
        }
        if !modifiers.command {
            self.struck.push(place);
        }
        is_new || !matches!(key, Key::Enter | Key::Escape)
    }

    fn learn_label(&mut self, Stroke { place, modifiers, .. }: Stroke, text: &str) {
        let is_letter = text.chars().all(char::is_alphabetic);
        if modifiers.alt || (modifiers.shift && !is_letter) || text.trim().is_empty() {
            return;
        }
        let label = text.to_uppercase();
        // A key with a new label, or a label on a new key, means that the layout has changed.
        if self.labels.iter().any(|(key, known)| (*key == place) != (*known == label)) {
            self.labels.clear();
        }
        self.labels.insert(place, label);
    }

    /// Ignores the keys that are down until they have been let go.
    pub fn forget_held(&mut self) {
        self.stale.append(&mut self.held);
    }

    pub fn pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key)
    }

    pub fn pressed_with_command(&self, key: Key) -> Option<Shift> {
        self.shortcuts.get(&key).copied()
    }

    pub fn held_actions(&self) -> Vec<Action> {
        Action::iter().filter(|&action| self.held.contains(&self.bindings.key(action))).collect()
    }

    /// Whether `key` is down, and none of `actions` is on it.
    pub fn is_down_unbound(&self, key: Key, actions: &[Action]) -> bool {
        self.held.contains(&key) && actions.iter().all(|&action| self.bindings.key(action) != key)
    }

    pub fn went_down_unbound(&self, key: Key, actions: &[Action]) -> bool {
        self.pressed(key) && actions.iter().all(|&action| self.bindings.key(action) != key)
    }

    pub fn pressed_actions(&self) -> Vec<Action> {
        Action::iter().filter(|&action| self.pressed(self.bindings.key(action))).collect()
    }

    /// What is printed on the key for `action`, as far as is known.
    pub fn label(&self, action: Action) -> &str {
        let key = self.bindings.key(action);
        if let Some(label) = self.labels.get(&key) {
            return label;
        }
        // If another key types this one's letter, the layout has most likely swapped the two.
        let twin = self.labels.iter().find(|(_, label)| *label == key.name());
        key_name(twin.map_or(key, |(&twin, _)| twin))
    }

    /// Whether the key for `action` went down or repeated in this frame.
    pub fn struck(&self, action: Action) -> bool {
        self.struck.contains(&self.bindings.key(action))
    }

    pub fn first_pressed(&self) -> Option<Key> {
        self.pressed.first().copied()
    }

    /// Forgets this frame's presses, which have been dealt with.
    pub fn swallow(&mut self) {
        self.pressed.clear();
        self.struck.clear();
        self.forget_held();
    }
}

#[cfg(test)]
mod tests {
    use super::TextOrder::*;
    use super::*;

    fn down(key: Key, place: Key, repeat: bool, text: &str) -> Vec<Event> {
        let modifiers = Modifiers::NONE;
        let key = Event::Key { key, physical_key: Some(place), pressed: true, repeat, modifiers };
        vec![key, Event::Text(text.into())]
    }

    #[test]
    fn french_and_russian_keys_work_by_place_and_show_their_own_labels() {
        for (key, text, label) in [(Key::A, "a", "A"), (Key::Q, "й", "Й")] {
            let mut keyboard = Keyboard::default();
            keyboard.read(&mut down(key, Key::Q, false, text), AfterKey);
            assert_eq!(keyboard.held_actions(), [Action::LeftUp]);
            assert_eq!(keyboard.label(Action::LeftUp), label);
        }
    }

    #[test]
    fn one_french_key_does_not_leave_two_keys_with_one_label() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&mut down(Key::A, Key::Q, false, "a"), AfterKey);
        let actions = [Action::LeftUp, Action::LeftDown, Action::RightUp];
        assert_eq!(actions.map(|action| keyboard.label(action)), ["A", "Q", "P"]);
    }

    #[test]
    fn a_change_of_layout_forgets_the_old_labels() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&mut down(Key::Q, Key::Q, false, "q"), AfterKey);
        keyboard.read(&mut down(Key::Q, Key::A, false, "q"), AfterKey);
        assert_eq!([Action::LeftUp, Action::LeftDown].map(|it| keyboard.label(it)), ["A", "Q"]);
    }

    #[test]
    fn two_keys_in_one_frame_keep_their_labels_where_the_text_comes_first() {
        let mut keyboard = Keyboard::default();
        let mut events =
            [down(Key::L, Key::L, false, "l"), down(Key::Space, Key::Space, false, " ")].concat();
        events.reverse();
        keyboard.read(&mut events, BeforeKey);
        assert_eq!([Action::Fire, Action::RightDown].map(|it| keyboard.label(it)), ["Space", "L"]);
    }

    #[test]
    fn no_key_stays_down_after_the_window_loses_focus() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&mut down(Key::P, Key::P, false, "p"), AfterKey);
        keyboard.read(&mut vec![Event::WindowFocused(false)], AfterKey);
        assert_eq!(keyboard.held_actions(), []);
    }

    #[test]
    fn a_key_held_over_from_a_game_types_nothing_until_it_is_pressed_again() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&mut down(Key::P, Key::P, false, "p"), AfterKey);
        keyboard.forget_held();
        for (repeat, events_left) in [(true, 0), (false, 2)] {
            let mut events = down(Key::P, Key::P, repeat, "p");
            keyboard.read(&mut events, AfterKey);
            assert_eq!(events.len(), events_left);
        }
    }
}
