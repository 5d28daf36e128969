//! What a player must watch besides the ball, along the bottom of the field.

use egui::{Align2, Color32, Rect, pos2, vec2};

use super::capsules;
use crate::games::breakout::Breakout;
use crate::games::breakout::bonus::Gift;
use crate::helpers::text::minutes_and_seconds;
use crate::language::tr;
use crate::physics::WIDTH;
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD};
use crate::words;

const TOP: f32 = 378.0;
const MIDDLE: f32 = 389.0;
/// Where the effects are, and the most room that one takes.
const EFFECTS: std::ops::Range<f32> = 268.0..496.0;
const EFFECT_WIDTH: f32 = 62.0;

pub fn draw(canvas: &Canvas, game: &Breakout) {
    let palette = canvas.palette;
    canvas.fill(FIELD.with_min_y(TOP), Color32::from_black_alpha(130));
    canvas.icon(pos2(16.0, MIDDLE), 1.8, rgb(0xff5d7a), "life");
    canvas.blocks(
        pos2(30.0, MIDDLE),
        Align2::LEFT_CENTER,
        2.0,
        palette.text,
        &game.lives().to_string(),
    );
    canvas.blocks(
        pos2(62.0, MIDDLE),
        Align2::LEFT_CENTER,
        2.0,
        palette.muted,
        &tr!("Level {number}", number = game.level_number()),
    );
    canvas.blocks(
        pos2(WIDTH - 8.0, MIDDLE),
        Align2::RIGHT_CENTER,
        2.0,
        palette.gold,
        &game.score().to_string(),
    );
    clock(canvas, game);
    let active: Vec<_> = game.effects.active().collect();
    let width = ((EFFECTS.end - EFFECTS.start) / active.len() as f32).min(EFFECT_WIDTH);
    for (index, (bonus, seconds)) in active.into_iter().enumerate() {
        let Gift::Timed(_, full) = bonus.rule().gift else { continue };
        let left = EFFECTS.start + width * index as f32;
        let bar = Rect::from_min_size(pos2(left, TOP + 1.0), vec2(width - 4.0, 20.0));
        canvas.fill(bar, Color32::from_black_alpha(150));
        let (time_left, _) = bar.split_left_right_at_fraction((seconds / full).min(1.0));
        canvas.fill(time_left, capsules::colour(bonus).gamma_multiply(0.6));
        canvas.add(capsules::mesh(
            canvas.ctx(),
            canvas.pixels_per_unit(),
            0.7,
            [(pos2(left + 14.0, MIDDLE), bonus)],
        ));
        if width == EFFECT_WIDTH {
            canvas.blocks(
                bar.right_center(),
                Align2::RIGHT_CENTER,
                1.8,
                palette.text,
                &seconds.ceil().to_string(),
            );
        }
    }
}

/// The level's time, against that which earns the star for speed. It is gold while that can be had.
fn clock(canvas: &Canvas, game: &Breakout) {
    let [seconds, allowed] = [game.record().seconds, game.level().seconds_for_star()];
    let colour = if seconds <= allowed { canvas.palette.gold } else { canvas.palette.muted };
    let text = format!("{} / {}", minutes_and_seconds(seconds), minutes_and_seconds(allowed));
    canvas.text(pos2(216.0, MIDDLE), Align2::CENTER_CENTER, 15.0, colour, &text);
}

/// What the display shows, in words for screen readers.
pub fn describe(game: &Breakout) -> String {
    let mut text = tr!("Score: {score}.", score = game.score());
    for (bonus, seconds) in game.effects.active() {
        text += &format!(
            " {}, {}.",
            words::bonus(bonus),
            tr!("{seconds} s", seconds = seconds.ceil() as u32)
        );
    }
    text
}
