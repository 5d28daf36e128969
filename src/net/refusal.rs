//! Why a server turns a player away.

use serde::{Deserialize, Serialize};

use super::protocol::{LARGEST_MESSAGE, VERSION};

/// The form of `Version` is the same in every version, so that any two can tell that they differ.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error(
        "the server runs another version of Arcade (its protocol is {0}, and this one's is \
         {VERSION}); update the older of the two"
    )]
    Version(u32),
    #[error("the server has no such room; the link is wrong, or the room has closed")]
    UnknownRoom,
    #[error("the room is full")]
    RoomFull,
    #[error("the server has no space for another room")]
    ServerFull,
    #[error("too many connections or rooms come from your address")]
    Crowded,
    #[error("you have taken your seat in another window")]
    Replaced,
    #[error("the server could not understand this program")]
    Malformed,
    #[error("a message was larger than the {} KiB that the server takes", LARGEST_MESSAGE >> 10)]
    TooLarge,
    #[error("this program sent more than the server allows")]
    TooFast,
    #[error("nothing happened in the room for a long time, and it has closed")]
    Idle,
    #[error("the server has been stopped")]
    Stopped,
}
