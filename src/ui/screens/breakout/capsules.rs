//! How a bonus looks. Each has its own icon and colour. One that helps is a bright pill, one that
//! hinders is dark and spiked, and one that depends is a white tile.

use egui::{Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureOptions, Ui, Vec2, pos2, vec2};

use crate::games::breakout::bonus::{Bonus, Gift, Nature};
use crate::language::tr;
use crate::ui::paint::block_letters::{self, ICON};
use crate::ui::paint::solid::Solid;
use crate::ui::paint::texture;
use crate::ui::paint::theme::rgb;
use crate::ui::widgets::help;
use crate::words;

const PILL: Solid = Solid { size: vec2(40.0, 24.0), corner: 12.0, bevel: 5.0 };
const TILE: Solid = Solid { size: vec2(28.0, 24.0), corner: 3.0, bevel: 3.0 };
/// The room for a capsule and its shadow.
const AREA: Vec2 = vec2(54.0, 40.0);
const MOST_DETAIL: f32 = 3.0;
const DARK: Color32 = rgb(0x14101e);

pub fn colour(bonus: Bonus) -> Color32 {
    rgb(match bonus.rule().symbol {
        '0'..='5' => 0xffd94a,
        'g' => 0xffab2e,
        'l' => 0xff86b4,
        'b' => 0xf4f6ff,
        '+' => 0x62e87a,
        '<' => 0x86b6ff,
        'O' => 0xffc7a0,
        's' => 0xc4f542,
        'm' => 0x4fecff,
        '*' => 0xff7448,
        'w' => 0x3fd6b0,
        'p' => 0xb9c0d4,
        '}' => 0xc79bff,
        'j' => 0xff7df0,
        '-' => 0xff5a5a,
        '>' => 0xffa23c,
        'f' => 0x9fe6ff,
        'd' => 0xfff2a0,
        'c' => 0xd58bff,
        '~' => 0xffffff,
        'W' => 0x9aa3bd,
        '{' => 0x8dff70,
        '!' => 0xd42a2a,
        '&' => 0x1f6fe0,
        _ => 0x8a2fd6,
    })
}

/// Bonuses at their places, in one mesh. At a `scale` of 1 they have the size at which they fall.
pub fn mesh(
    ctx: &Context,
    pixels_per_unit: f32,
    scale: f32,
    bonuses: impl IntoIterator<Item = (Pos2, Bonus)>,
) -> Mesh {
    let detail = (pixels_per_unit * scale).min(MOST_DETAIL);
    let [width, height] = texture::pixel_size(AREA, detail);
    let count = Bonus::all().count();
    let atlas = texture::cached(ctx, ("capsules", width), TextureOptions::LINEAR, || {
        let pixels =
            Bonus::all().flat_map(|bonus| picture(bonus, [width, height]).pixels().to_vec());
        ColorImage::new([width, height * count], pixels.collect())
    });
    let mut mesh = Mesh::with_texture(atlas);
    for (centre, bonus) in bonuses {
        let size = vec2(width as f32, height as f32) / detail * scale;
        let corner = ((centre - size / 2.0) * pixels_per_unit).round() / pixels_per_unit;
        let part = Rect::from_min_size(
            pos2(0.0, bonus.index() as f32 / count as f32),
            vec2(1.0, 1.0 / count as f32),
        );
        mesh.add_rect_with_uv(Rect::from_min_size(corner, size), part, Color32::WHITE);
    }
    mesh
}

fn picture(bonus: Bonus, size: [usize; 2]) -> ColorImage {
    let detail = size[0] as f32 / AREA.x;
    let nature = bonus.rule().nature;
    let ink = if nature == Nature::Good { DARK } else { colour(bonus) };
    let emblem = emblem(bonus, detail);
    texture::render(Rect::from_center_size(Pos2::ZERO, AREA), size, |at| match nature {
        _ if emblem.iter().any(|block| block.contains(at)) => ink,
        Nature::Good => PILL.tinted(at, detail, colour(bonus)),
        Nature::Mixed => TILE.tinted(at, detail, Color32::WHITE),
        Nature::Bad => spiked(at, detail),
    })
}

/// A dark hexagon with a red rim, and a point at each end.
fn spiked(at: Pos2, detail: f32) -> Color32 {
    let depth = (13.0 - at.y.abs()).min((24.5 - at.x.abs() - at.y.abs()) * 0.7);
    let inside = |depth: f32| (depth * detail + 0.5).clamp(0.0, 1.0);
    rgb(0xff3b4e).lerp_to_gamma(DARK, inside(depth - 2.0)).gamma_multiply(inside(depth))
}

/// The blocks of its points or its icon, each a whole number of pixels, around the origin.
fn emblem(bonus: Bonus, detail: f32) -> Vec<Rect> {
    let block = (2.0 * detail).round().max(1.0) / detail;
    // A little off the middle, so that no edge of a block runs through the middle of a pixel.
    let corner = |blocks: Vec2| pos2(0.01, 0.01) - blocks * block / 2.0;
    let mesh = match bonus.rule().gift {
        Gift::Points(points) => {
            let text =
                if points < 1000 { points.to_string() } else { format!("{}K", points / 1000) };
            block_letters::text(&text, corner(block_letters::size(&text)), block, DARK)
        }
        _ => block_letters::icon(bonus.rule().icon, corner(Vec2::splat(ICON)), block, DARK),
    };
    mesh.vertices
        .chunks(4)
        .map(|corners| Rect::from_two_pos(corners[0].pos, corners[3].pos))
        .collect()
}

/// What it does, and for how long.
pub fn meaning(bonus: Bonus) -> String {
    match bonus.rule().gift {
        Gift::Timed(_, seconds) => {
            format!("{}, {}", words::bonus(bonus), tr!("{seconds} s", seconds = seconds as u32))
        }
        _ => words::bonus(bonus),
    }
}

pub fn legend(ui: &mut Ui) {
    help::legend(ui, Bonus::all().map(|bonus| (bonus, meaning(bonus))), |ui, centre, bonus| {
        ui.painter().add(mesh(ui.ctx(), ui.pixels_per_point(), 1.0, [(centre, bonus)]));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bonus_but_the_points_has_an_icon_and_a_colour_of_its_own() {
        let bonuses = Bonus::all().filter(|bonus| !matches!(bonus.rule().gift, Gift::Points(_)));
        let look = |bonus: Bonus| {
            (block_letters::icon(bonus.rule().icon, Pos2::ZERO, 1.0, DARK), colour(bonus))
        };
        let looks: Vec<_> = bonuses.map(look).collect();
        for (index, (icon, colour)) in looks.iter().enumerate() {
            assert!(
                !icon.is_empty()
                    && looks[..index].iter().all(|other| other.0 != *icon && other.1 != *colour)
            );
        }
    }
}
