//! The terms of a Checkers match, as they are chosen and as they are saved with its game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::checkers::engine::Value;
use crate::games::checkers::{Clocks, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Milliseconds(pub u32);

impl From<Milliseconds> for Duration {
    fn from(time: Milliseconds) -> Self {
        Self::from_millis(time.0.into())
    }
}

impl From<Duration> for Milliseconds {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    /// The usual start, with free choice.
    Free,
    /// A ballot that is drawn when the match starts.
    Drawn,
    /// The ballot with this number.
    Ballot(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    /// The longest that the computer thinks about a move.
    pub thinking: Milliseconds,
}

impl Default for Terms {
    fn default() -> Self {
        Self { opening: Opening::Drawn, clock: None, thinking: Milliseconds(1000) }
    }
}

pub const THINKING_TIMES: [Milliseconds; 5] = [
    Milliseconds(200),
    Milliseconds(1000),
    Milliseconds(3000),
    Milliseconds(10_000),
    Milliseconds(30_000),
];

/// One game of a match, which is a pair with the colours swapped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchGame {
    pub terms: Terms,
    /// What Black's clock showed when it last stopped, and White's.
    pub clocks: [Milliseconds; 2],
    /// In the second game: how the first ended for the player who now has Black.
    pub first_game: Option<Value>,
}

impl MatchGame {
    /// The first game of a match on these terms.
    pub fn first(terms: Terms) -> Self {
        let time = terms.clock.map_or(Duration::ZERO, TimeControl::start);
        Self { terms, clocks: [time.into(); 2], first_game: None }
    }

    pub fn stopped_clocks(&self) -> Option<Clocks> {
        Some(Clocks::showing(self.terms.clock?, self.clocks.map(Duration::from)))
    }
}
