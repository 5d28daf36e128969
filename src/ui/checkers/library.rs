//! The games of an opened file, and the dialog that picks one.

use egui::{Button, Key, Margin, ScrollArea, TextEdit};

use crate::games::checkers::pdn::Record;
use crate::text::counted;
use crate::ui::{Shell, dialog};

const ROW: f32 = 24.0;

pub struct Library {
    name: String,
    records: Vec<Record>,
    /// Each game's line in the list, and the same in lower case.
    titles: Vec<(String, String)>,
    query: String,
    matches: Vec<usize>,
    /// An index into `matches`, moved by the arrow keys.
    marked: usize,
    pub is_open: bool,
}

/// Who played, where, and how it ended.
pub fn title(record: &Record) -> String {
    let players = record
        .tag("Black")
        .zip(record.tag("White"))
        .map(|(black, white)| format!("{black} – {white}"));
    let players = players.as_deref().or(record.tag("Black")).or(record.tag("White"));
    let parts =
        [players, record.tag("Event"), record.tag("Result").filter(|result| *result != "*")];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

impl Library {
    pub fn new(name: String, records: Vec<Record>) -> Self {
        let titles =
            (1..).zip(&records).map(|(number, record)| format!("{number}. {}", title(record)));
        let titles = titles.map(|title| (title.clone(), title.to_lowercase())).collect();
        Self {
            name,
            titles,
            query: String::new(),
            matches: (0..records.len()).collect(),
            marked: 0,
            is_open: true,
            records,
        }
    }

    pub fn has_several(&self) -> bool {
        self.records.len() > 1
    }

    /// Gives the chosen game and its number. A file with one game needs no choosing.
    pub fn show(&mut self, shell: &Shell) -> Option<(usize, Record)> {
        let mut chosen = (self.is_open && !self.has_several()).then_some(0);
        if self.is_open && chosen.is_none() {
            let title = format!("Games in {:.40}", self.name);
            self.is_open = dialog::show(&shell.ctx, &title, 560.0, &[((), "Cancel")], |ui| {
                chosen = self.list(ui)
            })
            .is_none();
        }
        let index = chosen?;
        self.is_open = false;
        Some((index + 1, self.records.get(index)?.clone()))
    }

    fn list(&mut self, ui: &mut egui::Ui) -> Option<usize> {
        let field = TextEdit::singleline(&mut self.query).hint_text("Search by player or event");
        let field = ui
            .add(field.margin(Margin::symmetric(6, 5)).desired_width(f32::INFINITY))
            .accessible_name("Search");
        dialog::start_in(&field);
        if field.changed() {
            let query = self.query.to_lowercase();
            let fits = |index: &usize| {
                query.split_whitespace().all(|word| self.titles[*index].1.contains(word))
            };
            (self.matches, self.marked) = ((0..self.records.len()).filter(fits).collect(), 0);
        }
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input(|input| input.key_pressed(key)));
        self.marked = (self.marked + usize::from(down))
            .saturating_sub(usize::from(up))
            .min(self.matches.len().saturating_sub(1));
        let mut chosen =
            self.matches.get(self.marked).copied().filter(|_| enter && field.lost_focus());
        ui.weak(format!(
            "{} of {}. Click one, or use the arrow keys and Enter.",
            self.matches.len(),
            counted(self.records.len(), "game")
        ));
        ui.scope(|ui| {
            (
                ui.spacing_mut().item_spacing.y,
                ui.spacing_mut().interact_size.y,
                ui.spacing_mut().button_padding.y,
            ) = (0.0, ROW, 0.0);
            let mut list = ScrollArea::vertical()
                .max_height(11.0 * ROW)
                .min_scrolled_height(11.0 * ROW)
                .auto_shrink(false);
            if up || down || field.changed() {
                list = list.vertical_scroll_offset(self.marked.saturating_sub(5) as f32 * ROW);
            }
            list.show_rows(ui, ROW, self.matches.len(), |ui, rows| {
                for (row, &index) in rows.clone().zip(&self.matches[rows]) {
                    let button = Button::selectable(row == self.marked, &self.titles[index].0)
                        .truncate()
                        .sense(egui::Sense::CLICK);
                    chosen = ui.add(button).clicked().then_some(index).or(chosen);
                }
            });
        });
        chosen
    }
}
