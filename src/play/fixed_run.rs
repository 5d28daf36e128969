//! Plays a game from a seed and written inputs, and sums up every step. The desktop's tests and
//! the browser's compare the sum with the same number.

use std::iter::repeat_n;
use std::sync::Arc;

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::Value;

use crate::field::{Checksum, RealTime};
use crate::games::adventure::Adventure;
use crate::games::breakout::{Breakout, LevelSet};
use crate::games::pong::{Level, Pong, Sides};
use crate::helpers::Tab;

#[derive(Deserialize)]
struct Run {
    game: String,
    seed: u64,
    /// How often the list of inputs is gone through.
    rounds: usize,
    /// Each input, after the number of steps for which it is held.
    inputs: Vec<(usize, Value)>,
}

/// `run` is the JSON of a [`Run`].
pub fn checksum(run: &str) -> Result<u32> {
    let run: Run = serde_json::from_str(run)?;
    match run.game.parse()? {
        Tab::Pong => {
            play(Pong::new(run.seed, Sides { left: None, right: Some(Level::Easy) }), &run)
        }
        Tab::Breakout => play(Breakout::new(run.seed, Arc::new(LevelSet::built_in())), &run),
        Tab::Adventure => play(Adventure::quest(run.seed), &run),
        other => bail!("{other} has no fixed run"),
    }
}

fn play<G: RealTime>(mut game: G, run: &Run) -> Result<u32> {
    let mut checksum = Checksum::default();
    for (steps, input) in repeat_n(&run.inputs, run.rounds).flatten() {
        for input in repeat_n(G::Input::deserialize(input)?, *steps) {
            checksum.add(game.advance(input).len() as u32);
            game.add_to(&mut checksum);
        }
    }
    Ok(checksum.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new number means that the rules have changed. `tests/web` has the same numbers.
    #[test]
    fn a_fixed_run_of_each_game_ends_on_its_checksum() {
        let runs = [
            include_str!("../../tests/samples/runs/pong.json"),
            include_str!("../../tests/samples/runs/breakout.json"),
            include_str!("../../tests/samples/runs/adventure.json"),
        ];
        assert_eq!(
            runs.map(|run| checksum(run).unwrap()),
            [2_612_496_909, 3_834_090_072, 3_036_377_445]
        );
    }
}
