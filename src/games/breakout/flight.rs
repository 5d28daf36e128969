//! How balls leave the paddle, fly and bounce.

use std::f32::consts::FRAC_PI_2;

use rand::RngExt;

use super::bonus::Effect;
use super::brick::Kind;
use super::damage::Force;
use super::wall::Cell;
use super::{BallInPlay, Breakout, Event};
use crate::physics::sweep::{Contact, Rect};
use crate::physics::{Ball, Body, CENTRE, Paddle, Vector, steps};

pub(super) const RADIUS: f32 = 5.0;
pub(super) const BIG_RADIUS: f32 = 9.0;
pub(super) const MOST_BALLS: usize = 64;
/// The ball's speed: at the start, more for each of the first levels, and more as bricks break.
const START_SPEED: f32 = 3.5;
const SPEED_PER_LEVEL: f32 = 0.09;
const SPEED_PER_BRICK: f32 = 0.015;
/// How many times as fast the ball is while the player hurries it.
const HURRY: f32 = 1.7;
/// How far from straight up the very end of the paddle sends the ball.
const WIDEST_RETURN: f32 = 62_f32.to_radians();
/// A ball that went straight up would come down on the same spot for ever.
const NARROWEST_RETURN: f32 = 3_f32.to_radians();
/// The turn for each unit of the paddle's speed.
const SPIN: f32 = 2.2_f32.to_radians();
pub(super) const FLATTEST: f32 = 16_f32.to_radians();
/// After this many bounces without damage the ball may be in a loop, and is nudged.
const LOOP_BOUNCES: u32 = 8;
const NUDGE: f32 = 9_f32.to_radians();
const WILD_TURN: f32 = 50_f32.to_radians();
/// A ball that does no damage and meets no paddle for this long is shut in, and is served again.
const MOST_IDLE_STEPS: u32 = steps(12.0);
/// Contacts less than this many pixels apart along the path happen at once.
const SAME_CONTACT_DISTANCE: f32 = 0.02;
const MOST_BOUNCES_PER_STEP: usize = 8;
pub const FLOOR: Rect =
    Rect { centre: Vector::new(CENTRE.x, 376.0), half: Vector::new(CENTRE.x, 2.0) };

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Brick(Cell),
    Paddle,
    Partner,
    Edge,
    Pit,
}

impl Breakout {
    /// Puts a new ball on the paddle.
    pub(super) fn add_ball(&mut self) {
        if self.balls.len() < MOST_BALLS {
            let offset: f32 = self.rng.random_range(0.15..0.45);
            let held_at = if self.rng.random() { offset } else { -offset };
            let mut ball = Ball::new(self.position_on_paddle(held_at, RADIUS), RADIUS);
            ball.body.turn_to(upward(held_at * WIDEST_RETURN));
            self.balls.push(BallInPlay {
                ball,
                held_at: Some(held_at),
                idle_bounces: 0,
                idle_steps: 0,
            });
        }
    }

    /// Launches every ball that the paddle holds.
    pub(super) fn release_balls(&mut self) {
        for play in &mut self.balls {
            play.held_at = None;
        }
    }

    /// Moves every ball through one step. Gives the place where a ball fell out, if one did.
    pub(super) fn move_balls(&mut self, events: &mut Vec<Event>) -> Option<Vector> {
        let mut fell_at = None;
        for index in (0..self.balls.len()).rev() {
            self.prepare_ball(index);
            let is_flying = self.balls[index].held_at.is_none();
            let last_met = if is_flying { self.move_ball(index, events) } else { None };
            if last_met == Some(Obstacle::Pit) {
                fell_at = Some(self.balls.remove(index).ball.position());
            } else if self.balls[index].idle_steps > MOST_IDLE_STEPS {
                self.balls.remove(index);
                self.add_ball();
            }
        }
        fell_at
    }

    pub(super) fn ball_speed(&self) -> f32 {
        let speed = START_SPEED
            + SPEED_PER_LEVEL * self.progress.level.min(19) as f32
            + SPEED_PER_BRICK * self.bricks_broken.min(60) as f32;
        let speed = speed * self.progress.difficulty.ball_speed();
        let speed = if self.is_hurried { speed * HURRY } else { speed };
        if self.effects.has(Effect::Slow) {
            speed * 0.65
        } else if self.effects.has(Effect::Fast) {
            speed * 1.4
        } else {
            speed
        }
    }

