//! A high-score table in the rest of the panel, with buttons to remove a row and to clear it.

use egui::{Align, Button, ComboBox, Id, Label, RichText, Ui, vec2};
use egui_extras::{Column, TableBuilder, TableRow};

use super::{layout, panel};
use crate::play::{ComputerLevel, Table, TableCommand};
use crate::scores::{Name, Score};
use crate::store::Scores;
use crate::ui::paint::theme;

const HEADER: f32 = 20.0;
/// The widths of two columns.
const RANK: f32 = 26.0;
const POINTS: f32 = 66.0;

pub struct ScoreTable<'a> {
    pub heading: &'a str,
    pub table: &'a Table,
    pub scores: &'a Scores,
    /// The row that the last game changed.
    pub highlight: Option<&'a Name>,
}

impl ScoreTable<'_> {
    /// `chooser` adds whatever picks another table, beside the heading.
    pub fn show(&self, ui: &mut Ui, chooser: impl FnOnce(&mut Ui)) -> Option<TableCommand> {
        let rows = self.scores.rows(&self.table.name);
        let mut command = None;
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            layout::at_right(ui, |ui| {
                let clear = Button::new(RichText::new("Clear").small());
                if ui.add_enabled(!rows.is_empty(), clear).clicked() {
                    command = Some(TableCommand::AskToClear(self.table.clone()));
                }
                chooser(ui);
                let heading = Label::new(RichText::new(self.heading).size(16.0)).truncate();
                layout::at_left(ui, |ui| ui.add(heading));
            });
        });
        let removed = self.rows(ui, rows);
        command.or(removed.map(|row| TableCommand::AskToRemove(self.table.clone(), row)))
    }

    /// Gives the row whose × was pressed.
    fn rows(&self, ui: &mut Ui, rows: &[Score]) -> Option<Score> {
        let highlighted = rows.iter().position(|row| Some(row.name()) == self.highlight);
        let is_new_highlight = remember(ui, highlighted.map(|index| rows[index].clone()));
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        let row_height = if theme::is_for_fingers(ui) { theme::FINGER } else { 24.0 };
        let height = layout::rest_height(ui) - HEADER - 4.0;
        let name_width = ui.available_width() - RANK - POINTS - row_height - 26.0;
        let mut builder = TableBuilder::new(ui)
            .id_salt(self.table.name.as_str())
            .striped(true)
            .cell_layout(egui::Layout::left_to_right(Align::Center))
            .column(Column::exact(RANK))
            .column(Column::exact(name_width))
            .column(Column::exact(POINTS))
            .column(Column::exact(row_height))
            .min_scrolled_height(0.0)
            .max_scroll_height(height);
        if is_new_highlight && let Some(index) = highlighted {
            builder = builder.scroll_to_row(index, Some(Align::Center));
        }
        let mut removed = None;
        builder.header(HEADER, |row| header(row, self.table.unit)).body(|body| {
            body.rows(row_height, rows.len(), |row| {
                let index = row.index();
                if score_row(row, &rows[index], highlighted == Some(index)) {
                    removed = Some(rows[index].clone());
                }
            });
        });
        if rows.is_empty() {
            ui.add_space((height / 2.0 - row_height).max(0.0));
            ui.vertical_centered(|ui| ui.weak("Nobody here yet. Be the first!"));
        }
        removed
    }
}

/// Notes the highlighted row, and tells whether it differs from the last frame's.
fn remember(ui: &Ui, row: Option<Score>) -> bool {
    ui.data_mut(|data| {
        let last = data.get_temp_mut_or_default::<Option<Score>>(Id::unique("highlighted row"));
        let is_new = *last != row;
        *last = row;
        is_new
    })
}

fn header(mut row: TableRow, unit: &str) {
    let caption = |ui: &mut Ui, text: &str| {
        ui.label(RichText::new(text).small().weak());
    };
    row.col(|ui| caption(ui, "  #"));
    row.col(|ui| caption(ui, "Name"));
    row.col(|ui| layout::at_right(ui, |ui| caption(ui, unit)));
    row.col(|_| ());
}

/// Tells whether its × was pressed.
fn score_row(mut row: TableRow, score: &Score, is_highlighted: bool) -> bool {
    let rank = row.index() + 1;
    let ink = |ui: &Ui| {
        let palette = theme::palette(ui);
        if is_highlighted { palette.gold } else { palette.text }
    };
    row.set_selected(is_highlighted);
    row.col(|ui| {
        ui.weak(format!("{rank:>3}"));
    });
    row.col(|ui| {
        let label =
            ui.add(Label::new(RichText::new(score.name().as_str()).color(ink(ui))).truncate());
        if is_highlighted {
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_selected(true));
        }
    });
    row.col(|ui| {
        let points = RichText::new(score.points().to_string()).color(ink(ui));
        layout::at_right(ui, |ui| ui.add(Label::new(points).truncate()));
    });
    let mut is_pressed = false;
    row.col(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        let cross = Button::new(RichText::new("×").weak()).small().frame_when_inactive(false);
        let cross = cross.min_size(ui.max_rect().size());
        let purpose = format!("Remove {}", score.name());
        is_pressed = ui.add(cross).on_hover_text(&purpose).accessible_name(&purpose).clicked();
    });
    is_pressed
}

/// A menu of the opponents that have tables. Gives the one that the player has changed to.
pub fn opponent_menu<L: ComputerLevel>(ui: &mut Ui, shown: Option<L>) -> Option<Option<L>> {
    let label = |level: Option<L>| level.map_or("Two people".into(), |level| format!("vs {level}"));
    let mut chosen = shown;
    let menu = ComboBox::from_id_salt("table").width(112.0);
    let menu = menu.selected_text(RichText::new(label(shown)).small()).show_ui(ui, |ui| {
        panel::choice(ui, &mut chosen, None, &label(None));
        for &level in L::VARIANTS {
            panel::choice(ui, &mut chosen, Some(level), &label(Some(level)));
        }
    });
    menu.response.accessible_name("Table");
    (chosen != shown).then_some(chosen)
}
