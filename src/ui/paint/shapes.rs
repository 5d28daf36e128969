//! Things with a body that draw themselves on the canvas.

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
        painter.circle_filled(centre, radius + HALO, self.colour.gamma_multiply(0.18));
        painter.circle_filled(centre, radius, self.colour.lerp_to_gamma(Color32::WHITE, 0.5));
        painter.circle_filled(centre - Vec2::splat(radius * 0.25), radius * 0.5, Color32::WHITE);
    }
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
        let rect = self.rect(painter);
        let halo = self.colour.gamma_multiply(0.14 + 0.3 * self.flash);
        painter.rect_filled(rect.expand(HALO + 4.0 * self.flash), 6, halo);
        painter.rect_filled(rect, 3, self.colour.lerp_to_gamma(Color32::WHITE, self.flash));
        // Three grooves mark the middle, where the ball is not bent.
        let along = if rect.width() > rect.height() { Vec2::X } else { Vec2::Y };
        let groove = along * 2.0 + along.yx() * (rect.size().min_elem() - 6.0);
        for offset in [-5.0, 0.0, 5.0] {
            let groove = Rect::from_center_size(rect.center() + along * offset, groove);
            painter.rect_filled(groove, 0, Color32::from_black_alpha(120));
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
