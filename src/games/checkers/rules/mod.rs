//! The nine sets of rules. All that sets one apart is in its [`Rulebook`].

mod draws;
mod precedence;

pub use draws::{Endgame, EndgameLimit};
pub use precedence::Criterion;
use serde::{Deserialize, Serialize};

use super::Colour;
use super::grid::{Direction, Grid, LARGE, SMALL};

/// A set of rules. It shows as files and the command line name it, such as `english`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rules {
    #[default]
    English,
    International,
    Brazilian,
    Russian,
    Pool,
    Czech,
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "portuguese"))]
    Spanish,
    Italian,
    Frisian,
}

/// How squares are written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    #[default]
    Numbers,
    /// Such as `c3`.
    Letters,
}

/// Which way a man captures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenCapture {
    Forward,
    /// Forward, and never a king.
    ForwardAndOnlyMen,
    ForwardAndBackward,
}

/// When a man that reaches the far row in a capture becomes a king.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crowning {
    /// Only if its move ends there.
    AtTheEnd,
    /// It captures on as a king.
    AtOnce,
}

pub struct Rulebook {
    pub name: &'static str,
    /// Its number in the GameType tag of PDN.
    pub game_type: u8,

    pub(super) grid: &'static Grid,
    /// Whether the dark corner is at each player's right.
    pub is_mirrored: bool,
    /// Whose back row has square 1.
    pub numbered_from: Colour,
    pub notation: Notation,
    /// What stands between the squares of a capture.
    pub capture_mark: char,
    /// How a loss, a draw and a win of the first mover are written.
    pub results: [&'static str; 3],
    pub first_mover: Colour,

    pub men_capture: MenCapture,
    /// Whether a king goes any distance.
    pub kings_fly: bool,
    /// Whether captures go along rows and columns too.
    pub has_straight_captures: bool,
    pub crowning: Crowning,
    /// What decides which capture is due, the weightiest first. With none, the player chooses.
    pub precedence: &'static [Criterion],
    /// Whether two routes with the same start, end and victims are two moves.
    pub counts_routes: bool,
    /// The most plain moves that one king may make in a row, while its side has a man.
    pub longest_king_run: Option<u8>,

    /// One position so many times is a draw.
    pub repetitions: u8,
    /// So many moves each, with no capture and no man moved, are a draw.
    pub quiet_moves: u8,
    pub endgame_limits: &'static [EndgameLimit],
}

const ENGLISH: Rulebook = Rulebook {
    name: "English",
    game_type: 21,
    grid: &SMALL,
    is_mirrored: false,
    numbered_from: Colour::Black,
    notation: Notation::Numbers,
    capture_mark: 'x',
    results: ["0-1", "1/2-1/2", "1-0"],
    first_mover: Colour::Black,
    men_capture: MenCapture::Forward,
    kings_fly: false,
    has_straight_captures: false,
    crowning: Crowning::AtTheEnd,
    precedence: &[],
    counts_routes: true,
    longest_king_run: None,
    repetitions: 3,
    quiet_moves: 40,
    endgame_limits: &[],
};

const INTERNATIONAL: Rulebook = Rulebook {
    name: "International",
    game_type: 20,
    grid: &LARGE,
    results: ["0-2", "1-1", "2-0"],
    first_mover: Colour::White,
    men_capture: MenCapture::ForwardAndBackward,
    kings_fly: true,
    precedence: &[Criterion::MostPieces],
    counts_routes: false,
    quiet_moves: 25,
    endgame_limits: &[
        Endgame::TwoPiecesAgainstKing.within(5),
        Endgame::ThreePiecesAgainstKing.within(16),
    ],
    ..ENGLISH
};

const BRAZILIAN: Rulebook = Rulebook {
    name: "Brazilian",
    game_type: 26,
    grid: &SMALL,
    notation: Notation::Letters,
    results: ENGLISH.results,
    quiet_moves: 15,
    endgame_limits: &[
        Endgame::TwoPiecesAgainstKing.within(5),
        Endgame::KingOnLongDiagonal.within(5),
        Endgame::ThreeKingsOrMoreAgainstOne.within(15),
        Endgame::FourOrFivePieces.within(30),
        Endgame::SixOrSevenPieces.within(60),
    ],
    ..INTERNATIONAL
};

const RUSSIAN: Rulebook = Rulebook {
    name: "Russian",
    game_type: 25,
    capture_mark: ':',
    crowning: Crowning::AtOnce,
    precedence: &[],
    ..BRAZILIAN
};

const POOL: Rulebook = Rulebook {
    name: "Pool",
    game_type: 23,
    men_capture: MenCapture::ForwardAndBackward,
    kings_fly: true,
    counts_routes: false,
    quiet_moves: 30,
    endgame_limits: &[Endgame::ThreeKingsAgainstOne.within(13)],
    ..ENGLISH
};

const CZECH: Rulebook = Rulebook {
    name: "Czech",
    game_type: 29,
    men_capture: MenCapture::Forward,
    precedence: &[Criterion::ByKing],
    endgame_limits: &[],
    ..BRAZILIAN
};

const SPANISH: Rulebook = Rulebook {
    name: "Spanish",
    game_type: 24,
    is_mirrored: true,
    numbered_from: Colour::White,
    first_mover: Colour::White,
    kings_fly: true,
    precedence: &[Criterion::MostPieces, Criterion::MostKings],
    counts_routes: false,
    quiet_moves: 20,
    endgame_limits: &[Endgame::ThreeKingsOnLongDiagonal.within(12)],
    ..ENGLISH
};

const ITALIAN: Rulebook = Rulebook {
    name: "Italian",
    game_type: 22,
    is_mirrored: true,
    first_mover: Colour::White,
    men_capture: MenCapture::ForwardAndOnlyMen,
    precedence: &[
        Criterion::MostPieces,
        Criterion::ByKing,
        Criterion::MostKings,
        Criterion::EarliestKing,
    ],
    repetitions: 4,
    ..ENGLISH
};

const FRISIAN: Rulebook = Rulebook {
    name: "Frisian",
    game_type: 40,
    results: ENGLISH.results,
    has_straight_captures: true,
    precedence: &[Criterion::HighestValue, Criterion::ByKing],
    longest_king_run: Some(3),
    // The Frisian rules have no such limit. This one only sees that every game ends.
    quiet_moves: 50,
    endgame_limits: &[Endgame::KingAgainstKing.within(2), Endgame::TwoKingsAgainstOne.within(7)],
    ..INTERNATIONAL
};

impl Rules {
    #[inline(always)]
    pub(crate) const fn book(self) -> &'static Rulebook {
        match self {
            Self::English => &ENGLISH,
            Self::International => &INTERNATIONAL,
            Self::Brazilian => &BRAZILIAN,
            Self::Russian => &RUSSIAN,
            Self::Pool => &POOL,
            Self::Czech => &CZECH,
            Self::Spanish => &SPANISH,
            Self::Italian => &ITALIAN,
            Self::Frisian => &FRISIAN,
        }
    }

