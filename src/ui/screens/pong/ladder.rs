//! The ladder on the canvas: a step for each rival, with its face.

use egui::{Align2, Color32, Rect, pos2, vec2};
use strum::VariantArray;

use crate::games::pong::Rival;
use crate::language::{Words, labelled, tr};
use crate::play::pong::PongPlay;
use crate::ui::paint::{Canvas, title};
use crate::words;

/// The width of a step, and how much higher each is than the one before.
const STEP: egui::Vec2 = vec2(64.0, 18.0);
const FOOT: egui::Pos2 = pos2(12.0, 276.0);

/// Its icon.
pub fn face(rival: Rival) -> &'static str {
    match rival {
        Rival::Snail => "snail",
        Rival::Dozy => "dozy",
        Rival::Puppy => "puppy",
        Rival::Giant => "giant",
        Rival::Dasher => "dasher",
        Rival::Slicer => "slicer",
        Rival::Cannon => "cannon",
        Rival::Needle => "needle",
        Rival::Champion => "champion",
    }
}

fn step(rival: Rival) -> Rect {
    let rung = f32::from(rival as u8);
    let left = FOOT.x + STEP.x * rung;
    Rect::from_min_max(pos2(left, FOOT.y - 30.0 - STEP.y * rung), pos2(left + STEP.x - 2.0, FOOT.y))
}

/// The rival whose step or face has just been pressed.
pub fn pressed(canvas: &Canvas, play: &PongPlay) -> Option<Rival> {
    let at = canvas.pointer().filter(|_| canvas.was_pressed())?;
    let is_hit = |rival: &Rival| {
        step(*rival).with_min_y(step(*rival).top() - 48.0).contains(pos2(at.x, at.y))
    };
    play.rivals_reached().iter().copied().find(is_hit)
}

pub fn draw(canvas: &Canvas, play: &PongPlay) {
    let palette = canvas.palette;
    let next = play.next_rival();
    canvas.fill(canvas.view, palette.deep.gamma_multiply(0.6));
    title::headline(canvas, pos2(150.0, 64.0), 6.0, palette.accent, tr!("Ladder"));
    let do_names_fit =
        Rival::VARIANTS.iter().all(|it| canvas.text_width(12.0, &it.words()) <= STEP.x + 2.0);
    for &rival in Rival::VARIANTS {
        let colour = match rival as usize {
            _ if rival == next => palette.accent,
            rung if rung < play.rungs() => palette.gold,
            rung if rung == play.rungs() => palette.text,
            _ => palette.muted.gamma_multiply(0.55),
        };
        let step = step(rival);
        canvas.fill(step, palette.button);
        canvas.fill(step.with_max_y(step.top() + 3.0), colour);
        canvas.icon(
            step.center_top() - vec2(0.0, 23.0),
            if rival == next { 5.0 } else { 4.0 },
            colour,
            face(rival),
        );
        let label = if do_names_fit { rival.words() } else { (rival as u8 + 1).to_string() };
        canvas.text(
            step.center_top() + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
            12.0,
            Color32::WHITE,
            &label,
        );
    }
    canvas.caption(378.0, &labelled(next, words::habit(next)));
}
