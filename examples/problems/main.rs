//! Finds problems in the engine's own games by the rules that it is told, and prints them as PDN:
//! `make problems`.
//!
//! ```text
//! play quick games from random openings, and at each turn try every other move too
//! keep a position if the side to move is not ahead, and a short search sees one winning move alone
//! confirm that by the tables, or by a deep search of the best two moves
//! play the solution out: it must gain material, and its length is the grade
//! ```
//! The searches count nodes, not time, so the problems are the same on every machine.

mod solver;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use arcade::games::checkers::engine::{Endings, Knowledge, Material, Tables};
use arcade::games::checkers::{Captures, Colour, Game, Move, Position, Rules, pdn};
use arcade::store::TableFolder;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use solver::Solver;
use strum::VariantArray;

/// A grade is the number of choices that a solver makes up to the capture that wins material, which
/// is not counted.
const GRADES: [&str; 4] =
    ["One-move shot", "Two-move shot", "Three-move stroke", "Longer combination"];
const RANDOM_PLIES: usize = 4;
const LONGEST_GAME: usize = 70;
const NODES_TO_PLAY: u64 = 600;

/// How many problems each grade gets.
fn shares(rules: Rules) -> [usize; 4] {
    if rules == Rules::English { [130, 80, 45, 55] } else { [80, 60, 35, 25] }
}

/// Fuller boards hide the idea, and emptier ones have none.
fn suitable_pieces(rules: Rules) -> RangeInclusive<u32> {
    match rules {
        Rules::English => 5..=16,
        Rules::International | Rules::Frisian => 10..=26,
        _ => 7..=18,
    }
}

fn pieces(position: &Position) -> u32 {
    position.count(Colour::Black) + position.count(Colour::White)
}

/// The positions that look like problems, among those that one slip in a game would have led to.
fn candidates(solver: &mut Solver, rules: Rules, seed: u64) -> Result<Vec<Position>> {
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(Position::start(rules), Captures::Forced);
    let suitable = suitable_pieces(rules);
    let mut found = Vec::new();
    while let Some(&random) = game.moves().choose(&mut rng)
        && pieces(game.position()) >= *suitable.start()
        && game.ply() < LONGEST_GAME
    {
        let best = solver.lines(&game, 1, NODES_TO_PLAY).pop().context("no line")?;
        if best.score.abs() > solver::WINNING {
            break;
        }
        for slip in game.moves().into_iter().filter(|&mv| mv != best.moves[0]) {
            let mut after = Game::new(*game.position(), Captures::Forced);
            after.play(slip)?;
            let position = *after.position();
            if suitable.contains(&pieces(&position)) && solver.looks_like_problem(position) {
                found.push(position);
            }
        }
        game.play(if game.ply() < RANDOM_PLIES { random } else { best.moves[0] })?;
    }
    found.shuffle(&mut rng);
    Ok(found)
}

fn knowledge(rules: Rules) -> Result<Knowledge> {
    let mut tables = Tables::default();
    if rules == Rules::English {
        TableFolder::find().context("no folder of tables")?.load_into(&mut tables);
        let is_whole = Material::all(rules).into_iter().all(|it| tables.has(it));
        ensure!(is_whole, "run `arcade checkers tables` first");
    }
    Ok(Knowledge { endings: Some(Endings::new(rules, Captures::Forced).into()), tables })
}

fn main() -> Result<()> {
    let name = std::env::args().nth(1);
    let is_named = |rules: &&Rules| Some(rules.to_string()) == name;
    let rules = *Rules::VARIANTS.iter().find(is_named).context("name the rules")?;
    let mut solver = Solver::new(rules, knowledge(rules)?);

    let mut solutions: [Vec<Game>; GRADES.len()] = Default::default();
    let has_room =
        |solutions: &[Vec<Game>], grade: usize| solutions[grade].len() < shares(rules)[grade];
    let mut seen = HashSet::new();
    let mut seeds = 0..;
    while (0..GRADES.len()).any(|grade| has_room(&solutions, grade))
        && let Some(seed) = seeds.next()
    {
        // Two problems from one game would be too much alike.
        for position in
            candidates(&mut solver, rules, seed)?.into_iter().filter(|&it| seen.insert(it))
        {
            let Some((solution, choices)) = solver.solution(position)? else { continue };
            let grade = choices.clamp(1, GRADES.len()) - 1;
            if has_room(&solutions, grade) && solver.is_confirmed(&solution) {
                solutions[grade].push(solution);
                eprint!("\r{:?}", solutions.each_ref().map(Vec::len));
                break;
            }
        }
    }
    eprintln!();
    for (name, mut games) in GRADES.into_iter().zip(solutions) {
        // A plain sacrifice on an empty board is the easiest to see.
        let is_quiet = |game: &Game| !game.line().nth(1).is_some_and(Move::is_capture);
        games.sort_by_key(|game| (game.ply(), is_quiet(game), pieces(&start_of(game))));
        for game in games {
            let mut record = pdn::Record::from(&game);
            record.set_tag("Event", name);

            let is_first = start_of(&game).turn() == rules.first_mover();
            record.set_tag("Result", if is_first { "1-0" } else { "0-1" });
            println!("{record}");
        }
    }
    Ok(())
}

fn start_of(game: &Game) -> Position {
    let mut game = game.clone();
    game.go_to(0);
    *game.position()
}
