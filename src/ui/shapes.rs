//! Things with a body that draw themselves on the canvas.

use std::f32::consts::TAU;

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};

use super::block_letters;
use super::canvas::OnField;
use crate::physics::{Body, Vector};

/// How far the glow of a ball or a paddle reaches past its body.
const HALO: f32 = 3.0;

pub trait Shape {
    fn body(&self) -> &Body;

    /// `painter` is clipped to the canvas.
    fn draw(&self, painter: &Painter);

    fn rect(&self, painter: &Painter) -> Rect {
        painter.rect_of(self.body())
    }
}

pub struct Ball<'a> {
    pub body: Body,
    pub colour: Color32,
    /// Where it has just been, oldest first.
    pub trail: &'a [Vector],
}

impl Shape for Ball<'_> {
    fn body(&self) -> &Body {
        &self.body
    }

    fn draw(&self, painter: &Painter) {
        let (centre, radius) = (self.rect(painter).center(), self.body.width() / 2.0);
        let path: Vec<Pos2> =
            self.trail.iter().map(|&place| painter.at(place)).chain([centre]).collect();
        painter.add(ribbon(&path, radius * 0.9, self.colour.gamma_multiply(0.55)));
        let half_pixel = 0.5 / painter.pixels_per_point();
        let rings = [
            (radius - half_pixel, self.colour.lerp_to_gamma(Color32::WHITE, 0.5)),
            (radius + half_pixel, self.colour.gamma_multiply(0.35)),
            (radius + HALO, Color32::TRANSPARENT),
        ];
        painter.add(disc(centre, centre - Vec2::splat(radius * 0.3), rings));
    }
}

/// An empty mesh that need not grow to take this many triangles.
fn mesh_for(triangles: usize) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.reserve_triangles(triangles);
    mesh.reserve_vertices(triangles * 2);
    mesh
}

/// Fills the space between two rows of three vertices, each given by its first.
fn join(mesh: &mut Mesh, this: u32, next: u32) {
    for (this, next) in [(this, next), (this + 1, next + 1)] {
        mesh.add_triangle(this, this + 1, next);
        mesh.add_triangle(this + 1, next + 1, next);
    }
}

/// White at `gleam`, and from there through the colour of each ring, which is given with its radius.
/// One such mesh has a third of the triangles of a circle for each ring.
fn disc(centre: Pos2, gleam: Pos2, rings: [(f32, Color32); 3]) -> Mesh {
    const SPOKES: u32 = 12;
    let mut mesh = mesh_for(SPOKES as usize * 5);
    mesh.colored_vertex(gleam, Color32::WHITE);
    for spoke in 0..SPOKES {
        let way = Vector::unit(TAU * spoke as f32 / SPOKES as f32);
        for (radius, colour) in rings {
            mesh.colored_vertex(centre + vec2(way.x, way.y) * radius, colour);
        }
        let [this, next] = [spoke, (spoke + 1) % SPOKES].map(|spoke| 1 + spoke * 3);
        mesh.add_triangle(0, this, next);
        join(&mut mesh, this, next);
    }
    mesh
}

/// A band along `path` that widens and brightens toward its end, and fades at both edges.
fn ribbon(path: &[Pos2], half_width: f32, colour: Color32) -> Mesh {
    let mut mesh = mesh_for(path.len() * 4);
    for (index, pair) in (0_u32..).zip(path.windows(2)) {
        let strength = (index + 1) as f32 / (path.len() - 1) as f32;
        let across = (pair[1] - pair[0]).normalized().rot90() * half_width * (0.4 + strength);
        mesh.colored_vertex(pair[1] - across, Color32::TRANSPARENT);
        mesh.colored_vertex(pair[1], colour.gamma_multiply(strength));
        mesh.colored_vertex(pair[1] + across, Color32::TRANSPARENT);
        if let Some(last) = (index * 3).checked_sub(3) {
            join(&mut mesh, last, last + 3);
        }
    }
    mesh
}

pub struct Paddle {
    pub body: Body,
    pub colour: Color32,
    /// From 1 at a hit down to 0.
    pub flash: f32,
}

impl Shape for Paddle {
    fn body(&self) -> &Body {
        &self.body
    }

    fn draw(&self, painter: &Painter) {
        let (rect, mut mesh) = (self.rect(painter), mesh_for(14));
        // On whole pixels, blocks need no smoothing.
        let pixels = painter.pixels_per_point();
        let rect = Rect::from_min_size(rect.min.round_to_pixels(pixels), rect.size());
        let halo = self.colour.gamma_multiply(0.14 + 0.3 * self.flash);
        mesh.add_colored_rect(rect.expand(HALO + 4.0 * self.flash), halo);
        // Three blocks make corners in steps.
        let colour = self.colour.lerp_to_gamma(Color32::WHITE, self.flash);
        for inset in [vec2(0.0, 3.0), vec2(1.0, 1.0), vec2(3.0, 0.0)] {
            mesh.add_colored_rect(rect.shrink2(inset), colour);
        }
        // Three grooves mark the middle, where the ball is not bent.
        let along = if rect.width() > rect.height() { Vec2::X } else { Vec2::Y };
        let groove = along * 2.0 + along.yx() * (rect.size().min_elem() - 6.0);
        for offset in [-5.0, 0.0, 5.0] {
            let groove = Rect::from_center_size(rect.center() + along * offset, groove);
            mesh.add_colored_rect(groove, Color32::from_black_alpha(120));
        }
        painter.add(mesh);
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

    fn draw(&self, painter: &Painter) {
        let (digits, rect) = (self.points.to_string(), self.rect(painter));
        let block =
            ((rect.size() - vec2(1.0, 0.0)) / block_letters::size(&digits)).min_elem().floor();
        painter.add(block_letters::text(
            &digits,
            rect.center(),
            Align2::CENTER_CENTER,
            block,
            self.colour,
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What `shape` covers on a canvas whose corner is at (10, 20).
    fn covered(shape: &dyn Shape) -> Rect {
        let canvas = Rect::from_min_size(Pos2::new(10.0, 20.0), vec2(600.0, 400.0));
        let painter = Painter::new(egui::Context::default(), egui::LayerId::background(), canvas);
        shape.draw(&painter);
        let mut bounds = Rect::NOTHING;
        painter.for_each_shape(|drawn| bounds |= drawn.shape.visual_bounding_rect());
        bounds
    }

    fn body(width: f32, height: f32) -> Body {
        Body::new(Vector::new(100.0, 100.0), width, height).unwrap()
    }

    #[test]
    fn ball_and_paddle_are_drawn_on_their_bodies_with_a_thin_halo() {
        let colour = Color32::RED;
        let around =
            |width, height| Rect::from_center_size(Pos2::new(110.0, 120.0), vec2(width, height));
        assert_eq!(
            covered(&Ball { body: body(14.0, 14.0), colour, trail: &[] }),
            around(20.0, 20.0)
        );
        assert_eq!(
            covered(&Paddle { body: body(12.0, 68.0), colour, flash: 0.0 }),
            around(18.0, 74.0)
        );
    }

    #[test]
    fn a_score_of_any_length_fits_its_body() {
        for points in [0, 88, 12_345, u32::MAX] {
            let drawn =
                covered(&ScoreDisplay { body: body(200.0, 56.0), points, colour: Color32::RED });
            let room = Rect::from_center_size(Pos2::new(110.0, 120.0), vec2(200.0, 56.0));
            assert!(room.contains_rect(drawn) && drawn.height() >= 21.0, "{points}: {drawn:?}");
        }
    }
}
