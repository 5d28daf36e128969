//! All that moves in a game, in the form in which it is saved. With the progress, it lets a game
//! go on exactly as it would have.

use std::collections::BTreeMap;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::assist::StuckAssist;
use super::bonus::{Bonus, Gift};
use super::flight::{BIG_RADIUS, MOST_BALLS, RADIUS};
use super::{BallInPlay, Breakout, Phase};
use crate::games::GameRng;
use crate::physics::{Ball, Body, HEIGHT, Vector, WIDTH};

/// Times are in steps. A bonus or an effect goes by its character in a level file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    /// The points for speed, if the level has been cleared.
    cleared: Option<u32>,
    paddle: SavedPaddle,
    balls: Vec<SavedBall>,
    drops: Vec<([f32; 2], char)>,
    shots: Vec<[f32; 2]>,
    effects: BTreeMap<char, u32>,
    reload: u32,
    bricks_broken: u32,
    combo: u32,
    last_break: u32,
    has_lost_life: bool,
    assist: StuckAssist,
    rng: GameRng,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedPaddle {
    x: f32,
    length: f32,
    speed: f32,
    still_steps: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedBall {
    at: [f32; 2],
    direction: f32,
    radius: f32,
    held_at: Option<f32>,
    idle_bounces: u32,
    idle_steps: u32,
}

impl Breakout {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let place = |body: &Body| [body.position().x, body.position().y];
        let ball =
            |&BallInPlay { ball, held_at, idle_bounces, idle_steps }: &BallInPlay| SavedBall {
                at: place(&ball.body),
                direction: ball.body.direction(),
                radius: ball.radius(),
                held_at,
                idle_bounces,
                idle_steps,
            };
        let effect = |bonus: Bonus| match bonus.rule().gift {
            Gift::Timed(effect, _) if self.effects.has(effect) => {
                Some((bonus.rule().symbol, self.effects.steps_left(effect)))
            }
            _ => None,
        };
        Snapshot {
            cleared: if let Phase::Cleared(points) = self.phase { Some(points) } else { None },
            paddle: SavedPaddle {
                x: self.paddle.place(),
                length: self.paddle.body.width(),
                speed: self.paddle_speed,
                still_steps: self.paddle_still_steps,
            },
            balls: self.balls.iter().map(ball).collect(),
            drops: self
                .drops
                .iter()
                .map(|(body, bonus)| (place(body), bonus.rule().symbol))
                .collect(),
            shots: self.shots.iter().map(|shot| place(&shot.body)).collect(),
            effects: Bonus::all().filter_map(effect).collect(),
            reload: self.reload,
            bricks_broken: self.bricks_broken,
            combo: self.combo,
            last_break: self.last_break,
            has_lost_life: self.has_lost_life,
            assist: self.assist,
            rng: self.rng.clone(),
        }
    }

    /// Takes a game that has just been resumed on to `snapshot`. A file may hold anything, so each
    /// value is brought within what the rules allow.
    pub(crate) fn restore(&mut self, snapshot: Snapshot) {
        self.restore_bodies(&snapshot);
        for (symbol, steps_left) in snapshot.effects {
            if let Some(Gift::Timed(effect, _)) =
                Bonus::from_symbol(symbol).map(|it| it.rule().gift)
            {
                self.effects.set(effect, steps_left);
            }
        }
        if let (Phase::Cleared(_), Some(points)) = (self.phase, snapshot.cleared) {
            self.phase = Phase::Cleared(points);
        }
        self.reload = snapshot.reload.min(super::CLEARED_PAUSE);
        self.bricks_broken = snapshot.bricks_broken;
        self.combo = snapshot.combo;
        self.last_break = snapshot.last_break.min(self.progress.clock);
        self.has_lost_life = snapshot.has_lost_life;
        self.assist = snapshot.assist;
        // A generator whose state is all zeros gives nothing else.
        if snapshot.rng.clone().next_u64() != 0 {
            self.rng = snapshot.rng;
        }
    }

    fn restore_bodies(&mut self, Snapshot { paddle, balls, drops, shots, .. }: &Snapshot) {
        let place = |[x, y]: [f32; 2]| Vector::new(x.clamp(0.0, WIDTH), y.clamp(0.0, 2.0 * HEIGHT));
        self.set_paddle_length(paddle.length);
        self.paddle.slide_to(paddle.x);
        self.paddle.body.begin_step();
        self.paddle_speed = paddle.speed.clamp(-4.0 * WIDTH, 4.0 * WIDTH);
        self.paddle_still_steps = paddle.still_steps;
        let ball = |saved: &SavedBall| {
            let mut ball = Ball::new(place(saved.at), saved.radius.clamp(RADIUS, BIG_RADIUS));
            ball.body.turn_to(saved.direction);
            let held_at = saved.held_at.map(|place| place.clamp(-1.0, 1.0));
            BallInPlay {
                ball,
                held_at,
                idle_bounces: saved.idle_bounces,
                idle_steps: saved.idle_steps,
            }
        };
        if !balls.is_empty() {
            self.balls = balls.iter().take(MOST_BALLS).map(ball).collect();
        }
        for &(at, symbol) in drops {
            if let Some(bonus) = Bonus::from_symbol(symbol) {
                self.drop_bonus(place(at), bonus);
            }
        }
        for &at in shots {
            self.add_shot(place(at));
        }
    }
}
