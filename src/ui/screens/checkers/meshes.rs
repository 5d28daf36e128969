//! The three meshes from which the whole board is drawn: a square, a man and a king.

use std::f32::consts::TAU;

use egui::{Vec2, vec2};

use crate::physics::Vector;

const CIRCLE_POINTS: usize = 72;
/// The shade that the shader replaces by a grain.
const WOOD: f32 = -1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Model {
    Square,
    Man,
    King,
}

/// Place (from -1 to 1), outward offset in pixels, and base colour: a shade and an opacity.
pub type Vertex = [f32; 6];

impl Model {
    /// Its triangles, back to front.
    pub fn vertices(self) -> Vec<Vertex> {
        let disc = |radius: f32| outline(move |_| radius);
        let points =
            |points: &[(f32, f32)]| points.iter().map(|&(x, y)| vec2(x, y)).collect::<Vec<_>>();
        let layers = match self {
            Self::Square => {
                vec![(points(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]), WOOD, 0.0)]
            }
            Self::Man => vec![
                (disc(1.0), 0.5, 0.45),
                (disc(0.9), 0.22, 0.14),
                (disc(0.74), 0.36, -0.34),
                (disc(0.66), 0.16, 0.12),
                (disc(0.44), 0.34, -0.5),
                (disc(0.37), 0.16, 0.2),
            ],
            // A king has a scalloped edge and a crown, so that its shape tells it from a man.
            Self::King => {
                let scalloped =
                    |radius: f32| outline(move |angle| radius + 0.07 * libm::cosf(12.0 * angle));
                let crown = [
                    (-0.56, -0.4),
                    (-0.24, -0.1),
                    (0.0, -0.56),
                    (0.24, -0.1),
                    (0.56, -0.4),
                    (0.42, 0.42),
                    (-0.42, 0.42),
                ];
                vec![
                    (scalloped(1.03), 0.75, 0.2),
                    (scalloped(0.93), 0.18, 0.15),
                    (points(&crown), 1.0, 0.0),
                ]
            }
        };
        layers.iter().flat_map(|(outline, shade, slope)| polygon(outline, *shade, *slope)).collect()
    }
}

fn outline(radius: impl Fn(f32) -> f32) -> Vec<Vec2> {
    let point = |angle: f32| Vector::unit(angle) * radius(angle);
    (0..CIRCLE_POINTS)
        .map(|index| point(TAU * index as f32 / CIRCLE_POINTS as f32))
        .map(|at| vec2(at.x, at.y))
        .collect()
}

/// A clockwise outline that can be seen whole from the origin, filled, with a rim that fades
/// over one pixel. The shader gives the rim its width, so edges are smooth at any scale.
fn polygon(outline: &[Vec2], shade: f32, slope: f32) -> Vec<Vertex> {
    let corner = |index: usize, side: f32| {
        let [before, at, after] =
            [outline.len() - 1, 0, 1].map(|offset| outline[(index + offset) % outline.len()]);
        let mean = ((at - before).normalized().rot90() + (after - at).normalized().rot90()) / 2.0;
        let offset = mean / mean.length_sq() * side / 2.0;
        [
            at.x,
            at.y,
            offset.x,
            offset.y,
            shade - slope * (0.85 * at.y + 0.5 * at.x),
            if side < 0.0 { 1.0 } else { 0.0 },
        ]
    };
    let slice = |index: usize| {
        let [inner, outer] = [-1.0, 1.0].map(|side| [corner(index, side), corner(index + 1, side)]);
        [
            [0.0, 0.0, 0.0, 0.0, shade, 1.0],
            inner[0],
            inner[1],
            inner[0],
            outer[0],
            outer[1],
            inner[0],
            outer[1],
            inner[1],
        ]
    };
    (0..outline.len()).flat_map(slice).collect()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_edge_fades_outward() {
        for model in Model::VARIANTS {
            let rim: Vec<Vertex> =
                model.vertices().into_iter().filter(|vertex| vertex[5] == 0.0).collect();
            assert!(
                !rim.is_empty() && rim.iter().all(|v| v[0] * v[2] + v[1] * v[3] > 0.0),
                "{model:?}"
            );
        }
    }
}
