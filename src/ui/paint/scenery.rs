//! The evening landscapes behind the games. Each is dark, so that what moves stands out from it.

use egui::{Color32, ColorImage, Pos2, TextureOptions, lerp, pos2};

use super::canvas::{Canvas, FIELD};
use super::texture::{self, hash, noise, smooth};
use super::theme::rgb;

/// A backdrop lies far behind the game, and needs no more pixels than this to a unit.
const MOST_DETAIL: f32 = 2.0;
/// The ranges of land, from the farthest: the y of each one's foot, and its height.
const RANGES: [(f32, f32); 3] = [(305.0, 120.0), (345.0, 90.0), (392.0, 62.0)];

#[derive(Clone, Copy, PartialEq)]
enum Skyline {
    Peaks,
    City,
    Dunes,
    Firs,
    Mesas,
}

struct Place {
    zenith: u32,
    horizon: u32,
    /// The sun or the moon.
    light: u32,
    light_at: Pos2,
    skyline: Skyline,
}

const fn place(zenith: u32, horizon: u32, light: u32, x: f32, y: f32, skyline: Skyline) -> Place {
    Place { zenith, horizon, light, light_at: pos2(x, y), skyline }
}

const PLACES: [Place; 8] = [
    place(0x0b0d33, 0x8a3a78, 0xffa970, 410.0, 222.0, Skyline::Peaks),
    place(0x04122b, 0x1b6a86, 0xc9f2ff, 135.0, 168.0, Skyline::City),
    place(0x1c0c2e, 0xa1492e, 0xffd27a, 300.0, 240.0, Skyline::Dunes),
    place(0x03161f, 0x23795f, 0xdcffd9, 470.0, 150.0, Skyline::Firs),
    place(0x190818, 0x8f2f3a, 0xff9a5c, 170.0, 215.0, Skyline::Mesas),
    place(0x08102e, 0x4560a8, 0xe6eeff, 115.0, 140.0, Skyline::Peaks),
    place(0x14062b, 0x7a2a9a, 0xff8fd0, 440.0, 200.0, Skyline::City),
    place(0x0d0a1e, 0x7a6428, 0xfff0b0, 300.0, 190.0, Skyline::Firs),
];

/// Fills the canvas with the landscape of this number. They come round again after the last.
pub fn draw(canvas: &Canvas, number: usize) {
    if canvas.palette.is_high_contrast() {
        return canvas.fill(FIELD, canvas.palette.deep);
    }
    let index = number % PLACES.len();
    let size = texture::pixel_size(FIELD.size(), canvas.pixels_per_unit().min(MOST_DETAIL));
    let picture =
        texture::cached(canvas.ctx(), ("scenery", index, size), TextureOptions::LINEAR, || {
            paint(index, size)
        });
    canvas.add(texture::quad(picture, FIELD, Color32::WHITE));
}

/// ```text
/// the sky goes from the zenith's colour to the horizon's, with stars above and a low sun
/// three ranges lie before it, the nearer the darker, each with mist at its foot
/// the frame casts a shadow along the top and the left
/// ```
fn paint(index: usize, size: [usize; 2]) -> ColorImage {
    let place = &PLACES[index];
    let pixel = FIELD.width() / size[0] as f32;
    let crests_at = |column: usize| {
        [0, 1, 2].map(|range| crest(place.skyline, index, range, column as f32 * pixel))
    };
    let crests: Vec<[f32; 3]> = (0..=size[0]).map(crests_at).collect();
    let [zenith, horizon] = [place.zenith, place.horizon].map(rgb);
    texture::render(FIELD, size, |at| {
        let crests = crests[(at.x / pixel) as usize];
        // What lies behind this range need not be painted.
        let cover = crests.iter().rposition(|crest| at.y - crest >= pixel);
        let mut colour = if cover.is_some() { zenith } else { sky(place, at, pixel) };
        for (range, crest) in crests.into_iter().enumerate().skip(cover.unwrap_or(0)) {
            let coverage = ((at.y - crest) / pixel).clamp(0.0, 1.0);
            if coverage > 0.0 {
                let (foot, height) = RANGES[range];
                let mist = 0.16 * smooth((at.y - foot + height / 2.0) / height);
                let mut land = zenith.lerp_to_gamma(horizon, 0.44 - 0.21 * range as f32 + mist);
                if place.skyline == Skyline::City && at.y > crest + 5.0 && is_lit_window(at, range)
                {
                    land = land.lerp_to_gamma(rgb(place.light), 0.22);
                }
                colour = colour.lerp_to_gamma(land, coverage);
            }
        }
        let shadow = 0.5 * (1.0 - smooth(at.x / 12.0) * smooth(at.y / 16.0));
        // A little grain hides the steps of the gradients.
        let grain = 0.035 * hash((at.x / pixel) as i32, (at.y / pixel) as i32);
        colour.lerp_to_gamma(Color32::BLACK, shadow + grain)
    })
}

