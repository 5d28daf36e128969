//! Times the rules alone, without a window.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use arcade::games::breakout::{Breakout, Input};

/// The median time of `runs` runs.
fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let mut run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(&mut run).collect();
    times.sort();
    times[runs / 2]
}

fn breakout() -> Result<()> {
    // Stone keeps the wall full for the whole run; the one plain brick is out of reach.
    let bricks = format!("d{}\n{}", "E".repeat(13), format!("{}\n", "E".repeat(14)).repeat(17));
    let bonuses = format!("{}\n", ".".repeat(14)).repeat(18);
    let mut game = Breakout::new(
        1,
        Arc::new(format!("Level:\n\n\nBricks:\n{bricks}Bonus:\n{bonuses}").parse()?),
    );
    game.crowd(50);
    let steps = 700;
    let step = time(101, || {
        let mut game = game.clone();
        (0..steps).for_each(|_| drop(black_box(game.step(Input::default()))));
        assert_eq!(game.balls().count(), 50);
    }) / steps;
    println!(
        "breakout step, 252 bricks and 50 balls: {step:.1?}, {:.3}% of a 60 Hz frame (limit 1%)",
        step.as_secs_f64() * 6000.0
    );
    Ok(())
}

fn main() -> Result<()> {
    breakout()
}
