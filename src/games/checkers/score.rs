//! The scale of the engine's scores.

pub const MAN: i32 = 100;

/// The score of a side that has just won. A win in n plies scores n less.
pub const WIN: i32 = 30_000;
/// Scores beyond this are results whose length is known.
pub const CERTAIN: i32 = WIN - 1000;
/// Scores from this one on are proven results, not estimates. Those of unknown length reach up
/// to twice as much.
pub const PROVEN: i32 = 10_000;
