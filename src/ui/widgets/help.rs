//! The parts of a page of help.

use egui::{Grid, RichText, Ui};

use crate::action::Action;
use crate::ui::input::Keyboard;
use crate::ui::paint::theme;

pub fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).color(theme::palette(ui).accent));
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

/// The keys of these actions, with commas between.
pub fn labels(keyboard: &Keyboard, actions: &[Action]) -> String {
    let labels: Vec<&str> = actions.iter().map(|&action| keyboard.label(action)).collect();
    labels.join(", ")
}
