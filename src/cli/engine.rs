//! `arcade checkers engine`: a line in, a line out.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use strum::VariantArray;

use crate::games::checkers::engine::{Analysis, Builder, Endings, Level, MOST_PIECES, Opponent};
use crate::games::checkers::{Captures, Colour, Game, Position, pdn};
use crate::platform::{self, Instant, Job, Waker};

const USAGE: &str = "expected: go MILLISECONDS start|FEN [MOVE...]";

pub fn level(name: &str) -> Result<Level, String> {
    let is_named = |&(number, level): &(u8, Level)| {
        name == number.to_string() || name.eq_ignore_ascii_case(&level.to_string())
    };
    (1..)
        .zip(Level::VARIANTS.iter().copied())
        .find(is_named)
        .map(|(_, level)| level)
        .ok_or_else(|| "the levels are 1 to 5: beginner, easy, medium, hard and master".into())
}

pub fn run(level: Level, seed: Option<u64>) -> Result<()> {
    let mut opponent = Opponent::new(seed.unwrap_or_else(platform::entropy));
    // The first moves do not wait for the tables, which take a second or two.
    let (mut builder, wake): (_, Waker) = (Builder::new(Captures::Forced), Arc::new(|| ()));
    let (mut building, mut endings) =
        (Job::sliced(&wake, move || builder.work()), None::<Arc<Endings>>);
    for line in io::stdin().lock().split(b'\n') {
        let (line, start) = (line?, Instant::now());
        let reply = match request(&crate::text::decode(&line)) {
            Err(error) => format!("error {error:#}"),
            Ok((time, game)) => {
                let is_ending = Colour::BOTH
                    .map(|colour| game.position().count(colour) as usize)
                    .iter()
                    .sum::<usize>()
                    <= MOST_PIECES;
                let needs_tables = is_ending && game.position().moves(Captures::Forced).len() > 1;
                endings = endings.or_else(|| {
                    if needs_tables { building.wait() } else { building.poll() }.map(Arc::new)
                });
                opponent.begin(&game, level, endings.clone());
                match opponent
                    .think(|| start.elapsed() >= time)
                    .unwrap_or_else(|| opponent.best_so_far())
                {
                    Analysis { best: Some(best), score, depth, nodes } => {
                        format!("bestmove {best} score {score} depth {depth} nodes {nodes}")
                    }
                    _ => "bestmove none".into(),
                }
            }
        };
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(())
}

fn request(line: &str) -> Result<(Duration, Game)> {
    let mut words = line.split_whitespace();
    let (Some("go"), Some(time), Some(start)) = (words.next(), words.next(), words.next()) else {
        bail!(USAGE)
    };
    let time = Duration::from_millis(
        time.parse().ok().with_context(|| format!("{time:.20} is not a number of milliseconds"))?,
    );
    let mut game = Game::new(
        if start == "start" { Position::START } else { start.parse()? },
        Captures::Forced,
    );
    for word in words {
        game.push(pdn::one_move(word, &game).with_context(|| format!("ply {}", game.ply() + 1))?);
    }
    Ok((time, game))
}
