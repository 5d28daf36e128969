//! The arcade's display type, on a grid of 5 by 7 blocks, and its icons, on one of 9 by 9.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};

/// Each has a line for a picture: its character or name, and then its rows.
const LETTERS: &str = include_str!("../../../resources/block-letters.txt");
const ICONS: &str = include_str!("../../../resources/icons.txt");
const ADVANCE: f32 = 6.0;
/// An icon's width and height in blocks.
pub const ICON: f32 = 9.0;

static STROKES: LazyLock<BTreeMap<&str, Vec<Rect>>> = LazyLock::new(|| {
    let pictures = LETTERS.lines().chain(ICONS.lines()).filter_map(|line| line.split_once(' '));
    pictures.map(|(name, rows)| (name, strokes(rows))).collect()
});

/// The size of `text` in blocks.
pub fn size(text: &str) -> Vec2 {
    vec2(text.chars().count() as f32 * ADVANCE - 1.0, 7.0)
}

/// `text` in blocks of this size. A character that the type lacks leaves a gap.
pub fn text(text: &str, corner: Pos2, block: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, character) in text.to_ascii_uppercase().chars().enumerate() {
        let corner = corner + vec2(index as f32 * ADVANCE * block, 0.0);
        add(&mut mesh, character.encode_utf8(&mut [0; 4]), corner, block, colour);
    }
    mesh
}

pub fn icon(name: &str, corner: Pos2, block: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    add(&mut mesh, name, corner, block, colour);
    mesh
}

fn add(mesh: &mut Mesh, name: &str, corner: Pos2, block: f32, colour: Color32) {
    debug_assert!(name == " " || STROKES.contains_key(name), "there is no picture of {name:?}");
    for &stroke in STROKES.get(name).into_iter().flatten() {
        mesh.add_colored_rect((stroke * block).translate(corner.to_vec2()), colour);
    }
}

/// A picture as rectangles, in blocks. A run of blocks joins an equal run right above it.
fn strokes(rows: &str) -> Vec<Rect> {
    let mut strokes: Vec<Rect> = Vec::new();
    for (y, row) in rows.split(' ').enumerate() {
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
    fn the_strokes_of_every_picture_cover_each_of_its_blocks_once() {
        for line in LETTERS.lines().chain(ICONS.lines()) {
            let (name, rows) = line.split_once(' ').unwrap();
            for (y, row) in rows.split(' ').enumerate() {
                for (x, block) in row.chars().enumerate() {
                    let centre = pos2(x as f32 + 0.5, y as f32 + 0.5);
                    let layers =
                        STROKES[name].iter().filter(|stroke| stroke.contains(centre)).count();
                    assert_eq!(layers, usize::from(block == '#'), "{name} at {x}, {y}");
                }
            }
        }
        assert_eq!(STROKES["L"].len(), 2);
    }
}
