//! The dialog that picks one game of an opened file.

use egui::{Button, Context, Key, ScrollArea, Sense, TextEdit, Ui};

use crate::play::checkers::Library;
use crate::text::counted;
use crate::ui::paint::theme;
use crate::ui::widgets::dialog::{self, Dialog};
use crate::ui::widgets::panel;

#[derive(Default)]
pub struct GameList {
    pub is_open: bool,
    query: String,
    /// The indexes of the games that fit the query.
    matches: Vec<u32>,
    /// An index into `matches`, moved by the arrow keys.
    marked: usize,
}

impl GameList {
    pub fn new(library: &Library) -> Self {
        Self { is_open: true, matches: library.search(""), ..Self::default() }
    }

    /// Shows the dialog while it is open. Gives the index of the chosen game.
    pub fn show(&mut self, ctx: &Context, library: &Library) -> Option<usize> {
        if !self.is_open {
            return None;
        }
        let mut chosen = None;
        let title = format!("Games in {:.40}", library.name);
        let answer = Dialog::plain(&title, 560.0, "Cancel")
            .show(ctx, |ui| chosen = self.contents(ui, library));
        self.is_open = answer.is_none() && chosen.is_none();
        chosen.map(|index| index as usize)
    }

    fn contents(&mut self, ui: &mut Ui, library: &Library) -> Option<u32> {
        let field = TextEdit::singleline(&mut self.query).hint_text("Search by player or event");
        let field = panel::text_field(ui, field.char_limit(200), f32::INFINITY);
        let field = ui.add(field).accessible_name("Search");
        dialog::start_in(&field);
        let was_marked = self.marked;
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if field.changed() {
            self.matches = library.search(&self.query);
            self.marked = 0;
        } else if is_pressed(Key::ArrowUp) {
            self.marked = self.marked.saturating_sub(1);
        } else if is_pressed(Key::ArrowDown) && self.marked + 1 < self.matches.len() {
            self.marked += 1;
        } else if is_pressed(Key::Enter) && field.lost_focus() {
            return self.matches.get(self.marked).copied();
        }
        let total = counted(library.count(), "game");
        let how = if theme::is_for_fingers(ui) {
            "Tap one"
        } else {
            "Click one, or use the arrow keys and Enter"
        };
        ui.weak(format!("{} of {total}. {how}.", self.matches.len()));
        let follows_mark = field.changed() || self.marked != was_marked;
        ui.scope(|ui| self.rows(ui, library, follows_mark)).inner
    }

    fn rows(&self, ui: &mut Ui, library: &Library, follows_mark: bool) -> Option<u32> {
        let row_height = ui.spacing().interact_size.y;
        let height = (dialog::room(ui) - 2.0 * row_height - 20.0).max(row_height);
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
                let index = self.matches[row];
                let label = format!("{}. {}", index + 1, library.title(index as usize));
                let button = Button::selectable(row == self.marked, label).truncate();
                if ui.add(button.sense(Sense::CLICK)).clicked() {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }
}
