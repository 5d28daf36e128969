//! Which key does what, and which keys may not be given to a game.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Context;
use egui::Key;

use crate::field::Action;
use crate::store::{Places, Settings, Stored};

/// These work the window itself.
const RESERVED: [Key; 9] = [
    Key::Escape,
    Key::Tab,
    Key::Enter,
    Key::F1,
    Key::F2,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];
pub const PONG: [Action; 5] =
    [Action::LeftUp, Action::LeftDown, Action::RightUp, Action::RightDown, Action::Fire];
pub const OTHERS: [Action; 6] =
    [Action::Left, Action::Right, Action::Up, Action::Down, Action::Hint, Action::Fire];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Clash {
    #[error("that key works the window itself")]
    Reserved,
    #[error("that key is taken by “{}”", purpose(*.0))]
    Taken(Action),
    #[error("there is no key called {0:?}")]
    Unknown(String),
}

fn usual(action: Action) -> (Key, &'static str) {
    match action {
        Action::LeftUp => (Key::Q, "Left paddle up"),
        Action::LeftDown => (Key::A, "Left paddle down"),
        Action::RightUp => (Key::P, "Right paddle up"),
        Action::RightDown => (Key::L, "Right paddle down"),
        Action::Left => (Key::ArrowLeft, "Go or turn left"),
        Action::Right => (Key::ArrowRight, "Go or turn right"),
        Action::Up => (Key::ArrowUp, "Cursor up"),
        Action::Down => (Key::ArrowDown, "Cursor down"),
        Action::Hint => (Key::H, "Hint"),
        Action::Fire => (Key::Space, "Serve, fire or pick"),
    }
}

pub fn purpose(action: Action) -> &'static str {
    usual(action).1
}

/// A key for each action. No two actions of one game share a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bindings([Key; Action::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::ALL.map(|action| usual(action).0))
    }
}

impl Bindings {
    /// The usual keys, with these changes.
    pub fn new(changes: &BTreeMap<Action, String>) -> Result<Self, Clash> {
        let mut bindings = Self::default();
        for (&action, name) in changes {
            bindings.0[action as usize] =
                Key::from_name(name).ok_or_else(|| Clash::Unknown(name.clone()))?;
        }
        Action::ALL
            .into_iter()
            .try_for_each(|action| bindings.check(action, bindings.key(action)))
            .map(|()| bindings)
    }

    pub fn key(&self, action: Action) -> Key {
        self.0[action as usize]
    }

    /// Whether `action` may have `key`.
    pub fn check(&self, action: Action, key: Key) -> Result<(), Clash> {
        let mut rivals =
            [&PONG[..], &OTHERS[..]].into_iter().filter(|game| game.contains(&action)).flatten();
        match rivals.find(|&&rival| rival != action && self.key(rival) == key) {
            Some(&rival) => Err(Clash::Taken(rival)),
            None if RESERVED.contains(&key) => Err(Clash::Reserved),
            None => Ok(()),
        }
    }
}

/// The settings as a file, in which keys that clash are damage like any other.
pub struct CheckedSettings(pub Settings);

impl Stored for CheckedSettings {
    type Format = Settings;
    const VERSION: u64 = Settings::VERSION;

    fn path(places: &Places) -> PathBuf {
        places.config.join(Settings::FILE)
    }

    fn to_format(&self) -> Settings {
        self.0.clone()
    }

    fn from_format(settings: Settings) -> anyhow::Result<Self> {
        settings.check()?;
        Bindings::new(&settings.keys).context("in \"keys\"")?;
        Ok(Self(settings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_clash_only_within_a_game() {
        let with = |changes: &[(Action, &str)]| {
            Bindings::new(&changes.iter().map(|&(action, key)| (action, key.into())).collect())
                .map(drop)
        };
        assert_eq!(with(&[(Action::RightUp, "Up")]), Ok(()));
        assert_eq!(with(&[(Action::LeftUp, "A"), (Action::LeftDown, "Q")]), Ok(()));
        assert_eq!(with(&[(Action::Fire, "H")]), Err(Clash::Taken(Action::Fire)));
        assert_eq!(with(&[(Action::Left, "Tab")]), Err(Clash::Reserved));
        assert_eq!(with(&[(Action::Left, "Any")]), Err(Clash::Unknown("Any".into())));
    }
}
