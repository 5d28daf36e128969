//! The text messages on a room's socket, each one JSON value. Binary messages are `packet`s.

use serde::{Deserialize, Serialize};

use super::link::RoomGame;
use super::state::{Offer, Phrase, RoomState, Seat};
use super::terms::RoomTerms;
use super::token::Secret;
use crate::language::tr;
use crate::scores::Name;

/// It goes up with every change to these messages, to ggrs's, or to the rules of either game.
pub const VERSION: u32 = 2;
/// The most bytes in a message to the server.
pub const LARGEST_MESSAGE: usize = 8 << 10;

/// The first message of a connection.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub game: RoomGame,
    /// This visit's secret, and then those of the player's earlier visits. With none, the visitor
    /// only glances in: the server says how things stand, and closes the connection.
    pub secrets: Vec<Secret>,
    pub name: Option<Name>,
    pub create: Option<RoomTerms>,
}

impl Hello {
    /// The version is read first, since all else may have changed with it.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let Versioned { version } = serde_json::from_str(text).map_err(|_| Refusal::Malformed)?;
        if version != VERSION {
            return Err(Refusal::Version(VERSION));
        }
        serde_json::from_str(text).map_err(|_| Refusal::Malformed)
    }
}

/// Every later message to the server. One that does not fit the moment is ignored, since it may
/// have crossed a change on its way.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The player's window is showing the game.
    Alive,
    Name(Name),
    Resign,
    /// Takes the win from a player who has been away too long, or whose slow move is overdue.
    Claim,
    Rematch,
    /// In Pong: this seat has gained a point, by inputs that can no longer be rolled back.
    Point {
        leg: u32,
        seat: Seat,
    },
    /// In Pong: the two games have come apart, and must go on from the agreed score.
    NewLeg {
        leg: u32,
    },
    /// In Checkers: the move that follows so many plies, with every square of its route.
    Move {
        ply: usize,
        route: String,
    },
    Offer(Offer),
    Accept(Offer),
    Decline,
    Say(Phrase),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// A watcher has no seat.
    Welcome {
        seat: Option<Seat>,
        /// Which of the hello's secrets the seat answers to, now and for good.
        secret: Option<usize>,
        has_site: bool,
    },
    /// All of the room, whenever any of it changes.
    State(Box<RoomState>),
    Heartbeat,
    /// The last request could not be written to the database, and so has not been carried out.
    NotStored,
    /// The last message of a connection.
    Refused(Refusal),
}

/// Why a server turns a player away.
///
/// The form of `Version` is the same in every version, so that any two can tell that they differ.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("{}", tr!("the server runs another version of Arcade (its protocol is {version}, and this one's is \
         {own}); update the older of the two", version = .0, own = VERSION))]
    Version(u32),
    #[error("{}", tr!("the server has no such room; the link is wrong, or the room has closed"))]
    UnknownRoom,
    #[error("{}", tr!("the room is full"))]
    RoomFull,
    #[error("{}", tr!("the server has as many rooms open as it can hold; try again soon"))]
    ServerFull,
    #[error("{}", tr!("too many connections or rooms come from your address"))]
    Crowded,
    #[error("{}", tr!("you have taken your seat in another window, or on another device"))]
    Replaced,
    #[error("{}", tr!("the server could not understand this program"))]
    Malformed,
    #[error("{}", tr!("a message was larger than the {most} KiB that the server takes", most = LARGEST_MESSAGE >> 10))]
    TooLarge,
    #[error("{}", tr!("this program sent more than the server allows"))]
    TooFast,
    #[error("{}", tr!("the room has been kept for as long as rooms are, and has closed"))]
    Expired,
    #[error("{}", tr!("the server cannot use its database just now; its disk may be full"))]
    Storage,
    #[error("{}", tr!("the server has been stopped"))]
    Stopped,
}
