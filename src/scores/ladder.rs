//! How far each player has climbed the ladder of Pong.

use std::collections::BTreeMap;

use crate::scores::Name;

/// How many rivals each player has beaten.
#[derive(Clone, Default)]
pub struct Ladder(pub(crate) BTreeMap<Name, u8>);

impl Ladder {
    pub fn beaten_by(&self, player: &Name) -> u8 {
        self.0.get(player).copied().unwrap_or(0)
    }

    /// Notes that `player` has beaten this many. Progress never goes back.
    pub fn climb(&mut self, player: &Name, beaten: u8) {
        self.0.insert(player.clone(), beaten.max(self.beaten_by(player)));
    }
}
