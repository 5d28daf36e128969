//! The arcade's display type: capitals and digits on a grid of 5 by 7 blocks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};

/// A line for each character: the character, then its seven rows.
const GLYPHS: &str = include_str!("../../../resources/block-letters.txt");
const ADVANCE: f32 = 6.0;

static STROKES: LazyLock<BTreeMap<char, Vec<Rect>>> = LazyLock::new(|| {
    let glyph = |line: &str| Some((line.chars().next()?, strokes(line.split_whitespace().skip(1))));
    GLYPHS.lines().filter_map(glyph).collect()
});

/// The size of `text` in blocks.
pub fn size(text: &str) -> Vec2 {
    vec2(text.chars().count() as f32 * ADVANCE - 1.0, 7.0)
}

/// `text` in blocks of `block` points. A character that the type lacks leaves a gap.
pub fn text(text: &str, at: Pos2, anchor: Align2, block: f32, colour: Color32) -> Mesh {
    let corner = anchor.anchor_size(at, size(text) * block).min.round();
    let mut mesh = Mesh::default();
    for (index, character) in text.chars().enumerate() {
        let corner = corner + vec2(index as f32 * ADVANCE * block, 0.0);
        for &stroke in STROKES.get(&character.to_ascii_uppercase()).into_iter().flatten() {
            mesh.add_colored_rect((stroke * block).translate(corner.to_vec2()), colour);
        }
    }
    mesh
}

/// A character as rectangles, in blocks. A run of blocks joins an equal run right above it.
fn strokes<'a>(rows: impl Iterator<Item = &'a str>) -> Vec<Rect> {
    let mut strokes: Vec<Rect> = Vec::new();
    for (y, row) in rows.enumerate() {
        let mut x = 0.0;
        for length in row.split('.').map(|run| run.len() as f32) {
            let run = Rect::from_min_size(pos2(x, y as f32), vec2(length, 1.0));
            let is_above =
                |other: &&mut Rect| other.x_range() == run.x_range() && other.bottom() == run.top();
            match strokes.iter_mut().find(is_above) {
                Some(above) => *above |= run,
                None if length > 0.0 => strokes.push(run),
                None => {}
            }
            x += length + 1.0;
        }
    }
    strokes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strokes_of_every_character_cover_each_of_its_blocks_once() {
        for line in GLYPHS.lines() {
            let (character, rows) = line.split_once(' ').unwrap();
            let strokes = &STROKES[&character.parse().unwrap()];
            for (y, row) in rows.split(' ').enumerate() {
                for (x, block) in row.chars().enumerate() {
                    let centre = pos2(x as f32 + 0.5, y as f32 + 0.5);
                    let layers = strokes.iter().filter(|stroke| stroke.contains(centre)).count();
                    assert_eq!(layers, usize::from(block == '#'), "{character} at {x}, {y}");
                }
            }
        }
        assert_eq!(STROKES[&'L'].len(), 2);
    }
}
