//! The buttons and dialogs for games that come and go: files and the clipboard.

use egui::{Context, Event, Key, ProgressBar, Ui, ViewportCommand};

use super::library::GameList;
use crate::platform::{self, IS_BROWSER};
use crate::play::checkers::{CheckersPlay, Command, Destination, Loading};
use crate::ui::input::Input;
use crate::ui::paint::canvas;
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::file_dialog::{self, FileDialog, Way};
use crate::ui::widgets::panel;

/// How often the bar of a loading file is drawn again.
const PROGRESS_EVERY: std::time::Duration = std::time::Duration::from_millis(100);

pub struct Files {
    opener: FileDialog,
    list: GameList,
    is_saving: bool,
    typed_path: String,
}

impl Default for Files {
    fn default() -> Self {
        Self {
            opener: FileDialog::new("Open a PDN file"),
            list: GameList::default(),
            is_saving: false,
            typed_path: String::new(),
        }
    }
}

/// Ctrl+C and Ctrl+V. Pasted text is taken before a name field can, unless it might be a name.
pub fn clipboard(ui: &Ui, input: &Input) -> Vec<Command> {
    let mut commands = Vec::new();
    if input.is_covered {
        return commands;
    }
    let is_free = input.is_free();
    let is_for_board = |event: &mut Event| match event {
        Event::Paste(text) => is_free || text.contains(|c: char| c.is_ascii_digit() || c == ':'),
        Event::Copy => is_free,
        _ => false,
    };
    ui.input_mut(|input| {
        for event in input.events.extract_if(.., is_for_board) {
            commands.push(match event {
                Event::Paste(text) => Command::Paste(text),
                _ => Command::CopyGame,
            });
        }
    });
    commands
}

impl Files {
    pub fn close(&mut self) {
        self.opener.is_open = false;
        self.list.is_open = false;
        self.is_saving = false;
    }

    pub fn show_new_library(&mut self, play: &CheckersPlay) {
        self.list = play.library.as_ref().map(GameList::new).unwrap_or_default();
    }

    pub fn show_library(&mut self) {
        self.list.is_open = true;
    }

    pub fn buttons(&mut self, ui: &mut Ui, input: &Input, has_game: bool) -> Option<Command> {
        let mut command = None;
        if panel::tool_with_key(ui, input, true, "Open…", Key::O) {
            self.opener.open();
        }
        if panel::tool_with_key(ui, input, has_game, "Save…", Key::S) {
            // A browser asks where downloads go.
            if IS_BROWSER {
                command = Some(Command::Export(Destination::Chosen));
            } else {
                self.is_saving = true;
            }
        }
        ui.add_enabled_ui(has_game, |ui| {
            ui.menu_button("Copy", |ui| {
                for (label, copy) in [
                    ("The game, as PDN", Command::CopyGame),
                    ("The position, as FEN", Command::CopyPosition),
                ] {
                    if ui.button(label).clicked() {
                        command = Some(copy);
                        ui.close();
                    }
                }
            });
        });
        if panel::tool(ui, true, "Paste", Key::V) {
            ui.memory_mut(|memory| memory.request_focus(canvas::id()));
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            platform::request_paste();
        }
        command
    }

    pub fn dialogs(&mut self, ctx: &Context, play: &CheckersPlay) -> Vec<Command> {
        let mut commands = Vec::new();
        commands.extend(self.opener.show(ctx, |_| None).map(Command::Open));
        if self.is_saving {
            commands.extend(self.ask_destination(ctx).map(Command::Export));
        }
        if let Some(loading) = &play.loading {
            commands.extend(show_progress(ctx, loading));
        } else if let Some(library) = &play.library {
            commands.extend(self.list.show(ctx, library).map(Command::Choose));
        }
        commands
    }

    fn ask_destination(&mut self, ctx: &Context) -> Option<Destination> {
        let mut way = None;
        let answer = Dialog::plain("Save the game as PDN", 480.0, "Cancel").show(ctx, |ui| {
            way = file_dialog::path_row(ui, &mut self.typed_path, "Save");
            ui.weak("A typed path never replaces a file. If Browse shows no dialog, type one.");
        });
        self.is_saving = answer.is_none();
        way.map(|way| match way {
            Way::Typed(path) => Destination::Typed(path),
            Way::Browse => Destination::Chosen,
        })
    }
}

/// A small file is read before a dialog would be noticed, and gets none.
fn show_progress(ctx: &Context, loading: &Loading) -> Option<Command> {
    ctx.request_repaint_after(PROGRESS_EVERY);
    if loading.started.elapsed() < PROGRESS_EVERY {
        return None;
    }
    let title = format!("Opening {:.40}", loading.name);
    let answer = Dialog::plain(&title, 400.0, "Cancel").show(ctx, |ui| {
        ui.add(ProgressBar::new(loading.progress()).show_percentage());
    });
    answer.map(|_| Command::CancelLoading)
}
