//! Choices in Settings that only the window acts on.

use serde::{Deserialize, Serialize};

/// How she is steered in Adventure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Steering {
    #[default]
    Turning,
    Arrows,
    Clicks,
}

/// The colours of the checkers board and its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardLook {
    #[default]
    Wood,
    Tournament,
    Slate,
    Cafe,
}
