//! The rules of each game. They know nothing of windows, files, the clock or each other.

pub mod adventure;
pub mod breakout;
pub mod checkers;
pub mod pegs;
pub mod pong;

/// The source of chance in every game: it gives the same numbers on every machine.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;
