//! What a player must watch besides the garden, along the top of the field.

use egui::{Align2, Color32, Direction, Shape, Ui, Vec2, pos2, vec2};

use super::sprites::{Atlas, Sprite};
use crate::games::adventure::{Adventure, Kind, Spell};
use crate::language::tr;
use crate::physics::{STEPS_PER_SECOND, WIDTH};
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD};

const ROW: f32 = 20.0;
/// The daylight turns red when this many seconds are left.
const LATE: u32 = 10;
const MOST_KEYS_SHOWN: usize = 4;

/// The colour that warns of what the next mushroom does, if that is harmful.
pub fn warning_colour(spell: Spell) -> Option<Color32> {
    match spell {
        Spell::Nothing => None,
        Spell::Animal => Some(rgb(0xffb04a)),
        Spell::Skulls => Some(rgb(0xe08aff)),
    }
}

/// It lies on a shade and not on a plate, so that the garden shows through.
pub fn draw(canvas: &Canvas, atlas: &Atlas, game: &Adventure) {
    let text = |x: f32, colour, text: &str| {
        canvas.blocks(pos2(x, ROW), Align2::LEFT_CENTER, 2.0, colour, text)
    };
    let shade = Color32::from_black_alpha(150);
    let row = FIELD.with_max_y(ROW + 8.0);
    let below = row.with_min_y(row.bottom()).with_max_y(row.bottom() + 10.0);
    canvas.fill(row, shade);
    canvas.add(Shape::gradient_rect(below, Direction::TopDown, [shade, Color32::TRANSPARENT]));
    let mut icons = atlas.batch();
    let mut icon =
        |sprite, x: f32| icons.add(sprite, pos2(x, ROW), Vec2::splat(1.2), Color32::WHITE);
    let hero = game.hero();
    icon(Sprite::Flower, 16.0);
    text(30.0, Color32::WHITE, &format!("{}/{}", hero.flowers(), all_flowers(game)));
    if game.world().count(Kind::Mushroom) > 0 {
        let word = match hero.next_spell() {
            Spell::Nothing => tr!("Safe"),
            Spell::Animal => tr!("Fox!"),
            Spell::Skulls => tr!("Skulls!"),
        };
        icon(Sprite::Mushroom, 128.0);
        text(144.0, warning_colour(hero.next_spell()).unwrap_or(Color32::WHITE), word);
    }
    if let Some(quest) = &game.quest {
        let seconds = quest.daylight.div_ceil(STEPS_PER_SECOND);
        let colour = if seconds <= LATE { rgb(0xff7a6a) } else { canvas.palette.gold };
        let bar = FIELD.with_max_y(6.0);
        canvas.fill(bar, Color32::from_black_alpha(170));
        canvas.fill(
            bar.split_left_right_at_fraction(quest.daylight as f32 / quest.start.daylight() as f32)
                .0,
            colour,
        );
        text(272.0, colour, &tr!("Dusk {seconds}", seconds));
        for life in 0..quest.lives {
            icon(Sprite::Heart, 420.0 + 22.0 * f32::from(life));
        }
        canvas.blocks(
            pos2(WIDTH - 8.0, ROW),
            Align2::RIGHT_CENTER,
            2.0,
            Color32::WHITE,
            &quest.score.to_string(),
        );
    }
    if let Some(attempt) = &game.attempt {
        for key in 0..attempt.keys.min(MOST_KEYS_SHOWN) {
            icon(Sprite::Key, 270.0 + 26.0 * key as f32);
        }
        if attempt.has_butterfly {
            icon(Sprite::Butterfly, 400.0);
        }
        let seconds = attempt.steps.div_ceil(STEPS_PER_SECOND);
        let colour = if seconds <= attempt.plan.par { canvas.palette.gold } else { Color32::WHITE };
        text(
            440.0,
            colour,
            &tr!("{seconds} s", seconds = format!("{seconds} / {}", attempt.plan.par)),
        );
    }
    canvas.add(icons.0);
}

fn all_flowers(game: &Adventure) -> usize {
    game.hero().flowers() + game.world().count(Kind::Flower)
}

/// What the display shows, in words for screen readers.
pub fn describe(game: &Adventure) -> String {
    let spell = match game.hero().next_spell() {
        Spell::Nothing => tr!("harmless"),
        Spell::Animal => tr!("fox, flowers lost"),
        Spell::Skulls => tr!("three skulls"),
    };
    let mut text = tr!(
        "Flowers: {flowers} of {all}. Next mushroom: {spell}.",
        flowers = game.hero().flowers(),
        all = all_flowers(game),
        spell
    );
    if let Some(quest) = &game.quest {
        let seconds = quest.daylight.div_ceil(STEPS_PER_SECOND);
        text += " ";
        text += &tr!(
            "Lives: {lives}. Score: {score}. Daylight: {seconds} s.",
            lives = quest.lives,
            score = quest.score,
            seconds
        );
    }
    if let Some(attempt) = &game.attempt {
        text += " ";
        text += &tr!("Keys: {keys}.", keys = attempt.keys);
    }
    text
}

/// The rules, each beside its picture.
pub fn legend(ui: &mut Ui, atlas: &Atlas) {
    let rules = [
        (Sprite::Flower, tr!("Pick the flowers.")),
        (
            Sprite::Mushroom,
            tr!(
                "The first mushroom does nothing. The second turns you into a fox and scatters your flowers. \
             The third brings three skulls. Then it all repeats. Mushrooms glow while the next is harmful."
            ),
        ),
        (
            Sprite::GoldBall,
            tr!(
                "The gold ball turns you back. In a quest the first three in each garden score well."
            ),
        ),
        (
            Sprite::TeddyBear,
            tr!(
                "The bear sends every skull away. If you hold two flowers or more, another bear appears."
            ),
        ),
        (
            Sprite::Skull,
            tr!(
                "In a quest skulls follow you, and a touch costs a life. They cannot cross the edges; you can."
            ),
        ),
        (
            Sprite::GateOpen,
            tr!(
                "In a quest the gate opens when you hold every flower and are yourself. Get there before dusk, \
             which costs a life. There are ten gardens."
            ),
        ),
        (
            Sprite::Butterfly,
            tr!(
                "The journey has no dusk. Each garden has a star for the gate, one for the butterfly and one \
             for speed. Lost flowers go back to their beds, the ball to a saucer, a bear to a blanket, \
             and skulls come to the bones."
            ),
        ),
        (
            Sprite::Key,
            tr!("A key opens one door, for the girl. Only the fox fits a gap in a hedge."),
        ),
        (
            Sprite::Switch,
            tr!(
                "A switch swaps raised and lowered bars. A loose plank bears her once, a stream runs one \
             way, and a fairy ring leads to its twin."
            ),
        ),
    ];
    for (sprite, rule) in rules {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(34.0, 34.0), egui::Sense::hover());
            let mut icon = atlas.batch();
            icon.add(sprite, rect.center(), Vec2::splat(2.0), Color32::WHITE);
            ui.painter().add(icon.0);
            ui.add(egui::Label::new(rule).wrap());
        });
    }
}
