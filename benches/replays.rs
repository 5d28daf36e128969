//! The size of replays, and how fast they are checked and sought in.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use arcade::field::RealTime;
use arcade::games::adventure::Adventure;
use arcade::games::breakout::Breakout;
use arcade::games::pong::Pong;
use arcade::helpers::tape::{Packed, Step, Tape};
use arcade::physics::{STEPS_PER_SECOND, Steer};
use arcade::play::replay::{Replayable, Timeline};
use arcade::store::replay::Replay;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const MINUTE: u32 = 60 * STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
enum Hand {
    /// It presses or lets go of a key about eight times a second.
    Keys,
    /// It follows the ball with a tremor, and is seen this many times a second.
    Mouse(u32),
}

impl Hand {
    fn acts(self, step: u32, rng: &mut Xoshiro256PlusPlus) -> bool {
        match self {
            Self::Keys => rng.random_ratio(8, STEPS_PER_SECOND),
            Self::Mouse(rate) => step * rate % STEPS_PER_SECOND < rate,
        }
    }

    fn follow(self, target: f32, rng: &mut Xoshiro256PlusPlus) -> Step {
        let steer = match self {
            Self::Keys => [Steer::Still, Steer::Back, Steer::Forward][rng.random_range(0..3)],
            Self::Mouse(_) => Steer::To(target + rng.random_range(-6.0..6.0)),
        };
        [Packed::new(steer, rng.random_ratio(1, 20)), Packed::default()]
    }
}

/// A game that a [`Hand`] can play.
trait Playable: Replayable {
    const SAMPLE: &str;

    fn input(&self, hand: Hand, rng: &mut Xoshiro256PlusPlus) -> Step;
}

impl Playable for Pong {
    const SAMPLE: &str = "pong";

    fn input(&self, hand: Hand, rng: &mut Xoshiro256PlusPlus) -> Step {
        hand.follow(self.ball().body().position().y, rng)
    }
}

impl Playable for Breakout {
    const SAMPLE: &str = "breakout";

    fn input(&self, hand: Hand, rng: &mut Xoshiro256PlusPlus) -> Step {
        let lowest = self.balls().map(|it| it.body().position()).max_by(|a, b| a.y.total_cmp(&b.y));
        hand.follow(lowest.map_or(300.0, |ball| ball.x), rng)
    }
}

impl Playable for Adventure {
    const SAMPLE: &str = "quest";

    fn input(&self, _: Hand, _: &mut Xoshiro256PlusPlus) -> Step {
        Self::pack(self.autopilot())
    }
}

/// A game that opens as its sample does, played for at most this many steps.
fn played<G: Playable>(hand: Hand, steps: u32) -> Result<Replay> {
    let sample = G::SAMPLE;
    let path = format!("{}/tests/samples/replays/{sample}-v1.replay", env!("CARGO_MANIFEST_DIR"));
    let sample = Replay::read(&std::fs::read_to_string(path)?)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut playback = Timeline::<G>::new(sample.clone())?.at(0);
    let mut tape = Tape::default();
    let mut input = Step::default();
    while playback.step < steps && !playback.game.is_over() {
        if hand.acts(playback.step, &mut rng) {
            input = playback.game.input(hand, &mut rng);
        }
        playback.take(input);
        tape.push(input);
    }
    Ok(Replay { score: playback.game.final_score(), state: playback.game.state(), tape, ..sample })
}

/// The time that recording adds to a step, when every step's input differs from the last.
fn recording_time() -> Duration {
    let steps = 10 * MINUTE;
    let mut tape = Tape::default();
    let start = Instant::now();
    for step in 0..steps {
        tape.push([Packed::new(Steer::To((step % 600) as f32), false), Packed::default()]);
    }
    black_box(tape);
    start.elapsed() / steps
}

fn size<G: Playable>(hand: Hand) -> Result<()> {
    let replay = played::<G>(hand, 10 * MINUTE)?;
    let minutes = replay.tape.steps() as f32 / MINUTE as f32;
    let size = replay.write()?.len() / 1000;
    println!("replay of {} by {hand:?}: {size} kB for {minutes:.1} minutes", G::SAMPLE);
    Ok(())
}

fn speed<G: Playable>() -> Result<()> {
    let text = played::<G>(Hand::Mouse(60), 60 * MINUTE)?.write()?;
    let start = Instant::now();
    let mut timeline = Timeline::<G>::new(Replay::read(&text)?)?;
    std::iter::repeat_with(|| timeline.survey()).flatten().next().context("no end")??;
    let steps = timeline.end().step;
    let speed = steps as f32 / STEPS_PER_SECOND as f32 / start.elapsed().as_secs_f32();
    let seek = |step| {
        let start = Instant::now();
        black_box(timeline.at(step));
        start.elapsed()
    };
    let slowest = (0..steps).step_by(599).map(seek).max().unwrap_or_default();
    println!(
        "replay of {}, {} minutes: read and checked at {speed:.0} times real speed; slowest seek {slowest:.2?}",
        G::SAMPLE,
        steps / MINUTE
    );
    Ok(())
}

fn main() -> Result<()> {
    println!("recording a step: {:.0?}", recording_time());
    size::<Pong>(Hand::Keys)?;
    size::<Pong>(Hand::Mouse(60))?;
    size::<Pong>(Hand::Mouse(144))?;
    size::<Breakout>(Hand::Mouse(60))?;
    size::<Adventure>(Hand::Keys)?;
    speed::<Pong>()?;
    speed::<Breakout>()?;
    speed::<Adventure>()
}
