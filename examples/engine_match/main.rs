//! Plays a match between two commands that speak the protocol of `arcade checkers engine`.
//!
//! `engine_match GAMES MILLISECONDS "FIRST COMMAND" "SECOND COMMAND" [--sequential]`
//!
//! Each ballot is played with both colours, so 312 games go through the deck once. The rules end a
//! game, or the exact tables do when four pieces are left. With `--sequential` the match stops as
//! soon as it is clear whether the first is stronger.

mod player;
mod tally;

use anyhow::Result;
use arcade::games::checkers::Rules;
use arcade::games::checkers::engine::{Ballot, Endings, ExactResult};
use arcade::games::checkers::{Captures, Colour, Game};
use clap::Parser;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use player::Player;
use tally::{GameResult, Tally};

#[derive(Parser)]
struct Arguments {
    games: usize,
    milliseconds: u32,
    first: String,
    second: String,
    #[arg(long)]
    sequential: bool,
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
            (_, Some(ExactResult::Win(_))) => return Ok(Some(turn)),
            (_, Some(ExactResult::Loss(_))) => return Ok(Some(turn.other())),
            (_, Some(ExactResult::Draw)) => return Ok(None),
            (None, None) => game.play(players[turn as usize].choose(&game, milliseconds)?)?,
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
    let Arguments { games, milliseconds, first, second, sequential } = Arguments::parse();
    let mut first = Player::start(&first)?;
    let mut second = Player::start(&second)?;
    let endings = Endings::new(Rules::English, Captures::Forced);
    let mut ballots: Vec<&Ballot> = Ballot::deck().iter().collect();
    ballots.shuffle(&mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1));
    let mut tally = Tally::default();
    for Ballot { game, .. } in ballots.iter().cycle().take(games.div_ceil(2)) {
        let as_black = play(game.clone(), [&mut first, &mut second], milliseconds, &endings)?;
        let as_white = play(game.clone(), [&mut second, &mut first], milliseconds, &endings)?;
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
    println!("time for a move: first {:.1?}, second {:.1?}", first.finish()?, second.finish()?);
    Ok(())
}
