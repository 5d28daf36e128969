//! The settings, and their file.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::field::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Percent(pub u8);

impl Percent {
    pub const FULL: Self = Self(100);

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// Who last sat in a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastPlayer {
    pub name: String,
    /// The computer's level, by its name.
    pub computer: Option<String>,
}

/// This is its own format: each field is in the file under its name, and may be left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub volume: Percent,
    pub muted: bool,
    pub size: Percent,
    pub speed: Percent,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// The keys that have been rebound, by their names on a US keyboard.
    pub keys: BTreeMap<Action, String>,
    /// By game and seat, such as `pong-left`.
    pub players: BTreeMap<String, LastPlayer>,
}

impl Settings {
    pub const SIZES: [Percent; 4] = [Percent(100), Percent(125), Percent(150), Percent(200)];
    pub const SPEEDS: RangeInclusive<u8> = 50..=100;
    pub const FILE: &str = "settings.json";
    pub const VERSION: u64 = 1;

    /// Checks all but the keys, whose names only the window knows.
    pub fn check(&self) -> Result<()> {
        ensure!(self.volume <= Percent::FULL, "the volume must be from 0 to 100");
        ensure!(Self::SIZES.contains(&self.size), "the size must be 100, 125, 150 or 200");
        ensure!(Self::SPEEDS.contains(&self.speed.0), "the speed must be from 50 to 100");
        Ok(())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: Percent(60),
            muted: false,
            size: Percent::FULL,
            speed: Percent::FULL,
            reduced_motion: false,
            high_contrast: false,
            keys: BTreeMap::new(),
            players: BTreeMap::new(),
        }
    }
}
