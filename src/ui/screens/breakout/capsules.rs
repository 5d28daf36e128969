//! How a bonus looks. Each has its own icon and colour. One that helps is a bright pill, one that
//! hinders is dark and spiked, and one that depends is a white tile.

use egui::{Color32, Context, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::games::breakout::bonus::{Bonus, Gift, Nature};
use crate::ui::paint::block_letters::{self, ICON};
use crate::ui::paint::solid::Solid;
use crate::ui::paint::theme::rgb;
use crate::ui::widgets::help;

const PILL: Solid = Solid { size: vec2(40.0, 24.0), corner: 12.0, bevel: 5.0 };
const TILE: Solid = Solid { size: vec2(28.0, 24.0), corner: 3.0, bevel: 3.0 };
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

/// What a bonus is drawn with, whether in the field's units or in points.
pub struct Capsule {
    pub bonus: Bonus,
    pub centre: Pos2,
    /// 1 is the size at which it falls.
    pub scale: f32,
}

impl Capsule {
    pub fn shape(&self, ctx: &Context, pixels_per_unit: f32) -> Shape {
        let colour = colour(self.bonus);
        let solid = |solid: Solid, colour| {
            let mut batch = solid.batch(ctx, pixels_per_unit);
            batch.add(self.centre, Vec2::splat(self.scale), colour);
            Shape::from(batch.finish())
        };
        let (body, ink) = match self.bonus.rule().nature {
            Nature::Good => (solid(PILL, colour), DARK),
            Nature::Mixed => (solid(TILE, Color32::WHITE), colour),
            Nature::Bad => (self.spiked(), colour),
        };
        Shape::Vec(vec![body, self.emblem(ink, pixels_per_unit)])
    }

    fn spiked(&self) -> Shape {
        let corners =
            [(-23.0, 0.0), (-12.0, -12.0), (12.0, -12.0), (23.0, 0.0), (12.0, 12.0), (-12.0, 12.0)];
        let corners = corners.map(|(x, y)| self.centre + vec2(x, y) * self.scale);
        Shape::convex_polygon(corners.to_vec(), DARK, Stroke::new(2.0 * self.scale, rgb(0xff3b4e)))
    }

    /// Its points or its icon, in blocks of whole pixels.
    fn emblem(&self, ink: Color32, pixels_per_unit: f32) -> Shape {
        let snapped = |length: f32| (length * pixels_per_unit).round().max(1.0) / pixels_per_unit;
        let corner = |size| {
            let corner = Rect::from_center_size(self.centre, size).min;
            Pos2::new(snapped(corner.x), snapped(corner.y))
        };
        let block = snapped(2.0 * self.scale);
        let Gift::Points(points) = self.bonus.rule().gift else {
            return block_letters::icon(
                self.bonus.rule().icon,
                corner(Vec2::splat(ICON * block)),
                block,
                ink,
            )
            .into();
        };
        let text = if points < 1000 { points.to_string() } else { format!("{}K", points / 1000) };
        block_letters::text(&text, corner(block_letters::size(&text) * block), block, ink).into()
    }
}

pub fn legend(ui: &mut Ui) {
    let entry = |bonus: Bonus| match bonus.rule().gift {
        Gift::Timed(_, seconds) => (bonus, format!("{}, {seconds} s", bonus.rule().meaning)),
        _ => (bonus, bonus.rule().meaning.into()),
    };
    help::legend(ui, Bonus::all().map(entry), |ui, centre, bonus| {
        ui.painter()
            .add(Capsule { bonus, centre, scale: 1.0 }.shape(ui.ctx(), ui.pixels_per_point()));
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
