//! The words for what the games return. `games` has the facts, and knows no language.
//!
//! A name, such as that of a colour, is given by `Words`, because its `Display` goes into files. An
//! error or a reason is only ever read, so its `Display` is written here.

mod adventure;
mod breakout;
mod checkers;
mod checkers_faults;
mod glyphs;
pub mod outline;
mod pegs;
mod pong;
pub mod print;
mod reasons;
mod resources;

pub use breakout::bonus;
pub use checkers::{by_colour, opening, place_of_ply, rules_name};
pub use pegs::{pegs_left, praise};
pub use pong::habit;
pub use resources::{RESOURCE, resource, resource_texts};

/// Implements `Display` by what this function of the value gives, and lets it stand in a text.
macro_rules! display_by {
    ($($kind:ty => $words:expr),+ $(,)?) => {
        $(impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$words(self))
            }
        }
        $crate::language::as_displayed!($kind);)+
    };
}
use display_by;
