//! A room as the server shows it to all who are in it. Times are as they stood when it was sent.

use crate::games::checkers::Rules;
use std::ops::{Index, IndexMut};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::checkers::{Colour, TimeControl};
use crate::games::pong::Side;
use crate::scores::Name;

/// In the order in which the players came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub fn side(self) -> Side {
        Side::BOTH[self]
    }

    pub fn at(side: Side) -> Self {
        Self::BOTH[side as usize]
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RoomState {
    pub players: [Option<Player>; 2],
    pub watchers: usize,
    /// Pong has no use for them.
    pub rules: Rules,
    /// The game that is being played, or the last. There is none until both have names.
    pub round: Option<Round>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: Option<Name>,
    pub presence: Presence,
    pub wants_rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    Here,
    /// After this much more time, the other may claim the game.
    Away(Duration),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// Tells this game from every other, so that its result counts once.
    pub id: u64,
    pub progress: Progress,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub winner: Option<Seat>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// It was played to its end.
    Rules,
    Resigned,
    OutOfTime,
    Agreed,
    Claimed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Pong(Court),
    Checkers(BoardState),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Court {
    /// The score that both players have reported.
    pub points: [u32; 2],
    /// None while the match is paused, and after it.
    pub leg: Option<Leg>,
}

/// A stretch of a Pong match with no break in the connection: one session of ggrs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    /// Chosen by chance. It is also the seed of the leg's game.
    pub id: u32,
    /// The score at which it begins.
    pub points: [u32; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardState {
    pub rules: Rules,
    pub first_mover: Seat,
    /// From the usual start, each with every square of its route.
    pub moves: Vec<String>,
    pub clocks: Option<[Duration; 2]>,
    /// What the clocks began with, and gain.
    pub control: Option<TimeControl>,
    /// Whose clock is running.
    pub running: Option<Seat>,
    /// What waits for an answer, and from whom it comes.
    pub offer: Option<(Seat, Offer)>,
    /// Each player may make one offer between two moves.
    pub has_offered: [bool; 2],
}

impl BoardState {
    pub fn seat_of(&self, colour: Colour) -> Seat {
        if colour == self.rules.first_mover() { self.first_mover } else { self.first_mover.other() }
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        self.rules.sides()[usize::from(seat != self.first_mover)]
    }

    /// How many plies are left if `seat` takes back its last move; none if it has made none.
    pub fn plies_before_last_move(&self, seat: Seat) -> Option<usize> {
        (0..self.moves.len()).rfind(|ply| ply.is_multiple_of(2) == (seat == self.first_mover))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Draw,
    TakeBack,
}