    /// Gives a ball the size and speed of the moment, and carries it along if it is held.
    fn prepare_ball(&mut self, index: usize) {
        let mut play = self.balls[index];
        let radius = if self.effects.has(Effect::Big) { BIG_RADIUS } else { RADIUS };
        if radius != play.ball.radius() {
            // A ball grows only where no brick is in the way. Travelling nowhere pushes it clear
            // of the field's edges.
            let mut resized = Ball::new(play.ball.position(), radius);
            resized.travel(Vector::default());
            if radius < play.ball.radius()
                || !self.progress.wall.overlaps(resized.position(), radius)
            {
                play.ball.body.resize(radius * 2.0, radius * 2.0);
                play.ball.body.move_to(resized.position());
            }
        }
        play.ball.body.begin_step();
        play.ball.body.set_speed(self.ball_speed());
        match play.held_at {
            Some(held_at) => {
                let seat = self.position_on_paddle(held_at, play.ball.radius());
                play.ball.travel(seat - play.ball.position());
            }
            None => play.idle_steps = play.idle_steps.saturating_add(1),
        }
        self.balls[index] = play;
    }

    /// Moves a ball through one step, and gives the last thing that it met.
    ///
    /// ```text
    /// while some of the step is left:
    ///     sweep the ball against the edges, the paddle and the bricks near its path
    ///     go to the earliest contact, and take all others at that moment with it
    ///     the pit ends the ball; the paddle returns it
    ///     otherwise turn it once for all of them, and hit each brick
    /// ```
    fn move_ball(&mut self, index: usize, events: &mut Vec<Event>) -> Option<Obstacle> {
        let mut time_left = 1.0;
        let mut last_met = None;
        for _ in 0..MOST_BOUNCES_PER_STEP {
            let path = self.balls[index].ball.stride() * time_left;
            let contacts = self.first_contacts(&self.balls[index].ball, path);
            let Some(&(first, obstacle)) = contacts.first() else {
                self.balls[index].ball.travel(path);
                break;
            };
            self.balls[index].ball.travel(path * first.time);
            time_left *= 1.0 - first.time;
            last_met = Some(obstacle);
            match obstacle {
                Obstacle::Pit => break,
                Obstacle::Paddle => self.return_ball(index, None, events),
                Obstacle::Partner => self.return_ball(index, self.partner, events),
                Obstacle::Brick(_) | Obstacle::Edge => self.collide(index, &contacts, events),
            }
            if self.balls[index].held_at.is_some() {
                break;
            }
        }
        last_met
    }

    /// The earliest contact on `path`, and all others that come at the same moment.
    fn first_contacts(&self, ball: &Ball, path: Vector) -> Vec<(Contact, Obstacle)> {
        let at = ball.position();
        let length = path.length();
        let mut contacts = Vec::new();
        for cell in Cell::near(at, ball.radius() + length) {
            if self.progress.wall[cell].is_some()
                && let Some(contact) = ball.meets(path, cell.rect())
            {
                contacts.push((contact, Obstacle::Brick(cell)));
            }
        }
        if let Some(contact) = ball.meets_edge(path) {
            let is_bottom = contact.normal.y < 0.0;
            contacts.push((contact, if is_bottom { Obstacle::Pit } else { Obstacle::Edge }));
        }
        for (paddle, obstacle) in self.paddles().zip([Obstacle::Paddle, Obstacle::Partner]) {
            contacts.extend(self.paddle_contact(paddle, ball, path).map(|it| (it, obstacle)));
        }
        if self.effects.has(Effect::Floor)
            && at.y < FLOOR.centre.y
            && let Some(contact) = ball.meets(path, FLOOR)
        {
            contacts.push((contact, Obstacle::Edge));
        }
        contacts.sort_by(|(a, _), (b, _)| a.time.total_cmp(&b.time));
        let first = contacts.first().map_or(0.0, |(contact, _)| contact.time);
        contacts.retain(|(contact, _)| (contact.time - first) * length <= SAME_CONTACT_DISTANCE);
        contacts
    }

    fn paddle_contact(&self, paddle: &Paddle, ball: &Ball, path: Vector) -> Option<Contact> {
        let paddle = paddle.body.rect();
        let is_falling = path.y > 0.0;
        let has_passed = ball.position().y >= paddle.centre.y + paddle.half.y;
        if !is_falling || has_passed || self.paddle_is_gone() {
            return None;
        }
        // The paddle may have jumped onto the ball, which counts as a hit too.
        if paddle.distance_to(ball.position()) < ball.radius() {
            return Some(Contact { time: 0.0, normal: Vector::new(0.0, -1.0) });
        }
        ball.meets(path, paddle)
    }

