//! A player's rating on the ladder of levels, by the Elo system.

use strum::VariantArray;

use super::level::Level;
use super::tables::Value;

/// The rating of the lowest rung.
const LOWEST: f32 = 400.0;
/// Each rung scores about three points of four against the one below, which is this many.
const A_RUNG: f32 = 180.0;
/// The most that a newcomer's first game moves the rating, and that of a regular's does.
const FIRST_STEP: f32 = 360.0;
const LAST_STEP: f32 = 90.0;
/// The step shrinks by this much with each game.
const SETTLING: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f32,
    /// How many games it rests on.
    pub games: usize,
}

impl Level {
    pub fn rating(self) -> f32 {
        LOWEST + A_RUNG * (self.rung() - 1) as f32
    }
}

impl Default for Rating {
    /// A newcomer begins low, and climbs fast.
    fn default() -> Self {
        Self { points: Level::Rung2.rating(), games: 0 }
    }
}

impl Rating {
    /// ```text
    /// the gap to the opponent gives the share of a point that is expected
    /// move by what was scored beyond that, and less far the more games there have been
    /// ```
    pub fn after(self, opponent: f32, result: Value) -> Self {
        let expected = 1.0 / (1.0 + libm::powf(10.0, (opponent - self.points) / 400.0));
        let scored = f32::from(result as u8) / 2.0;
        let step = (FIRST_STEP - SETTLING * self.games as f32).max(LAST_STEP);
        let points = (self.points + step * (scored - expected)).max(LOWEST - A_RUNG);
        Self { points, games: self.games + 1 }
    }

    /// The level that is nearest to it.
    pub fn match_level(self) -> Level {
        let distance = |level: &Level| (level.rating() - self.points).abs() as u32;
        Level::VARIANTS.iter().copied().min_by_key(distance).unwrap_or(Level::Beginner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After so many games of a player who beats each level below `equal`, and loses to those above.
    fn level_after(games: usize, equal: Level) -> Level {
        let mut rating = Rating::default();
        for _ in 0..games {
            let level = rating.match_level();
            let result =
                [Value::Loss, Value::Draw, Value::Win][(equal.cmp(&level) as i8 + 1) as usize];
            rating = rating.after(level.rating(), result);
        }
        rating.match_level()
    }

    #[test]
    fn a_player_is_soon_matched_with_an_equal_and_stays_there() {
        assert_eq!(
            [level_after(1, Level::Beginner), level_after(8, Level::Medium)],
            [Level::Beginner, Level::Medium]
        );
        for &level in Level::VARIANTS {
            assert_eq!(level_after(60, level), level);
        }
    }

    #[test]
    fn beating_a_far_weaker_level_proves_nothing() {
        let rating = Rating { points: Level::Hard.rating(), games: 0 };
        assert!(rating.after(Level::Beginner.rating(), Value::Win).points - rating.points < 1.0);
    }
}
