//! The players of a household.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Name;

/// It names a player's folder, and stays when the name changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(u32);

impl PlayerId {
    /// Whoever plays before there are any players. The first to be named takes all that over.
    pub const FIRST: Self = Self(0);

    pub fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    Green,
    Orange,
    Pink,
    Blue,
    Yellow,
    Violet,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    Cat,
    Rocket,
    Flower,
    Ghost,
    Star,
    Heart,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub colour: Tint,
    pub picture: Picture,
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub players: Vec<Player>,
    /// Who played last.
    pub last: PlayerId,
    /// How many ids have been given. None is given twice, so nobody inherits another's files.
    pub(crate) ids_given: u32,
}

impl Roster {
    pub const MOST: usize = 12;

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name == *name)
    }

    /// Whose files there are.
    pub fn ids(&self) -> Vec<PlayerId> {
        let ids: Vec<_> = self.players.iter().map(|player| player.id).collect();
        if ids.is_empty() { vec![PlayerId::FIRST] } else { ids }
    }

    /// Who plays when Arcade starts.
    pub fn opening_player(&self) -> PlayerId {
        self.get(self.last).or(self.players.first()).map_or(PlayerId::FIRST, |player| player.id)
    }

    /// A player who could be added, and looks unlike the one before.
    pub fn newcomer(&self, name: Name) -> Player {
        let taken = self.players.iter().map(|player| player.id.0.saturating_add(1));
        let number = taken.fold(self.ids_given, u32::max);
        Player {
            id: PlayerId(number),
            name,
            colour: Tint::VARIANTS[number as usize % Tint::VARIANTS.len()],
            picture: Picture::VARIANTS[number as usize % Picture::VARIANTS.len()],
        }
    }

    /// Adds `player` under the next id, unless somebody has that name.
    pub fn add(&mut self, player: &Player) {
        if self.named(&player.name).is_none() {
            let id = self.newcomer(player.name.clone()).id;
            self.ids_given = id.0.saturating_add(1);
            self.players.push(Player { id, ..player.clone() });
        }
    }

    pub fn change(&mut self, changed: &Player) {
        for player in self.players.iter_mut().filter(|player| player.id == changed.id) {
            player.clone_from(changed);
        }
    }
}
