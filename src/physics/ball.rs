use super::sweep::{self, Contact, Rect};
use super::{Body, HEIGHT, STRIDE, Vector, WIDTH};

/// A round [`Body`] that flies straight and bounces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub(crate) body: Body,
}

impl Ball {
    pub(crate) fn new(position: Vector, radius: f32) -> Self {
        Self { body: Body::clamped(position, radius * 2.0, radius * 2.0) }
    }

    /// Its place, motion and size.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Half its width.
    pub fn radius(&self) -> f32 {
        self.body.width() / 2.0
    }

    pub(crate) fn position(&self) -> Vector {
        self.body.position()
    }

    pub(crate) fn set_velocity(&mut self, velocity: Vector) {
        self.body.turn_to(velocity.direction());
        self.body.set_speed(velocity.length());
    }

    /// How far the ball moves in one step, if it meets nothing.
    pub(crate) fn stride(&self) -> Vector {
        self.body.velocity() * STRIDE
    }

    /// Moves by `path`, but not past an edge of the field.
    pub(crate) fn travel(&mut self, path: Vector) {
        let to = self.position() + path;
        let radius = self.radius();
        let x = to.x.clamp(radius, WIDTH - radius);
        let y = to.y.clamp(radius, HEIGHT - radius);
        self.body.move_to(Vector::new(x, y));
    }

    /// Where on `path` it first touches `rect`.
    pub(crate) fn meets(&self, path: Vector, rect: Rect) -> Option<Contact> {
        sweep::circle_to_rect(self.position(), self.radius(), path, rect)
    }

    /// Where on `path` it first touches an edge of the field.
    pub(crate) fn meets_edge(&self, path: Vector) -> Option<Contact> {
        sweep::circle_to_edge(self.position(), self.radius(), path)
    }

    /// Mirrors its direction in a surface that faces `normal`, unless it is leaving already.
    pub(crate) fn bounce(&mut self, normal: Vector) {
        let heading = Vector::unit(self.body.direction());
        let into = heading.dot(normal);
        if into < 0.0 {
            self.body.turn_to((heading - normal * (2.0 * into)).direction());
        }
    }
}
