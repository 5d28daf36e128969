//! What a key can do in a game.

/// The settings file has these names, as in `left-up`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    strum::EnumCount,
    strum::EnumIter,
    strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Action {
    LeftUp,
    LeftDown,
    RightUp,
    RightDown,
    Left,
    Right,
    Up,
    Down,
    Hint,
    Fire,
}
