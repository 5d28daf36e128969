//! Learns the weights of one set of rules from the engine's own games: `make weights`.
//!
//! The present weights play, and are then fitted to what came of the games. Both steps are
//! seeded, and give the same file on any number of cores.

mod fit;
mod sample;
mod self_play;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use arcade::games::checkers::engine::{Endings, Engine, Knowledge, Network, Tables};
use arcade::games::checkers::{Captures, Rules};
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
struct Arguments {
    rules: Rules,
    /// The present weights. An empty file counts material alone, and those of other rules on a
    /// board of the same size will do.
    weights: PathBuf,
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Play games, and write their labelled positions
    Play {
        games: u64,
        first_seed: u64,
        samples: PathBuf,
        /// How far each search goes
        #[arg(long, default_value_t = 100)]
        nodes: u64,
    },
    /// Fit the weights to labelled positions, and write them to a new file
    Fit { passes: usize, fitted: PathBuf, samples: Vec<PathBuf> },
}

fn main() -> Result<()> {
    let Arguments { rules, weights, step } = Arguments::parse();
    let network = Network::from_bytes(rules, &fs::read(weights)?)?;
    match step {
        Step::Play { games, first_seed, samples, nodes } => {
            play(&network, games, first_seed, nodes, &samples)
        }
        Step::Fit { passes, fitted, samples } => fit(&network, passes, &fitted, &samples),
    }
}

fn play(
    network: &Network<i16>,
    games: u64,
    first_seed: u64,
    nodes: u64,
    path: &Path,
) -> Result<()> {
    let rules = network.rules;
    let mut tables = Tables::new(rules);
    TableFolder::find().context("no folder of tables")?.load_into(&mut tables);
    let knowledge =
        Knowledge { endings: Some(Arc::new(Endings::new(rules, Captures::Forced))), tables };
    let play_with = |&seed: &u64| {
        let mut rng = TrainingRng::seed_from_u64(seed);
        let mut engine = Engine::new(network, 12);
        let games = (0..GAMES_A_SEED)
            .map(|_| self_play::game(rules, nodes, &mut engine, &knowledge, &mut rng));
        games.flatten().flat_map(Sample::to_bytes).collect::<Vec<u8>>()
    };
    let mut file = File::create(path)?;
    let seeds: Vec<u64> = (first_seed..first_seed + games.div_ceil(GAMES_A_SEED)).collect();
    for seeds in seeds.chunks(SEEDS_AT_ONCE) {
        file.write_all(&seeds.par_iter().map(play_with).collect::<Vec<_>>().concat())?;
    }
    Ok(())
}

fn fit(present: &Network<i16>, passes: usize, fitted: &Path, paths: &[PathBuf]) -> Result<()> {
    let mut samples = Vec::new();
    for path in paths {
        samples.extend(fs::read(path)?.as_chunks().0.iter().map(Sample::from_bytes));
    }
    let mut rng = TrainingRng::seed_from_u64(1);
    // Weights that are all 0 would all learn the same.
    let mut network = if present.is_blank() {
        fit::random_network(present.rules, &mut rng)
    } else {
        present.to_floats()
    };
    let loss = fit::fit(&mut network, &mut samples, passes, &mut rng);
    eprintln!("{} positions, mean squared error {loss:.5}", samples.len());
    Ok(fs::write(fitted, network.to_bytes())?)
}
