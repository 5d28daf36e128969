//! Breakout: keep the ball in play, and break the wall.

mod assist;
mod autopilot;
pub mod bonus;
pub mod brick;
mod company;
mod damage;
mod designer;
mod difficulty;
pub mod drawing;
mod drops;
pub mod flight;
mod journey;
mod level;
pub mod reach;
mod record;
mod set;
pub mod share;
mod snapshot;
#[cfg(test)]
mod tests;
pub mod wall;

use std::sync::Arc;

use assist::StuckAssist;
pub use autopilot::{Attempt, Trial, try_level};
use bonus::{Bonus, Effect, Effects};
pub use company::Company;
pub use designer::{wall_of, wall_titles};
pub use difficulty::Difficulty;
pub use journey::{Journey, Journeys};
pub(crate) use level::LevelFault;
pub use level::{Level, LevelError, LevelSet, Tile, TileError};
use rand::SeedableRng;
pub use record::Record;
pub use set::{Set, SetId};
pub use snapshot::Snapshot;
use wall::{Block, Cell, Wall};

use super::GameRng;
use crate::physics::{Ball, Body, CENTRE, Paddle, Rail, STRIDE, Steer, Vector, steps};

pub const MOST_LIVES: u8 = 9;
const PADDLE_Y: f32 = 364.0;
const PADDLE_THICKNESS: f32 = 10.0;
const PADDLE_SPEED: f32 = 8.0;
/// The paddle's speed is averaged over a few frames, because a mouse moves in jumps.
const SPEED_SMOOTHING: f32 = 0.08;
/// Under [`Effect::Ghost`] the paddle stays for this long after it stops.
const GHOST_GRACE: u32 = steps(0.4);
/// Firing is ignored this long after a level, so that a held key does not skip the congratulation.
const CLEARED_PAUSE: u32 = steps(0.7);
/// Regrowing bricks are looked at this often, to keep the usual step cheap.
const HEALING_INTERVAL: u16 = 12;

/// What the player asks for in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Input {
    /// How the paddle is steered.
    pub steer: Steer,
    /// Launch the ball, fire the gun, or go on to the next level.
    pub fire: bool,
    /// Takes the next level, if that is on offer.
    #[serde(default)]
    pub skip_level: bool,
}

/// An [`Input`], with what only Arcade's own window asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct FullInput {
    #[serde(flatten)]
    pub first: Input,
    /// Makes the ball faster.
    #[serde(default)]
    pub hurry: bool,
    /// Lets `skip_level` leave a level of which little is left, too.
    #[serde(default)]
    pub warp: bool,
    /// For the second paddle, if there is one.
    #[serde(default)]
    pub partner: Steer,
}

impl From<Input> for FullInput {
    fn from(first: Input) -> Self {
        Self { first, ..Self::default() }
    }
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A ball left the paddle that held it, or the gun fired.
    Launched,
    /// A ball bounced here without doing damage.
    Wall(Vector),
    /// The paddle sent a ball back from here.
    Returned(Vector),
    /// The brick centred here took a hit, and stands.
    Dented(Vector),
    /// The brick centred here broke. It had this character in the level file.
    Broke(Vector, char),
    /// A bomb went off here.
    Blast(Vector),
    /// The paddle caught the bonus that has this character in a level file.
    Caught(char),
    /// Nothing has broken for long, so the game lent the player a hand.
    Helped,
    /// The last ball fell out here.
    LostLife(Vector),
    /// The last brick of the level broke.
    Cleared,
}

/// How far the game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A level is being played.
    Playing,
    /// The level is done, with this many points for speed. Firing goes on.
    Cleared(u32),
    /// The last level is done.
    Won,
    /// No life is left.
    Lost,
}

/// A brick in a running game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StandingBrick {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 at the top.
    pub row: usize,
    /// Its character in a level file.
    pub symbol: char,
    /// How many more plain hits it takes, if those can break it.
    pub hits_left: u8,
    /// The character of the bonus that it will drop.
    pub bonus: Option<char>,
}

/// How much of its set a game plays.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    ToTheEnd,
    OneLevel,
}

/// What lasts when the window closes.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub levels: Arc<LevelSet>,
    /// An index into `levels`.
    pub level: usize,
    pub difficulty: Difficulty,
    pub score: u32,
    pub lives: u8,
    pub wall: Wall,
    /// Bombs that have broken, and the steps until each goes off.
    pub fuses: Vec<(Cell, u32)>,
    /// Steps with a ball in flight on this level.
    pub clock: u32,
}

