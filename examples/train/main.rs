//! Learns the checkers weights from the engine's own games: `make weights`.
//!
//! The present weights play, and new ones are fitted to what came of the games. Both steps are
//! seeded, and give the same file on any number of cores.

mod fit;
mod sample;
mod self_play;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use arcade::games::checkers::Captures;
use arcade::games::checkers::Rules;
use arcade::games::checkers::engine::{Endings, Engine, Knowledge, Network, Tables};
use arcade::store::TableFolder;
use clap::Parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as TrainingRng;
use rayon::prelude::*;

use sample::Sample;

/// One thread plays this many games with one seed.
const GAMES_A_SEED: u64 = 250;
/// The samples are written after this many seeds.
const SEEDS_AT_ONCE: usize = 16;

#[derive(Parser)]
enum Step {
    /// Play games, and write their labelled positions
    Play { games: u64, first_seed: u64, samples: PathBuf },
    /// Fit new weights to labelled positions
    Fit { passes: usize, weights: PathBuf, samples: Vec<PathBuf> },
}

fn main() -> Result<()> {
    match Step::parse() {
        Step::Play { games, first_seed, samples } => play(games, first_seed, &samples),
        Step::Fit { passes, weights, samples } => fit(passes, &weights, &samples),
    }
}

fn play(games: u64, first_seed: u64, path: &Path) -> Result<()> {
    let mut tables = Tables::default();
    TableFolder::find().context("no folder of tables")?.load_into(&mut tables);
    let knowledge = Knowledge {
        endings: Some(Arc::new(Endings::new(Rules::English, Captures::Forced))),
        tables,
    };
    let network = Network::learned();
    let play_with = |&seed: &u64| {
        let mut rng = TrainingRng::seed_from_u64(seed);
        let mut engine = Engine::new(&network, 12);
        let games = (0..GAMES_A_SEED).map(|_| self_play::game(&mut engine, &knowledge, &mut rng));
        games.flatten().flat_map(Sample::to_bytes).collect::<Vec<u8>>()
    };
    let mut file = File::create(path)?;
    let seeds: Vec<u64> = (first_seed..first_seed + games.div_ceil(GAMES_A_SEED)).collect();
    for seeds in seeds.chunks(SEEDS_AT_ONCE) {
        file.write_all(&seeds.par_iter().map(play_with).collect::<Vec<_>>().concat())?;
    }
    Ok(())
}

fn fit(passes: usize, weights: &Path, paths: &[PathBuf]) -> Result<()> {
    let mut samples = Vec::new();
    for path in paths {
        samples.extend(fs::read(path)?.as_chunks().0.iter().map(Sample::from_bytes));
    }
    let mut rng = TrainingRng::seed_from_u64(1);
    let mut network = fit::random_network(&mut rng);
    let loss = fit::fit(&mut network, &mut samples, passes, &mut rng);
    eprintln!("{} positions, mean squared error {loss:.5}", samples.len());
    Ok(fs::write(weights, network.to_bytes())?)
}
