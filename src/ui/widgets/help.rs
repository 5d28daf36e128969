//! The parts of a page of help.

use egui::{Label, Pos2, RichText, Sense, Ui, vec2};

use crate::helpers::action::Action;
use crate::ui::input::Keyboard;
use crate::ui::paint::theme;

pub fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).color(theme::palette(ui).accent));
}

/// A table of keys and what they do.
pub fn keys(ui: &mut Ui, title: &str, rows: &[(&str, &str)]) {
    heading(ui, title);
    for (key, effect) in rows {
        entry(ui, 130.0, effect, |ui| ui.add(Label::new(*key).wrap()));
    }
}

/// Pictures and what they mean, in as many columns as fit. `paint` is given a picture's centre.
pub fn legend<T>(
    ui: &mut Ui,
    entries: impl Iterator<Item = (T, String)>,
    paint: impl Fn(&Ui, Pos2, T),
) {
    let count = (ui.available_width() / 260.0).max(1.0) as usize;
    ui.columns(count, |columns| {
        for (index, (picture, meaning)) in entries.enumerate() {
            let ui = &mut columns[index % count];
            entry(ui, 48.0, &meaning, |ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(48.0, 22.0), Sense::hover());
                paint(ui, rect.center(), picture);
            });
        }
    });
}

/// Something of a fixed width, and beside it words that wrap.
fn entry<R>(ui: &mut Ui, lead_width: f32, words: &str, lead: impl FnOnce(&mut Ui) -> R) {
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.horizontal(|ui| {
        ui.vertical(|ui| {
            ui.set_width(lead_width);
            lead(ui);
        });
        ui.add(Label::new(RichText::new(words).weak()).wrap());
    });
}

/// The keys of these actions, with commas between.
pub fn labels(keyboard: &Keyboard, actions: &[Action]) -> String {
    let labels: Vec<&str> = actions.iter().map(|&action| keyboard.label(action)).collect();
    labels.join(", ")
}
