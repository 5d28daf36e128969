//! The buttons and dialogs for games that come and go: files and the clipboard.

use egui::{Context, Event, Key, ProgressBar, Ui};

use super::library::{GameList, Scope};
use super::share::Share;
use crate::language::tr;
use crate::play::checkers::{CheckersPlay, FileCommand, Loading};
use crate::ui::input::{Input, clipboard};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::file_dialog::FileDialog;
use crate::ui::widgets::panel;

/// How often the bar of a loading file is drawn again.
const PROGRESS_EVERY: std::time::Duration = std::time::Duration::from_millis(100);

pub struct Files {
    opener: FileDialog,
    list: GameList,
    share: Share,
}

impl Default for Files {
    fn default() -> Self {
        Self {
            opener: FileDialog::new(tr!("Open a PDN file")),
            list: GameList::default(),
            share: Share::default(),
        }
    }
}

/// Ctrl+C and Ctrl+V. Pasted text is taken before a name field can, unless it might be a name.
pub fn clipboard(ui: &Ui, input: &Input) -> Vec<FileCommand> {
    if input.is_covered {
        return Vec::new();
    }
    let paste = clipboard::take_paste(ui, input, |text| {
        text.contains(|c: char| c.is_ascii_digit() || c == ':')
    });
    let copies = input.is_free() && ui.input(|input| input.events.contains(&Event::Copy));
    paste
        .map(FileCommand::Paste)
        .into_iter()
        .chain(copies.then_some(FileCommand::CopyGame))
        .collect()
}

impl Files {
    pub fn close(&mut self) {
        self.opener.is_open = false;
        self.list.is_open = false;
    }

    pub fn ask_to_open(&mut self) {
        self.opener.open();
    }

    pub fn show_new_library(&mut self, play: &CheckersPlay) {
        self.list = GameList::default();
        self.show_library(play, Scope::All);
    }

    pub fn refresh_library(&mut self, play: &CheckersPlay) {
        self.list.refresh(play);
    }

    pub fn show_library(&mut self, play: &CheckersPlay, scope: Scope) {
        self.list.open(play, scope);
    }

    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        play: &CheckersPlay,
    ) -> Option<FileCommand> {
        let has_game = play.board().is_some();
        let mut command = None;
        if panel::tool_with_key(ui, input, true, tr!("Open…"), Key::O) {
            self.opener.open();
        }
        let save = if play.filed().is_some() { tr!("Save") } else { tr!("Save…") };
        if panel::tool_with_key(ui, input, has_game && !play.is_saved(), save, Key::S) {
            command = Some(FileCommand::Save);
        }
        panel::tool_menu(ui, has_game, tr!("Share"), |ui| {
            command = self.share.menu(ui, play).or(command.take())
        });
        if panel::tool(ui, true, tr!("Paste"), Key::V) {
            clipboard::request_paste(ui);
        }
        command
    }

    pub fn dialogs(&mut self, ctx: &Context, play: &CheckersPlay) -> Vec<FileCommand> {
        let mut commands = Vec::new();
        let opened = self.opener.show(ctx, |ui| {
            if panel::wide_button(ui, tr!("My games")) {
                commands.push(FileCommand::OpenOwnGames);
            }
        });
        commands.extend(opened.map(FileCommand::Open));
        commands.extend(self.share.dialog(ctx));
        commands.extend(match &play.common.collections.loading {
            Some(loading) => show_progress(ctx, loading),
            None => self.list.show(ctx, play),
        });
        commands
    }
}

/// A small file is read before a dialog would be noticed, and gets none.
fn show_progress(ctx: &Context, loading: &Loading) -> Option<FileCommand> {
    ctx.request_repaint_after(PROGRESS_EVERY);
    if loading.started.elapsed() < PROGRESS_EVERY {
        return None;
    }
    let title = tr!("a file" => "Opening {name}", name = format!("{:.40}", loading.name));
    let answer = Dialog::plain(&title, 400.0, tr!("Cancel")).show(ctx, |ui| {
        ui.add(ProgressBar::new(loading.progress()).show_percentage());
    });
    answer.map(|_| FileCommand::CancelLoading)
}
