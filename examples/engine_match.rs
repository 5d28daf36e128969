//! Plays a match between two commands that speak the protocol of `arcade checkers engine`.
//!
//! `engine_match GAMES MILLISECONDS "FIRST COMMAND" "SECOND COMMAND"`
//!
//! Each opening of three plies that is about level is played with both colours. The rules end a
//! game, or the exact tables do when four pieces are left.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use arcade::games::checkers::engine::{Ending, Endings, Engine, Network};
use arcade::games::checkers::{Captures, Colour, Game, Move, Position};
use rand::SeedableRng;
use rand::seq::SliceRandom;

/// An opening is level if a short search gives neither side this many points.
const LEVEL: i32 = 60;

struct Player {
    child: Child,
    replies: BufReader<ChildStdout>,
    thought: Duration,
    choices: u32,
}

impl Player {
    fn start(command: &str) -> Result<Self> {
        let mut child = Command::new("sh")
            .args(["-c", command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(child.stdout.take().context("no pipe")?);
        let mut player = Self { child, replies, thought: Duration::ZERO, choices: 0 };
        // An ending, so that whatever tables it has are ready before the clock counts.
        player.ask("go 10 B:WK32:BK1,K2")?;
        Ok(player)
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        writeln!(self.child.stdin.as_mut().context("no pipe")?, "{request}")?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        Ok(reply)
    }

    fn choose(&mut self, game: &Game, milliseconds: u32) -> Result<Move> {
        let moves = game.moves();
        if let [forced] = moves[..] {
            return Ok(forced);
        }
        let request = game
            .line()
            .fold(format!("go {milliseconds} start"), |request, mv| format!("{request} {mv}"));
        let start = Instant::now();
        let reply = self.ask(&request)?;
        (self.thought, self.choices) = (self.thought + start.elapsed(), self.choices + 1);
        let is_named = |mv: &Move| reply.split_whitespace().nth(1) == Some(&mv.to_string());
        moves
            .into_iter()
            .find(is_named)
            .with_context(|| format!("{request:?} was answered with {reply:?}"))
    }
}

fn openings() -> Vec<Game> {
    let mut games = vec![Game::new(Position::START, Captures::Forced)];
    for _ in 0..3 {
        let after = |game: &Game, mv| {
            Some(game.clone()).and_then(|mut game| game.play(mv).ok().map(|()| game))
        };
        games = games
            .iter()
            .flat_map(|game| game.moves().into_iter().filter_map(move |mv| after(game, mv)))
            .collect();
    }
    let (mut engine, mut seen) =
        (Engine::new(Arc::new(Network::learned()), 16), std::collections::HashSet::new());
    games.retain(|game| {
        engine.begin(game);
        (0..10).for_each(|_| engine.deepen(&mut |_| false));
        seen.insert(*game.position()) && engine.analysis().score.abs() < LEVEL
    });
    games.shuffle(&mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1));
    games
}

/// The winner, if any.
fn play(
    mut game: Game,
    players: [&mut Player; 2],
    milliseconds: u32,
    endings: &Endings,
) -> Result<Option<Colour>> {
    loop {
        let turn = game.position().turn();
        match (game.outcome(), endings.probe(game.position())) {
            (Some(outcome), _) => return Ok(outcome.winner()),
            (_, Some(Ending::Win(_))) => return Ok(Some(turn)),
            (_, Some(Ending::Loss(_))) => return Ok(Some(turn.other())),
            (_, Some(Ending::Draw)) => return Ok(None),
            (None, None) => game.play(players[turn as usize].choose(&game, milliseconds)?)?,
        }
    }
}

fn main() -> Result<()> {
    let [_, games, milliseconds, first, second] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: engine_match GAMES MILLISECONDS \"FIRST COMMAND\" \"SECOND COMMAND\"");
    };
    let (games, milliseconds): (usize, u32) = (games.parse()?, milliseconds.parse()?);
    let (mut first, mut second) = (Player::start(first)?, Player::start(second)?);
    let (endings, openings) = (Endings::new(Captures::Forced), openings());
    let (mut tally, mut pairs) = ([0_u32; 3], Vec::new());
    for opening in openings.iter().cycle().take(games.div_ceil(2)) {
        let mut share = 0.0;
        for colour in Colour::BOTH {
            let players = if colour == Colour::Black {
                [&mut first, &mut second]
            } else {
                [&mut second, &mut first]
            };
            let halves = play(opening.clone(), players, milliseconds, &endings)?
                .map_or(1, |winner| if winner == colour { 2 } else { 0 });
            tally[halves] += 1;
            share += halves as f64 / 4.0;
        }
        pairs.push(share);
        eprint!("\r+{} ={} -{}", tally[2], tally[1], tally[0]);
    }
    // The two games of an opening are not independent, so the pair is the unit.
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let error =
        (pairs.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
            .sqrt();
    eprintln!();
    println!(
        "first: +{} ={} -{}, {:.1}% ± {:.1} (95% interval; {} level openings)",
        tally[2],
        tally[1],
        tally[0],
        100.0 * mean,
        196.0 * error,
        openings.len()
    );
    println!(
        "time for a move: first {:.1?}, second {:.1?}",
        first.thought / first.choices.max(1),
        second.thought / second.choices.max(1)
    );
    for mut player in [first, second] {
        drop(player.child.stdin.take());
        player.child.wait()?;
    }
    Ok(())
}
