//! The dialog that picks one game of the open collection.

use crate::games::checkers::pdn::UntaggedRules;
use egui::text::LayoutJob;
use egui::{Button, Context, Key, ScrollArea, Sense, TextEdit, TextStyle, Ui, vec2};

use super::records;
use crate::helpers::text::counted;
use crate::play::checkers::{CheckersPlay, FileCommand, Hit, Library, Mode};
use crate::ui::paint::theme;
use crate::ui::widgets::dialog::{self, Answer, Dialog};
use crate::ui::widgets::panel;

const NARROW_ROW: f32 = 62.0;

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
        }
        self.is_open = true;
        self.scope = scope;
        self.search(play);
        let is_on_board = |hit: &Hit| Some(hit.index as usize) == play.common.preferences.game;
        // The newest of the player's own games is the likeliest to be wanted.
        let otherwise = if play.common.collections.is_own_open() {
            self.matches.len().saturating_sub(1)
        } else {
            0
        };
        self.marked = self.matches.iter().position(is_on_board).unwrap_or(otherwise);
    }

    fn search(&mut self, play: &CheckersPlay) {
        let board = play.board().filter(|_| self.scope == Scope::Board);
        let search = |library: &Library| {
            library.search(&self.query, board.map(|board| board.line().position()))
        };
        self.matches = play.common.collections.open.as_ref().map(search).unwrap_or_default();
        self.marked = 0;
        self.follows_mark = true;
    }

    /// Shows the dialog while it is open.
    pub fn show(&mut self, ctx: &Context, play: &CheckersPlay) -> Option<FileCommand> {
        let library = play.common.collections.open.as_ref().filter(|_| self.is_open)?;
        let is_own = play.common.collections.is_own_open();
        let name = play.common.collections.name()?;
        let title = if is_own { name } else { format!("Games in {name}") };
        let choices: &[&str] = if is_own { &["Save a copy…"] } else { &[] };
        let mut chosen = None;
        let answer =
            Dialog { title: &title, width: 600.0, choices, cancel: "Cancel" }.show(ctx, |ui| {
                if is_own {
                    records::table(ui, play);
                }
                chosen = self.contents(ui, play, library);
            });
        self.is_open = answer.is_none() && chosen.is_none();
        if let Some(Answer::Choice(_)) = answer {
            return Some(FileCommand::ExportCollection);
        }
        chosen.map(|row| FileCommand::Choose(self.matches.clone(), row))
    }

    fn contents(&mut self, ui: &mut Ui, play: &CheckersPlay, library: &Library) -> Option<usize> {
        if let Some(remark) = library.untagged().and_then(UntaggedRules::remark) {
            ui.weak(remark);
        }
        let rules = library.rules().first().copied().unwrap_or_default();
        let hint = format!("A name, or moves such as {}", rules.example_move());
        let field = TextEdit::singleline(&mut self.query).hint_text(hint);
        let field = panel::text_field(ui, field.char_limit(200), f32::INFINITY);
        let field = ui.add(field).accessible_name("Search");
        dialog::start_in(&field);
        let mut is_by_board = self.scope == Scope::Board;
        let is_switched = matches!(play.mode, Mode::Study(_))
            && ui.checkbox(&mut is_by_board, "Only with the position on the board").changed();
        self.scope = if is_by_board { Scope::Board } else { Scope::All };
        let was_marked = self.marked;
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if field.changed() || is_switched {
            self.search(play);
        } else if is_pressed(Key::ArrowUp) {
            self.marked = self.marked.saturating_sub(1);
        } else if is_pressed(Key::ArrowDown) && self.marked + 1 < self.matches.len() {
            self.marked += 1;
        } else if is_pressed(Key::Enter) && field.lost_focus() {
            return (self.marked < self.matches.len()).then_some(self.marked);
        }
        let total = counted(library.count(), "game");
        let how = if theme::is_for_fingers(ui) {
            "Tap one"
        } else {
            "Click one, or use the arrow keys and Enter"
        };
        ui.weak(format!("{} of {total}. {how}.", self.matches.len()));
        let follows_mark = std::mem::take(&mut self.follows_mark) || self.marked != was_marked;
        let room = dialog::room(ui) - ui.min_rect().height() - 12.0;
        ui.scope(|ui| self.rows(ui, library, room, follows_mark)).inner
    }

    fn rows(&self, ui: &mut Ui, library: &Library, room: f32, follows_mark: bool) -> Option<usize> {
        // A narrow list gives each title three lines.
        let is_narrow = ui.available_width() < 500.0;
        let row_height = if is_narrow { NARROW_ROW } else { ui.spacing().interact_size.y };
        let height = room.max(2.0 * row_height);
        let spacing = ui.spacing_mut();
        spacing.item_spacing.y = 0.0;
        spacing.button_padding.y = 0.0;
        let mut list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        if follows_mark {
            list = list
                .vertical_scroll_offset((self.marked as f32 * row_height - height / 2.0).max(0.0));
        }
        let mut chosen = None;
        list.auto_shrink(false).show_rows(ui, row_height, self.matches.len(), |ui, rows| {
            for row in rows {
                let hit = self.matches[row];
                let label = format!("{}. {}", hit.index + 1, library.title(hit.index as usize));
                let font = TextStyle::Body.resolve(ui.style());
                let width = ui.available_width() - 2.0 * ui.spacing().button_padding.x;
                let mut title = LayoutJob::simple(label, font, ui.visuals().text_color(), width);
                title.wrap.max_rows = if is_narrow { 3 } else { 1 };
                let button = Button::selectable(row == self.marked, ui.painter().layout_job(title));
                let button = button.min_size(vec2(ui.available_width(), row_height));
                if ui.add(button.sense(Sense::CLICK)).clicked() {
                    chosen = Some(row);
                }
            }
        });
        chosen
    }
}
