//! Playing with someone elsewhere: links, the messages that pass over a room's socket, and the
//! player's end of that socket. `server` is the other end.
//!
//! The server sends the room's whole state at each change, so coming back needs nothing special.

mod client;
mod hosting;
mod link;
pub mod packet;
mod protocol;
mod state;
mod terms;
mod token;

pub use client::{Client, Failure};
pub use hosting::{DataFolder, Invitation, LocalServer, ServeOptions, StartServer};
pub use link::{Link, LinkError, RoomGame, ServerUrl};
pub use protocol::{Hello, LARGEST_MESSAGE, Refusal, Reply, Request, VERSION};
pub use state::{
    BoardState, Cause, Court, Leg, Offer, Phrase, Player, Presence, Progress, RoomState, Round,
    Seat, Verdict,
};
pub use terms::{Days, LINK_LIFE, MONTH, Pace, RoomTerms};
pub use token::{Code, Secret};
