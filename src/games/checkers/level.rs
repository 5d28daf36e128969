//! The ladder of the computer's levels, and how each falls short of its best.
//!
//! A weak level errs as people do. It looks less far, and so misses a deep shot. It sees little in
//! a position but its pieces. Only the lowest overlook a threat.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// From the lowest rung up. Every third has a name, and the others show as `rung 2`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Beginner,
    #[serde(rename = "rung-2")]
    #[strum(to_string = "rung 2")]
    Rung2,
    #[serde(rename = "rung-3")]
    #[strum(to_string = "rung 3")]
    Rung3,
    Easy,
    #[serde(rename = "rung-5")]
    #[strum(to_string = "rung 5")]
    Rung5,
    #[serde(rename = "rung-6")]
    #[strum(to_string = "rung 6")]
    Rung6,
    Medium,
    #[serde(rename = "rung-8")]
    #[strum(to_string = "rung 8")]
    Rung8,
    #[serde(rename = "rung-9")]
    #[strum(to_string = "rung 9")]
    Rung9,
    Hard,
    #[serde(rename = "rung-11")]
    #[strum(to_string = "rung 11")]
    Rung11,
    #[serde(rename = "rung-12")]
    #[strum(to_string = "rung 12")]
    Rung12,
    Master,
}

/// What plays a side that no person does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
pub enum Computer {
    /// An engine that the player has named.
    #[serde(rename = "external")]
    #[strum(to_string = "external")]
    Guest,
    #[serde(untagged)]
    #[strum(transparent)]
    Own(Level),
}

impl Computer {
    /// As files have it, such as `hard` or `rung-2`.
    pub fn key(self) -> String {
        self.to_string().replace(' ', "-")
    }
}

impl VariantArray for Computer {
    /// The ladder, and then the other engine, which a browser cannot start.
    const VARIANTS: &[Self] = &{
        let mut all =
            [Self::Guest; Level::VARIANTS.len() + cfg!(not(target_arch = "wasm32")) as usize];
        let mut index = 0;
        while index < Level::VARIANTS.len() {
            all[index] = Self::Own(Level::VARIANTS[index]);
            index += 1;
        }
        all
    };
}

/// How far a search goes, and how well it judges what it finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Strength {
    pub depth: i32,
    pub nodes: u64,
    pub eyesight: Eyesight,
    /// In how many of a hundred moves it does not ask what the reply will be.
    pub carelessness: u32,
}

/// How an estimate differs from the engine's best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eyesight {
    /// How much it sees of what is not material, in percent.
    pub insight: i32,
    /// The largest random error, in points.
    pub blur: i32,
}

impl Eyesight {
    pub const PERFECT: Self = Self { insight: 100, blur: 0 };
}

impl Level {
    pub const NAMED: [Self; 5] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// Its place on the ladder, from 1.
    pub fn rung(self) -> usize {
        self as usize + 1
    }

    /// As files and the command line have it, such as `hard` or `rung-2`.
    pub fn key(self) -> String {
        Computer::Own(self).key()
    }

    /// The numbers were settled by matches between neighbours, in English and International.
    pub(crate) fn strength(self) -> Strength {
        let (depth, insight, blur, carelessness) = match self {
            Self::Beginner => (1, 0, 40, 50),
            Self::Rung2 => (1, 0, 40, 24),
            Self::Rung3 => (1, 8, 40, 7),
            Self::Easy => (1, 25, 40, 0),
            Self::Rung5 => (2, 12, 40, 0),
            Self::Rung6 => (2, 60, 40, 0),
            Self::Medium => (3, 60, 40, 0),
            Self::Rung8 => (4, 80, 40, 0),
            Self::Rung9 => (5, 100, 43, 0),
            Self::Hard => (6, 100, 35, 0),
            Self::Rung11 => (7, 100, 18, 0),
            Self::Rung12 => (10, 100, 8, 0),
            // Just enough to vary its games.
            Self::Master => (i32::MAX, 100, 2, 0),
        };
        Strength { depth, nodes: u64::MAX, eyesight: Eyesight { insight, blur }, carelessness }
    }
}
