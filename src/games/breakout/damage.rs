//! What a hit does to a brick, and what it scores.

use rand::RngExt;

use super::bonus::{Bonus, Effect};
use super::brick::{Brick, Kind};
use super::wall::{Block, Cell};
use super::{Breakout, Event};
use crate::physics::{Ball, STEPS_PER_SECOND, Vector, steps};

const FUSE: u32 = steps(0.15);
const WEAK_MISSES: f64 = 0.4;
/// A brick that breaks this soon after the last one scores extra, more for each in the run.
const QUICK: u32 = steps(1.5);
const RUN_POINTS: u32 = 10;
const LONGEST_RUN: u32 = 10;
/// A level's par in seconds, for each hit that it needs, and the points for each second under it.
const PAR_PER_HIT: u32 = 3;
const POINTS_PER_SECOND: u32 = 20;
const RELOAD: u32 = steps(0.22);
const SHOT_RADIUS: f32 = 2.0;
const SHOT: Vector = Vector::new(0.0, -9.0);

/// How hard a brick is hit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Force {
    /// A weak ball that does nothing.
    Dud,
    /// Takes one hit off.
    Plain,
    /// Breaks a target whole.
    Blast,
    /// Breaks a target whole, and makes it go off like a bomb.
    Explosive,
    /// Breaks all but stone.
    Energy,
}

impl Breakout {
    pub(super) fn ball_force(&mut self) -> Force {
        if self.effects.has(Effect::Energy) {
            Force::Energy
        } else if self.effects.has(Effect::Weak) && self.rng.random_bool(WEAK_MISSES) {
            Force::Dud
        } else if self.effects.has(Effect::Explosive) {
            Force::Explosive
        } else {
            Force::Plain
        }
    }

    pub(super) fn hit(&mut self, cell: Cell, force: Force, events: &mut Vec<Event>) {
        let Some(Block { brick, .. }) = &mut self.progress.wall[cell] else { return };
        let yields =
            if force == Force::Energy { brick.kind() != Kind::Stone } else { brick.is_target() };
        if !yields || force == Force::Dud {
            return;
        }
        if force == Force::Plain && brick.hits_left > 1 {
            (brick.hits_left, brick.rest) = (brick.hits_left - 1, 0);
            if brick.kind() != Kind::Regrowing {
                self.assist.note_progress();
            }
            events.push(Event::Dented(cell.rect().centre));
        } else {
            self.break_brick(cell, force, events);
        }
    }

    fn break_brick(&mut self, cell: Cell, force: Force, events: &mut Vec<Event>) {
        let Some(Block { brick, bonus }) = self.progress.wall[cell].take() else { return };
        let is_quick = self.broken > 0 && self.progress.clock - self.last_break <= QUICK;
        self.run = if is_quick { (self.run + 1).min(LONGEST_RUN) } else { 0 };
        (self.broken, self.last_break) = (self.broken + 1, self.progress.clock);
        self.earn(brick.points() + RUN_POINTS * self.run);
        if brick.is_target() {
            self.assist.note_progress();
        }
        events.push(Event::Broke(cell.rect().centre, brick.symbol()));
        if let Some(bonus) = bonus.or(self.effects.has(Effect::Gold).then_some(Bonus::GOLD_DROP)) {
            self.drop_bonus(cell.rect().centre, bonus);
        }
        if brick.kind() == Kind::Bomb || force == Force::Explosive {
            self.progress.fuses.push((cell, FUSE));
        }
        if brick.kind() == Kind::Seed {
            self.grow_around(cell);
        }
    }

    fn grow_around(&mut self, seed: Cell) {
        for cell in seed.neighbours() {
            let holds_ball =
                self.balls().any(|ball| cell.rect().distance_to(ball.position()) <= ball.radius());
            if self.progress.wall[cell].is_none() && !holds_ball {
                self.progress.wall[cell] =
                    Some(Block { brick: Brick::plain(self.rng.random()), bonus: None });
            }
        }
    }

    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        let burnt = self.progress.fuses.extract_if(.., |(_, left)| {
            *left = left.saturating_sub(1);
            *left == 0
        });
        for (bomb, _) in burnt.collect::<Vec<_>>() {
            events.push(Event::Blast(bomb.rect().centre));
            bomb.neighbours().for_each(|cell| self.hit(cell, Force::Blast, events));
        }
    }

    pub(super) fn launch_or_shoot(&mut self, events: &mut Vec<Event>) {
        if self.reload > 0 {
            return;
        }
        if self.holds_ball() {
            self.balls.iter_mut().for_each(|play| play.held_at = None);
        } else if self.has_gun() {
            let mut shot = Ball::new(self.seat(0.0, SHOT_RADIUS), SHOT_RADIUS);
            shot.set_velocity(SHOT);
            self.shots.push(shot);
        } else {
            return;
        }
        self.reload = RELOAD;
        events.push(Event::Launched);
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.body.begin_step();
            shot.travel(shot.stride());
            // A shot moves much less than a brick's height in a step, so it needs no sweep.
            let struck =
                Cell::near(shot.position(), 0.0).find(|&cell| self.progress.wall[cell].is_some());
            struck.inspect(|&cell| self.hit(cell, Force::Plain, events)).is_none()
                && shot.position().y > SHOT_RADIUS
        });
        self.shots = shots;
    }

    pub(super) fn speed_bonus(&self) -> u32 {
        let par = PAR_PER_HIT * self.level().wall.hits_needed();
        POINTS_PER_SECOND * par.saturating_sub(self.progress.clock / STEPS_PER_SECOND)
    }

    pub(super) fn earn(&mut self, points: u32) {
        self.progress.score = self.progress.score.saturating_add(points);
    }
}
