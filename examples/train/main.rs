//! Learns the checkers weights from nothing but the rules: `make weights`.
//!
//! Each round plays games with the weights so far, and fits new ones to them. It is seeded and
//! uses one thread, so it gives the same file every time.

mod fit;
mod self_play;

use std::sync::Arc;

use anyhow::{Context, Result};
use arcade::games::checkers::Captures;
use arcade::games::checkers::engine::{Endings, Engine, Network};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;

/// Games, nodes for each move, and passes over the positions.
const ROUNDS: [(usize, u64, usize); 7] = [
    (3_000, 128, 6),
    (8_000, 128, 5),
    (15_000, 200, 5),
    (25_000, 256, 5),
    (35_000, 256, 5),
    (45_000, 300, 6),
    (70_000, 400, 8),
];
/// The positions of this many of the last rounds are learned from.
const REMEMBERED: usize = 4;

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("usage: train WEIGHTS-FILE")?;
    let mut dice = Dice::seed_from_u64(1);
    let endings = Arc::new(Endings::new(Captures::Forced));
    let (mut network, mut bytes, mut rounds) =
        (fit::random_network(&mut dice), Vec::new(), Vec::new());
    for (round, (games, nodes, passes)) in ROUNDS.into_iter().enumerate() {
        let mut engine = Engine::new(Arc::new(Network::from_bytes(&bytes)), 14);
        engine.endings = Some(endings.clone());
        rounds.push(
            (0..games)
                .flat_map(|_| self_play::game(&mut engine, nodes, &mut dice))
                .collect::<Vec<_>>(),
        );
        // Early rounds are played badly, and are forgotten sooner.
        let mut samples = rounds[rounds.len() - (1 + round / 2).min(REMEMBERED)..].concat();
        let loss = fit::fit(&mut network, &mut samples, passes, &mut dice);
        bytes = network.to_bytes();
        std::fs::write(&path, &bytes)?;
        eprintln!(
            "round {} of {}: {} positions, mean squared error {loss:.5}",
            round + 1,
            ROUNDS.len(),
            samples.len()
        );
    }
    Ok(())
}
