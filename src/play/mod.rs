//! All that happens around a game: who sits where, starting and ending, scores, saving and help.
//!
//! Each game has one type here. It takes a command, changes its own state, and queues
//! [`Effect`]s for the app to carry out. It knows nothing of egui, and writes no stored file.

pub mod adventure;
pub mod breakout;
pub mod checkers;
mod contract;
pub mod daily;
mod effect;
mod ending;
mod export;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod fixed_run;
mod game_titles;
mod household;
mod launch;
pub mod online;
pub mod pegs;
mod pick;
pub mod pong;
pub mod replay;
mod run;
mod save_slot;
mod scoreboard;
mod seat_names;
mod seats;
mod session;
mod sound;
mod table_build;
#[cfg(test)]
mod testing;
mod transfer;

pub use contract::{Context, Errand, Play, Progress, Setup, WindowEvent};
pub use effect::{Effect, Effects, Focus, Notice, Question, Route};
pub use ending::{Ending, Summary};
pub use export::{Contents, Destination, Export, ExportEvent, Exporter, Order};
pub use game_titles::{shown_event, shown_title};
pub use household::Household;
pub use launch::{FirstAction, Launch};
pub use pick::Pick;
pub use scoreboard::{Entry, Table, TableCommand};
pub use seat_names::{SeatTitle, shown_player, shown_rival};
pub use seats::{ComputerLevel, FormCommand, Seat, SeatEntry, SeatForm};
pub use session::{COUNTDOWN, Control, Session, Stage};
pub use sound::{Instrument, Sound};
pub use table_build::{BuildState, TableBuild};
pub use transfer::{Transfer, Transferred};
