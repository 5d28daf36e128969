//! Games in and out: files, the clipboard, and the buttons for them.

use egui::{Event, Key, Ui, ViewportCommand};

use super::library::Library;
use super::saver::Saver;
use crate::games::checkers::pdn::{self, Record};
use crate::games::checkers::{Captures, Position};
use crate::platform::Source;
use crate::store::{SavedCheckers, imports};
use crate::ui::opener::Opener;
use crate::ui::{Shell, canvas, panel};

pub struct Exchange {
    opener: Opener<Library>,
    pub library: Option<Library>,
    saver: Saver,
    /// What was last copied or saved.
    pub news: Option<String>,
    /// The advice that the news stands in for.
    covered: String,
}

impl Default for Exchange {
    fn default() -> Self {
        let read = |source: &Source| Ok(Library::new(source.name(), imports::pdn_games(source)?));
        Self {
            opener: Opener::new("Open a PDN file", read),
            library: None,
            saver: Saver::default(),
            news: None,
            covered: String::new(),
        }
    }
}

impl Exchange {
    pub fn open(&mut self, shell: &Shell, file: Source) {
        self.opener.open(shell, file);
    }

    pub fn is_busy(&self) -> bool {
        self.opener.is_busy() || self.saver.is_busy()
    }

    /// The news, until there is new advice to give.
    pub fn news_unless_stale(&mut self, advice: &str) -> String {
        if self.covered != advice {
            (self.news, self.covered) = (None, advice.into());
        }
        self.news.clone().unwrap_or_else(|| advice.into())
    }

    pub fn buttons(&mut self, ui: &mut Ui, shell: &mut Shell, table: Option<&SavedCheckers>) {
        if panel::tool_with_key(ui, shell, true, "Open…", Key::O) {
            self.opener.ask();
        }
        if panel::tool_with_key(ui, shell, table.is_some(), "Save…", Key::S) {
            table.into_iter().for_each(|table| self.saver.ask(table.to_pdn()));
        }
        let is_ours = !shell.is_covered() && !shell.ctx.text_edit_focused();
        let mut copy = |what: &str, text: String| {
            shell.ctx.copy_text(text);
            self.news = Some(format!("The {what} is on the clipboard."));
        };
        let has_copied = is_ours && ui.input(|input| input.events.contains(&Event::Copy));
        ui.add_enabled_ui(table.is_some(), |ui| {
            let Some(table) = table else { return drop(ui.button("Copy")) };
            let (mut game, mut position) = (has_copied, false);
            ui.menu_button("Copy", |ui| {
                game |= ui.button("The game, as PDN").clicked();
                position |= ui.button("The position, as FEN").clicked();
                if game || position {
                    ui.close();
                }
            });
            if position {
                copy("position", table.game.position().to_string());
            } else if game {
                copy("game", table.to_pdn());
            }
        });
        if panel::tool(ui, true, "Paste", "V") {
            shell.ctx.memory_mut(|memory| memory.request_focus(canvas::id()));
            shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            crate::platform::request_paste();
        }
    }

    /// Takes pasted text before a name field can, unless it might be a name.
    pub fn take_paste(&mut self, shell: &mut Shell) {
        let is_typing = shell.ctx.text_edit_focused();
        let is_notation = |text: &str| !is_typing || text.contains(|c: char| c.is_ascii_digit());
        let take = |events: &mut Vec<Event>| {
            events
                .extract_if(.., |event| matches!(event, Event::Paste(text) if is_notation(text)))
                .last()
        };
        if shell.is_covered() {
            return;
        }
        let Some(Event::Paste(text)) = shell.ctx.input_mut(|input| take(&mut input.events)) else {
            return;
        };
        let is_fen = text
            .trim()
            .trim_start_matches('"')
            .split_once(':')
            .is_some_and(|(turn, _)| turn.trim().len() == 1);
        let records = match is_fen {
            true => text
                .parse::<Position>()
                .map(|start| vec![Record::new(start, Captures::Forced)])
                .map_err(|error| error.to_string()),
            false => pdn::games(&crate::text::decode(text.as_bytes()))
                .collect::<Result<_, _>>()
                .map_err(|error| error.to_string()),
        };
        match records {
            Ok(records) => self.library = Some(Library::new("the clipboard".into(), records)),
            Err(cause) => shell.tell(
                "That is not a FEN or a PDN game",
                format!("The pasted text cannot be read: {cause}."),
            ),
        }
    }

    /// Shows the dialogs, and gives a game, with its number in its file, once one is chosen.
    pub fn dialogs(&mut self, shell: &mut Shell) -> Option<(usize, Record)> {
        self.news = self.saver.show(shell).or(self.news.take());
        if let Some((_, library)) = self.opener.show(shell, |_| None) {
            self.library = Some(library);
        }
        self.library.as_mut()?.show(shell)
    }
}
