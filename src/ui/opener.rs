//! Opening a player's file in the background, and the dialog that asks which one.

use egui::{Key, Margin, TextEdit, Ui};

use super::{Shell, dialog};
use crate::platform::{IS_BROWSER, Job};
use crate::platform::{Source, chooser};
use crate::store::imports::ImportError;

type Reading<T> = Job<(Source, Result<T, ImportError>)>;

pub struct Opener<T> {
    title: &'static str,
    read: fn(&Source) -> Result<T, ImportError>,
    is_asking: bool,
    typed: String,
    browsing: Option<Job<Option<Source>>>,
    /// The system's dialog gave nothing, which may mean that there is none.
    came_back_empty: bool,
    reading: Option<Reading<T>>,
}

impl<T: Send + 'static> Opener<T> {
    pub fn new(title: &'static str, read: fn(&Source) -> Result<T, ImportError>) -> Self {
        Self {
            title,
            read,
            is_asking: false,
            typed: String::new(),
            browsing: None,
            came_back_empty: false,
            reading: None,
        }
    }

    pub fn ask(&mut self) {
        (self.is_asking, self.came_back_empty) = (true, false);
    }

    pub fn dismiss(&mut self) {
        self.is_asking = false;
    }

    pub fn open(&mut self, shell: &Shell, source: Source) {
        let read = self.read;
        self.dismiss();
        self.reading = Some(Job::once(&shell.wake, move || {
            let contents = read(&source);
            (source, contents)
        }));
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    /// Shows the dialog while it is open, with `extra` at its top. Gives a file once it is read.
    pub fn show(
        &mut self,
        shell: &mut Shell,
        extra: impl FnOnce(&mut Ui) -> Option<Source>,
    ) -> Option<(Source, T)> {
        let mut chosen = None;
        if self.is_asking {
            let title = self.title;
            let contents = |ui: &mut Ui| chosen = extra(ui).or(self.ways(ui, shell));
            let closed = dialog::show(&shell.ctx, title, 480.0, &[((), "Cancel")], contents);
            self.is_asking = closed.is_none();
        }
        if let Some(browsed) = self.browsing.as_mut().and_then(Job::poll) {
            (self.browsing, self.came_back_empty) = (None, browsed.is_none() && !IS_BROWSER);
            chosen = browsed;
        }
        if let Some(source) = chosen {
            self.open(shell, source);
        }
        let (source, contents) = self.reading.as_mut()?.poll()?;
        self.reading = None;
        let contents = contents
            .map_err(|error| shell.tell("The file could not be opened", format!("{error}.")));
        Some((source, contents.ok()?))
    }

    fn ways(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Source> {
        let way = if IS_BROWSER {
            ui.button("Choose a file…").clicked().then_some(Way::Browse)
        } else {
            path_row(ui, &mut self.typed, "Open")
        };
        if way == Some(Way::Browse) && self.browsing.is_none() {
            let title = self.title;
            self.browsing = Some(Job::once(&shell.wake, move || chooser::browse(title)));
        }
        ui.weak(match self.came_back_empty {
            true => "No file was chosen. If no file dialog appeared, type the path instead.",
            false => "You can also drop a file on the window.",
        });
        (way == Some(Way::Typed)).then(|| Source::Path(chooser::typed_path(&self.typed)))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Typed,
    Browse,
}

/// A field for a path, a button called `verb`, and one for the system's dialog.
pub fn path_row(ui: &mut Ui, typed: &mut String, verb: &str) -> Option<Way> {
    let row = ui.horizontal(|ui| {
        let field = TextEdit::singleline(typed).hint_text("Type or paste a path");
        let field = ui
            .add(field.margin(Margin::symmetric(6, 5)).desired_width(320.0))
            .accessible_name("Path");
        dialog::start_in(&field);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let has_path = !typed.trim().is_empty();
        let is_typed =
            ui.add_enabled(has_path, egui::Button::new(verb)).clicked() || (has_path && is_entered);
        ui.button("Browse…").clicked().then_some(Way::Browse).or(is_typed.then_some(Way::Typed))
    });
    row.inner
}
