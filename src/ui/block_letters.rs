//! The arcade's display type: capitals and digits on a grid of 5 by 7 blocks.

use egui::{Align2, Color32, Mesh, Pos2, Rect, Vec2, vec2};

/// A line for each character: the character, then its seven rows.
const GLYPHS: &str = include_str!("../../resources/block-letters.txt");
const ADVANCE: f32 = 6.0;

/// The size of `text` in blocks.
pub fn size(text: &str) -> Vec2 {
    vec2(text.chars().count() as f32 * ADVANCE - 1.0, 7.0)
}

/// `text` in blocks of `block` points. A character that the type lacks leaves a gap.
pub fn text(text: &str, at: Pos2, anchor: Align2, block: f32, colour: Color32) -> Mesh {
    let corner = anchor.anchor_size(at, size(text) * block).min.round();
    let mut mesh = Mesh::default();
    for (index, character) in text.chars().enumerate() {
        let glyph =
            GLYPHS.lines().find_map(|line| line.strip_prefix(character.to_ascii_uppercase()));
        for (y, row) in glyph.unwrap_or_default().split_whitespace().enumerate() {
            let mut x = index as f32 * ADVANCE;
            for run in row.split('.') {
                if !run.is_empty() {
                    let size = vec2(run.len() as f32, 1.0) * block;
                    mesh.add_colored_rect(
                        Rect::from_min_size(corner + vec2(x, y as f32) * block, size),
                        colour,
                    );
                }
                x += run.len() as f32 + 1.0;
            }
        }
    }
    mesh
}
