//! Measures the real window beside `examples/bare_window.rs`. `make bench` gives it a display.

mod probe;

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use probe::Probe;

const ROUNDS: usize = 9;
const SETTLE: Duration = Duration::from_millis(700);
/// Shorter than any serve takes to cross half the field.
const BURST: Duration = Duration::from_millis(800);

// X key codes.
const TAB: u8 = 23;
const Q: u8 = 24;
const ENTER: u8 = 36;
const A: u8 = 38;
const SPACE: u8 = 65;

/// A game, and the keys that take it from the opening screen into play.
const GAMES: [(&str, &[u8], f64); 3] = [
    ("pong", &[A, TAB, Q, ENTER, SPACE], 1.5),
    ("breakout", &[A, ENTER, SPACE], 2.0),
    ("adventure", &[A, ENTER, SPACE], 2.0),
];

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// First frame in ms, memory in MB, frames a second, and CPU per frame in ms.
fn play(program: &Path, arguments: &[&str], keys: &[u8]) -> Result<[f64; 4]> {
    let probe = Probe::start(program, arguments)?;
    sleep(SETTLE);
    probe.tap(keys)?;
    let usage = probe.watch(BURST)?;
    let frames = f64::from(usage.frames);
    let first_frame = probe.first_frame.as_secs_f64() * 1e3;
    Ok([
        first_frame,
        probe.private_memory()?,
        frames / usage.seconds,
        usage.cpu.as_secs_f64() * 1e3 / frames,
    ])
}

fn main() -> Result<()> {
    let arcade = Path::new(env!("CARGO_BIN_EXE_arcade"));
    let bare = arcade.with_file_name("examples/bare_window");
    let megabytes = |path: &Path| path.metadata().map(|file| file.len() as f64 / 1e6);
    println!("binary: {:.1} MB, bare window {:.1} MB", megabytes(arcade)?, megabytes(&bare)?);

    for (game, keys, cpu_limit) in GAMES {
        // The two take turns, so that both meet the same load on the machine.
        let mut arguments = vec![game, "--seed", "1"];
        if game == "breakout" {
            arguments
                .extend(["--open", concat!(env!("CARGO_MANIFEST_DIR"), "/benches/full-wall.txt")]);
        }
        let round = |_| Ok([play(arcade, &arguments, keys)?, play(&bare, &[], &[])?]);
        let rounds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
        println!("\n{game}, median of {ROUNDS}        arcade     bare   ratio   limit");
        let rows = [
            ("first frame, ms", 1.25),
            ("private memory, MB", 1.25),
            ("frames a second", 1.05),
            ("CPU per frame, ms", cpu_limit),
        ];
        for (row, (title, limit)) in rows.into_iter().enumerate() {
            let [ours, bare] =
                [0, 1].map(|which| median(rounds.iter().map(|round| round[which][row]).collect()));
            println!("  {title:<22}{ours:>9.2}{bare:>9.2}{:>8.2}{limit:>8.2}", ours / bare);
        }
    }

    let probe = Probe::start(arcade, &["--seed", "1"])?;
    let (serve, start) = GAMES[0].1.split_last().unwrap_or((&SPACE, &[]));
    println!();
    for (state, keys) in [("before a match", &[][..]), ("before a serve", start)] {
        probe.tap(keys)?;
        sleep(SETTLE * 2);
        let usage = probe.watch(Duration::from_secs(5))?;
        let share = usage.cpu.as_secs_f64() / usage.seconds * 100.0;
        println!(
            "idle {state}, 5 s: {} frames, {} wake-ups, {share:.3}% of a core",
            usage.frames, usage.wake_ups
        );
    }
    let mut delays = Vec::new();
    for key in [Q, A].repeat(15) {
        probe.tap(&[*serve])?;
        delays.push(probe.time_until_seen(key, 27)?.as_secs_f64() * 60.0);
        sleep(Duration::from_millis(110));
    }
    let slowest = delays.iter().copied().fold(0.0, f64::max);
    println!(
        "key to screen in play, in 60 Hz frames: median {:.2}, worst of 30 {slowest:.2} (limit 2)",
        median(delays)
    );
    Ok(())
}
