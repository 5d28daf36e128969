//! Asking which file to open or to save: by a typed path, or by the system's dialog.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, Context, Key, TextEdit, Ui};

use super::dialog::{self, Dialog};
use super::panel;
use crate::language::tr;
use crate::platform::{IS_BROWSER, Job, Source, Waker, chooser};
use crate::play::{Destination, Exporter, Order};
use crate::ui::paint::theme;

const LONGEST_PATH: usize = 4096;

pub struct FileDialog {
    title: &'static str,
    pub is_open: bool,
    typed: String,
    browsing: Option<Job<Option<Source>>>,
    /// The system's dialog gave nothing, which may mean that there is none.
    came_back_empty: bool,
    /// Whether dropping the file on the window does the same.
    takes_drops: bool,
    width: f32,
}

impl FileDialog {
    pub fn new(title: &'static str) -> Self {
        Self {
            title,
            is_open: false,
            typed: String::new(),
            browsing: None,
            came_back_empty: false,
            takes_drops: true,
            width: 480.0,
        }
    }

    /// For one that lists files too.
    pub fn wide(self) -> Self {
        Self { width: 840.0, ..self }
    }

    /// No program is run for having been dropped on the window.
    pub fn for_program(title: &'static str) -> Self {
        Self { takes_drops: false, ..Self::new(title) }
    }

    pub fn open(&mut self) {
        self.is_open = true;
        self.came_back_empty = false;
    }

    /// Shows the dialog while it is open, with `shortcuts` at its top. Gives a file once one is chosen.
    pub fn show(&mut self, ctx: &Context, shortcuts: impl FnOnce(&mut Ui)) -> Option<Source> {
        let mut chosen = None;
        if self.is_open {
            let answer = Dialog::plain(self.title, self.width, tr!("Cancel")).show(ctx, |ui| {
                shortcuts(ui);
                chosen = self.ways(ui);
            });
            self.is_open = answer.is_none();
        }
        if let Some(browsed) = Job::finish(&mut self.browsing) {
            chosen = browsed.unwrap_or(None);
            self.came_back_empty = chosen.is_none() && !IS_BROWSER;
            // A page's picker hands its file over later, as a drop does.
            self.is_open &= !IS_BROWSER;
        }
        self.is_open &= chosen.is_none();
        chosen
    }

    fn ways(&mut self, ui: &mut Ui) -> Option<Source> {
        let way = if IS_BROWSER {
            ui.button(tr!("Choose a file…")).clicked().then_some(Way::Browse)
        } else {
            path_row(ui, &mut self.typed, tr!("Open"))
        };
        if self.came_back_empty {
            ui.weak(tr!("No file was chosen. If no file dialog appeared, type the path instead."));
        } else if self.takes_drops && !theme::is_for_fingers(ui) {
            ui.weak(tr!("You can also drop a file on the window."));
        }
        match way? {
            Way::Typed(path) => return Some(Source::Path(path)),
            Way::Browse if self.browsing.is_some() => {}
            Way::Browse => {
                let title = self.title;
                self.browsing = Some(Job::once(&waker(ui.ctx()), move || chooser::browse(title)));
            }
        }
        None
    }
}

/// Lets a job ask this window for a frame.
pub fn waker(ctx: &Context) -> Waker {
    let ctx = ctx.clone();
    Arc::new(move || ctx.request_repaint())
}

/// Asks where a file is to be saved, and what is to become of one that is there.
#[derive(Default)]
pub struct SaveDialog {
    /// The path in the field, while the dialog is open.
    typed: Option<String>,
}

impl SaveDialog {
    pub fn show(&mut self, ctx: &Context, exporter: &mut Exporter) {
        let Some(export) = exporter.asks_where() else {
            self.typed = None;
            return;
        };
        let typed = self.typed.get_or_insert_with(|| match &export.destination {
            Destination::Ask(Some(path)) | Destination::Again(path) => path.display().to_string(),
            Destination::Ask(None) | Destination::Within(_) => String::new(),
        });
        let mut way = None;
        let answer = Dialog::plain(export.title, 480.0, tr!("Cancel")).show(ctx, |ui| {
            way = path_row(ui, typed, tr!("Save"));
            ui.weak(tr!("No file is replaced unasked. If Browse shows no dialog, type a path."));
        });
        match way {
            Some(Way::Typed(path)) => exporter.obey(Order::Write(export.completed(path))),
            Some(Way::Browse) => exporter.obey(Order::Browse),
            None if answer.is_some() => exporter.cancel(),
            None => {}
        }
        if let Some(order) = dialog::ask(ctx, &mut exporter.question) {
            exporter.obey(order);
        }
    }
}

enum Way {
    Typed(PathBuf),
    Browse,
}

/// A field for a path, a button called `verb`, and one for the system's dialog.
fn path_row(ui: &mut Ui, typed: &mut String, verb: &str) -> Option<Way> {
    let row = ui.horizontal(|ui| {
        let field = TextEdit::singleline(typed).hint_text(tr!("A path"));
        let field =
            panel::text_field(ui, field.char_limit(LONGEST_PATH), ui.available_width() - 170.0);
        let field = ui.add(field).accessible_name(tr!("Path"));
        dialog::start_in(&field);
        let has_path = !typed.trim().is_empty();
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_clicked = ui.add_enabled(has_path, Button::new(verb)).clicked();
        if ui.button(tr!("Browse…")).clicked() {
            Some(Way::Browse)
        } else if has_path && (is_clicked || is_entered) {
            Some(Way::Typed(chooser::typed_path(typed)))
        } else {
            None
        }
    });
    row.inner
}