    /// Hits each brick among `contacts`, and bounces the ball once off all that resist it.
    fn collide(&mut self, index: usize, contacts: &[(Contact, Obstacle)], events: &mut Vec<Event>) {
        let force = self.ball_force();
        let events_before = events.len();
        let mut is_wild = self.effects.has(Effect::Wild);
        let mut normals = Vec::new();
        for &(contact, obstacle) in contacts {
            if let Obstacle::Brick(cell) = obstacle {
                let kind = self.progress.wall[cell].map(|block| block.brick.kind());
                self.hit(cell, force, events);
                if force == Force::Energy && kind != Some(Kind::Stone) {
                    continue;
                }
                is_wild |= kind == Some(Kind::Chaos);
            }
            normals.push(contact.normal);
        }
        let play = &mut self.balls[index];
        let did_damage = events.len() > events_before;
        if did_damage {
            play.idle_bounces = 0;
            play.idle_steps = 0;
        } else {
            play.idle_bounces = play.idle_bounces.saturating_add(1);
            events.push(Event::Wall(play.ball.position()));
        }
        let scatter = if is_wild {
            self.rng.random_range(-WILD_TURN..WILD_TURN)
        } else if play.idle_bounces > LOOP_BOUNCES {
            self.rng.random_range(-NUDGE..NUDGE)
        } else {
            0.0
        };
        turn(&mut play.ball, &normals, scatter);
    }

    /// The middle of the paddle mirrors the ball and its ends aim it; its speed adds spin. `partner`
    /// is the second paddle, if the ball has met that.
    fn return_ball(&mut self, index: usize, partner: Option<Paddle>, events: &mut Vec<Event>) {
        let mut play = self.balls[index];
        let paddle = partner.unwrap_or(self.paddle).body.rect();
        let paddle_speed = partner.map_or(self.paddle_speed, |it| it.body.velocity().x);
        let velocity = play.ball.body.velocity();
        let place = ((play.ball.position().x - paddle.centre.x) / paddle.half.x).clamp(-1.0, 1.0);
        let mirrored = Vector::new(velocity.y, velocity.x).direction();
        let spin = SPIN * paddle_speed.clamp(-Body::SPEEDS.end(), *Body::SPEEDS.end());
        let lean = mirrored * (1.0 - place.abs()) + WIDEST_RETURN * place + spin;
        let widest = FRAC_PI_2 - 1.3 * FLATTEST;
        let lean = lean.abs().clamp(NARROWEST_RETURN, widest).copysign(lean);
        play.ball.body.turn_to(upward(lean));
        // A ball that met the paddle's side, or is inside the paddle, comes out on top.
        let top = self.position_on_paddle(place, play.ball.radius()).y;
        play.ball.travel(Vector::new(0.0, top - play.ball.position().y));
        play.held_at = (self.effects.has(Effect::Sticky) && partner.is_none()).then_some(place);
        play.idle_steps = 0;
        events.push(Event::Returned(play.ball.position()));
        self.balls[index] = play;
    }

    /// The centre of a ball that lies on the paddle at `place`, from -1 (left) to 1 (right).
    pub(super) fn position_on_paddle(&self, place: f32, radius: f32) -> Vector {
        let paddle = self.paddle.body.rect();
        paddle.centre + Vector::new(place * paddle.half.x, -paddle.half.y - radius)
    }
}

/// The direction that leans this far to the right of straight up.
fn upward(lean: f32) -> f32 {
    lean - FRAC_PI_2
}

/// Turns a ball away from all the surfaces that it touches, and keeps it off the horizontal.
///
/// ```text
/// bounce off each flat side; if there are only corners, off their average
/// take the first of these that, made steep enough, leaves every surface:
///     the new direction plus `scatter`, the new direction, the same upside down
/// ```
fn turn(ball: &mut Ball, normals: &[Vector], scatter: f32) {
    // At a seam a flat side hides its neighbour's corner. Two corners act as one surface.
    let is_flat = |normal: &Vector| normal.x == 0.0 || normal.y == 0.0;
    let sum = normals.iter().fold(Vector::default(), |sum, &normal| sum + normal);
    if normals.iter().any(is_flat) {
        for normal in normals.iter().copied().filter(is_flat) {
            ball.bounce(normal);
        }
    } else if sum.length() > 0.0 {
        ball.bounce(sum * (1.0 / sum.length()));
    }
    let direction = ball.body.direction();
    let choices = [direction + scatter, direction, -direction].map(steepened);
    let leaves = |heading: &Vector| normals.iter().all(|normal| normal.dot(*heading) > 0.0);
    if let Some(heading) = choices.into_iter().find(leaves) {
        ball.body.turn_to(heading.direction());
    }
}

/// The unit vector nearest to `direction` that is at least [`FLATTEST`] from the horizontal.
fn steepened(direction: f32) -> Vector {
    let heading = Vector::unit(direction);
    let flattest = Vector::unit(FLATTEST);
    if heading.y.abs() < flattest.y {
        Vector::new(flattest.x.copysign(heading.x), flattest.y.copysign(heading.y))
    } else {
        heading
    }
}
