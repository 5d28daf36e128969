//! The Settings dialog, and fitting the window to the chosen size.

use egui::{Button, Grid, Key, Slider, Ui, ViewportCommand};

use super::bindings::{self, Clash};
use super::layout::Layout;
use super::sound::Sound;
use super::{Shell, WINDOW, dialog, help};
use crate::field::Action;
use crate::platform::IS_BROWSER;
use crate::store::{Percent, Settings};

/// What a title bar and a desktop's panel take of the screen's height.
const DECORATION: f32 = 60.0;

#[derive(Default)]
pub struct SettingsDialog {
    pub is_open: bool,
    /// The action that waits for its new key.
    listening: Option<Action>,
    clash: Option<Clash>,
    /// The zoom for which the window was last asked to resize.
    sized_for: Option<f32>,
}

fn fits(shell: &Shell, size: Percent) -> bool {
    let screen = shell
        .ctx
        .input(|input| input.viewport().monitor_size)
        .map(|screen| screen * shell.ctx.zoom_factor());
    let window = WINDOW * size.share();
    size == Percent::FULL
        || screen.is_none_or(|screen| window.x <= screen.x && window.y + DECORATION <= screen.y)
}

/// The chosen size, or the largest below it that fits the screen.
fn size_in_use(shell: &Shell) -> Percent {
    Settings::SIZES
        .into_iter()
        .rfind(|&size| size <= shell.settings().size && fits(shell, size))
        .unwrap_or(Percent::FULL)
}

impl SettingsDialog {
    /// A page zooms to fill the browser; a window takes the size that is set.
    pub fn fit_window(&mut self, shell: &Shell) {
        let (ctx, zoom) = (&shell.ctx, shell.ctx.zoom_factor());
        let wanted = if IS_BROWSER {
            zoom * Layout::zoom_for(ctx.content_rect().size())
        } else {
            size_in_use(shell).share()
        };
        if wanted > 0.01 && (wanted / zoom - 1.0).abs() > 0.005 {
            ctx.set_zoom_factor(wanted);
        } else if !IS_BROWSER && self.sized_for.replace(zoom).unwrap_or(1.0) != zoom {
            for command in [
                ViewportCommand::MinInnerSize,
                ViewportCommand::MaxInnerSize,
                ViewportCommand::InnerSize,
            ] {
                ctx.send_viewport_cmd(command(WINDOW));
            }
        }
    }

    /// Takes the key that an action waits for, before any widget can.
    pub fn listen(&mut self, shell: &mut Shell) {
        let Some((action, key)) = self.listening.zip(shell.keyboard.first_pressed()) else {
            return;
        };
        shell.ctx.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Key { .. }))
        });
        shell.keyboard.swallow();
        self.clash =
            shell.keyboard.bindings.check(action, key).err().filter(|_| key != Key::Escape);
        if self.clash.is_none() && key != Key::Escape {
            shell.change_settings(|settings| drop(settings.keys.insert(action, key.name().into())));
        }
        self.listening = None;
    }

    pub fn show(&mut self, shell: &mut Shell) {
        if !self.is_open {
            (self.listening, self.clash) = (None, None);
            return;
        }
        let mut settings = shell.settings().clone();
        let closed = dialog::show(&shell.ctx, "Settings", 560.0, &[((), "Close")], |ui| {
            general(ui, shell, &mut settings);
            self.keys(ui, shell, &mut settings);
        });
        self.is_open = closed.is_none();
        if settings != *shell.settings() {
            let is_louder_or_softer = (settings.volume, settings.muted)
                != (shell.settings().volume, shell.settings().muted);
            shell.change_settings(|old| *old = settings);
            if is_louder_or_softer {
                shell.play(Sound::Hit);
            }
        }
    }

    fn keys(&mut self, ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
        let note = match (self.listening, &self.clash) {
            (Some(action), _) => format!(
                "Press the new key for “{}”, or Esc to keep the old one.",
                bindings::purpose(action)
            ),
            (None, Some(clash)) => format!("Nothing was changed: {clash}."),
            (None, None) => {
                "Keys: Pong on the left, the other games on the right. Press one to change it."
                    .into()
            }
        };
        ui.add_space(4.0);
        super::panel::announce(&ui.colored_label(shell.palette.accent, &note), &note);
        Grid::new("keys").min_col_width(128.0).spacing([10.0, 3.0]).show(ui, |ui| {
            for row in bindings::PONG.into_iter().zip(bindings::OTHERS) {
                for action in <[Action; 2]>::from(row) {
                    ui.label(bindings::purpose(action));
                    let (is_listening, key) =
                        (self.listening == Some(action), shell.keyboard.label(action));
                    let button = ui.add_sized(
                        [100.0, 26.0],
                        Button::new(if is_listening { "…" } else { key })
                            .selected(is_listening)
                            .truncate(),
                    );
                    if button
                        .accessible_name(format!("{}: {key}", bindings::purpose(action)))
                        .clicked()
                    {
                        (self.listening, self.clash) = (Some(action), None);
                    }
                }
                ui.end_row();
            }
        });
        if ui
            .add_enabled(!settings.keys.is_empty(), Button::new("Restore the usual keys"))
            .clicked()
        {
            settings.keys.clear();
        }
    }
}

fn general(ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
    ui.spacing_mut().slider_width = 180.0;
    let slider = |ui: &mut Ui, title: &str, value: &mut Percent, range| {
        ui.label(title);
        ui.add(Slider::new(&mut value.0, range).step_by(5.0).show_value(false))
            .accessible_name(title);
        ui.label(format!("{}%", value.0));
    };
    Grid::new("sliders").min_col_width(44.0).spacing([10.0, 3.0]).show(ui, |ui| {
        slider(ui, "Volume", &mut settings.volume, 0..=100);
        ui.checkbox(&mut settings.muted, format!("Mute ({}+M)", help::COMMAND));
        ui.end_row();
        slider(ui, "Game speed", &mut settings.speed, Settings::SPEEDS);
        ui.weak("Slowed games enter no table");
        ui.end_row();
    });
    ui.horizontal(|ui| {
        ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
        ui.checkbox(&mut settings.high_contrast, "High contrast");
        for size in Settings::SIZES.into_iter().filter(|_| !IS_BROWSER) {
            if size == Percent::FULL {
                ui.add_space(14.0);
                ui.label("Size");
            }
            ui.spacing_mut().button_padding.x = 6.0;
            let button = ui.add_enabled(
                fits(shell, size),
                Button::selectable(size == size_in_use(shell), format!("{}%", size.0)),
            );
            if button.on_disabled_hover_text("Too large for this screen").clicked() {
                settings.size = size;
            }
        }
    });
}
