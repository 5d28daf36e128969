use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The time that each side has at the start, and gains with each of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    pub seconds_a_move: u8,
}

impl TimeControl {
    /// Those that a player can choose.
    pub const USUAL: [Self; 6] = [
        Self { minutes: 1, seconds_a_move: 1 },
        Self { minutes: 3, seconds_a_move: 2 },
        Self { minutes: 5, seconds_a_move: 3 },
        Self { minutes: 10, seconds_a_move: 5 },
        Self { minutes: 15, seconds_a_move: 10 },
        Self { minutes: 30, seconds_a_move: 30 },
    ];
    pub fn start(self) -> Duration {
        Duration::from_secs(60 * u64::from(self.minutes))
    }

    /// As the TimeControl tag of PDN has it, in seconds: `600+5`.
    pub fn tag(self) -> String {
        format!("{}+{}", self.start().as_secs(), self.seconds_a_move)
    }

    pub fn increment(self) -> Duration {
        Duration::from_secs(self.seconds_a_move.into())
    }
}
