//! The kinds of Pong.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Open,
    #[serde(rename = "to-5")]
    To5,
    #[serde(rename = "to-11")]
    To11,
    #[serde(rename = "to-21")]
    To21,
    Party,
    Ladder,
    Rally,
}