impl Progress {
    /// Whether nothing happened between two states of one game. Unlike `==`, it skips the levels.
    pub fn is_same_moment(&self, other: &Self) -> bool {
        (self.level, self.clock, self.score, self.lives)
            == (other.level, other.clock, other.score, other.lives)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallInPlay {
    pub ball: Ball,
    /// While the paddle holds it: where, from -1 at the left end to 1 at the right.
    pub held_at: Option<f32>,
    /// Bounces since it last did damage.
    idle_bounces: u32,
    /// Steps since it last did damage or met the paddle.
    idle_steps: u32,
}

/// A game through one level set.
#[derive(Clone, Debug, PartialEq)]
pub struct Breakout {
    pub(crate) progress: Progress,
    pub(crate) course: Course,
    phase: Phase,
    /// On this level.
    has_lost_life: bool,
    paddle: Paddle,
    pub(crate) partner: Option<Paddle>,
    /// Whether the player is making the ball faster in this step.
    is_hurried: bool,
    /// The paddle's smoothed speed, positive to the right.
    paddle_speed: f32,
    /// Steps since the paddle moved.
    paddle_still_steps: u32,
    pub(crate) balls: Vec<BallInPlay>,
    pub(crate) drops: Vec<(Body, Bonus)>,
    pub(crate) shots: Vec<Ball>,
    pub(crate) effects: Effects,
    /// Steps until firing works again.
    reload: u32,
    /// Bricks broken with this life on this level.
    bricks_broken: u32,
    /// How many bricks in a row have each broken soon after the one before.
    pub(crate) combo: u32,
    /// The clock when the last brick broke.
    last_break: u32,
    assist: StuckAssist,
    rng: GameRng,
}

impl Breakout {
    /// A game at the first level, with three lives and the ball on the paddle.
    pub fn new(seed: u64, levels: Arc<LevelSet>) -> Self {
        Self::with_difficulty(seed, levels, Difficulty::Normal)
    }

    /// A game at the first level, with the lives, the paddle and the speed of `difficulty`.
    pub fn with_difficulty(seed: u64, levels: Arc<LevelSet>, difficulty: Difficulty) -> Self {
        Self::at_level(seed, levels, 0, difficulty)
    }

    pub(crate) fn at_level(
        seed: u64,
        levels: Arc<LevelSet>,
        level: usize,
        difficulty: Difficulty,
    ) -> Self {
        let wall = levels.0[level].wall();
        let lives = difficulty.lives();
        Self::resume(
            seed,
            Progress {
                levels,
                level,
                difficulty,
                score: 0,
                lives,
                wall,
                fuses: Vec::new(),
                clock: 0,
            },
        )
    }

    pub(crate) fn resume(seed: u64, progress: Progress) -> Self {
        let body = Body::clamped(
            Vector::new(CENTRE.x, PADDLE_Y),
            progress.difficulty.paddle_length(),
            PADDLE_THICKNESS,
        );
        let mut game = Self {
            progress,
            course: Course::ToTheEnd,
            phase: Phase::Playing,
            has_lost_life: false,
            paddle: Paddle::new(body, Rail::Horizontal),
            partner: None,
            is_hurried: false,
            paddle_speed: 0.0,
            paddle_still_steps: 0,
            balls: Vec::new(),
            drops: Vec::new(),
            shots: Vec::new(),
            effects: Effects::default(),
            reload: 0,
            bricks_broken: 0,
            combo: 0,
            last_break: 0,
            assist: StuckAssist::default(),
            rng: GameRng::seed_from_u64(seed),
        };
        game.begin_level();
        game
    }

    /// Plays 1/240 s.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        self.full_step(input.into())
    }

    pub(crate) fn full_step(
        &mut self,
        FullInput { first: input, hurry, warp, partner }: FullInput,
    ) -> Vec<Event> {
        self.is_hurried = hurry;
        if warp {
            self.allow_warp();
        }
        if input.skip_level {
            self.skip_level();
        }
        let mut events = Vec::new();
        self.reload = self.reload.saturating_sub(1);
        self.move_paddle(input.steer);
        self.move_partner(if self.effects.has(Effect::Frozen) { Steer::Still } else { partner });
        match self.phase {
            Phase::Playing => self.play(input, &mut events),
            Phase::Cleared(_) if input.fire && self.reload == 0 => self.next_level(),
            _ => {}
        }
        events
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.progress.score
    }

    /// The lives left, including the one in play.
    pub fn lives(&self) -> u8 {
        self.progress.lives
    }

    /// The number of the current level, from 1.
    pub fn level_number(&self) -> usize {
        self.progress.level + 1
    }

    /// The paddle.
    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// The balls in play.
    pub fn balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().map(|play| &play.ball)
    }

    /// The bricks that still stand, row by row from the top.
    pub fn bricks(&self) -> impl Iterator<Item = StandingBrick> {
        self.progress.wall.blocks().map(|(cell, Block { brick, bonus })| StandingBrick {
            column: cell.column(),
            row: cell.row(),
            symbol: brick.symbol(),
            hits_left: brick.hits_left,
            bonus: bonus.map(|bonus| bonus.rule().symbol),
        })
    }

    pub(crate) fn level(&self) -> &Level {
        &self.progress.levels.0[self.progress.level]
    }

