//! The dialog that picks one game of the open collection.

mod filters;
mod table;

use egui::Checkbox;
use egui::{Context, Key, TextEdit, Ui};
use filters::Filters;
use table::{Order, RowAction, Table};

use super::records;
use crate::games::checkers::pdn::UntaggedRules;
use crate::language::tr;
use crate::play::checkers::{CheckersPlay, FileCommand, Hit, Library, Mode};
use crate::ui::widgets::dialog::{self, Answer, Dialog};
use crate::ui::widgets::panel;

/// A dialog that is lower shows its filters only when they are asked for.
const TALL: f32 = 300.0;
/// A dialog that is narrower has no room for columns.
const WIDE: f32 = 640.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scope {
    #[default]
    All,
    /// The games that reach the position on the board.
    Board,
}

#[derive(Default)]
pub struct GameList {
    pub is_open: bool,
    query: String,
    scope: Scope,
    filters: Filters,
    /// Whether a narrow dialog shows them.
    shows_filters: bool,
    order: Order,
    /// The games that fit the query.
    matches: Vec<Hit>,
    /// An index into `matches`, moved by the arrow keys.
    marked: usize,
    /// Whether the list has yet to scroll to that.
    follows_mark: bool,
}

impl GameList {
    pub fn open(&mut self, play: &CheckersPlay, scope: Scope) {
        if scope == Scope::Board {
            self.query.clear();
            self.filters = Filters::default();
        }
        self.is_open = true;
        self.scope = scope;
        self.refresh(play);
        let is_on_board = |hit: &Hit| Some(hit.index as usize) == play.common.preferences.game;
        // The newest of the player's own games is the likeliest to be wanted.
        let otherwise = if play.common.collections.is_own_open() {
            self.matches.len().saturating_sub(1)
        } else {
            0
        };
        self.marked = self.matches.iter().position(is_on_board).unwrap_or(otherwise);
    }

    /// Follows a change to the collection itself.
    pub fn refresh(&mut self, play: &CheckersPlay) {
        let Some(library) = play.common.collections.open.as_ref().filter(|_| self.is_open) else {
            return;
        };
        let marked = self.marked;
        self.filters.openings = library.summaries.openings();
        self.search(play);
        self.marked = marked.min(self.matches.len().saturating_sub(1));
    }

    fn search(&mut self, play: &CheckersPlay) {
        let Some(library) = &play.common.collections.open else { return };
        let board = play.board().filter(|_| self.scope == Scope::Board);
        self.matches = library.search(&self.query, board.map(|board| board.line().position()));
        library.summaries.filter(&mut self.matches, &self.filters.filter);
        library.summaries.sort(&mut self.matches, self.order.column, self.order.is_reversed);
        self.marked = 0;
        self.follows_mark = true;
    }

    /// Shows the dialog while it is open.
    pub fn show(&mut self, ctx: &Context, play: &CheckersPlay) -> Option<FileCommand> {
        let library = play.common.collections.open.as_ref().filter(|_| self.is_open)?;
        let is_own = play.common.collections.is_own_open();
        let name = play.common.collections.name()?;
        let title = if is_own { name } else { tr!("Games in {name}", name) };
        let offers = [
            (is_own, tr!("Save a copy…"), FileCommand::ExportCollection),
            (
                play.common.collections.last_deleted().is_some(),
                tr!("Bring back the last deleted"),
                FileCommand::Restore,
            ),
        ];
        let (choices, mut commands): (Vec<_>, Vec<_>) = offers
            .into_iter()
            .filter(|offer| offer.0)
            .map(|(_, label, command)| (label, command))
            .unzip();
        let mut chosen = None;
        let answer =
            Dialog { title: &title, width: 860.0, choices: &choices, cancel: tr!("Cancel") }.show(
                ctx,
                |ui| {
                    if is_own {
                        records::table(ui, play);
                    }
                    chosen = self.contents(ui, play, library);
                },
            );
        let command = match (answer, chosen) {
            (Some(Answer::Choice(index)), _) => Some(commands.swap_remove(index)),
            (Some(Answer::Cancel), _) => None,
            (None, Some((row, RowAction::Open))) => {
                Some(FileCommand::Choose(self.matches.clone(), row))
            }
            (None, Some((row, RowAction::Delete))) => {
                Some(FileCommand::AskToDelete(self.matches[row].index as usize))
            }
            (None, None) => return None,
        };
        self.is_open = matches!(command, Some(FileCommand::AskToDelete(_) | FileCommand::Restore));
        command
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        play: &CheckersPlay,
        library: &Library,
    ) -> Option<(usize, RowAction)> {
        let is_narrow = ui.available_width() < WIDE;
        if let Some(remark) = library.untagged().and_then(UntaggedRules::remark) {
            ui.weak(remark);
        }
        let rules = library.rules().first().copied().unwrap_or_default();
        let hint = tr!("A name, or moves such as {example}", example = rules.example_move());
        let field = TextEdit::singleline(&mut self.query).hint_text(hint);
        let field = panel::text_field(ui, field.char_limit(200), f32::INFINITY);
        let field = ui.add(field).accessible_name(tr!("Search"));
        dialog::start_in_search(ui, &field);
        let count = tr!(
            "{found} of {n} game" | "{found} of {n} games" % library.count(),
            found = self.matches.len()
        );
        let is_cramped = is_narrow || dialog::room(ui) < TALL;
        if is_cramped {
            ui.horizontal_wrapped(|ui| {
                ui.checkbox(&mut self.shows_filters, tr!("Filter and sort"));
                ui.weak(&count);
            });
        }
        let has_controls = self.shows_filters || !is_cramped;
        let mut is_switched = has_controls && self.filters.show(ui, if is_narrow { 2 } else { 5 });
        let mut is_by_board = self.scope == Scope::Board;
        if has_controls || is_by_board {
            ui.horizontal_wrapped(|ui| {
                let by_board =
                    Checkbox::new(&mut is_by_board, tr!("Only with the position on the board"));
                is_switched |= matches!(play.mode, Mode::Study(_)) && ui.add(by_board).changed();
                if !is_cramped {
                    ui.weak(&count);
                }
            });
        }
        self.scope = if is_by_board { Scope::Board } else { Scope::All };
        if has_controls && let Some(order) = self.table(library, is_narrow).head(ui, self.order) {
            self.order = order;
            is_switched = true;
        }
        let was_marked = self.marked;
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if field.changed() || is_switched {
            self.search(play);
        } else if is_pressed(Key::ArrowUp) {
            self.marked = self.marked.saturating_sub(1);
        } else if is_pressed(Key::ArrowDown) && self.marked + 1 < self.matches.len() {
            self.marked += 1;
        } else if is_pressed(Key::Enter) && field.lost_focus() {
            return (self.marked < self.matches.len()).then_some((self.marked, RowAction::Open));
        }
        let follows_mark = std::mem::take(&mut self.follows_mark) || self.marked != was_marked;
        let room = dialog::room(ui) - ui.min_rect().height() - 12.0;
        ui.scope(|ui| self.table(library, is_narrow).rows(ui, room, follows_mark)).inner
    }

    fn table<'a>(&'a self, library: &'a Library, is_narrow: bool) -> Table<'a> {
        Table { library, hits: &self.matches, marked: self.marked, is_narrow }
    }
}
