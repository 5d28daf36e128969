//! What is agreed by following a room's link.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::state::Seat;
use crate::games::checkers::engine::Ballot;
use crate::games::checkers::{Rules, TimeControl};
use crate::language::tr;

const DAY: Duration = Duration::from_hours(24);
/// How long a link waits for its answer.
pub const LINK_LIFE: Duration = DAY.saturating_mul(7);
/// How long a player may be silent with no clock, and how long a room outlasts its game.
pub const MONTH: Duration = DAY.saturating_mul(31);

/// The days that a slow game gives for a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Days(u8);

impl Days {
    pub const ALL: [Self; 3] = [Self(1), Self(3), Self(7)];
}

impl TryFrom<u8> for Days {
    type Error = &'static str;

    fn try_from(days: u8) -> Result<Self, Self::Error> {
        Self::ALL.contains(&Self(days)).then_some(Self(days)).ok_or("a move has 1, 3 or 7 days")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// Both must be there.
    Live(TimeControl),
    Days(Days),
    NoClock,
}

impl Pace {
    /// Those that a player can choose.
    pub fn usual() -> impl Iterator<Item = Self> {
        let live = TimeControl::USUAL.into_iter().map(Self::Live);
        live.chain(Days::ALL.map(Self::Days)).chain([Self::NoClock])
    }

    pub fn control(self) -> Option<TimeControl> {
        if let Self::Live(control) = self { Some(control) } else { None }
    }

    /// In a slow game, how long a move may take before the other may claim the game.
    pub fn time_for_move(self) -> Option<Duration> {
        match self {
            Self::Live(_) => None,
            Self::Days(Days(days)) => Some(DAY * u32::from(days)),
            Self::NoClock => Some(MONTH),
        }
    }

    /// As the TimeControl tag of PDN has it, if there is a clock.
    pub fn tag(self) -> Option<String> {
        match self {
            Self::Live(control) => Some(control.tag()),
            Self::Days(_) => self.time_for_move().map(|time| format!("1/{}", time.as_secs())),
            Self::NoClock => None,
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Live(control) => control.fmt(f),
            Self::Days(Days(days)) => {
                f.write_str(&tr!("{n} day a move" | "{n} days a move" % days))
            }
            Self::NoClock => f.write_str(tr!("No clock")),
        }
    }
}

/// Pong has no use for them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomTerms {
    pub rules: Rules,
    pub pace: Pace,
    /// In the first game. A rematch swaps the colours.
    pub first_mover: Seat,
    /// The number of the ballot that pairs of games are played from.
    pub ballot: Option<u8>,
}

impl Default for RoomTerms {
    fn default() -> Self {
        let pace = Pace::Live(TimeControl { minutes: 10, seconds_a_move: 5 });
        Self { rules: Rules::English, pace, first_mover: Seat::First, ballot: None }
    }
}

impl RoomTerms {
    pub fn is_slow(&self) -> bool {
        self.pace.control().is_none()
    }

    /// Only English checkers has them.
    pub fn ballot(&self) -> Option<&'static Ballot> {
        Ballot::numbered(self.ballot.filter(|_| self.rules == Rules::English)?)
    }
}
