//! Plays a match between two commands that speak the protocol of `arcade checkers engine`.
//!
//! `engine_match GAMES MILLISECONDS "FIRST COMMAND" "SECOND COMMAND"`
//!
//! Each opening of three plies that is about level is played with both colours. The rules end a
//! game, or the exact tables do when four pieces are left.

use std::collections::HashSet;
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
const LEVEL_MARGIN: i32 = 60;

struct Player {
    child: Child,
    replies: BufReader<ChildStdout>,
    thinking_time: Duration,
    moves_chosen: u32,
}

impl Player {
    fn start(command: &str) -> Result<Self> {
        let mut child = Command::new("sh")
            .args(["-c", command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(child.stdout.take().context("no pipe")?);
        let mut player = Self { child, replies, thinking_time: Duration::ZERO, moves_chosen: 0 };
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
        let mut request = format!("go {milliseconds} start");
        for mv in game.line() {
            request += &format!(" {mv}");
        }
        let start = Instant::now();
        let reply = self.ask(&request)?;
        self.thinking_time += start.elapsed();
        self.moves_chosen += 1;
        let is_named = |mv: &Move| reply.split_whitespace().nth(1) == Some(&mv.to_string());
        moves
            .into_iter()
            .find(is_named)
            .with_context(|| format!("{request:?} was answered with {reply:?}"))
    }
}

/// The distinct level positions after three plies, in a fixed random order.
fn openings() -> Result<Vec<Game>> {
    let mut games = vec![Game::new(Position::START, Captures::Forced)];
    for _ in 0..3 {
        let mut longer_games = Vec::new();
        for game in &games {
            for mv in game.moves() {
                let mut longer = game.clone();
                longer.play(mv)?;
                longer_games.push(longer);
            }
        }
        games = longer_games;
    }
    let mut engine = Engine::new(Arc::new(Network::learned()), 16);
    let mut seen = HashSet::new();
    games.retain(|game| {
        engine.begin(game);
        for _ in 0..10 {
            engine.deepen(&mut |_| false);
        }
        let is_new = seen.insert(*game.position());
        is_new && engine.analysis().score.abs() < LEVEL_MARGIN
    });
    games.shuffle(&mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1));
    Ok(games)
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
    let games: usize = games.parse()?;
    let milliseconds: u32 = milliseconds.parse()?;
    let mut first = Player::start(first)?;
    let mut second = Player::start(second)?;
    let endings = Endings::new(Captures::Forced);
    let openings = openings()?;
    let mut wins = 0;
    let mut draws = 0;
    let mut losses = 0;
    // For each opening, the first player's share of the points from its two games.
    let mut pairs: Vec<f64> = Vec::new();
    for opening in openings.iter().cycle().take(games.div_ceil(2)) {
        let mut share = 0.0;
        for colour in Colour::BOTH {
            let players = if colour == Colour::Black {
                [&mut first, &mut second]
            } else {
                [&mut second, &mut first]
            };
            match play(opening.clone(), players, milliseconds, &endings)? {
                Some(winner) if winner == colour => {
                    wins += 1;
                    share += 0.5;
                }
                Some(_) => losses += 1,
                None => {
                    draws += 1;
                    share += 0.25;
                }
            }
        }
        pairs.push(share);
        eprint!("\r+{wins} ={draws} -{losses}");
    }
    // The two games of an opening are not independent, so the pair is the unit.
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let error = (variance / count).sqrt();
    eprintln!();
    println!(
        "first: +{wins} ={draws} -{losses}, {:.1}% ± {:.1} (95% interval; {} level openings)",
        100.0 * mean,
        196.0 * error,
        openings.len()
    );
    println!(
        "time for a move: first {:.1?}, second {:.1?}",
        first.thinking_time / first.moves_chosen.max(1),
        second.thinking_time / second.moves_chosen.max(1)
    );
    for mut player in [first, second] {
        // `wait` closes the engine's input first, which ends it.
        player.child.wait()?;
    }
    Ok(())
}
