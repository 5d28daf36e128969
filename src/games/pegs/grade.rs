//! Easy, middling and hard random boards.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{Drawing, Generator};
use crate::games::GameRng;

/// A board is chosen among this many.
const CANDIDATES: u64 = 5;
/// So many games are played on each, with every jump made at random.
const CARELESS_GAMES: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    #[default]
    Middling,
    Hard,
}

impl Grade {
    pub fn usual_pegs(self) -> usize {
        match self {
            Self::Easy => 10,
            Self::Middling => Generator::USUAL_PEGS,
            Self::Hard => 28,
        }
    }

    /// Each call of what it gives does a slice of the work. The last gives the board.
    ///
    /// ```text
    /// make a few boards, and order them by how many pegs careless play leaves
    /// take the first, the middle one or the last
    /// ```
    pub fn making(self, seed: u64, pegs: usize) -> impl FnMut() -> Option<Drawing> + Send {
        let mut generator = Generator::new(seed, pegs);
        let mut boards = Vec::new();
        move || {
            boards.push(generator.think()?);
            let made = boards.len() as u64;
            if made < CANDIDATES {
                generator = Generator::new(seed.wrapping_add(made), pegs);
                return None;
            }
            boards.sort_by_cached_key(pegs_left_by_careless_play);
            boards.get(self as usize * (boards.len() - 1) / 2).cloned()
        }
    }
}

/// In all the games together.
fn pegs_left_by_careless_play(drawing: &Drawing) -> usize {
    let Ok(game) = drawing.game() else { return 0 };
    let mut rng = GameRng::seed_from_u64(0);
    let mut play = || {
        let mut pegs = game.pegs();
        while let Some(jump) =
            game.board().jumps.iter().filter(|it| it.is_open(pegs)).choose(&mut rng)
        {
            pegs ^= jump.mask();
        }
        pegs.count_ones() as usize
    };
    (0..CARELESS_GAMES).map(|_| play()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_as_many_pegs_careless_play_leaves_more_on_a_hard_board() {
        let left = |grade: Grade| {
            pegs_left_by_careless_play(
                &std::iter::repeat_with(grade.making(1, 16)).flatten().next().unwrap(),
            )
        };
        assert!([Grade::Easy, Grade::Middling, Grade::Hard].map(left).is_sorted_by(|a, b| a < b));
    }
}
