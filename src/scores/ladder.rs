//! How far each player has climbed the ladder of Pong.

use std::collections::BTreeMap;

use crate::scores::Name;

/// How many of the eight rivals each player has beaten. One who is listed with none has beaten the
/// snail, who stands below them.
#[derive(Clone, Default)]
pub struct Ladder(pub(crate) BTreeMap<Name, u8>);

impl Ladder {
    pub fn beaten_by(&self, player: &Name) -> u8 {
        self.0.get(player).copied().unwrap_or(0)
    }

    /// With the snail.
    pub fn rungs_of(&self, player: &Name) -> usize {
        self.0.get(player).map_or(0, |&beaten| usize::from(beaten) + 1)
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        if let Some(beaten) = self.0.remove(old) {
            self.climb(new, beaten);
        }
    }

    pub fn forget(&mut self, player: &Name) {
        self.0.remove(player);
    }

    /// Notes that `player` has beaten this many. Progress never goes back.
    pub fn climb(&mut self, player: &Name, beaten: u8) {
        self.0.insert(player.clone(), beaten.max(self.beaten_by(player)));
    }
}
