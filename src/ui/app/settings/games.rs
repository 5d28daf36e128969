//! The page of Settings for what only one game has.

use egui::Ui;

use super::general::slider;
use crate::helpers::tastes::{BoardLook, Steering};
use crate::store::Settings;
use crate::ui::widgets::panel;

const MENU: f32 = 250.0;

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.weak("Breakout");
    slider(ui, "Mouse", &mut settings.mouse, Settings::MOUSE);
    ui.weak("Checkers");
    let looks = [
        (BoardLook::Wood, "Wood"),
        (BoardLook::Tournament, "Tournament green and buff"),
        (BoardLook::Slate, "Slate"),
        (BoardLook::Cafe, "Café red and cream"),
    ];
    menu(ui, "Board", &mut settings.board, &looks);
    ui.weak("Adventure");
    let ways = [
        (Steering::Turning, "Two keys turn her"),
        (Steering::Arrows, "Four arrows point the way"),
        (Steering::Clicks, "A click says where to go"),
    ];
    menu(ui, "Steering", &mut settings.steering, &ways);
}

fn menu<T: Copy + PartialEq>(ui: &mut Ui, title: &str, value: &mut T, entries: &[(T, &str)]) {
    let entries: Vec<_> = entries.iter().map(|&(entry, label)| (entry, label.to_owned())).collect();
    ui.horizontal(|ui| {
        panel::label_of_width(ui, 92.0, title.into());
        *value = panel::bare_menu(ui, title, ui.available_width().min(MENU), *value, &entries)
            .unwrap_or(*value);
    });
}
