//! Level sets, and the dialog that chooses one.

use std::sync::Arc;

use egui::{Button, RichText, ScrollArea, Ui, vec2};

use crate::games::breakout::LevelSet;
use crate::platform::{Job, Source, chooser};
use crate::scores::TableName;
use crate::store::imports;
use crate::text::counted;
use crate::ui::opener::Opener;
use crate::ui::{Shell, help};

/// A level set, and its name unless it is Arcade's own.
pub struct Set {
    pub name: Option<String>,
    pub levels: Arc<LevelSet>,
}

impl Set {
    pub fn own() -> Self {
        Self { name: None, levels: Arc::new(LevelSet::built_in()) }
    }

    pub fn table(&self) -> TableName {
        TableName::new(
            self.name.as_ref().map_or("breakout".into(), |name| format!("breakout-{name}")),
        )
    }

    pub fn title(&self) -> String {
        format!(
            "{}, {}",
            self.name.as_deref().unwrap_or("Arcade"),
            counted(self.levels.count(), "level")
        )
    }
}

pub struct SetChooser {
    pub opener: Opener<LevelSet>,
    installed: Vec<Source>,
    listing: Option<Job<Vec<Source>>>,
}

impl SetChooser {
    pub fn new() -> Self {
        let opener = Opener::new("Choose a level set", imports::level_set);
        Self { opener, installed: Vec::new(), listing: None }
    }

    pub fn ask(&mut self, shell: &Shell) {
        self.listing = Some(Job::once(&shell.wake, chooser::installed_level_sets));
        self.opener.ask();
    }

    /// Shows the dialog while it is open. Gives a set once it is read.
    pub fn show(&mut self, shell: &mut Shell) -> Option<Set> {
        if let Some(installed) = self.listing.as_mut().and_then(Job::poll) {
            (self.installed, self.listing) = (installed, None);
        }
        let mut wants_own = false;
        let opened = self.opener.show(shell, |ui| {
            wants_own = ui.button("Arcade’s own 20 levels").clicked();
            installed_list(ui, &self.installed)
        });
        if wants_own {
            self.opener.dismiss();
            return Some(Set::own());
        }
        opened.map(|(source, levels)| Set { name: Some(source.name()), levels: Arc::new(levels) })
    }
}

fn installed_list(ui: &mut Ui, sets: &[Source]) -> Option<Source> {
    if sets.is_empty() {
        return None;
    }
    help::heading(ui, "Installed by LBreakout");
    let mut chosen = None;
    ScrollArea::vertical()
        .max_height(190.0)
        .min_scrolled_height(190.0)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                for set in sets {
                    let button = ui.add_sized(
                        [112.0, 24.0],
                        Button::new(RichText::new(set.name()).small()).truncate(),
                    );
                    if button.gained_focus() {
                        button.scroll_to_me(None);
                    }
                    chosen = button.clicked().then(|| set.clone()).or(chosen.take());
                }
            });
        });
    ui.add_space(6.0);
    chosen
}
