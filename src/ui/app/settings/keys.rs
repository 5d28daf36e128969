//! The page of Settings that gives actions other keys.

use egui::{Button, Context, Event, Grid, Key, Ui};
use strum::{EnumCount, IntoEnumIterator};

use crate::helpers::action::Action;
use crate::language::tr;
use crate::store::Settings;
use crate::ui::app::games;
use crate::ui::app::services::Services;
use crate::ui::input::Keyboard;
use crate::ui::input::bindings::{self, Clash};
use crate::ui::paint::theme;
use crate::ui::widgets::panel;

#[derive(Default)]
pub struct KeysPage {
    /// The action that waits for its new key.
    listening: Option<Action>,
    clash: Option<Clash>,
}

impl KeysPage {
    /// Takes the key that an action waits for, before any widget can.
    pub fn listen(&mut self, ctx: &Context, keyboard: &mut Keyboard, services: &mut Services) {
        let Some((action, key)) = self.listening.zip(keyboard.first_pressed()) else { return };
        ctx.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        keyboard.swallow();
        self.listening = None;
        if key == Key::Escape {
            return;
        }
        self.clash = keyboard.bindings.check(action, key, &games::actions_by_game()).err();
        if self.clash.is_none() {
            let mut settings = services.settings().clone();
            settings.keys.insert(action, key.name().into());
            services.change_settings(settings);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, keyboard: &Keyboard, settings: &mut Settings) {
        let note = match (self.listening, &self.clash) {
            (Some(action), _) => {
                tr!(
                    "Press the new key for “{purpose}”, or Esc to keep the old one.",
                    purpose = bindings::purpose(action)
                )
            }
            (None, Some(clash)) => tr!("Nothing was changed: {clash}.", clash),
            (None, None) => tr!("Press a key’s button to change it.").into(),
        };
        panel::announce(&ui.colored_label(theme::palette(ui).accent, &note), &note);
        let rows = Action::COUNT.div_ceil(if ui.available_width() > 500.0 { 2 } else { 1 });
        Grid::new("keys").min_col_width(128.0).spacing([10.0, 3.0]).show(ui, |ui| {
            for row in 0..rows {
                for action in Action::iter().skip(row).step_by(rows) {
                    self.key_button(ui, action, keyboard.label(action));
                }
                ui.end_row();
            }
        });
        if ui
            .add_enabled(!settings.keys.is_empty(), Button::new(tr!("Restore the usual keys")))
            .clicked()
        {
            settings.keys.clear();
        }
    }

    fn key_button(&mut self, ui: &mut Ui, action: Action, key: &str) {
        let purpose = bindings::purpose(action);
        let is_listening = self.listening == Some(action);
        ui.label(purpose);
        let button = Button::new(if is_listening { "…" } else { key }).selected(is_listening);
        let button = ui.add_sized([100.0, ui.spacing().interact_size.y], button.truncate());
        if button.accessible_name(format!("{purpose}: {key}")).clicked() {
            self.listening = Some(action);
            self.clash = None;
        }
    }
}
