//! The dialog in which each seat gets a paddle of its own.

use egui::{Context, RichText};

use super::court;
use crate::games::pong::{Handicap, PaddleSize, PaddleSpeed, Side};
use crate::language::{Words, tr};
use crate::ui::paint::theme;
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::panel;

pub fn title() -> &'static str {
    tr!("Paddles…")
}

/// Shows it while it `is_open`. Gives the paddles if they have been changed.
pub fn dialog(ctx: &Context, is_open: &mut bool, before: [Handicap; 2]) -> Option<[Handicap; 2]> {
    if !*is_open {
        return None;
    }
    let sizes = [
        (PaddleSize::Tiny, tr!("Tiny")),
        (PaddleSize::Short, tr!("Short")),
        (PaddleSize::Usual, tr!("Usual size")),
        (PaddleSize::Long, tr!("Long")),
        (PaddleSize::Giant, tr!("Giant")),
    ];
    let sizes = sizes.map(|(size, label)| (size, label.into()));
    let speeds = [
        (PaddleSpeed::Slow, tr!("Slow")),
        (PaddleSpeed::Usual, tr!("Usual speed")),
        (PaddleSpeed::Fast, tr!("Fast")),
    ];
    let speeds = speeds.map(|(speed, label)| (speed, label.into()));
    let mut paddles = before;
    let answer = Dialog::plain(tr!("Paddles"), 400.0, tr!("Close")).show(ctx, |ui| {
        ui.label(tr!("For a match of two, so that a slow hand can play a quick one."));
        ui.weak(tr!("With changed paddles, a match against the computer enters no table."));
        for (side, Handicap { size, speed }) in Side::BOTH.into_iter().zip(&mut paddles) {
            ui.horizontal(|ui| {
                panel::row_title(
                    ui,
                    RichText::new(side.words()).color(court::colour(&theme::palette(ui), side)),
                );
                let width = ui.available_width() / 2.0 - ui.spacing().item_spacing.x;
                *size = panel::bare_menu(ui, &tr!("{side} size", side), width, *size, &sizes)
                    .unwrap_or(*size);
                *speed = panel::bare_menu(ui, &tr!("{side} speed", side), width, *speed, &speeds)
                    .unwrap_or(*speed);
            });
        }
    });
    *is_open = answer.is_none();
    (paddles != before).then_some(paddles)
}
