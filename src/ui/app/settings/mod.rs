//! The Settings dialog.

mod data;
mod friends;
mod games;
mod general;
mod keys;
mod language;
mod tables;

use data::DataPage;
pub use data::DataRequest;
use egui::{Context, Ui};
use keys::KeysPage;
use strum::IntoEnumIterator;

use super::services::Services;
use crate::language::tr;
use crate::play::{Instrument, Sound};
use crate::ui::input::Keyboard;
use crate::ui::widgets::dialog::{self, Dialog};
use crate::ui::widgets::panel;

/// Lets the player hear the volume.
const SAMPLE: Sound = Instrument::Marimba.plays(&[72], 0, 250);
/// The pages are of one height, so that their buttons stay under the pointer.
const HEIGHT: f32 = 250.0;
const ROW_GAP: f32 = 12.0;

#[derive(Clone, Copy, Default, PartialEq, strum::EnumIter)]
enum Page {
    Language,
    #[default]
    General,
    Games,
    Keys,
    Friends,
    Data,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Self::Language => tr!("Language"),
            Self::General => tr!("General"),
            Self::Games => tr!("Games"),
            Self::Keys => tr!("Keys"),
            Self::Friends => tr!("Friends"),
            Self::Data => tr!("Data"),
        }
    }
}

#[derive(Default)]
pub struct SettingsDialog {
    pub is_open: bool,
    page: Page,
    pub keys: KeysPage,
    pub data: DataPage,
}

impl SettingsDialog {
    pub fn open(&mut self, services: &mut Services) {
        self.is_open = true;
        if let Some(tables) = &mut services.tables {
            tables.look();
        }
    }

    pub fn open_at_tables(&mut self, services: &mut Services) {
        self.open(services);
        self.page = Page::Data;
    }

    pub fn open_at_language(&mut self, services: &mut Services) {
        self.open(services);
        self.page = Page::Language;
    }

    /// Whether a file that arrives now is meant as a backup.
    pub fn awaits_backup(&self) -> bool {
        self.is_open && self.page == Page::Data
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        keyboard: &Keyboard,
        services: &mut Services,
    ) -> Option<DataRequest> {
        if !self.is_open {
            *self = Self::default();
            return None;
        }
        let before = services.settings().clone();
        let mut settings = before.clone();
        let mut request = None;
        let answer = Dialog::plain(tr!("Settings"), 560.0, tr!("Close")).show(ctx, |ui| {
            ui.set_min_height(HEIGHT.min(dialog::room(ui)));
            self.choose_page(ui);
            if self.page != Page::Keys {
                ui.spacing_mut().item_spacing.y = ROW_GAP;
            }
            match self.page {
                Page::Language => {
                    language::show(ui, &mut settings.language, &mut services.given_language)
                }
                Page::General => general::show(ui, &mut settings),
                Page::Games => games::show(ui, &mut settings),
                Page::Friends => friends::show(ui, &mut settings.server),
                Page::Keys => self.keys.show(ui, keyboard, &mut settings),
                Page::Data => {
                    request = self.data.show(ui, services.transfer.is_busy());
                    if let Some(build) = &mut services.tables {
                        ui.separator();
                        tables::show(ui, build);
                    }
                }
            }
        });
        self.is_open = answer.is_none();
        if settings.volume != before.volume || settings.muted != before.muted {
            services.play(SAMPLE);
        }
        services.change_settings(settings);
        request.or(self.data.ask(ctx))
    }

    fn choose_page(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for page in Page::iter() {
                // Whoever cannot read this language finds theirs by the globe.
                let button = match page {
                    Page::Language => {
                        panel::chosen_icon_button(ui, "globe", page.title(), page == self.page)
                    }
                    _ => ui.selectable_label(page == self.page, page.title()),
                };
                if button.clicked() && page != self.page {
                    self.page = page;
                    self.keys = KeysPage::default();
                }
            }
        });
        ui.separator();
    }
}
