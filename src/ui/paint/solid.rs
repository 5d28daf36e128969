//! Things that look like objects: rounded boxes and balls with light, gloss and a shadow.

use egui::{Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureOptions, Vec2, pos2, vec2};

use super::canvas::Canvas;
use super::texture::{self, smooth};

/// Room around the body for its shadow's blur, in the field's units.
const MARGIN: f32 = 5.0;
const SHADOW_OFFSET: Vec2 = vec2(3.0, 4.5);
/// Toward the light, and halfway between that and the eye. Both have a length of 1.
const LIGHT: [f32; 3] = [-0.38, -0.62, 0.686];
const HALFWAY: [f32; 3] = [-0.207, -0.338, 0.918];

/// A box whose edges curve down. With a corner and a bevel of half its size, it is a ball.
#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub size: Vec2,
    pub corner: f32,
    pub bevel: f32,
}

/// The three pictures of a solid, which lie one under another in its texture.
#[derive(Clone, Copy)]
enum Layer {
    Shadow,
    /// In greys, to be tinted.
    Body,
    Gloss,
}

const LAYERS: [Layer; 3] = [Layer::Shadow, Layer::Body, Layer::Gloss];

impl Solid {
    pub const fn ball(radius: f32) -> Self {
        Self { size: Vec2::splat(radius * 2.0), corner: radius, bevel: radius }
    }

    pub fn capsule(size: Vec2) -> Self {
        Self { size, corner: size.min_elem() / 2.0, bevel: size.min_elem() / 2.0 }
    }

    pub fn draw(self, canvas: &Canvas, centre: Pos2, colour: Color32) {
        let mut batch = self.batch(canvas.ctx(), canvas.pixels_per_unit());
        batch.add(centre, Vec2::splat(1.0), colour);
        canvas.add(batch.finish());
    }

    /// For drawing many at once, with all the shadows under all the bodies.
    pub fn batch(self, ctx: &Context, pixels_per_unit: f32) -> Batch {
        let area = Rect::from_center_size(Pos2::ZERO, self.size).expand(MARGIN);
        let [width, height] = texture::pixel_size(area.size(), pixels_per_unit);
        let key = (
            [width, height],
            [self.size.x, self.size.y, self.corner, self.bevel].map(f32::to_bits),
        );
        let texture = texture::cached(ctx, key, TextureOptions::LINEAR, || {
            let picture = |layer| {
                texture::render(area, [width, height], |at| self.colour(layer, at, pixels_per_unit))
            };
            let pixels =
                LAYERS.into_iter().flat_map(|layer| picture(layer).pixels().to_vec()).collect();
            ColorImage::new([width, height * LAYERS.len()], pixels)
        });
        Batch {
            size: area.size(),
            shadows: Mesh::with_texture(texture),
            bodies: Mesh::with_texture(texture),
        }
    }

    /// Its colour at a point, with the shadow and the gloss.
    pub fn tinted(self, at: Pos2, pixels_per_unit: f32, tint: Color32) -> Color32 {
        let layer = |layer, at| self.colour(layer, at, pixels_per_unit);
        let shadow = layer(Layer::Shadow, at - SHADOW_OFFSET);
        shadow.blend(layer(Layer::Body, at) * tint).blend(layer(Layer::Gloss, at))
    }

    /// How far `at` lies inside the outline; less than 0 outside it.
    fn depth(self, at: Pos2) -> f32 {
        let past_corner = at.to_vec2().abs() - self.size / 2.0 + Vec2::splat(self.corner);
        self.corner - past_corner.max(Vec2::ZERO).length() - past_corner.max_elem().min(0.0)
    }

    /// ```text
    /// the surface is flat in the middle, and over the bevel it curves down like a circle
    /// the body is as bright as the surface faces the light
    /// the gloss is where it mirrors the light, and a sheen over its upper half
    /// ```
    fn colour(self, layer: Layer, at: Pos2, pixels_per_unit: f32) -> Color32 {
        let depth = self.depth(at);
        let coverage = (depth * pixels_per_unit + 0.5).clamp(0.0, 1.0);
        let outward = vec2(
            depth - self.depth(at + vec2(0.05, 0.0)),
            depth - self.depth(at + vec2(0.0, 0.05)),
        );
        let slope = outward.normalized() * (1.0 - depth / self.bevel).clamp(0.0, 1.0);
        let rise = (1.0 - slope.length_sq()).max(0.0).sqrt();
        let facing = |[x, y, z]: [f32; 3]| (slope.x * x + slope.y * y + rise * z).max(0.0);
        match layer {
            Layer::Shadow => Color32::BLACK.gamma_multiply(0.5 * smooth((depth + 3.5) / 6.0)),
            Layer::Body => {
                let brightness = (0.56 + 0.58 * facing(LIGHT) - 0.14 * at.y / self.size.y).min(1.0);
                Color32::from_gray((255.0 * brightness) as u8).gamma_multiply(coverage)
            }
            Layer::Gloss => {
                let sheen = 0.17 * smooth(-6.0 * at.y / self.size.y);
                Color32::WHITE
                    .gamma_multiply(coverage * (0.8 * facing(HALFWAY).powi(46) + sheen).min(1.0))
            }
        }
    }
}

pub struct Batch {
    size: Vec2,
    shadows: Mesh,
    bodies: Mesh,
}

impl Batch {
    /// `stretch` squashes it for a moment; 1 by 1 is its own size.
    pub fn add(&mut self, centre: Pos2, stretch: Vec2, colour: Color32) {
        let rect = Rect::from_center_size(centre, self.size * stretch);
        let faded_white = Color32::from_white_alpha(colour.a());
        self.shadows.add_rect_with_uv(
            rect.translate(SHADOW_OFFSET),
            Layer::Shadow.part(),
            faded_white,
        );
        self.bodies.add_rect_with_uv(rect, Layer::Body.part(), colour);
        self.bodies.add_rect_with_uv(rect, Layer::Gloss.part(), faded_white);
    }

    pub fn finish(mut self) -> Mesh {
        self.shadows.append(self.bodies);
        self.shadows
    }
}

impl Layer {
    fn part(self) -> Rect {
        let height = 1.0 / LAYERS.len() as f32;
        Rect::from_min_size(pos2(0.0, f32::from(self as u8) * height), vec2(1.0, height))
    }
}
