//! Keys by their place on the keyboard, whatever the layout, Shift or Caps Lock make of them.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Event, Key};

use super::bindings::Bindings;
use crate::field::Action;

#[derive(Default)]
pub struct Keyboard {
    pub bindings: Bindings,
    held: BTreeSet<Key>,
    /// Keys that were down when the keyboard changed hands. Their repeats must not type or click.
    stale: BTreeSet<Key>,
    pressed: Vec<Key>,
    /// Presses and repeats.
    struck: Vec<Key>,
    pressed_with_command: Vec<Key>,
    /// What each key has been seen to type. There is no other way to learn its label.
    labels: BTreeMap<Key, String>,
}

impl Keyboard {
    /// Takes in one frame's events, and removes those that the widgets must not see.
    pub fn read(&mut self, events: &mut Vec<Event>) {
        self.pressed.clear();
        self.struck.clear();
        self.pressed_with_command.clear();
        // A key's text comes right after the key.
        let mut typist = None;
        events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed, repeat, modifiers } => {
                let place = physical_key.unwrap_or(key);
                typist = pressed.then_some((place, modifiers));
                if !pressed {
                    self.held.remove(&place);
                    self.stale.remove(&place);
                    return true;
                }
                if !repeat {
                    self.stale.remove(&place);
                }
                if self.stale.contains(&place) {
                    return false;
                }
                let is_new = self.held.insert(place) || !repeat;
                // Shortcuts go by letter, but a French layout has no digits without Shift.
                let is_digit = (Key::Num0..=Key::Num9).contains(&place);
                // A browser may keep Ctrl and a digit for itself, so Alt does as well.
                if is_new && (modifiers.command || (modifiers.alt && is_digit)) {
                    self.held.remove(&place);
                    self.pressed_with_command.push(if is_digit { place } else { key });
                } else if is_new {
                    self.pressed.push(place);
                }
                self.struck.extend((!modifiers.command).then_some(place));
                is_new || !matches!(key, Key::Enter | Key::Escape)
            }
            Event::Text(ref text) => match typist.take() {
                Some((place, _)) if self.stale.contains(&place) => false,
                Some((place, modifiers)) => {
                    let is_letter = text.chars().all(char::is_alphabetic);
                    if !modifiers.alt && (is_letter || !modifiers.shift) && !text.trim().is_empty()
                    {
                        self.labels.insert(place, text.to_uppercase());
                    }
                    true
                }
                None => true,
            },
            Event::WindowFocused(false) => {
                // The releases will go to another window.
                self.held.clear();
                true
            }
            _ => true,
        });
    }

    /// Ignores the keys that are down until they have been let go.
    pub fn forget_held(&mut self) {
        self.stale.append(&mut self.held);
    }

    pub fn pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key)
    }

    pub fn pressed_with_command(&self, key: Key) -> bool {
        self.pressed_with_command.contains(&key)
    }

    pub fn held_actions(&self) -> Vec<Action> {
        Action::ALL.into_iter().filter(|&action| self.held.contains(&self.key(action))).collect()
    }

    pub fn pressed_actions(&self) -> Vec<Action> {
        Action::ALL.into_iter().filter(|&action| self.pressed(self.key(action))).collect()
    }

    /// What is printed on the key for `action`, as far as is known.
    pub fn label(&self, action: Action) -> &str {
        let key = self.key(action);
        // If another key types this one's letter, the layout has most likely swapped the two.
        let twin = || self.labels.iter().find(|(_, label)| *label == key.name());
        match self.labels.get(&key) {
            Some(label) => label,
            None => twin().map_or(key, |(&twin, _)| twin).name(),
        }
    }

    /// Whether the key for `action` went down or repeated in this frame.
    pub fn struck(&self, action: Action) -> bool {
        self.struck.contains(&self.key(action))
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

    fn key(&self, action: Action) -> Key {
        self.bindings.key(action)
    }
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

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
            keyboard.read(&mut down(key, Key::Q, false, text));
            assert_eq!(keyboard.held_actions(), [Action::LeftUp]);
            assert_eq!(keyboard.label(Action::LeftUp), label);
        }
    }

    #[test]
    fn one_french_key_does_not_leave_two_keys_with_one_label() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&mut down(Key::A, Key::Q, false, "a"));
        let actions = [Action::LeftUp, Action::LeftDown, Action::RightUp];
        assert_eq!(actions.map(|action| keyboard.label(action)), ["A", "Q", "P"]);
    }

    #[test]
    fn no_key_stays_down_after_the_window_loses_focus() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&mut down(Key::P, Key::P, false, "p"));
        keyboard.read(&mut vec![Event::WindowFocused(false)]);
        assert_eq!(keyboard.held_actions(), []);
    }

    #[test]
    fn a_key_held_over_from_a_game_types_nothing_until_it_is_pressed_again() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&mut down(Key::P, Key::P, false, "p"));
        keyboard.forget_held();
        for (repeat, events_left) in [(true, 0), (false, 2)] {
            let mut events = down(Key::P, Key::P, repeat, "p");
            keyboard.read(&mut events);
            assert_eq!(events.len(), events_left);
        }
    }
}