fn sky(place: &Place, at: Pos2, pixel: f32) -> Color32 {
    let light = rgb(place.light);
    let lowness = (at.y / 300.0).min(1.0);
    let mut colour = rgb(place.zenith).lerp_to_gamma(rgb(place.horizon), lowness * lowness);
    let distance = at.distance(place.light_at);
    let disc = ((40.0 - distance) / pixel).clamp(0.0, 1.0);
    let halo = (1.0 - distance / 210.0).max(0.0).powi(3);
    colour = colour.lerp_to_gamma(light, 0.3 * halo + 0.26 * disc);
    // One cell in six has a star somewhere in it.
    let (column, row) = ((at.x / 16.0) as i32, (at.y / 16.0) as i32);
    if hash(column, row) < 0.17 && disc == 0.0 {
        let star = pos2(
            column as f32 + lerp(0.1..=0.9, hash(row, column)),
            row as f32 + lerp(0.1..=0.9, hash(-row, column)),
        );
        let sparkle = (1.2 - at.distance(star * 16.0)).clamp(0.0, 1.0);
        colour = colour.lerp_to_gamma(Color32::WHITE, 0.6 * sparkle * (1.0 - lowness));
    }
    colour
}

/// The y at which a range meets the sky.
fn crest(skyline: Skyline, place: usize, range: usize, x: f32) -> f32 {
    let (foot, height) = RANGES[range];
    let seed = (place * 7 + range * 31) as f32;
    let wave = |length: f32| noise(x / length, seed);
    let zigzag = |length: f32| 1.0 - (2.0 * (x / length + seed * 0.37).fract() - 1.0).abs();
    let share = match skyline {
        Skyline::Peaks => {
            0.62 * zigzag(170.0 - 28.0 * range as f32) * (0.4 + wave(120.0))
                + 0.14 * wave(24.0)
                + 0.04 * wave(7.0)
        }
        Skyline::City => {
            0.1 + 0.9 * hash((x / (21.0 + 9.0 * range as f32)) as i32, seed as i32).powi(2)
        }
        Skyline::Dunes => 0.75 * wave(150.0) + 0.06 * wave(55.0),
        Skyline::Firs => {
            0.5 * wave(130.0)
                + (0.13 + 0.15 * range as f32)
                    * zigzag(9.0 + 5.0 * range as f32)
                    * (0.5 + wave(11.0))
        }
        Skyline::Mesas => {
            0.6 * smooth(7.0 * wave(70.0) - 3.2) + 0.22 * wave(45.0) + 0.03 * wave(5.0)
        }
    };
    foot - height * share
}

fn is_lit_window(at: Pos2, range: usize) -> bool {
    let cell = at / (5.0 + range as f32);
    cell.x.fract() < 0.45 && cell.y.fract() < 0.45 && hash(cell.x as i32, cell.y as i32) < 0.2
}
