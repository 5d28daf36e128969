//! The page of Settings for what only one game has.

use egui::Ui;

use super::general::slider;
use crate::helpers::Tab;
use crate::helpers::tastes::{BoardLook, Steering};
use crate::language::{Words, tr};
use crate::store::Settings;
use crate::ui::widgets::panel;

const MENU: f32 = 250.0;

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.weak(Tab::Breakout.words());
    slider(ui, tr!("Mouse"), &mut settings.mouse, Settings::MOUSE);
    ui.weak(Tab::Checkers.words());
    let looks = [
        (BoardLook::Wood, tr!("Wood")),
        (BoardLook::Tournament, tr!("Tournament green and buff")),
        (BoardLook::Slate, tr!("Slate")),
        (BoardLook::Cafe, tr!("Café red and cream")),
    ];
    menu(ui, tr!("of checkers" => "Board"), &mut settings.board, &looks);
    ui.weak(Tab::Adventure.words());
    let ways = [
        (Steering::Turning, tr!("Two keys turn her")),
        (Steering::Arrows, tr!("Four arrows point the way")),
        (Steering::Clicks, tr!("A click says where to go")),
    ];
    menu(ui, tr!("Steering"), &mut settings.steering, &ways);
}

fn menu<T: Copy + PartialEq>(ui: &mut Ui, title: &str, value: &mut T, entries: &[(T, &str)]) {
    let entries: Vec<_> = entries.iter().map(|&(entry, label)| (entry, label.to_owned())).collect();
    ui.horizontal(|ui| {
        panel::label_of_width(ui, 92.0, title.into());
        *value = panel::bare_menu(ui, title, ui.available_width().min(MENU), *value, &entries)
            .unwrap_or(*value);
    });
}