    pub(crate) fn is_last_level(&self) -> bool {
        self.course == Course::OneLevel || self.level_number() == self.progress.levels.count()
    }

    pub(crate) fn has_bricks_left(&self) -> bool {
        self.progress.wall.targets().next().is_some()
    }

    pub(crate) fn holds_ball(&self) -> bool {
        self.balls.iter().any(|play| play.held_at.is_some())
    }

    pub(crate) fn has_gun(&self) -> bool {
        self.effects.has(Effect::Gun)
    }

    pub(crate) fn paddle_is_gone(&self) -> bool {
        self.effects.has(Effect::Ghost)
            && self.paddle_still_steps > GHOST_GRACE
            && !self.holds_ball()
    }

    /// Whether a step with `input` would change nothing that shows.
    pub(crate) fn is_still(&self, input: Input) -> bool {
        let paddle_rests = self.paddle.next_place(input.steer, PADDLE_SPEED) == self.paddle.place()
            && self.paddle_speed == 0.0;
        paddle_rests
            && !input.fire
            && self.reload == 0
            && (self.phase != Phase::Playing || !self.is_under_way())
    }

    /// The level's clock stops while the only thing to do is to launch.
    fn is_under_way(&self) -> bool {
        self.balls.iter().any(|play| play.held_at.is_none())
            || self.effects != Effects::default()
            || !(self.drops.is_empty() && self.shots.is_empty() && self.progress.fuses.is_empty())
    }

    /// One step of a level that is being played.
    ///
    /// ```text
    /// fire; move the balls, shots, fuses and falling bonuses
    /// if anything is under way: run the clock, regrow bricks, and help a player who is stuck
    /// the last target broke: the level is cleared
    /// otherwise, the last ball fell out: a life is lost
    /// ```
    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        if input.fire {
            self.launch_or_shoot(events);
        }
        let is_under_way = self.is_under_way();
        self.effects.step();
        let fell_at = self.move_balls(events);
        self.move_shots(events);
        self.burn_fuses(events);
        self.move_drops(events);
        if is_under_way {
            self.progress.clock = self.progress.clock.saturating_add(1);
            if self.progress.clock.is_multiple_of(HEALING_INTERVAL.into()) {
                self.progress.wall.heal(HEALING_INTERVAL);
            }
            self.assist_if_stuck(events);
        }
        let has_broken = events.iter().any(|event| matches!(event, Event::Broke(..)));
        if has_broken && !self.has_bricks_left() {
            let bonus = self.speed_bonus();
            self.earn(bonus);
            self.finish_level(bonus);
            events.push(Event::Cleared);
        } else if let Some(place) = fell_at
            && self.balls.is_empty()
        {
            self.progress.lives = self.progress.lives.saturating_sub(1);
            self.has_lost_life = true;
            events.push(Event::LostLife(place));
            if self.progress.lives == 0 {
                self.phase = Phase::Lost;
            } else {
                self.begin_life();
            }
        }
    }

    fn move_paddle(&mut self, steer: Steer) {
        let from = self.paddle.place();
        let steer = if self.effects.has(Effect::Frozen) { Steer::Still } else { steer };
        self.paddle.step(steer, PADDLE_SPEED);
        let speed = (self.paddle.place() - from) / STRIDE;
        self.paddle_still_steps =
            if speed == 0.0 { self.paddle_still_steps.saturating_add(1) } else { 0 };
        self.paddle_speed += (speed - self.paddle_speed) * SPEED_SMOOTHING;
        if self.paddle_speed.abs() < 0.01 {
            self.paddle_speed = 0.0;
        }
    }

    fn clear_field(&mut self) {
        self.balls.clear();
        self.drops.clear();
        self.shots.clear();
        self.effects = Effects::default();
        self.set_paddle_length(self.progress.difficulty.paddle_length());
    }

    fn begin_life(&mut self) {
        self.clear_field();
        self.bricks_broken = 0;
        self.combo = 0;
        self.add_ball();
    }

    fn begin_level(&mut self) {
        self.phase = Phase::Playing;
        self.has_lost_life = false;
        self.assist = StuckAssist::default();
        self.begin_life();
        if !self.has_bricks_left() {
            self.finish_level(0);
        }
    }

    fn finish_level(&mut self, bonus: u32) {
        self.clear_field();
        self.progress.fuses.clear();
        // A last level with nothing to break is a closing card, which the player should see.
        let has_ended = self.is_last_level() && self.level().has_targets();
        self.phase = if has_ended { Phase::Won } else { Phase::Cleared(bonus) };
        self.reload = CLEARED_PAUSE;
    }

    fn next_level(&mut self) {
        if self.is_last_level() {
            self.phase = Phase::Won;
            return;
        }
        self.progress.level += 1;
        self.progress.wall = self.level().wall();
        self.progress.clock = 0;
        self.progress.fuses.clear();
        self.begin_level();
        // The key press that began this level must not also launch the ball.
        self.reload = self.reload.max(steps(0.25));
    }
}
