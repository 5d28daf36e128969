//! The ground of each garden, in pixels as large as the sprites'.

use egui::{Color32, Pos2, TextureOptions, vec2};

use crate::ui::paint::texture::{self, hash, noise, smooth};
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD};

/// The side of one pixel of the art, in the field's units.
pub const PIXEL: f32 = 2.0;

/// From spring to winter: shaded and sunlit grass, the path, and what lies scattered about.
const SEASONS: [[u32; 4]; 10] = [
    [0x2f7a45, 0x66b04e, 0xc9ad74, 0xa8e080],
    [0x27735a, 0x4fb070, 0xb8b090, 0xc6f0b0],
    [0x47802f, 0x8cba3f, 0xd6b96e, 0xe0e880],
    [0x1f6a62, 0x3fa384, 0x9fb0a8, 0x9fe8d0],
    [0x5f7d2c, 0xa8ac3c, 0xd9b468, 0xf0dc88],
    [0x6b6e2a, 0xb0963a, 0xb98a58, 0xe08a3c],
    [0x6a552a, 0xa87838, 0x8f8474, 0xd0582c],
    [0x3f4a58, 0x6f7a70, 0x9a8f98, 0xb09ad0],
    [0x3a5f74, 0x74a0a4, 0xa9b4c4, 0xdff2f8],
    [0x2b3f70, 0x5674a8, 0x9aa4d0, 0xe6ecff],
];

/// `garden` counts from 1.
pub fn draw(canvas: &Canvas, garden: u8) {
    if canvas.palette.is_high_contrast() {
        return canvas.fill(FIELD, canvas.palette.deep);
    }
    let picture = texture::cached(canvas.ctx(), ("lawn", garden), TextureOptions::NEAREST, || {
        texture::render(FIELD, texture::pixel_size(FIELD.size(), 1.0 / PIXEL), |at| {
            ground(garden, at)
        })
    });
    canvas.add(texture::quad(picture, FIELD, Color32::WHITE));
}

/// ```text
/// grass in a few shades, in patches of sun, with tufts and fallen petals or leaves
/// a gravel path that winds from side to side, and lies a little lower than the grass
/// the shade of unseen trees along the edges
/// ```
fn ground(garden: u8, at: Pos2) -> Color32 {
    let [shaded, sunlit, gravel, litter] =
        SEASONS[usize::from(garden - 1) % SEASONS.len()].map(rgb);
    let far = at + vec2(900.0, 700.0) * f32::from(garden);
    let (column, row) = ((far.x / PIXEL) as i32, (far.y / PIXEL) as i32);
    let speck = hash(column, row);
    let sun = 0.65 * noise(far.x / 130.0, far.y / 90.0)
        + 0.3 * noise(far.x / 34.0, far.y / 24.0)
        + 0.09 * speck;
    let mut colour = shaded.lerp_to_gamma(sunlit, (sun * 6.0).floor() / 6.0);
    // A tuft is two pixels high, with a lit tip.
    let is_tuft = |row| hash(column, row) < 0.012;
    if is_tuft(row) || is_tuft(row + 1) {
        colour = colour.lerp_to_gamma(Color32::BLACK, 0.2);
    } else if is_tuft(row + 2) || speck > 0.997 {
        colour = colour.lerp_to_gamma(litter, 0.55);
    }
    let path_y = 70.0 + 260.0 * noise(far.x / 240.0, 0.0);
    let half_width = 13.0 + 5.0 * noise(far.x / 18.0, far.y / 18.0);
    let across = (at.y - path_y) / half_width;
    if across.abs() < 1.0 {
        let depth = if across < -0.75 { 0.3 } else { 0.12 * hash(column / 2, row).powi(3) };
        colour = gravel.lerp_to_gamma(colour, 0.3).lerp_to_gamma(Color32::BLACK, depth);
    }
    let to_edge = at.x.min(FIELD.right() - at.x).min(at.y).min(FIELD.bottom() - at.y);
    let leaves = 46.0 * noise(far.x / 42.0, far.y / 42.0) + 14.0 * noise(far.x / 9.0, far.y / 9.0);
    let shade = 0.2 * f32::from(to_edge < leaves - 12.0) + 0.22 * smooth(1.0 - to_edge / 50.0);
    colour.lerp_to_gamma(rgb(0x061428), shade)
}
