//! The arcade's display type, on a grid of 5 by 7 blocks, and its icons, on one of 9 by 9.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Each has a line for a picture: its character or name, and then its rows.
const LETTERS: &str = include_str!("../../../resources/block-letters.txt");
const ICONS: &str = include_str!("../../../resources/icons.txt");
const ADVANCE: f32 = 6.0;
/// The picture of an accent begins this many blocks above its letter.
const ACCENT_RISE: f32 = 3.0;
/// An icon's width and height in blocks.
pub const ICON: f32 = 9.0;

static STROKES: LazyLock<BTreeMap<&str, Vec<Rect>>> = LazyLock::new(|| {
    let pictures = LETTERS.lines().chain(ICONS.lines()).filter_map(|line| line.split_once(' '));
    pictures.map(|(name, rows)| (name, strokes(rows))).collect()
});

/// The size of `text` in blocks.
pub fn size(text: &str) -> Vec2 {
    vec2(capitals(text).count() as f32 * ADVANCE - 1.0, 7.0)
}

/// `text` in capitals, each as a letter and the accents over or under it.
fn capitals(text: &str) -> impl Iterator<Item = Vec<String>> {
    let capitals = text.chars().flat_map(char::to_uppercase).filter(|it| !is_combining_mark(*it));
    capitals.map(|capital| capital.nfd().map(String::from).collect())
}

/// `text` in blocks of this size. A character that the type lacks leaves a gap.
pub fn text(text: &str, corner: Pos2, block: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, parts) in capitals(text).enumerate() {
        let corner = corner + vec2(index as f32 * ADVANCE * block, 0.0);
        for (place, name) in parts.iter().enumerate() {
            let rise = if place == 0 { 0.0 } else { ACCENT_RISE * block };
            add(&mut mesh, name, corner - vec2(0.0, rise), block, colour);
        }
    }
    mesh
}

pub fn icon(name: &str, corner: Pos2, block: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    add(&mut mesh, name, corner, block, colour);
    mesh
}

fn add(mesh: &mut Mesh, name: &str, corner: Pos2, block: f32, colour: Color32) {
    debug_assert!(
        name.trim().is_empty() || STROKES.contains_key(name),
        "there is no picture of {name:?}"
    );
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
    fn the_type_has_every_letter_of_every_language() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/resources/languages");
        for language in crate::language::Language::all().filter(|it| it.code != "en") {
            let catalogue = std::fs::read_to_string(format!("{folder}/{language}.po")).unwrap();
            let letters: String = catalogue.chars().filter(|it| it.is_alphabetic()).collect();
            let lacking = capitals(&letters).flatten().find(|name| !STROKES.contains_key(&**name));
            assert_eq!(lacking, None, "{language}");
        }
    }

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
