//! What the command line tells the window. It stands apart so that neither imports the other.

use std::path::PathBuf;

use crate::games::checkers::Rules;
use crate::helpers::Tab;
use crate::language::Language;
use crate::net::{Invitation, StartServer};
use crate::platform::{Instant, Source};
use crate::store::Places;

#[derive(Clone, Debug)]
pub struct Launch {
    pub tab: Tab,
    pub seed: Option<u64>,
    /// It holds until the player chooses one in Settings.
    pub language: Option<Language>,
    /// For a player who has chosen none.
    pub system_language: Language,
    pub places: Places,
    pub first_action: FirstAction,
    pub is_full_screen: bool,
    /// None in a browser, which cannot host a room.
    pub start_server: Option<StartServer>,
    /// Plays samples. Tests listen here, and make no noise.
    pub speaker: fn(&[f32]),
    /// Tells the time. Tests have a clock of their own, which no slow machine can hurry.
    pub clock: fn() -> Instant,
}

/// What the window does first.
#[derive(Clone, Debug)]
pub enum FirstAction {
    Play,
    Open(PathBuf),
    /// Opens the game's editor, on this file or else on what it had last.
    Edit(Option<PathBuf>),
    /// Turns Checkers to these rules, or opens this file by them.
    UseRules(Rules, Option<PathBuf>),
    Watch(Source),
    Join(Box<Invitation>),
}

impl FirstAction {
    pub fn to_open(file: Option<PathBuf>) -> Self {
        file.map_or(Self::Play, Self::Open)
    }
}
