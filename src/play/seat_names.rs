//! What a seat is called, and what a stored name of a player is called on screen.

use strum::VariantArray;

use super::Seat;
use crate::games::checkers::{Colour, Computer};
use crate::games::pong::{Level, Rival};
use crate::language::{Words, tr};
use crate::scores::guest_in_words;
use crate::words::by_colour;

/// What the other paddle of a rally is stored as.
pub(super) const RALLY_PARTNER: &str = "Never misses";

/// Its `Display` is part of a key in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Hash, strum::Display)]
pub enum SeatTitle {
    /// The only one.
    Name,
    Left,
    Right,
    Top,
    Bottom,
    First,
    Second,
    Third,
    Fourth,
    Black,
    White,
}

impl From<Colour> for SeatTitle {
    fn from(colour: Colour) -> Self {
        by_colour(colour, Self::Black, Self::White)
    }
}

impl SeatTitle {
    /// Its name field, as in "The left name is empty".
    pub fn in_sentence(self) -> &'static str {
        match self {
            Self::Name => tr!("field" => "name"),
            Self::Left => tr!("field" => "left name"),
            Self::Right => tr!("field" => "right name"),
            Self::Top => tr!("field" => "top name"),
            Self::Bottom => tr!("field" => "bottom name"),
            Self::First => tr!("field" => "first name"),
            Self::Second => tr!("field" => "second name"),
            Self::Third => tr!("field" => "third name"),
            Self::Fourth => tr!("field" => "fourth name"),
            Self::Black => tr!("field" => "black name"),
            Self::White => tr!("field" => "white name"),
        }
    }
}

impl Words for SeatTitle {
    fn words(&self) -> String {
        let title = match self {
            Self::Name => tr!("Name"),
            Self::Left => tr!("seat" => "Left"),
            Self::Right => tr!("seat" => "Right"),
            Self::Top => tr!("seat" => "Top"),
            Self::Bottom => tr!("seat" => "Bottom"),
            Self::First => tr!("seat" => "First"),
            Self::Second => tr!("seat" => "Second"),
            Self::Third => tr!("seat" => "Third"),
            Self::Fourth => tr!("seat" => "Fourth"),
            Self::Black => tr!("Black"),
            Self::White => tr!("White"),
        };
        title.into()
    }
}

/// A replay or a game has a guest or a computer under an English name. Any other name stays as it is.
pub fn shown_player(stored: &str) -> String {
    fn find<T: ToString + Words>(mut all: impl Iterator<Item = T>, stored: &str) -> Option<String> {
        all.find(|it| it.to_string() == stored).map(|it| it.words())
    }
    find(Level::VARIANTS.iter().copied().map(Seat::Computer), stored)
        .or_else(|| find(Computer::VARIANTS.iter().copied().map(Seat::Computer), stored))
        .unwrap_or_else(|| crate::helpers::text::in_visual_order(guest_in_words(stored)))
}

/// The right player of a game of Pong for one.
pub fn shown_rival(stored: &str) -> String {
    match Rival::VARIANTS.iter().find(|rival| rival.to_string() == stored) {
        Some(rival) => rival.words(),
        None if stored == RALLY_PARTNER => tr!("Never misses").into(),
        None => shown_player(stored),
    }
}
