//! The page of Settings for the language. Each is named in its own words.

use egui::{Button, Ui, vec2};

use crate::language::{Language, tr};
use crate::ui::widgets::layout;

const BUTTON_WIDTH: f32 = 140.0;

/// `given` is the language of the command line, which any choice ends.
pub fn show(ui: &mut Ui, chosen: &mut Option<Language>, given: &mut Option<Language>) {
    let named = Language::all().map(|language| (Some(language), language.name));
    ui.horizontal_wrapped(|ui| {
        for (language, name) in named.chain([(None, tr!("As the system"))]) {
            let button = Button::new(name).selected(language == given.or(*chosen));
            if ui
                .add(button.min_size(vec2(BUTTON_WIDTH, layout::row_height(ui).max(36.0))))
                .clicked()
            {
                *chosen = language;
                *given = None;
            }
        }
    });
}
