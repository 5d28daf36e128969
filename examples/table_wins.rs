//! Counts how many of the tables' wins the engine really wins against itself, inside the draw rules.
//!
//! `table_wins POSITIONS MILLISECONDS`
//!
//! The positions are random ones of five or six pieces, with no capture pending and no side more
//! than a piece ahead, in which the side to move wins.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use arcade::games::checkers::engine::{
    Endings, Knowledge, Level, Network, Opponent, Tables, Value,
};
use arcade::games::checkers::{Captures, Game, Position, Rules};
use arcade::store::TableFolder;
use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

#[derive(Parser)]
struct Arguments {
    positions: usize,
    milliseconds: u64,
}

fn random_win(tables: &Tables, rng: &mut Rng) -> Result<Position> {
    let mut squares: Vec<u8> = (1..=32).collect();
    loop {
        squares.shuffle(rng);
        let white = rng.random_range(2..=3);
        let mut list = |squares: &[u8]| {
            let piece = |square| format!("{}{square}", if rng.random_bool(0.4) { "K" } else { "" });
            squares.iter().map(piece).collect::<Vec<_>>().join(",")
        };
        let [white, black] = [list(&squares[..white]), list(&squares[3..6])];
        let position: Position = format!("B:W{white}:B{black}").parse()?;
        let passed: Position = format!("W:W{white}:B{black}").parse()?;
        let can_take = |it: Position| it.moves(Captures::Forced).iter().any(|mv| mv.is_capture());
        let value = tables.probe(&position).context("run `arcade checkers tables` first")?;
        if value == Value::Win && !can_take(position) && !can_take(passed) {
            return Ok(position);
        }
    }
}

fn main() -> Result<()> {
    let Arguments { positions, milliseconds } = Arguments::parse();
    let mut tables = Tables::default();
    TableFolder::find().context("no folder of tables")?.load_into(&mut tables);
    let knowledge =
        Knowledge { endings: Some(Endings::new(Rules::English, Captures::Forced).into()), tables };
    let mut rng = Rng::seed_from_u64(1);
    let mut players = [1, 2].map(|seed| Opponent::new(&Network::learned(Rules::English), seed));
    let mut won = 0;
    for _ in 0..positions {
        let start = random_win(&knowledge.tables, &mut rng)?;
        let mut game = Game::new(start, Captures::Forced);
        while game.outcome().is_none() {
            let player = &mut players[game.position().turn() as usize];
            let deadline = Instant::now() + Duration::from_millis(milliseconds);
            player.begin(&game, Level::Master, &knowledge);
            player.think(|| Instant::now() >= deadline);
            game.play(player.best_so_far().best.context("no move")?)?;
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        ensure!(winner != Some(start.turn().other()), "{start} was lost");
        match game.outcome().filter(|_| winner.is_none()) {
            Some(draw) => println!("{start}: {draw}"),
            None => won += 1,
        }
    }
    println!("{won} of {positions} were won");
    Ok(())
}
