//! The page of Settings for sound, speed and looks.

use std::ops::RangeInclusive;

use egui::{Button, Label, RichText, Slider, Ui};

use crate::helpers::Percent;
use crate::language::{percent, tr};
use crate::platform::IS_BROWSER;
use crate::platform::audio::HAS_SOUND;
use crate::store::Settings;
use crate::ui::app::display;
use crate::ui::input::COMMAND;
use crate::ui::paint::theme;
use crate::ui::widgets::panel;

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    ui.horizontal_wrapped(|ui| {
        if !HAS_SOUND {
            ui.weak(tr!("Arcade has no sound on this kind of system."));
            return;
        }
        slider(ui, tr!("Volume"), &mut settings.volume, 0..=100);
        let key = if theme::is_for_fingers(ui) { String::new() } else { format!(" ({COMMAND}+M)") };
        ui.checkbox(&mut settings.muted, format!("{}{key}", tr!("Mute")));
    });
    ui.horizontal_wrapped(|ui| {
        slider(ui, tr!("Game speed"), &mut settings.speed, Settings::SPEEDS);
    });
    ui.add_space(-ui.spacing().item_spacing.y);
    ui.add(Label::new(RichText::new(tr!("Slowed games have their own bests")).small().weak()));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x *= 3.0;
        ui.checkbox(&mut settings.reduced_motion, tr!("Reduced motion"));
        ui.checkbox(&mut settings.high_contrast, tr!("High contrast"));
    });
    if !IS_BROWSER {
        ui.horizontal_wrapped(|ui| sizes(ui, &mut settings.size));
    }
}

/// The part of the rail that is filled is the bright one.
pub fn slider(ui: &mut Ui, title: &str, value: &mut Percent, range: RangeInclusive<u8>) {
    let palette = theme::palette(ui);
    let rail = (ui.max_rect().width() - 150.0).min(170.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = rail;
        ui.visuals_mut().selection.bg_fill = palette.accent;
        ui.visuals_mut().widgets.inactive.bg_fill = palette.deep;
        panel::label_of_width(ui, 92.0, title.into());
        ui.add(Slider::new(&mut value.0, range).step_by(5.0).show_value(false))
            .accessible_name(title);
        panel::label_of_width(ui, 46.0, percent(value.0).into());
    });
}

fn sizes(ui: &mut Ui, chosen: &mut Percent) {
    panel::label_of_width(ui, 92.0, tr!("Size").into());
    let in_use = display::size_in_use(ui.ctx(), *chosen);
    for size in Settings::SIZES {
        let button = Button::selectable(size == in_use, percent(size.0));
        let button = ui.add_enabled(display::fits_screen(ui.ctx(), size), button);
        if button.on_disabled_hover_text(tr!("Too large for this screen")).clicked() {
            *chosen = size;
        }
    }
}
