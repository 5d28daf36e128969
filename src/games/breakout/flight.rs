//! How balls leave the paddle, fly and bounce.

use std::f32::consts::FRAC_PI_2;

use rand::RngExt;

use super::bonus::Effect;
use super::brick::Kind;
use super::damage::Force;
use super::wall::Cell;
use super::{BallInPlay, Breakout, Event};
use crate::physics::sweep::{Contact, Rect};
use crate::physics::{Ball, Body, CENTRE, Vector, steps};

const RADIUS: f32 = 5.0;
const BIG_RADIUS: f32 = 9.0;
const MOST_BALLS: usize = 64;
/// The ball's speed: at the start, more for each of the first levels, and more as bricks break.
const PACE: f32 = 3.5;
const PACE_PER_LEVEL: f32 = 0.09;
const PACE_PER_BRICK: f32 = 0.015;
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
/// A ball that has been shut in for this long comes back to the paddle.
const LONGEST_ASTRAY: u32 = steps(12.0);
/// Contacts less than this many pixels apart along the path happen at once.
const TOGETHER: f32 = 0.02;
const MOST_TURNS: usize = 8;
pub(crate) const FLOOR: Rect =
    Rect { centre: Vector::new(CENTRE.x, 376.0), half: Vector::new(CENTRE.x, 2.0) };

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Brick(Cell),
    Paddle,
    Edge,
    Pit,
}

impl Breakout {
    /// Puts a new ball on the paddle.
    pub(super) fn add_ball(&mut self) {
        if self.balls.len() < MOST_BALLS {
            let held_at =
                self.rng.random_range(0.15..0.45) * if self.rng.random() { 1.0 } else { -1.0 };
            let mut ball = Ball::new(self.seat(held_at, RADIUS), RADIUS);
            ball.body.turn_to(upward(held_at * WIDEST_RETURN));
            self.balls.push(BallInPlay {
                ball,
                held_at: Some(held_at),
                idle_bounces: 0,
                astray: 0,
            });
        }
    }

    /// Gives the place where a ball fell out, if one did.
    pub(super) fn move_balls(&mut self, events: &mut Vec<Event>) -> Option<Vector> {
        let mut fell_at = None;
        for index in (0..self.balls.len()).rev() {
            self.prepare(index);
            if self.balls[index].held_at.is_none()
                && self.move_ball(index, events) == Some(Obstacle::Pit)
            {
                fell_at = Some(self.balls.remove(index).ball.position());
            } else if self.balls[index].astray > LONGEST_ASTRAY {
                self.balls.remove(index);
                self.add_ball();
            }
        }
        fell_at
    }

    pub(super) fn pace(&self) -> f32 {
        let pace = PACE
            + PACE_PER_LEVEL * self.progress.level.min(19) as f32
            + PACE_PER_BRICK * self.broken.min(60) as f32;
        match (self.effects.has(Effect::Slow), self.effects.has(Effect::Fast)) {
            (true, _) => pace * 0.65,
            (_, true) => pace * 1.4,
            _ => pace,
        }
    }

