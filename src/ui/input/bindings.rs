//! Which key does what, and which keys may not be given to a game.

use std::collections::BTreeMap;

use egui::Key;

use crate::helpers::action::Action;
use crate::language::{as_displayed, tr};

/// These work the window itself.
const RESERVED: [Key; 10] = [
    Key::Escape,
    Key::Tab,
    Key::Enter,
    Key::F1,
    Key::F2,
    Key::F11,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];

/// The actions of each game. No two of one game may share a key.
pub type ActionsByGame = [&'static [Action]];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Clash {
    #[error("{}", tr!("that key works the window itself"))]
    Reserved,
    #[error("{}", tr!("that key is taken by “{purpose}”", purpose = purpose(*.0)))]
    Taken(Action),
    #[error("{}", tr!("there is no such key"))]
    Unknown,
}

as_displayed!(Clash);

fn usual(action: Action) -> (Key, &'static str) {
    match action {
        Action::LeftUp => (Key::Q, tr!("Left paddle up")),
        Action::LeftDown => (Key::A, tr!("Left paddle down")),
        Action::RightUp => (Key::P, tr!("Right paddle up")),
        Action::RightDown => (Key::L, tr!("Right paddle down")),
        Action::Left => (Key::ArrowLeft, tr!("Go or turn left")),
        Action::Right => (Key::ArrowRight, tr!("Go or turn right")),
        Action::Up => (Key::ArrowUp, tr!("Cursor up")),
        Action::Down => (Key::ArrowDown, tr!("Cursor down")),
        Action::Hint => (Key::H, tr!("Hint")),
        Action::Fire => (Key::Space, tr!("Serve, fire or pick")),
    }
}

pub fn purpose(action: Action) -> &'static str {
    usual(action).1
}

/// The keys that have been rebound. Every other action has its usual key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings(BTreeMap<Action, Key>);

impl Bindings {
    /// `names` are those of keys on a US keyboard. One that is not known is left out.
    pub fn new(names: &BTreeMap<Action, String>) -> Self {
        Self(
            names
                .iter()
                .filter_map(|(&action, name)| Some((action, Key::from_name(name)?)))
                .collect(),
        )
    }

    /// The first action in `names` that cannot have its key.
    pub fn first_clash(
        names: &BTreeMap<Action, String>,
        games: &ActionsByGame,
    ) -> Option<(Action, Clash)> {
        let bindings = Self::new(names);
        names.keys().find_map(|&action| match bindings.0.get(&action) {
            Some(&key) => Some((action, bindings.check(action, key, games).err()?)),
            None => Some((action, Clash::Unknown)),
        })
    }

    /// Whether some action has been given `key` in place of its usual one.
    pub fn has(&self, key: Key) -> bool {
        self.0.values().any(|&bound| bound == key)
    }

    pub fn key(&self, action: Action) -> Key {
        self.0.get(&action).copied().unwrap_or(usual(action).0)
    }

    /// Whether `action` may have `key`.
    pub fn check(&self, action: Action, key: Key, games: &ActionsByGame) -> Result<(), Clash> {
        let mut rivals = games.iter().copied().filter(|game| game.contains(&action)).flatten();
        match rivals.find(|&&rival| rival != action && self.key(rival) == key) {
            Some(&rival) => Err(Clash::Taken(rival)),
            None if RESERVED.contains(&key) => Err(Clash::Reserved),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Action::*;
    use super::*;

    #[test]
    fn keys_clash_only_within_a_game() {
        let games: [&[Action]; 2] = [&[LeftUp, LeftDown, RightUp, Fire], &[Left, Up, Hint, Fire]];
        let clash = |changes: &[(Action, &str)]| {
            let names = changes.iter().map(|&(action, key)| (action, key.into())).collect();
            Bindings::first_clash(&names, &games).map(|(_, clash)| clash)
        };
        assert_eq!(clash(&[(RightUp, "Up")]), None);
        assert_eq!(clash(&[(LeftUp, "A"), (LeftDown, "Q")]), None);
        assert_eq!(clash(&[(Fire, "H")]), Some(Clash::Taken(Hint)));
        assert_eq!(clash(&[(Left, "Tab")]), Some(Clash::Reserved));
        assert_eq!(clash(&[(Left, "Any")]), Some(Clash::Unknown));
    }
}
