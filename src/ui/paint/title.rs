//! A game's title picture, and the large letters that it shares with the endings.

use egui::{Align2, Color32, Direction, Pos2, Rect, Shape, Vec2, pos2};

use super::block_letters;
use super::canvas::Canvas;

/// Where the button of a title or an ending stands.
pub const BUTTON_Y: f32 = 318.0;

/// The game's name and what it is about, over whatever is on the canvas.
pub fn draw(canvas: &Canvas, name: &str, tagline: &str) {
    let x = canvas.view.center().x;
    band(canvas, 110.0, 290.0, canvas.palette.deep.gamma_multiply(0.66));
    headline(canvas, pos2(x, 182.0), 10.0, canvas.palette.accent, name);
    canvas.text(pos2(x, 232.0), Align2::CENTER_TOP, 18.0, canvas.palette.text, tagline);
}

/// A stripe across the canvas that fades out at its top and its bottom.
pub fn band(canvas: &Canvas, top: f32, bottom: f32, colour: Color32) {
    const FADE: f32 = 50.0;
    let between = |top, bottom| Rect::from_x_y_ranges(canvas.view.x_range(), top..=bottom);
    let clear = Color32::TRANSPARENT;
    canvas.add(Shape::gradient_rect(between(top, top + FADE), Direction::TopDown, [clear, colour]));
    canvas.fill(between(top + FADE, bottom - FADE / 2.0), colour);
    canvas.add(Shape::gradient_rect(
        between(bottom - FADE / 2.0, bottom + FADE / 2.0),
        Direction::TopDown,
        [colour, clear],
    ));
}

/// Block letters that stand out of the canvas, white at the top. They shrink if they must.
pub fn headline(canvas: &Canvas, centre: Pos2, largest_block: f32, colour: Color32, text: &str) {
    let fitting = (canvas.view.width() - 44.0) / block_letters::size(text).x;
    let block = canvas.snapped(largest_block.min(fitting));
    let rect = Rect::from_center_size(centre, block_letters::size(text) * block);
    let corner = canvas.snap(rect.min);
    let depth = Vec2::splat(canvas.snapped(block / 4.0));
    for (layer, darkness) in [(3.0, 0.9), (2.0, 0.62), (1.0, 0.5)] {
        let side = colour.lerp_to_gamma(Color32::BLACK, darkness);
        canvas.add(block_letters::text(text, corner + depth * layer, block, side));
    }
    let mut face = block_letters::text(text, corner, block, colour);
    for vertex in &mut face.vertices {
        let height = ((rect.bottom() - vertex.pos.y) / rect.height()).clamp(0.0, 1.0);
        vertex.color = colour.lerp_to_gamma(Color32::WHITE, 0.85 * height);
    }
    canvas.add(face);
}