    /// Such as "Russian".
    pub fn name(self) -> &'static str {
        self.book().name
    }

    /// The number of rows, and of columns.
    pub fn size(self) -> u8 {
        self.book().grid.size
    }

    /// How many men a side begins with. Two rows stay free between them.
    pub fn army(self) -> u32 {
        u32::from(self.book().grid.count() - self.size()) / 2
    }

    pub fn notation(self) -> Notation {
        self.book().notation
    }

    pub fn first_mover(self) -> Colour {
        self.book().first_mover
    }

    /// A first move, as these rules write it.
    pub(crate) fn example_move(self) -> &'static str {
        match self {
            Self::English | Self::Pool | Self::Spanish => "11-15",
            Self::International | Self::Frisian => "32-28",
            Self::Brazilian | Self::Russian | Self::Czech => "c3-d4",
            Self::Italian => "22-18",
        }
    }

    /// That move, and a capture.
    pub(crate) fn example_moves(self) -> [&'static str; 2] {
        let capture = match self {
            Self::English | Self::Pool | Self::Spanish | Self::Italian => "9x18x27",
            Self::International | Self::Frisian => "28x19x10",
            Self::Brazilian | Self::Czech => "c3xe5xg7",
            Self::Russian => "c3:e5:g7",
        };
        [self.example_move(), capture]
    }

    /// The side that moves first, and then the other.
    pub fn sides(self) -> [Colour; 2] {
        [self.first_mover(), self.first_mover().other()]
    }

    /// The index of `colour` in [`Rules::sides`].
    pub(crate) fn order_of(self, colour: Colour) -> usize {
        usize::from(colour != self.first_mover())
    }

    /// So many plies with no capture and no man moved are a draw.
    pub(super) fn quiet_plies(self) -> usize {
        2 * usize::from(self.book().quiet_moves)
    }
}

impl Rulebook {
    /// The directions in which a king captures.
    #[inline(always)]
    pub(super) fn capture_directions(&self) -> &'static [Direction] {
        if self.has_straight_captures { &Direction::ALL } else { &Direction::DIAGONAL }
    }

    #[inline(always)]
    pub(super) fn lets_man_capture(&self, colour: Colour, direction: Direction) -> bool {
        self.men_capture == MenCapture::ForwardAndBackward
            || Direction::forward(colour).contains(&direction)
    }
}
