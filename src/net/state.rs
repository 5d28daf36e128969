//! A room as the server shows it to all who are in it. Times are as they stood when it was sent.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::terms::RoomTerms;
use crate::games::checkers::{Colour, Rules};
use crate::games::pong::Side;
use crate::language::{Words, tr};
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
    pub terms: RoomTerms,
    /// The game that is being played, or the last. There is none until both have names.
    pub round: Option<Round>,
    /// The room is deleted then, unless something happens in it.
    pub expires_in: Duration,
}

impl RoomState {
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.players[seat].as_ref()?.name.as_ref()
    }

    pub fn is_here(&self, seat: Seat) -> bool {
        self.players[seat].as_ref().is_some_and(|player| player.presence == Presence::Here)
    }

    pub fn wants_rematch(&self, seat: Seat) -> bool {
        self.players[seat].as_ref().is_some_and(|player| player.wants_rematch)
    }

    pub fn board(&self) -> Option<&BoardState> {
        match &self.round.as_ref()?.progress {
            Progress::Checkers(board) => Some(board),
            Progress::Pong(_) => None,
        }
    }

    /// Whether the first game of a ballot's pair is over, and the second has yet to begin.
    pub fn is_between_games(&self) -> bool {
        let is_first_over =
            |round: &Round| round.verdict.is_some() && round.first_of_pair.is_none();
        self.terms.ballot().is_some() && self.round.as_ref().is_some_and(is_first_over)
    }
}

/// All that one player can say to another. There is no free text, so a child can be sent a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    GoodMove,
    Oops,
    BackSoon,
    MoreTomorrow,
    GoodGame,
    ThankYou,
}

impl Words for Phrase {
    fn words(&self) -> String {
        let phrase = match self {
            Self::Hello => tr!("phrase" => "Hello"),
            Self::GoodLuck => tr!("phrase" => "Good luck"),
            Self::GoodMove => tr!("phrase" => "Good move"),
            Self::Oops => tr!("phrase" => "Oops"),
            Self::BackSoon => tr!("phrase" => "Back in five minutes"),
            Self::MoreTomorrow => tr!("phrase" => "More tomorrow"),
            Self::GoodGame => tr!("phrase" => "Good game"),
            Self::ThankYou => tr!("phrase" => "Thank you"),
        };
        phrase.into()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: Option<Name>,
    pub presence: Presence,
    pub wants_rematch: bool,
    /// It stands until the other has moved.
    pub said: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    Here,
    /// After this much more time, the other may claim a live game.
    Away(Duration),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// Tells this game from every other, so that its result counts once.
    pub id: u64,
    pub progress: Progress,
    pub verdict: Option<Verdict>,
    /// In the second game of a ballot's pair, how the first ended.
    pub first_of_pair: Option<Verdict>,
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
    /// So many of them are the ballot's, and nobody's own.
    pub ballot_plies: usize,
    /// Only a live game has them.
    pub clocks: Option<[Duration; 2]>,
    /// In a slow game, how long the move may still take before the other may claim the game.
    pub time_for_move: Option<Duration>,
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

    pub fn seat_to_move(&self) -> Seat {
        if self.moves.len().is_multiple_of(2) { self.first_mover } else { self.first_mover.other() }
    }

    /// How many plies are left if `seat` takes back its last move; none if it has made none.
    pub fn plies_before_last_move(&self, seat: Seat) -> Option<usize> {
        (self.ballot_plies..self.moves.len())
            .rfind(|ply| ply.is_multiple_of(2) == (seat == self.first_mover))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Draw,
    TakeBack,
}
