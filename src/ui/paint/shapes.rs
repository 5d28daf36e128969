//! Things with a body that draw themselves on the canvas.

use std::time::Duration;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Vec2, vec2};

use super::canvas::{Canvas, point};
use super::clock::Clock;
use super::solid::Solid;
use super::{block_letters, texture};
use crate::physics::Body;
use crate::platform::Instant;

const TRAIL: Duration = Duration::from_millis(190);
/// No ball flies this far in a frame: it has been put somewhere new.
const JUMP: f32 = 50.0;

pub trait Shape {
    fn body(&self) -> &Body;

    fn draw(&self, canvas: &Canvas);

    fn rect(&self) -> Rect {
        Rect::from_center_size(
            point(self.body().position()),
            vec2(self.body().width(), self.body().height()),
        )
    }
}

pub struct Ball<'a> {
    pub body: Body,
    pub colour: Color32,
    /// Where it has just been, oldest first.
    pub trail: &'a [Pos2],
}

impl Shape for Ball<'_> {
    fn body(&self) -> &Body {
        &self.body
    }

    fn draw(&self, canvas: &Canvas) {
        let rect = self.rect();
        let radius = rect.width() / 2.0;
        let path = [self.trail, &[rect.center()]].concat();
        canvas.add(ribbon(&path, radius * 0.9, self.colour.gamma_multiply(0.6)));
        glow(canvas, rect.expand(radius * 2.2), self.colour.gamma_multiply(0.45));
        Solid::ball(radius).draw(
            canvas,
            rect.center(),
            self.colour.lerp_to_gamma(Color32::WHITE, 0.85),
        );
    }
}

/// A soft light that fills `rect`.
pub fn glow(canvas: &Canvas, rect: Rect, colour: Color32) {
    canvas.add(texture::quad(texture::spot(canvas.ctx()), rect, colour));
}

/// A band along `path` that widens and brightens toward its end, and fades at both edges.
fn ribbon(path: &[Pos2], half_width: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, pair) in (0_u32..).zip(path.windows(2)) {
        let strength = (index + 1) as f32 / (path.len() - 1) as f32;
        let across = (pair[1] - pair[0]).normalized().rot90() * half_width * (0.4 + strength);
        mesh.colored_vertex(pair[1] - across, Color32::TRANSPARENT);
        mesh.colored_vertex(pair[1], colour.gamma_multiply(strength));
        mesh.colored_vertex(pair[1] + across, Color32::TRANSPARENT);
        if index > 0 {
            // Each side of the middle line is joined to the three vertices before.
            for vertex in [index * 3, index * 3 + 1] {
                mesh.add_triangle(vertex - 3, vertex - 2, vertex);
                mesh.add_triangle(vertex - 2, vertex + 1, vertex);
            }
        }
    }
    mesh
}

/// Where a ball has been in the last moments.
#[derive(Default)]
pub struct Trail {
    times: Vec<Instant>,
    places: Vec<Pos2>,
}

impl Trail {
    /// Notes where the ball is now, and gives the earlier places, oldest first.
    pub fn follow(&mut self, clock: &Clock, place: Pos2) -> &[Pos2] {
        let has_jumped = self.places.last().is_some_and(|last| last.distance(place) > JUMP);
        let is_old =
            |&time: &Instant| has_jumped || clock.reduced_motion || clock.now - time > TRAIL;
        // The last place stays, so that a ball at rest leaves no trail and needs no more frames.
        let keep = usize::from(self.places.last() == Some(&place));
        let old = self.times.partition_point(is_old).min(self.times.len() - keep);
        self.times.drain(..old);
        self.places.drain(..old);
        if self.places.last() != Some(&place) {
            self.times.push(clock.now);
            self.places.push(place);
        }
        if self.places.len() > 1 {
            clock.animate();
        }
        &self.places[..self.places.len() - 1]
    }
}

