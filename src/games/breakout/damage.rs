//! What a hit does to a brick, and what it scores.

use rand::RngExt;

use super::bonus::{Bonus, Effect};
use super::brick::{Brick, Kind};
use super::wall::{Block, Cell};
use super::{Breakout, Event};
use crate::physics::{Ball, STEPS_PER_SECOND, Vector, steps};

/// How long after it breaks a bomb goes off.
const FUSE: u32 = steps(0.15);
const WEAK_MISS_CHANCE: f64 = 0.4;
/// A brick that breaks this soon after the last one adds to a combo, which scores extra.
const COMBO_WINDOW: u32 = steps(1.5);
const COMBO_POINTS: u32 = 10;
const LONGEST_COMBO: u32 = 10;
/// A level's par in seconds, for each hit that the level needs.
const PAR_PER_HIT: u32 = 3;
/// The points for each second under par.
const POINTS_PER_SECOND: u32 = 20;
const RELOAD: u32 = steps(0.22);
const SHOT_RADIUS: f32 = 2.0;
const SHOT_VELOCITY: Vector = Vector::new(0.0, -9.0);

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
        } else if self.effects.has(Effect::Weak) && self.rng.random_bool(WEAK_MISS_CHANCE) {
            Force::Dud
        } else if self.effects.has(Effect::Explosive) {
            Force::Explosive
        } else {
            Force::Plain
        }
    }

    pub(super) fn hit(&mut self, cell: Cell, force: Force, events: &mut Vec<Event>) {
        let Some(Block { brick, .. }) = &mut self.progress.wall[cell] else { return };
        let is_vulnerable =
            if force == Force::Energy { brick.kind() != Kind::Stone } else { brick.is_target() };
        if !is_vulnerable || force == Force::Dud {
            return;
        }
        if force == Force::Plain && brick.hits_left > 1 {
            brick.hits_left -= 1;
            brick.rest = 0;
            // A regrowing brick can be dented for ever, so denting it is no progress.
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
        let is_combo =
            self.bricks_broken > 0 && self.progress.clock - self.last_break <= COMBO_WINDOW;
        self.combo = if is_combo { self.combo.saturating_add(1).min(LONGEST_COMBO) } else { 0 };
        self.bricks_broken = self.bricks_broken.saturating_add(1);
        self.last_break = self.progress.clock;
        self.earn(brick.points() + COMBO_POINTS * self.combo);
        if brick.is_target() {
            self.assist.note_progress();
        }
        events.push(Event::Broke(cell.rect().centre, brick.symbol()));
        if let Some(bonus) = bonus {
            self.drop_bonus(cell.rect().centre, bonus);
        } else if self.effects.has(Effect::Gold) {
            self.drop_bonus(cell.rect().centre, Bonus::GOLD_DROP);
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
                let bonus = self.level()[cell].bonus;
                self.progress.wall[cell] =
                    Some(Block { brick: Brick::grown(self.rng.random()), bonus });
            }
        }
    }

    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        for (_, steps_left) in &mut self.progress.fuses {
            *steps_left = steps_left.saturating_sub(1);
        }
        let burnt: Vec<_> =
            self.progress.fuses.extract_if(.., |(_, steps_left)| *steps_left == 0).collect();
        for (bomb, _) in burnt {
            events.push(Event::Blast(bomb.rect().centre));
            for cell in bomb.neighbours() {
                self.hit(cell, Force::Blast, events);
            }
        }
    }

    pub(super) fn launch_or_shoot(&mut self, events: &mut Vec<Event>) {
        if self.reload > 0 {
            return;
        }
        if self.holds_ball() {
            self.release_balls();
        } else if self.has_gun() {
            self.add_shot(self.position_on_paddle(0.0, SHOT_RADIUS));
        } else {
            return;
        }
        self.reload = RELOAD;
        events.push(Event::Launched);
    }

    pub(super) fn add_shot(&mut self, at: Vector) {
        let mut shot = Ball::new(at, SHOT_RADIUS);
        shot.set_velocity(SHOT_VELOCITY);
        self.shots.push(shot);
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.body.begin_step();
            shot.travel(shot.stride());
            // A shot moves much less than a brick's height in a step, so it needs no sweep.
            let struck =
                Cell::near(shot.position(), 0.0).find(|&cell| self.progress.wall[cell].is_some());
            if let Some(cell) = struck {
                self.hit(cell, Force::Plain, events);
                return false;
            }
            shot.position().y > SHOT_RADIUS
        });
        self.shots = shots;
    }

    pub(super) fn speed_bonus(&self) -> u32 {
        let par = PAR_PER_HIT * self.level().wall().hits_needed();
        POINTS_PER_SECOND * par.saturating_sub(self.progress.clock / STEPS_PER_SECOND)
    }

    pub(super) fn earn(&mut self, points: u32) {
        self.progress.score = self.progress.score.saturating_add(points);
    }
}
