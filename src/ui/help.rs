//! F1: the open game's rules and keys, then the keys that work everywhere.

use egui::{Context, Grid, Key, RichText, ScrollArea, Ui, vec2};

use super::{Shell, dialog};
use crate::Tab;
use crate::field::Action;

pub const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
const HEIGHT: f32 = 350.0;

/// Gives `Some` once it has been closed.
pub fn show(ctx: &Context, tab: Tab, game: impl FnOnce(&mut Ui)) -> Option<()> {
    dialog::show(ctx, &format!("How to play {}", tab.title()), 560.0, &[((), "Close")], |ui| {
        ScrollArea::vertical()
            .max_height(HEIGHT)
            .min_scrolled_height(HEIGHT)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                for (key, distance) in [
                    (Key::ArrowUp, 40.0),
                    (Key::ArrowDown, -40.0),
                    (Key::PageUp, 300.0),
                    (Key::PageDown, -300.0),
                ] {
                    if ui.input(|input| input.key_pressed(key)) {
                        ui.scroll_with_delta(vec2(0.0, distance));
                    }
                }
                game(ui);
                keys(
                    ui,
                    "In every game",
                    &[
                        (
                            "Tab, Enter",
                            "Move between widgets, and press one. Enter in a name starts.",
                        ),
                        (&format!("{COMMAND}+E"), "End the game"),
                        (
                            &format!("{COMMAND}+1 to {COMMAND}+{}", Tab::ALL.len()),
                            "Go to another game; Alt does as well",
                        ),
                        (&format!("F2, {COMMAND}+M"), "Settings; mute"),
                        ("Esc", "Close a dialog; otherwise pause or resume"),
                    ],
                );
            });
    })
}

pub fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).color(ui.visuals().selection.stroke.color));
}

/// A table of keys and what they do.
pub fn keys(ui: &mut Ui, title: &str, rows: &[(&str, &str)]) {
    heading(ui, title);
    Grid::new(title).min_col_width(130.0).min_row_height(18.0).spacing([8.0, 2.0]).show(ui, |ui| {
        for (key, effect) in rows {
            ui.label(*key);
            ui.weak(*effect);
            ui.end_row();
        }
    });
}

/// The four keys that move a board's cursor.
pub fn cursor_keys(shell: &Shell) -> String {
    [Action::Left, Action::Right, Action::Up, Action::Down]
        .map(|action| shell.keyboard.label(action))
        .join(", ")
}