pub struct Paddle {
    pub body: Body,
    pub colour: Color32,
    /// From 1 at a hit down to 0.
    pub squash: f32,
}

impl Shape for Paddle {
    fn body(&self) -> &Body {
        &self.body
    }

    /// A steel bar with a coloured grip, whose ends mark where the ball begins to bend.
    fn draw(&self, canvas: &Canvas) {
        let rect = self.rect();
        let along = if rect.width() > rect.height() { Vec2::X } else { Vec2::Y };
        let stretch = Vec2::splat(1.0) + (along * 0.14 - along.yx() * 0.35) * self.squash;
        let opacity = f32::from(self.colour.a()) / 255.0;
        glow(
            canvas,
            rect.expand2(along * 22.0 + along.yx() * 16.0),
            self.colour.gamma_multiply(0.3 + 0.5 * self.squash),
        );
        let grip =
            Solid { corner: 2.5, ..Solid::capsule(rect.size() - along * rect.size() * 0.36) };
        let steel = Color32::from_rgb(226, 232, 248).gamma_multiply(opacity);
        for (solid, colour) in [(Solid::capsule(rect.size()), steel), (grip, self.colour)] {
            let mut batch = solid.batch(canvas.ctx(), canvas.pixels_per_unit());
            batch.add(rect.center(), stretch, colour);
            canvas.add(batch.finish());
        }
    }
}

/// A number in block digits, as large as fits its body.
pub struct ScoreDisplay {
    pub body: Body,
    pub points: u32,
    pub colour: Color32,
}

impl Shape for ScoreDisplay {
    fn body(&self) -> &Body {
        &self.body
    }

    fn draw(&self, canvas: &Canvas) {
        let digits = self.points.to_string();
        // Half a block is left for the shadow.
        let block = (self.rect().size() / (block_letters::size(&digits) + Vec2::splat(1.0)))
            .min_elem()
            .floor();
        canvas.blocks(self.rect().center(), Align2::CENTER_CENTER, block, self.colour, &digits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::Vector;
    use crate::ui::paint::{FIELD, Viewport};

    /// What `shape` covers on a canvas of twice the size, whose corner is at (10, 20).
    fn covered(shape: &dyn Shape) -> Rect {
        let viewport = Viewport { rect: (FIELD * 2.0).translate(vec2(10.0, 20.0)), view: FIELD };
        let mut bounds = Rect::NOTHING;
        egui::__run_test_ui(|ui| {
            let clock = Clock::new(Instant::now(), false);
            shape.draw(&Canvas::new(ui, viewport, &clock, ""));
            ui.painter().for_each_shape(|drawn| {
                if drawn.clip_rect == viewport.rect {
                    bounds |= drawn.shape.visual_bounding_rect();
                }
            });
        });
        bounds
    }

    fn body(width: f32, height: f32) -> Body {
        Body::new(Vector::new(100.0, 100.0), width, height).unwrap()
    }

    #[test]
    fn ball_and_paddle_are_drawn_around_their_bodies_at_the_canvas_scale() {
        let colour = Color32::RED;
        let ball = covered(&Ball { body: body(10.0, 10.0), colour, trail: &[] });
        let paddle = covered(&Paddle { body: body(12.0, 68.0), colour, squash: 0.0 });
        let around =
            |width, height| Rect::from_center_size(Pos2::new(210.0, 220.0), vec2(width, height));
        assert_eq!([ball, paddle], [around(64.0, 64.0), around(88.0, 224.0)]);
    }

    #[test]
    fn a_score_of_any_length_fits_its_body() {
        for points in [0, 88, 12_345, u32::MAX] {
            let drawn =
                covered(&ScoreDisplay { body: body(200.0, 56.0), points, colour: Color32::RED });
            let room = Rect::from_center_size(Pos2::new(210.0, 220.0), vec2(400.0, 112.0));
            assert!(room.contains_rect(drawn) && drawn.height() >= 42.0, "{points}: {drawn:?}");
        }
    }
}