    /// Gives a ball the size and speed of the moment, and carries it along if it is held.
    fn prepare(&mut self, index: usize) {
        let mut play = self.balls[index];
        let radius = if self.effects.has(Effect::Big) { BIG_RADIUS } else { RADIUS };
        if radius != play.ball.radius() {
            // It grows only where it has room.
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
        play.ball.body.set_speed(self.pace());
        match play.held_at {
            Some(held_at) => {
                play.ball.travel(self.seat(held_at, play.ball.radius()) - play.ball.position())
            }
            None => play.astray += 1,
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
        let (mut time_left, mut met) = (1.0, None);
        for _ in 0..MOST_TURNS {
            let path = self.balls[index].ball.stride() * time_left;
            let contacts = self.first_contacts(&self.balls[index].ball, path);
            let Some(&(first, obstacle)) = contacts.first() else {
                self.balls[index].ball.travel(path);
                break;
            };
            self.balls[index].ball.travel(path * first.time);
            (time_left, met) = (time_left * (1.0 - first.time), Some(obstacle));
            match obstacle {
                Obstacle::Pit => break,
                Obstacle::Paddle => self.return_ball(index, events),
                Obstacle::Brick(_) | Obstacle::Edge => self.collide(index, &contacts, events),
            }
            if self.balls[index].held_at.is_some() {
                break;
            }
        }
        met
    }

    fn first_contacts(&self, ball: &Ball, path: Vector) -> Vec<(Contact, Obstacle)> {
        let (at, length) = (ball.position(), path.length());
        let mut contacts = Vec::new();
        for cell in Cell::near(at, ball.radius() + length)
            .filter(|&cell| self.progress.wall[cell].is_some())
        {
            contacts.extend(
                ball.meets(path, cell.rect()).map(|contact| (contact, Obstacle::Brick(cell))),
            );
        }
        let edge = |contact: Contact| {
            (contact, if contact.normal.y < 0.0 { Obstacle::Pit } else { Obstacle::Edge })
        };
        contacts.extend(ball.meets_edge(path).map(edge));
        let paddle = self.paddle.body.rect();
        if path.y > 0.0 && at.y < paddle.centre.y + paddle.half.y && !self.paddle_is_gone() {
            // The paddle may have jumped onto the ball, which counts as a hit too.
            let is_on_it = paddle.distance_to(at) < ball.radius();
            let on_it = is_on_it.then_some(Contact { time: 0.0, normal: Vector::new(0.0, -1.0) });
            contacts.extend(
                on_it.or(ball.meets(path, paddle)).map(|contact| (contact, Obstacle::Paddle)),
            );
        }
        if self.effects.has(Effect::Floor) && at.y < FLOOR.centre.y {
            contacts.extend(ball.meets(path, FLOOR).map(|contact| (contact, Obstacle::Edge)));
        }
        contacts.sort_by(|a, b| a.0.time.total_cmp(&b.0.time));
        let first = contacts.first().map_or(0.0, |(contact, _)| contact.time);
        contacts.retain(|(contact, _)| (contact.time - first) * length <= TOGETHER);
        contacts
    }

    fn collide(&mut self, index: usize, contacts: &[(Contact, Obstacle)], events: &mut Vec<Event>) {
        let (mut normals, mut is_wild) = (Vec::new(), self.effects.has(Effect::Wild));
        let (force, events_before) = (self.ball_force(), events.len());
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
        if events.len() > events_before {
            (play.idle_bounces, play.astray) = (0, 0);
        } else {
            play.idle_bounces += 1;
            events.push(Event::Wall(play.ball.position()));
        }
        let scatter = match (is_wild, play.idle_bounces > LOOP_BOUNCES) {
            (true, _) => self.rng.random_range(-WILD_TURN..WILD_TURN),
            (_, true) => self.rng.random_range(-NUDGE..NUDGE),
            _ => 0.0,
        };
        turn(&mut play.ball, &normals, scatter);
    }

    /// The middle of the paddle mirrors the ball and its ends aim it; its speed adds spin.
    fn return_ball(&mut self, index: usize, events: &mut Vec<Event>) {
        let mut play = self.balls[index];
        let (paddle, velocity) = (self.paddle.body.rect(), play.ball.body.velocity());
        let place = ((play.ball.position().x - paddle.centre.x) / paddle.half.x).clamp(-1.0, 1.0);
        let mirrored = Vector::new(velocity.y, velocity.x).direction();
        let spin = SPIN * self.swing.clamp(-Body::SPEEDS.end(), *Body::SPEEDS.end());
        let lean = mirrored * (1.0 - place.abs()) + WIDEST_RETURN * place + spin;
        play.ball.body.turn_to(upward(
            lean.abs().clamp(NARROWEST_RETURN, FRAC_PI_2 - 1.3 * FLATTEST).copysign(lean),
        ));
        // From the side or from within, it comes out on top.
        play.ball.travel(Vector::new(
            0.0,
            self.seat(place, play.ball.radius()).y - play.ball.position().y,
        ));
        (play.held_at, play.astray) = (self.effects.has(Effect::Sticky).then_some(place), 0);
        events.push(Event::Returned(play.ball.position()));
        self.balls[index] = play;
    }

    /// Where the centre of a ball is that lies on the paddle.
    pub(super) fn seat(&self, place: f32, radius: f32) -> Vector {
        let paddle = self.paddle.body.rect();
        paddle.centre + Vector::new(place * paddle.half.x, -paddle.half.y - radius)
    }
}

/// The direction that leans this far to the right of straight up.
fn upward(lean: f32) -> f32 {
    lean - FRAC_PI_2
}

/// Turns a ball away from all the surfaces that it touches, and keeps it off the horizontal.
fn turn(ball: &mut Ball, normals: &[Vector], scatter: f32) {
    // At a seam a flat side hides its neighbour's corner. Two corners act as one surface.
    let is_flat = |normal: &&Vector| normal.x == 0.0 || normal.y == 0.0;
    let sum = normals.iter().fold(Vector::default(), |sum, &normal| sum + normal);
    if normals.iter().any(|normal| is_flat(&normal)) {
        normals.iter().filter(is_flat).for_each(|&normal| ball.bounce(normal));
    } else if sum.length() > 0.0 {
        ball.bounce(sum * (1.0 / sum.length()));
    }
    let steepened = |direction: f32| {
        let heading = Vector::unit(direction);
        let least = Vector::unit(FLATTEST);
        if heading.y.abs() < least.y {
            Vector::new(least.x.copysign(heading.x), least.y.copysign(heading.y))
        } else {
            heading
        }
    };
    let direction = ball.body.direction();
    let choices = [direction + scatter, direction, -direction].map(steepened);
    let leaves = |heading: &Vector| normals.iter().all(|normal| normal.dot(*heading) > 0.0);
    if let Some(heading) = choices.into_iter().find(leaves) {
        ball.body.turn_to(heading.direction());
    }
}
