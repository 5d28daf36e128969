//! Times the rules alone, without a window.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use arcade::games::breakout::{Breakout, Input};
use arcade::games::checkers::engine::PositionIndex;
use arcade::games::checkers::{Captures, Colour, Game, Position, Rules, pdn, perft};
use arcade::games::pegs::{self, Advice, Adviser, Board, Census, Goal, Hole};
use arcade::play::checkers::{Column, Filter, Library};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// The median time of `runs` runs.
fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort();
    times[runs / 2]
}

/// Gives `input` to the program, and reports the time until it prints `answer`, and its peak memory.
fn ask(title: &str, arguments: &[&str], input: &str, answer: &str, limit: u32) -> Result<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    let start = Instant::now();
    let mut child = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.as_mut().context("no pipe")?.write_all(input.as_bytes())?;
    let mut lines =
        BufReader::new(child.stdout.take().context("no pipe")?).lines().map_while(Result::ok);
    lines.find(|line| line.contains(answer)).context("no answer")?;
    let taken = start.elapsed();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
    let megabytes = peak.context("no peak memory")?.parse::<u32>()? / 1000;
    println!("{title}: {taken:.2?}, at most {megabytes} MB (limit {limit} MB)");
    child.kill()?;
    child.wait()?;
    Ok(())
}

fn breakout() -> Result<()> {
    // Stone keeps the wall full for the whole run; the one plain brick is out of reach.
    let bricks = format!("d{}\n{}", "E".repeat(13), format!("{}\n", "E".repeat(14)).repeat(17));
    let bonuses = format!("{}\n", ".".repeat(14)).repeat(18);
    let levels = format!("Level:\n\n\nBricks:\n{bricks}Bonus:\n{bonuses}").parse()?;
    let mut game = Breakout::new(1, Arc::new(levels));
    game.crowd(50);
    let steps = 700;
    let step = time(101, || {
        let mut game = game.clone();
        for _ in 0..steps {
            black_box(game.step(Input::default()));
        }
        assert_eq!(game.balls().count(), 50);
    }) / steps;
    println!(
        "breakout step, 252 bricks and 50 balls: {step:.1?}, {:.3}% of a 60 Hz frame (limit 1%)",
        step.as_secs_f64() * 6000.0
    );
    Ok(())
}

fn checkers() -> Result<()> {
    let perft_12 = time(3, || assert_eq!(perft(&Position::START, 12), 388_623_673));
    println!(
        "checkers perft 12: {perft_12:.2?}, {:.0} million leaves a second",
        388.6 / perft_12.as_secs_f64()
    );

    let start = Position::start(Rules::International);
    let perft_11 = time(1, || assert_eq!(perft(&start, 11), 1_665_861_398));
    println!("international perft 11: {perft_11:.1?} (limit 30 s)");

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut games = String::new();
    for number in 0..1000 {
        games += &format!("\n[Event \"Random game {number}\"]\n[Black \"Ada\"]\n[White \"Bo\"]\n");
        let mut game = Game::new(Position::START, Captures::Forced);
        while let Some(&mv) = game.moves().choose(&mut rng) {
            if game.ply().is_multiple_of(2) {
                games += &format!("{}. ", game.ply() / 2 + 1);
            }
            games += &format!("{mv} ");
            game.play(mv)?;
        }
    }
    let file = tempfile::NamedTempFile::new()?;
    for megabytes in [5, 50] {
        std::fs::write(&file, games.repeat(megabytes * 1_000_000 / games.len() + 1))?;
        let mut check = Command::new(env!("CARGO_BIN_EXE_arcade"));
        check.args(["checkers", "check"]).arg(file.path());
        let taken = time(3, || assert!(check.output().is_ok_and(|output| output.status.success())));
        println!("checkers check, {megabytes} MB: {taken:.2?}");
    }
    search_by_position(&games)?;
    list_games(&games);
    let engine = ["checkers", "engine"];
    let ending = "go 10 B:WK32:BK1,K2\n";
    ask("checkers, making the endings", &engine, ending, "bestmove", 128)?;
    ask(
        "checkers, that and a 2 s search",
        &engine,
        &format!("{ending}go 2000 start\nend\n"),
        "error",
        128,
    )
}

/// `games` has a thousand games.
fn search_by_position(games: &str) -> Result<()> {
    let index = PositionIndex::of(&games.repeat(100));
    // Hardly a game has a late position, so every key is looked at.
    let last = *pdn::read(games)?[0].game().position();
    for (name, position) in [("the start", Position::START), ("a last position", last)] {
        let taken = time(5, || assert!(index.find(&position).games.len() >= 100));
        println!("checkers, searching 100,000 games for {name}: {taken:.1?} (limit 1 s)");
    }
    Ok(())
}

/// `games` has a thousand games. Each copy of one gets players of its own.
fn list_games(games: &str) {
    let named = |copy: usize| games.replace("Ada", &format!("Player {}", copy * 37 % 100));
    let library = Library::of((0..100).map(named).collect());
    let filter = Filter { player: "player".into(), ..Filter::default() };
    let taken = time(5, || {
        let mut hits = library.search("", None);
        library.summaries.filter(&mut hits, &filter);
        library.summaries.sort(&mut hits, Column::Player(Colour::Black), true);
        assert_eq!(hits.len(), 100_000);
    });
    println!(
        "checkers, filtering and sorting 100,000 games by a player: {taken:.1?} (limit 100 ms)"
    );
}

fn is_winnable(board: &Board, empty: Hole, goal: Goal) -> bool {
    let mut game = pegs::Game::new(board);
    let adviser = game.pick(empty, &mut ()).ok().and_then(|_| Adviser::new(&game, goal));
    matches!(adviser.map(Adviser::decide), Some(Advice::Winnable(_)))
}

fn pegs() -> Result<()> {
    let census = time(21, || {
        assert_eq!(
            Census::new(Board::triangle(), None).map(|census| census.winnable()),
            Some(13_935)
        )
    });
    println!("pegs, all 32,767 positions of the triangle: {census:.2?} (limit 5 ms)");
    let english = Board::named("english").context("no such board")?;
    let home = |hole| time(3, || assert!(is_winnable(english, hole, Goal::Home)));
    println!("pegs, English centre to centre: {:.2?} (limit 200 ms)", home(english.hole(17)?));
    println!(
        "pegs, the slowest English start, ending there: {:.2?}",
        english.holes().map(home).max().unwrap_or_default()
    );
    for name in ["triangle21", "french", "asymmetric", "diamond", "wiegleb"] {
        let board = Board::named(name).context("no such board")?;
        let start = board.suggested_start().unwrap_or(board.hole(1)?);
        let took = time(5, || assert!(is_winnable(board, start, Goal::OnePeg)));
        println!("pegs, {name} from hole {start}: {took:.2?} (limit 1 s)");
    }
    let diamond = ["pegs", "--text", "--board", "diamond"];
    ask("pegs, a hint that stays undecided", &diamond, "1\nhint\n", "Not known", 256)?;
    ask("pegs, searching on from there", &diamond, "1\nsearch\n", "Not known", 256)?;
    // No game is lost in fewer jumps, so little is left that the proof need not search.
    let lost = "17\n5 17\n24 10\n15 17\n18 16\nhint\n";
    ask(
        "pegs, a hint in an English game lost after four jumps",
        &["pegs", "--text", "--board", "english"],
        lost,
        "be won",
        256,
    )
}

fn main() -> Result<()> {
    breakout()?;
    checkers()?;
    pegs()
}
