//! Plays a match between two commands, each of which speaks Hub or the protocol of
//! `arcade checkers engine`.
//!
//! Each opening is played with both colours; 312 games go through the English ballots once, in a
//! fixed shuffled order. The other rules have four random plies that lose no material, and `--seed`
//! chooses others. The rules end a game, or the exact tables do when four pieces are left.
//!
//! With `--sequential` it stops as soon as it can tell "no stronger" from "10 Elo points stronger",
//! with a 5% chance of either error, and after 40 pairs at the earliest.

mod openings;
mod player;
mod tally;

use std::time::Duration;

use anyhow::Result;
use arcade::games::checkers::engine::{Endings, ExactResult};
use arcade::games::checkers::{Captures, Colour, Game, Rules};
use clap::Parser;
use player::Player;
use tally::{GameResult, Tally};

#[derive(Parser)]
struct Arguments {
    games: usize,
    milliseconds: u64,
    /// A command. It speaks Hub if it has the word "hub"; if not, it needs its own --rules.
    first: String,
    second: String,
    #[arg(long, default_value = "english")]
    rules: Rules,
    /// Stop as soon as it is clear whether the first is stronger
    #[arg(long)]
    sequential: bool,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The winner, if any. Black is the first of the players.
fn play(
    mut game: Game,
    players: [&mut Player; 2],
    time: Duration,
    endings: &Endings,
) -> Result<Option<Colour>> {
    players.iter().for_each(|player| player.begin_game());
    loop {
        let turn = game.position().turn();
        match (game.outcome(), endings.probe(game.position())) {
            (Some(outcome), _) => return Ok(outcome.winner()),
            (_, Some(ExactResult::Win(_))) => return Ok(Some(turn)),
            (_, Some(ExactResult::Loss(_))) => return Ok(Some(turn.other())),
            (_, Some(ExactResult::Draw)) => return Ok(None),
            (None, None) => game.play(players[turn as usize].choose(&game, time)?)?,
        }
    }
}

fn result_for(colour: Colour, winner: Option<Colour>) -> GameResult {
    match winner {
        Some(winner) if winner == colour => GameResult::Win,
        Some(_) => GameResult::Loss,
        None => GameResult::Draw,
    }
}

fn main() -> Result<()> {
    let Arguments { games, milliseconds, first, second, rules, sequential, seed } =
        Arguments::parse();
    let time = Duration::from_millis(milliseconds);
    let mut first = Player::start(&first, rules)?;
    let mut second = Player::start(&second, rules)?;
    let endings = Endings::new(rules, Captures::Forced);
    let mut tally = Tally::default();
    for game in openings::openings(rules, seed).take(games.div_ceil(2)) {
        let as_black = play(game.clone(), [&mut first, &mut second], time, &endings)?;
        let as_white = play(game, [&mut second, &mut first], time, &endings)?;
        tally
            .pairs
            .push([result_for(Colour::Black, as_black), result_for(Colour::White, as_white)]);
        eprint!("\r{tally}");
        if sequential && tally.is_stronger().is_some() {
            break;
        }
    }
    eprintln!();
    println!("first: {tally} (95% interval)");
    if sequential {
        match tally.is_stronger() {
            Some(true) => println!("the first is stronger"),
            Some(false) => println!("the first is no stronger"),
            None => println!("undecided"),
        }
    }
    println!("first: {first}\nsecond: {second}");
    Ok(())
}
