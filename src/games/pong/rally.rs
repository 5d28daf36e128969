//! The flight of the ball, from the serve to the point.

use std::ops::Range;

use rand::RngExt;

use super::{Event, Pong, Side};
use crate::physics::{CENTRE, Vector};

const SERVE_SPEED_X: Range<f32> = 3.6..4.8;
const SERVE_SPEED_Y: Range<f32> = 0.8..2.8;
/// A return multiplies the speed by this: mostly faster, so that a rally builds.
const SPEED_CHANGE: Range<f32> = 0.94..1.2;
const SLOWEST_RETURN: f32 = 4.5;
/// A flatter ball would slide along a wall, and a steeper one would hardly cross the field.
pub(super) const FLATTEST: f32 = 6_f32.to_radians();
pub(super) const STEEPEST: f32 = 52_f32.to_radians();
/// How far the very end of a paddle bends the ball.
const BEND: f32 = 24_f32.to_radians();
/// A wall, a paddle and an edge are the most that one step can reach.
const MOST_CONTACTS: usize = 4;

impl Pong {
    pub(super) fn serve(&mut self) {
        let mut draw = |speeds: Range<f32>| {
            let speed = self.rng.random_range(speeds);
            if self.rng.random() { speed } else { -speed }
        };
        let velocity = Vector::new(draw(SERVE_SPEED_X), draw(SERVE_SPEED_Y));
        self.ball.body.jump_to(CENTRE);
        self.ball.set_velocity(velocity);
        self.hold_ball_back();
    }

    fn hold_ball_back(&mut self) {
        if let Some(computer) = &self.computers.right {
            self.ball.body.set_speed(self.ball.body.speed().min(computer.style.top_speed));
        }
    }

    /// Moves the ball through one step.
    ///
    /// ```text
    /// while some of the step is left:
    ///     find what the ball touches first: the paddle ahead of it, or an edge
    ///     nothing:        go the whole way, and finish
    ///     the paddle:     go there and be returned
    ///     top or bottom:  go there and bounce
    ///     left or right:  go there and stop; the other side gains a point
    /// if a paddle has moved onto the ball, separate them
    /// ```
    pub(super) fn move_ball(&mut self, events: &mut Vec<Event>) {
        let mut time_left = 1.0;
        for _ in 0..MOST_CONTACTS {
            let side = self.receiver();
            let path = self.ball.stride() * time_left;
            let edge = self.ball.meets_edge(path);
            let paddle = self.ball.meets(path, self.paddles[side].body.rect());
            let paddle = paddle.filter(|paddle| edge.is_none_or(|edge| paddle.time <= edge.time));
            let Some(contact) = paddle.or(edge) else {
                self.ball.travel(path);
                break;
            };
            self.ball.travel(path * contact.time);
            time_left *= 1.0 - contact.time;
            if paddle.is_some() {
                self.return_ball(side, events);
            } else if contact.normal.x == 0.0 {
                self.ball.bounce(contact.normal);
                events.push(Event::Wall(self.ball.position()));
            } else {
                self.ball.body.set_speed(0.0);
                let scorer = side.other();
                self.points[scorer] = self.points[scorer].saturating_add(1);
                events.push(Event::Point(scorer, self.ball.position()));
                return;
            }
        }
        for side in Side::BOTH {
            self.separate_from_paddle(side, events);
        }
    }

    /// The side that the ball is flying to.
    fn receiver(&self) -> Side {
        if self.ball.body.velocity().x < 0.0 { Side::Left } else { Side::Right }
    }

    /// Sends the ball back from the paddle of `side`.
    ///
    /// ```text
    /// mirror the ball, and bend its path by how far from the paddle's centre it hit
    /// keep the angle between FLATTEST and STEEPEST
    /// change the speed at random
    /// ```
    fn return_ball(&mut self, side: Side, events: &mut Vec<Event>) {
        let paddle = self.paddles[side].body.rect();
        let velocity = self.ball.body.velocity();
        let off_centre = (self.ball.position().y - paddle.centre.y) / paddle.half.y;
        let mirrored = Vector::new(velocity.x.abs(), velocity.y).direction();
        let bent = mirrored + BEND * off_centre.clamp(-1.0, 1.0);
        // From a corner or an end, the only way that is clear of the paddle is outward.
        let slope = if off_centre.abs() > 1.0 { off_centre } else { bent };
        let heading = Vector::unit(bent.abs().clamp(FLATTEST, STEEPEST).copysign(slope));
        let speed = self.ball.body.speed() * self.rng.random_range(SPEED_CHANGE);
        let heading = Vector::new(heading.x * side.facing(), heading.y);
        let speed = self.count_return(side, speed.max(SLOWEST_RETURN));
        self.ball.set_velocity(heading * speed);
        self.hold_ball_back();
        self.figures.fastest_return = self.figures.fastest_return.max(self.ball.body.speed());
        events.push(Event::Returned(side, self.ball.position()));
    }

    /// The end of a paddle pushes the ball away, or gives way if the ball is against a wall.
    fn separate_from_paddle(&mut self, side: Side, events: &mut Vec<Event>) {
        let paddle = self.paddles[side].body.rect();
        let ball = self.ball.position();
        let radius = self.ball.radius();
        let gap = paddle.gap_to(ball);
        if gap.y == 0.0 || gap.length() >= radius {
            return;
        }
        let outward = Vector::new(0.0, gap.y.signum());
        let depth = (radius * radius - gap.x * gap.x).sqrt() - gap.y.abs();
        self.ball.travel(outward * depth);
        let blocked = depth - (self.ball.position().y - ball.y).abs();
        self.paddles[side].slide_to(paddle.centre.y - outward.y * blocked);
        if self.receiver() == side {
            self.return_ball(side, events);
        }
        self.ball.bounce(outward);
    }
}
