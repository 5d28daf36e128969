//! The pictures that begin and end the journey.

use egui::{Align2, Color32, Pos2, Vec2, pos2, vec2};

use super::look::Look;
use super::sprites::{Atlas, Sprite};
use super::{lawn, weather};
use crate::games::adventure::journey::Region;
use crate::language::tr;
use crate::play::adventure::Page;
use crate::ui::paint::texture::noise;
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD};

/// The words stand below this.
const WORDS_Y: f32 = 312.0;
/// The size of a pixel of a person. A negative size faces left.
const NEAR: f32 = 5.0;

struct Picture {
    region: Region,
    /// At the top, and at the horizon.
    sky: [u32; 2],
    /// From back to front: a sprite, its middle, and the size of its pixels.
    figures: &'static [(Sprite, [f32; 2], f32)],
}

const DAY: [u32; 2] = [0x4a9ae8, 0xd8f0ff];
const DAWN: [u32; 2] = [0x5a62c0, 0xffc890];
const WINTER: [u32; 2] = [0x2a3058, 0x8c98c0];

fn picture(page: Page) -> Picture {
    use Sprite::*;
    let (region, sky, figures): (_, _, &[_]) = match page {
        Page::Letter => (
            Region::Cottage,
            DAY,
            &[
                (AppleTree, [520.0, 170.0], 6.0),
                (Cottage, [130.0, 160.0], 10.0),
                (Flower, [60.0, 268.0], 2.0),
                (Flower, [470.0, 272.0], 2.0),
                (LegsTogether, [290.0, 240.0], NEAR),
                (GirlSide, [290.0, 240.0], NEAR),
                (Letter, [384.0, 142.0], 3.0),
                (Bird, [404.0, 112.0], -4.0),
            ],
        ),
        Page::Winter => (
            Region::Hill,
            WINTER,
            &[
                (Fir, [70.0, 180.0], 6.0),
                (Fir, [540.0, 190.0], 5.0),
                (Cottage, [400.0, 160.0], 10.0),
                (FlowerBed, [130.0, 256.0], 3.0),
                (FlowerBed, [190.0, 268.0], 3.0),
                (Grandmother, [270.0, 240.0], NEAR),
            ],
        ),
        Page::Departure => (
            Region::Meadows,
            DAWN,
            &[
                (Fir, [470.0, 150.0], 1.5),
                (Cottage, [505.0, 148.0], 1.5),
                (GateOpen, [400.0, 205.0], 6.0),
                (Reeds, [60.0, 226.0], 4.0),
                (Mushroom, [520.0, 266.0], 3.0),
                (Flower, [310.0, 262.0], 3.0),
                (LegsApart, [190.0, 240.0], NEAR),
                (GirlSideSwing, [190.0, 240.0], NEAR),
            ],
        ),
        Page::Arrival => (
            Region::Hill,
            WINTER,
            &[
                (Fir, [60.0, 180.0], 6.0),
                (Cottage, [450.0, 160.0], 10.0),
                (Grandmother, [340.0, 240.0], -NEAR),
                (LegsApart, [210.0, 240.0], NEAR),
                (GirlSideSwing, [210.0, 240.0], NEAR),
                (Flower, [250.0, 228.0], 2.0),
                (Flower, [266.0, 238.0], 2.0),
                (Flower, [248.0, 246.0], 2.0),
            ],
        ),
        Page::Planting => (
            Region::Hill,
            DAWN,
            &[
                (Fir, [60.0, 180.0], 6.0),
                (Cottage, [450.0, 160.0], 10.0),
                (Grandmother, [330.0, 222.0], -NEAR),
                (LegsTogether, [190.0, 222.0], NEAR),
                (GirlSide, [190.0, 222.0], NEAR),
                (Flower, [120.0, 276.0], 3.0),
                (Flower, [260.0, 276.0], 3.0),
                (FlowerBed, [400.0, 276.0], 3.0),
            ],
        ),
        Page::Spring => (
            Region::Cottage,
            DAY,
            &[
                (AppleTree, [70.0, 170.0], 6.0),
                (Cottage, [470.0, 160.0], 10.0),
                (Grandmother, [340.0, 226.0], -NEAR),
                (LegsTogether, [250.0, 226.0], NEAR),
                (GirlFrontSwing, [250.0, 226.0], NEAR),
                (Crown, [250.0, 191.0], NEAR),
                (TeddyBear, [176.0, 246.0], 3.0),
                (Flower, [40.0, 276.0], 3.0),
                (Flower, [116.0, 284.0], 3.0),
                (Flower, [420.0, 282.0], 3.0),
                (Flower, [490.0, 274.0], 3.0),
                (Flower, [560.0, 284.0], 3.0),
            ],
        ),
    };
    Picture { region, sky, figures }
}

pub fn words(page: Page) -> &'static str {
    match page {
        Page::Letter => {
            tr!("On the first day of spring, a blackbird brought a letter from Grandmother.")
        }
        Page::Winter => {
            tr!(
                "“Winter will not leave my hill,” it said. “Nothing will grow here until somebody brings flowers.”"
            )
        }
        Page::Departure => {
            tr!("So she set off, to pick every flower between her own gate and the snow.")
        }
        Page::Arrival => {
            tr!("She came up the hill with her arms full, and with a little red fur on her dress.")
        }
        Page::Planting => tr!("They planted all night. In the morning the icicles began to drip."),
        Page::Spring => {
            tr!("Spring came to the hill at last, and so did every butterfly that she had found.")
        }
    }
}

/// `butterflies` is how many she has found, and `prompt` says how to turn the page.
pub fn draw(canvas: &Canvas, atlas: &Atlas, page: Page, butterflies: usize, prompt: &str) {
    let picture = picture(page);
    let look = Look::of_region(picture.region);
    lawn::paint(canvas, ("story", page), |at| landscape(look, picture.sky.map(rgb), at));
    let mut batch = atlas.batch();
    for &(sprite, [x, y], size) in picture.figures {
        batch.add(sprite, pos2(x, y), vec2(size, size.abs()), Color32::WHITE);
    }
    canvas.add(batch.0);
    weather::draw(canvas, atlas, look.weather, 0.0);
    if page == Page::Spring {
        weather::draw_swarm(
            canvas,
            atlas,
            pos2(290.0, 110.0),
            Vec2::new(220.0, 70.0),
            butterflies,
            0.0,
        );
    }
    let palette = canvas.palette;
    canvas.fill(FIELD.with_min_y(WORDS_Y), palette.deep);
    canvas.text(pos2(300.0, 344.0), Align2::CENTER_CENTER, 19.0, palette.text, words(page));
    canvas.text(pos2(300.0, 396.0), Align2::CENTER_BOTTOM, 14.0, palette.muted, prompt);
}

/// The sky in bands with a few clouds, far hills, and the ground.
fn landscape(look: Look, [top, horizon]: [Color32; 2], at: Pos2) -> Color32 {
    if at.y > 190.0 + 24.0 * noise(at.x / 200.0, 3.0) {
        return lawn::grass(look, at);
    }
    if at.y > 120.0 + 70.0 * noise(at.x / 110.0, 8.0) {
        return look.shaded.lerp_to_gamma(horizon, 0.45);
    }
    let sky = top.lerp_to_gamma(horizon, (at.y / 18.0 + 0.5 * lawn::speck(at)).floor() / 11.0);
    let cloud = 0.8 * noise(at.x / 90.0, at.y / 26.0) + 0.2 * noise(at.x / 14.0, at.y / 10.0);
    if cloud > 0.72 { sky.lerp_to_gamma(Color32::WHITE, 0.5) } else { sky }
}
