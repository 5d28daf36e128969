//! The dialog that chooses a level set.

use egui::{Button, Context, RichText, ScrollArea, Ui, vec2};

use crate::platform::{Job, Source, chooser};
use crate::play::breakout::Command;
use crate::ui::widgets::file_dialog::{self, FileDialog};
use crate::ui::widgets::help;

pub struct SetChooser {
    dialog: FileDialog,
    installed: Vec<Source>,
    listing: Option<Job<Vec<Source>>>,
}

impl Default for SetChooser {
    fn default() -> Self {
        Self { dialog: FileDialog::new("Choose a level set"), installed: Vec::new(), listing: None }
    }
}

impl SetChooser {
    pub fn open(&mut self, ctx: &Context) {
        self.listing = Some(Job::once(&file_dialog::waker(ctx), chooser::installed_level_sets));
        self.dialog.open();
    }

    /// Shows the dialog while it is open.
    pub fn show(&mut self, ctx: &Context) -> Option<Command> {
        if let Some(Ok(installed)) = Job::finish(&mut self.listing) {
            self.installed = installed;
        }
        let mut wants_built_in = false;
        let chosen = self.dialog.show(ctx, |ui| {
            wants_built_in = ui.button("Arcade’s own 20 levels").clicked();
            installed_list(ui, &self.installed)
        });
        if wants_built_in {
            self.dialog.is_open = false;
            return Some(Command::ChooseBuiltInSet);
        }
        chosen.map(Command::OpenSet)
    }
}

fn installed_list(ui: &mut Ui, sets: &[Source]) -> Option<Source> {
    if sets.is_empty() {
        return None;
    }
    help::heading(ui, "Installed by LBreakout");
    let mut chosen = None;
    let area = ScrollArea::vertical().max_height(190.0).min_scrolled_height(190.0);
    area.auto_shrink([false, true]).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for set in sets {
                let button = Button::new(RichText::new(set.name()).small()).truncate();
                let button = ui.add_sized([112.0, ui.spacing().interact_size.y], button);
                if button.gained_focus() {
                    button.scroll_to_me(None);
                }
                if button.clicked() {
                    chosen = Some(set.clone());
                }
            }
        });
    });
    ui.add_space(6.0);
    chosen
}
