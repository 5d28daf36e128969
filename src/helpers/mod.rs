//! Small things that every layer may use, and that know nothing of any game's rules.

pub mod action;
pub mod changes;
pub mod history;
pub mod licences;
mod percent;
mod tab;
pub mod tape;
pub mod text;
pub mod zipped;

pub use percent::Percent;
pub use tab::Tab;
mod day;
pub use day::{Day, date_in_words};
pub mod tastes;
