//! `arcade checkers engine`: a line in, a line out.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use strum::VariantArray;

use super::tables;
use crate::games::checkers::engine::{Analysis, Level, Network};
use crate::games::checkers::{Captures, Game, Position, Rules, pdn};
use crate::platform::{self, Mebibytes, Source};
use crate::play::checkers::{EngineService, EngineSettings, Purpose};

const USAGE: &str = "expected: go MILLISECONDS start|FEN [MOVE...]";
const LARGEST_WEIGHTS: Mebibytes = Mebibytes(1);
pub const MOST_THREADS: u8 = 64;

/// A number counts the five levels that have names.
pub fn level(name: &str) -> Result<Level, String> {
    let name = name.to_lowercase();
    let numbered = (1..).zip(Level::NAMED).find(|(number, _)| name == format!("{number}"));
    let is_named = |level: &Level| name == level.key() || name == format!("rung-{}", level.rung());
    let level =
        numbered.map(|(_, level)| level).or_else(|| Level::VARIANTS.iter().copied().find(is_named));
    level.ok_or_else(|| {
        format!(
            "the levels are 1 to 5: beginner, easy, medium, hard and master; and rung-1 to rung-{}",
            Level::Master.rung()
        )
    })
}

#[derive(clap::Args)]
pub struct Options {
    /// 1 to 5, or beginner, easy, medium, hard or master; or the ladder's rung-1 to rung-13
    #[arg(long, default_value = "master", value_parser = level)]
    pub level: Level,
    /// How many threads the master searches on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_THREADS)))]
    pub threads: u8,
    /// Let the master play from the opening book
    #[arg(long)]
    pub book: bool,
    /// Judge by the weights in this file. An empty one counts material alone.
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn start(rules: Rules, options: &Options, seed: Option<u64>) -> Result<EngineService> {
    let mut engine = EngineService::default();
    engine.settings = EngineSettings {
        seed: seed.unwrap_or_else(platform::entropy),
        table_folder: tables::folder(),
        threads: Some(options.threads.into()),
        uses_book: options.book,
        guest: None,
    };
    tables::prepare(&mut engine, rules, Captures::Forced);
    if let Some(path) = &options.weights {
        let source = Source::Path(path.clone());
        let bytes = source.read(LARGEST_WEIGHTS)?;
        let network = Network::from_bytes(rules, &bytes);
        engine.equipment.network = Some(network.with_context(|| path.display().to_string())?);
    }
    Ok(engine)
}

pub fn run(rules: Rules, options: Options, seed: Option<u64>) -> Result<()> {
    let mut engine = start(rules, &options, seed)?;
    for line in platform::read_lines(io::stdin())? {
        let reply = match line.map_err(Into::into).and_then(|line| request(rules, &line)) {
            Ok((time, game)) => reply(
                engine.search_to_end(&game, Purpose::Move(options.level), Some(time)).analysis,
            ),
            Err(error) => format!("error {error:#}"),
        };
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(())
}

fn reply(Analysis { best, score, depth, nodes }: Analysis) -> String {
    match best {
        Some(best) => format!("bestmove {best} score {score} depth {depth} nodes {nodes}"),
        None => "bestmove none".into(),
    }
}

fn request(rules: Rules, line: &str) -> Result<(Duration, Game)> {
    let mut words = line.split_whitespace();
    let (Some("go"), Some(time), Some(start)) = (words.next(), words.next(), words.next()) else {
        bail!(USAGE)
    };
    let milliseconds = time.parse().ok();
    let milliseconds =
        milliseconds.with_context(|| format!("{time:.20} is not a number of milliseconds"))?;
    let start =
        if start == "start" { Position::start(rules) } else { Position::from_fen(rules, start)? };
    let mut game = Game::new(start, Captures::Forced);
    for word in words {
        game.push(pdn::one_move(word, &game).with_context(|| format!("ply {}", game.ply() + 1))?);
    }
    Ok((Duration::from_millis(milliseconds), game))
}
