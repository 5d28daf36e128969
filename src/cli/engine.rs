//! `arcade checkers engine`: a line in, a line out.

use crate::games::checkers::Rules;
use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use strum::VariantArray;

use super::tables;
use crate::games::checkers::engine::{Analysis, Level};
use crate::games::checkers::{Captures, Game, Position, pdn};
use crate::platform::{self};
use crate::play::checkers::{EngineService, EngineSettings, Purpose};

const USAGE: &str = "expected: go MILLISECONDS start|FEN [MOVE...]";
/// Room for the longest game that a PDN file may have.
const LONGEST_LINE: usize = 256 << 10;

fn level(name: &str) -> Result<Level, String> {
    for (number, &level) in (1..).zip(Level::VARIANTS) {
        if name == number.to_string() || name.eq_ignore_ascii_case(&level.to_string()) {
            return Ok(level);
        }
    }
    Err("the levels are 1 to 5: beginner, easy, medium, hard and master".into())
}

#[derive(clap::Args)]
pub struct Options {
    /// 1 to 5, or beginner, easy, medium, hard or master
    #[arg(long, default_value = "master", value_parser = level)]
    level: Level,
    /// How many threads the master searches on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Let the master play from the opening book
    #[arg(long)]
    book: bool,
}

pub fn run(rules: Rules, options: Options, seed: Option<u64>) -> Result<()> {
    let mut engine = EngineService::default();
    engine.settings = EngineSettings {
        seed: seed.unwrap_or_else(platform::entropy),
        table_folder: tables::folder(),
        threads: Some(options.threads.into()),
        uses_book: options.book,
    };
    tables::prepare(&mut engine, rules, Captures::Forced);
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            writeln!(io::stdout(), "error the line is longer than {} KiB", LONGEST_LINE >> 10)?;
            input.skip_until(b'\n')?;
            continue;
        }
        let reply = match request(rules, &crate::helpers::text::decode(&line)) {
            Ok((time, game)) => reply(
                engine.search_to_end(&game, Purpose::Move(options.level), Some(time)).analysis,
            ),
            Err(error) => format!("error {error:#}"),
        };
        writeln!(io::stdout(), "{reply}")?;
    }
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
