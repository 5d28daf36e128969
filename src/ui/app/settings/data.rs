//! The page of Settings that exports and imports all of the player's data.

use egui::{Context, Ui};

use crate::language::tr;
use crate::platform::{IS_BROWSER, Source};
use crate::ui::widgets::file_dialog::FileDialog;

pub enum DataRequest {
    Export,
    Import(Source),
}

pub struct DataPage {
    pub opener: FileDialog,
}

impl Default for DataPage {
    fn default() -> Self {
        Self { opener: FileDialog::new(tr!("Import a backup")) }
    }
}

impl DataPage {
    pub fn show(&mut self, ui: &mut Ui, is_busy: bool) -> Option<DataRequest> {
        ui.label(tr!("One file holds your scores, games, progress, replays and settings, to keep or \
                    to take to another machine. Importing adds to what is here, and removes nothing."));
        if IS_BROWSER {
            ui.weak(tr!(
                "A browser may clear this page’s data: Safari does after a week without a visit."
            ));
        }
        let row = ui.add_enabled_ui(!is_busy, |ui| {
            ui.horizontal(|ui| [ui.button(tr!("Export all…")), ui.button(tr!("Import…"))]).inner
        });
        let [export, import] = row.inner;
        if import.clicked() {
            self.opener.open();
        }
        export.clicked().then_some(DataRequest::Export)
    }

    /// The dialog that asks for a backup, which lies over Settings.
    pub fn ask(&mut self, ctx: &Context) -> Option<DataRequest> {
        self.opener.show(ctx, |_| {}).map(DataRequest::Import)
    }
}
