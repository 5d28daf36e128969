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
use rand::rngs::Xoshiro256PlusPlus as TrainingRng;

struct Round {
    games: usize,
    /// How many nodes are searched for each move.
    nodes: u64,
    /// How many times the fit goes over the positions.
    passes: usize,
}

const ROUNDS: [Round; 7] = [
    Round { games: 3_000, nodes: 128, passes: 6 },
    Round { games: 8_000, nodes: 128, passes: 5 },
    Round { games: 15_000, nodes: 200, passes: 5 },
    Round { games: 25_000, nodes: 256, passes: 5 },
    Round { games: 35_000, nodes: 256, passes: 5 },
    Round { games: 45_000, nodes: 300, passes: 6 },
    Round { games: 70_000, nodes: 400, passes: 8 },
];
/// The positions of this many of the last rounds are learned from.
const REMEMBERED: usize = 4;

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("usage: train WEIGHTS-FILE")?;
    let mut rng = TrainingRng::seed_from_u64(1);
    let endings = Arc::new(Endings::new(Captures::Forced));
    let mut network = fit::random_network(&mut rng);
    // With no weights yet, the first round's engine counts material alone.
    let mut bytes = Vec::new();
    let mut samples_by_round = Vec::new();
    for (round, Round { games, nodes, passes }) in ROUNDS.into_iter().enumerate() {
        let mut engine = Engine::new(Arc::new(Network::from_bytes(&bytes)), 14);
        engine.endings = Some(endings.clone());
        let mut new_samples = Vec::new();
        for _ in 0..games {
            new_samples.extend(self_play::game(&mut engine, nodes, &mut rng));
        }
        samples_by_round.push(new_samples);
        // Early rounds are played badly, and are forgotten sooner.
        let remembered = (1 + round / 2).min(REMEMBERED);
        let mut samples = samples_by_round[samples_by_round.len() - remembered..].concat();
        let loss = fit::fit(&mut network, &mut samples, passes, &mut rng);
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
