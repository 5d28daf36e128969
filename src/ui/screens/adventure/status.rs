//! The part of the panel that shows what she holds, what threatens, and how long the day is.

use egui::{Color32, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::sprites::{Atlas, Sprite};
use crate::games::adventure::{Adventure, Kind, Spell};
use crate::physics::STEPS_PER_SECOND;
use crate::ui::paint::theme;
use crate::ui::widgets::layout;

const ROW: f32 = 22.0;

pub fn show(ui: &mut Ui, atlas: &Atlas, game: &Adventure) {
    let (hero, palette) = (game.hero(), theme::palette(ui));
    let rows = if game.quest.is_some() { 4.0 } else { 2.0 };
    let (area, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), rows * ROW + 4.0), Sense::hover());
    let (mut icons, mut row) =
        (atlas.batch(), Rect::from_min_size(area.min + vec2(0.0, 4.0), vec2(area.width(), ROW)));
    let mut line = |sprites: &[Sprite], indent: f32, text: String| {
        for (index, &sprite) in (0_u8..).zip(sprites) {
            icons.add(
                sprite,
                row.left_center() + vec2(10.0 + 19.0 * f32::from(index), 0.0),
                Vec2::splat(1.0),
                Color32::WHITE,
            );
        }
        layout::row(
            &mut ui.new_child(egui::UiBuilder::new()),
            row.with_min_x(row.left() + indent),
            |ui| ui.label(RichText::new(text).size(13.5)),
        );
        let drawn = row;
        row = row.translate(vec2(0.0, ROW));
        drawn
    };
    line(
        &[Sprite::Flower],
        26.0,
        format!(
            "Flowers: {} of {}",
            hero.flowers(),
            hero.flowers() + game.world().count(Kind::Flower)
        ),
    );
    let spell = match hero.next_spell() {
        _ if game.world().count(Kind::Mushroom) == 0 => "None is left",
        Spell::Nothing => "Next: harmless",
        Spell::Animal => "Next: fox, flowers lost",
        Spell::Skulls => "Next: three skulls",
    };
    line(&[Sprite::Mushroom], 26.0, format!("Mushrooms: {}. {spell}", hero.mushrooms()));
    if let Some(quest) = &game.quest {
        line(
            &vec![Sprite::Heart; quest.lives.into()],
            64.0,
            format!("Lives: {}. Score: {}", quest.lives, quest.score),
        );
        let row =
            line(&[], 0.0, format!("Daylight: {} s", quest.daylight.div_ceil(STEPS_PER_SECOND)));
        let bar = row.with_min_x(row.left() + 96.0).shrink2(vec2(0.0, 6.0));
        ui.painter().rect_filled(bar, 0, palette.deep);
        ui.painter().rect_filled(
            bar.split_left_right_at_fraction(quest.daylight as f32 / quest.start.daylight() as f32)
                .0,
            0,
            palette.gold,
        );
    }
    ui.painter().add(icons.0);
}

/// The rules, each beside its picture.
pub fn legend(ui: &mut Ui, atlas: &Atlas) {
    for (sprite, rule) in [
        (Sprite::Flower, "Pick the flowers."),
        (
            Sprite::Mushroom,
            "The first mushroom does nothing. The second turns you into a fox and scatters your flowers. The third brings three skulls. Then it all repeats.",
        ),
        (
            Sprite::GoldBall,
            "The gold ball turns you back. In a quest the first three in each garden score well.",
        ),
        (
            Sprite::TeddyBear,
            "The bear sends every skull away. If you hold two flowers or more, another bear appears.",
        ),
        (
            Sprite::Skull,
            "In a quest skulls follow you, and a touch costs a life. They cannot cross the edges; you can.",
        ),
        (
            Sprite::GateOpen,
            "In a quest the gate opens when you hold every flower and are yourself. Get there before dusk, which costs a life. There are ten gardens.",
        ),
    ] {
        ui.horizontal(|ui| {
            let mut icon = atlas.batch();
            icon.add(
                sprite,
                ui.allocate_exact_size(Vec2::splat(34.0), Sense::hover()).0.center(),
                Vec2::splat(2.0),
                Color32::WHITE,
            );
            ui.painter().add(icon.0);
            ui.add(egui::Label::new(rule).wrap());
        });
    }
}
