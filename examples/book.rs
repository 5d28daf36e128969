//! Computes the opening book, and prints it: `make book`.
//!
//! ```text
//! queue the start and every ballot
//! take the cheapest position: search its best moves, and queue what they lead to
//!     each costs a little more than its parent, and more again for what it gives away
//! when the book is full, follow each ballot's best line, and search on where it ends too soon
//! pass the scores back from the ends of its lines
//! keep the moves that come within a few points of the best
//! ```
//! The searches count nodes, not time, so the book is the same on every machine.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Context, Result};
use arcade::games::checkers::engine::{Ballot, BookMove, Engine, Network, Task};
use arcade::games::checkers::{Captures, Game, Move, Position, Rules};
use rayon::prelude::*;

/// How many positions with a choice are searched before the main lines, and with how many nodes each.
const POSITIONS: usize = 1200;
const NODES: u64 = 700_000;
/// Each ballot's best line is in the book for this many plies.
const MAIN_LINE: usize = 16;
/// So many are searched side by side.
const BATCH: usize = 32;
/// The most moves that a position has in the book; the start has all seven.
const CANDIDATES: usize = 3;
/// In points.
const COST_OF_A_PLY: i32 = 6;

/// How many points a move may give away and still be sound. The first moves are far from any
/// danger, and are allowed more for the sake of variety.
fn margin(ply: usize) -> i32 {
    match ply {
        0 => 20,
        1 => 14,
        _ => 6,
    }
}

struct Searched {
    game: Game,
    moves: Vec<BookMove>,
}

fn search(game: Game, network: &Network<i16>) -> Searched {
    let lines = if game.ply() == 0 { game.moves().len() } else { CANDIDATES };
    let mut engine = Engine::new(network, 20);
    engine.begin(&game, Task { lines, ..Task::default() });
    // The last ply is finished, so that all the lines are compared at one depth.
    while engine.analysis().nodes < NODES && !engine.is_done() {
        engine.deepen(&mut |_| false);
    }
    let moves =
        engine.lines().into_iter().map(|line| BookMove { mv: line.moves[0], score: line.score });
    Searched { moves: moves.collect(), game }
}

/// The game after these moves, and after any that are then forced.
fn at_next_choice(game: &Game, mv: Option<Move>) -> Result<Game> {
    let mut game = game.clone();
    if let Some(mv) = mv {
        game.play(mv)?;
    }
    while let [forced] = game.moves()[..] {
        game.play(forced)?;
    }
    Ok(game)
}

fn grow() -> Result<HashMap<Position, Searched>> {
    let network = Network::learned(Rules::English);
    // The games that wait at each cost.
    let mut queue: BTreeMap<i32, Vec<Game>> = BTreeMap::new();
    queue.entry(0).or_default().push(Game::new(Position::START, Captures::Forced));
    for ballot in Ballot::deck() {
        queue.entry(3 * COST_OF_A_PLY).or_default().push(at_next_choice(&ballot.game, None)?);
    }
    let mut seen = HashSet::new();
    let mut book = HashMap::new();
    while book.len() < POSITIONS
        && let Some(mut cheapest) = queue.first_entry()
    {
        let cost = *cheapest.key();
        let rest = cheapest.get().len().saturating_sub(BATCH);
        let mut batch =
            if rest == 0 { cheapest.remove() } else { cheapest.get_mut().split_off(rest) };
        batch.retain(|game| game.outcome().is_none() && seen.insert(*game.position()));
        for searched in batch.into_par_iter().map(|game| search(game, &network)).collect::<Vec<_>>()
        {
            let best = searched.moves.first().context("no move")?.score;
            for &BookMove { mv, score } in &searched.moves {
                let next = at_next_choice(&searched.game, Some(mv))?;
                queue.entry(cost + COST_OF_A_PLY + best - score).or_default().push(next);
            }
            book.insert(*searched.game.position(), searched);
        }
        eprint!("\r{} of {POSITIONS} positions", book.len());
    }
    eprintln!();
    Ok(book)
}

/// Where a ballot's best line leaves the book, if that is too soon.
fn early_end(ballot: &Ballot, book: &HashMap<Position, Searched>) -> Result<Option<Game>> {
    let mut game = at_next_choice(&ballot.game, None)?;
    while game.ply() < MAIN_LINE && game.outcome().is_none() {
        let Some(searched) = book.get(game.position()) else { return Ok(Some(game)) };
        let best = with_hindsight(searched, book)?.first().context("no move")?.mv;
        game = at_next_choice(&game, Some(best))?;
    }
    Ok(None)
}

/// What is found at a line's end may make another line the best, which is then followed in turn.
fn deepen(book: &mut HashMap<Position, Searched>) -> Result<()> {
    let network = Network::learned(Rules::English);
    loop {
        let ends = Ballot::deck().iter().filter_map(|ballot| early_end(ballot, book).transpose());
        let ends: Vec<Game> = ends.collect::<Result<_>>()?;
        if ends.is_empty() {
            return Ok(());
        }
        eprintln!("{} positions, and {} lines to go on with", book.len(), ends.len());
        let found: Vec<_> = ends.into_par_iter().map(|game| search(game, &network)).collect();
        book.extend(found.into_iter().map(|searched| (*searched.game.position(), searched)));
    }
}

/// The moves of `searched`, with the scores of the ends of their lines, the best first.
fn with_hindsight(
    searched: &Searched,
    book: &HashMap<Position, Searched>,
) -> Result<Vec<BookMove>> {
    let mut moves = searched.moves.clone();
    for book_move in &mut moves {
        let next = at_next_choice(&searched.game, Some(book_move.mv))?;
        // Kings might lead in a circle, so only a later position is followed.
        let later =
            book.get(next.position()).filter(|later| later.game.ply() > searched.game.ply());
        if let Some(later) = later {
            let score = with_hindsight(later, book)?.first().context("no move")?.score;
            let is_own_turn = next.position().turn() == searched.game.position().turn();
            book_move.score = if is_own_turn { score } else { -score };
        }
    }
    moves.sort_by_key(|book_move| -book_move.score);
    Ok(moves)
}

fn main() -> Result<()> {
    let mut book = grow()?;
    deepen(&mut book)?;
    let mut lines = Vec::new();
    for searched in book.values() {
        let moves = with_hindsight(searched, &book)?;
        let sound =
            moves.iter().take_while(|mv| moves[0].score - mv.score <= margin(searched.game.ply()));
        let sound: Vec<_> = sound.map(|BookMove { mv, score }| format!("{mv} {score}")).collect();
        let played: Vec<_> = searched.game.line().map(|mv| mv.to_string()).collect();
        lines.push(format!("{}: {}\n", played.join(" "), sound.join(", ")));
    }
    lines.sort();
    print!("{}", lines.concat());
    Ok(())
}
