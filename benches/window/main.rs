//! Measures the real window beside `examples/bare_window.rs`. `make bench` gives it a display.

mod probe;

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use probe::Probe;

const ROUNDS: usize = 5;
const SETTLE: Duration = Duration::from_millis(700);
/// The computer plays behind a title for 20 s.
const DEMO: Duration = Duration::from_secs(21);
/// Shorter than any serve takes to cross half the field.
const BURST: Duration = Duration::from_millis(800);

// X key codes.
const TAB: u8 = 23;
const Q: u8 = 24;
const ENTER: u8 = 36;
const P: u8 = 33;
const A: u8 = 38;
const L: u8 = 46;
const SPACE: u8 = 65;

/// Two names, and Start match.
const START_PONG: [u8; 4] = [A, TAB, Q, ENTER];

/// What is measured.
struct Scene {
    title: &'static str,
    arguments: &'static [&'static str],
    /// What the score file holds.
    scores: &'static str,
    /// The keys that take it from the opening screen to the serve.
    start: &'static [u8],
    /// What the players do meanwhile, in the bare window too.
    hands: fn(&Probe) -> Result<()>,
}

const FULL_WALL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/full-wall.txt");
const BOMB_WALL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bomb-wall.txt");
const FULL_TABLE: &str = include_str!("../full-table.json");
const PONG: Scene =
    Scene { title: "pong", arguments: &[], scores: "", start: &START_PONG, hands: rest };
const SOLO: Scene = Scene { start: &[A, ENTER], ..PONG };
const SCENES: [Scene; 4] = [
    PONG,
    Scene { title: "pong, busy", hands: steer, scores: FULL_TABLE, ..PONG },
    Scene { title: "breakout", arguments: &["breakout", "--open", FULL_WALL], ..SOLO },
    Scene { title: "adventure", arguments: &["adventure"], ..SOLO },
];

fn rest(_: &Probe) -> Result<()> {
    sleep(BURST);
    Ok(())
}

/// Both paddles go up and down, with keys held long enough to repeat, and a stopped ball is served.
fn steer(probe: &Probe) -> Result<()> {
    for keys in [[Q, L], [A, P]].repeat(2) {
        probe.tap(&[SPACE])?;
        keys.iter().try_for_each(|&key| probe.key(key, true))?;
        sleep(BURST);
        keys.iter().try_for_each(|&key| probe.key(key, false))?;
    }
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// First frame in ms, memory in MB, frames a second, and CPU per frame in ms.
fn play(program: &Path, scene: &Scene) -> Result<[f64; 4]> {
    let probe = Probe::start(program, &[scene.arguments, &["--seed", "1"]].concat(), scene.scores)?;
    sleep(SETTLE);
    probe.tap(&[scene.start, &[SPACE]].concat())?;
    let usage = probe.watch(scene.hands)?;
    let frames = f64::from(usage.frames);
    let first_frame = probe.first_frame.as_secs_f64() * 1e3;
    Ok([
        first_frame,
        probe.private_memory()?,
        frames / usage.seconds,
        usage.cpu.as_secs_f64() * 1e3 / frames,
    ])
}

/// The window thread's CPU per frame in ms, in the busiest tenth of a second while a wall of bombs
/// blows up and every one of them drops a bonus.
fn busiest_frame(arcade: &Path) -> Result<f64> {
    let probe = Probe::start(arcade, &["breakout", "--open", BOMB_WALL, "--seed", "1"], "")?;
    sleep(SETTLE);
    probe.tap(&[SOLO.start, &[SPACE]].concat())?;
    let mut busiest: f64 = 0.0;
    for _ in 0..40 {
        let before = probe.window_cpu()?;
        let usage = probe.watch(|_| {
            sleep(Duration::from_millis(100));
            Ok(())
        })?;
        let cpu = probe.window_cpu()? - before;
        busiest = busiest.max(cpu.as_secs_f64() * 1e3 / f64::from(usage.frames.max(1)));
    }
    Ok(busiest)
}

fn main() -> Result<()> {
    let arcade = Path::new(env!("CARGO_BIN_EXE_arcade"));
    let bare = arcade.with_file_name("examples/bare_window");
    let megabytes = |path: &Path| path.metadata().map(|file| file.len() as f64 / 1e6);
    println!("binary: {:.1} MB, bare window {:.1} MB", megabytes(arcade)?, megabytes(&bare)?);

    println!("medians of {ROUNDS} runs:");
    for scene in &SCENES {
        // The two take turns, so that both meet the same load on the machine.
        let round = |_| Ok([play(arcade, scene)?, play(&bare, scene)?]);
        let rounds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
        println!("\n{:<27}arcade     bare   ratio", scene.title);
        let rows =
            ["first frame, ms", "private memory, MB", "frames a second", "CPU per frame, ms"];
        for (row, title) in rows.into_iter().enumerate() {
            let [ours, bare] =
                [0, 1].map(|which| median(rounds.iter().map(|round| round[which][row]).collect()));
            println!("  {title:<22}{ours:>9.2}{bare:>9.2}{:>8.2}", ours / bare);
        }
    }

    let busiest = (0..ROUNDS).map(|_| busiest_frame(arcade)).collect::<Result<_>>()?;
    println!(
        "\nthe busiest Breakout frame: {:.2} ms of the window's thread (limit 4)",
        median(busiest)
    );

    let probe = Probe::start(arcade, &["--seed", "1"], "")?;
    sleep(DEMO);
    for (state, keys) in [("at the title", &[][..]), ("before a serve", &START_PONG)] {
        probe.tap(keys)?;
        sleep(SETTLE * 2);
        let usage = probe.watch(|_| {
            sleep(Duration::from_secs(5));
            Ok(())
        })?;
        let share = usage.cpu.as_secs_f64() / usage.seconds * 100.0;
        println!(
            "idle {state}, 5 s: {} frames, {} wake-ups, {share:.3}% of a core",
            usage.frames, usage.wake_ups
        );
    }
    let mut delays = Vec::new();
    for key in [Q, A].repeat(15) {
        probe.tap(&[SPACE])?;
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
