//! The list of games.

use crate::language::{Words, tr};
/// A game, and its place in the strip of tabs. `ui::screens::game` has the rest of its
/// description, and the compiler asks for that.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Tab {
    Pong,
    Breakout,
    Checkers,
    Pegs,
    Adventure,
}

impl Tab {
    /// Its name in commands, addresses and files, such as `pong`.
    pub fn key(self) -> String {
        self.to_string().to_lowercase()
    }
}

impl Words for Tab {
    fn words(&self) -> String {
        let name = match self {
            Self::Pong => tr!("game" => "Pong"),
            Self::Breakout => tr!("game" => "Breakout"),
            Self::Checkers => tr!("game" => "Checkers"),
            Self::Pegs => tr!("game" => "Pegs"),
            Self::Adventure => tr!("game" => "Adventure"),
        };
        name.into()
    }
}
