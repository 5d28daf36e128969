//! The games' screens, and the one list that describes each game.

mod adventure;
mod breakout;
mod checkers;
mod pegs;
mod pong;
mod real_time;
mod replay;
mod room;
mod screen;

pub use checkers::small_board;
use replay::ReplayScreen;
pub use room::QrPicture;
pub use screen::{CommandOf, EventOf, FrameInfo, Screen};

use crate::helpers::Tab;
use crate::net::RoomGame;
use crate::play::replay::ReplayGame;

/// Something to be done with a game, whichever it is.
pub trait WithGame {
    type Output;

    fn with<S: Screen>(self) -> Self::Output;
}

/// A game's [`Screen`] gives its colour, its keys, and its type in `play` with the saved format.
pub fn game<W: WithGame>(tab: Tab, task: W) -> W::Output {
    match tab {
        Tab::Pong => task.with::<pong::PongScreen>(),
        Tab::Breakout => task.with::<breakout::BreakoutScreen>(),
        Tab::Checkers => task.with::<checkers::CheckersScreen>(),
        Tab::Pegs => task.with::<pegs::PegsScreen>(),
        Tab::Adventure => task.with::<adventure::AdventureScreen>(),
    }
}

/// The screen of a game in a room.
pub fn room<W: WithGame>(game: RoomGame, task: W) -> W::Output {
    match game {
        RoomGame::Pong => task.with::<pong::PongRoomScreen>(),
        RoomGame::Checkers => task.with::<checkers::CheckersRoomScreen>(),
    }
}

/// The viewer of replays is no game, but is shown as one.
pub fn viewer<W: WithGame>(game: ReplayGame, task: W) -> W::Output {
    match game {
        ReplayGame::Pong => task.with::<ReplayScreen<pong::Court>>(),
        ReplayGame::Party => task.with::<ReplayScreen<pong::PartyCourt>>(),
        ReplayGame::Breakout => task.with::<ReplayScreen<breakout::Arena>>(),
        ReplayGame::Adventure => task.with::<ReplayScreen<adventure::Garden>>(),
    }
}
