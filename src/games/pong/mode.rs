//! The kinds of Pong.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::Display, strum::EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    #[strum(to_string = "Open match")]
    Open,
    #[serde(rename = "to-5")]
    #[strum(to_string = "Match to 5")]
    To5,
    #[serde(rename = "to-11")]
    #[strum(to_string = "Match to 11")]
    To11,
    #[serde(rename = "to-21")]
    #[strum(to_string = "Match to 21")]
    To21,
    #[strum(to_string = "Party, for four")]
    Party,
    #[strum(to_string = "Ladder, for one")]
    Ladder,
    #[strum(to_string = "Rally, for one")]
    Rally,
}
