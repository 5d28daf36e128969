//! The strip of tabs at the top of the window.

use egui::{Align2, Button, Key, RichText, Sense, Ui, vec2};
use strum::IntoEnumIterator;

use crate::Tab;
use crate::store::Settings;
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::{block_letters, theme};
use crate::ui::widgets::layout::{self, Layout};

pub enum Click {
    Tab(Tab),
    Help,
    Settings,
}

pub fn show(
    ui: &mut Ui,
    layout: &Layout,
    input: &Input,
    shown: Tab,
    settings: &Settings,
) -> Option<Click> {
    // An upright page has no room for the logo, or for the names of keys.
    let is_wide = layout.tabs.width() > layout.canvas.width();
    let mut click = None;
    layout::row(ui, layout.tabs, |ui| {
        if is_wide {
            logo(ui);
        }
        for (number, tab) in (1..).zip(Tab::iter()) {
            let button =
                Button::selectable(tab == shown, RichText::new(tab.to_string()).size(16.0));
            let button = ui.add(button.min_size(vec2(0.0, 30.0)));
            let is_keyed =
                Key::from_name(&number.to_string()).is_some_and(|key| input.shortcut(key));
            if button.on_hover_text(format!("{COMMAND}+{number}")).clicked() || is_keyed {
                click = Some(Click::Tab(tab));
            }
        }
        layout::at_right(ui, |ui| {
            for (label, key, meaning) in
                [("Help", Key::F1, Click::Help), ("Settings", Key::F2, Click::Settings)]
            {
                let label =
                    if is_wide { format!("{label} ({})", key.name()) } else { label.into() };
                if ui.button(label).clicked() || (input.keyboard.pressed(key) && !input.is_covered)
                {
                    click = Some(meaning);
                }
            }
            if settings.muted {
                ui.weak("Muted");
            }
        });
    });
    click
}

fn logo(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(118.0, 21.0), Sense::hover());
    let accent = theme::palette(ui).accent;
    ui.painter().add(block_letters::text(
        "ARCADE",
        rect.left_center(),
        Align2::LEFT_CENTER,
        3.0,
        accent,
    ));
}
