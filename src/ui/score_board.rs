//! The high-score table in the panel, with removing a row and clearing.

use std::fmt::Display;

use egui::{Align, Button, ComboBox, Label, RichText, Ui};
use egui_extras::{Column, TableBuilder};

use super::{Shell, dialog, layout, panel};
use crate::scores::{Name, Score, TableName};
use crate::store::Change;
use crate::text::counted;

const ROW: f32 = 24.0;

#[derive(Default)]
pub struct ScoreBoard {
    /// The row that the last game changed.
    changed: Option<(TableName, Name)>,
    has_scrolled: bool,
    /// A removal that waits to be confirmed, with its question.
    doubt: Option<(Change, String)>,
}

impl ScoreBoard {
    /// Enters a result, and says what became of it.
    pub fn record(&mut self, shell: &mut Shell, table: TableName, score: Score) -> String {
        let best = shell.scores.table(&table).and_then(|table| table.best(score.name()));
        let verdict = match best {
            Some(best) if best >= score.points() => {
                format!("{}’s best is still {best}.", score.name())
            }
            _ => {
                self.highlight(&table, score.name());
                format!("A new best for {}!", score.name())
            }
        };
        // Sent even if it is no best here: another window may have removed that row.
        shell.scores.change(Change::Record(table, score));
        verdict
    }

    /// Enters the points of a game for one, unless there are none.
    pub fn record_points(
        &mut self,
        shell: &mut Shell,
        table: TableName,
        name: Name,
        points: u32,
    ) -> String {
        if points == 0 {
            "No points, so nothing enters the table.".into()
        } else {
            self.record(shell, table, Score::new(name, points))
        }
    }

    pub fn highlight(&mut self, table: &TableName, name: &Name) {
        (self.changed, self.has_scrolled) = (Some((table.clone(), name.clone())), false);
    }

    pub fn forget_highlight(&mut self) {
        self.changed = None;
    }

    /// The heading, with Clear beside it, and a menu of the `opponents` that have tables.
    pub fn heading<Level: Copy + PartialEq + Display>(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        table: &TableName,
        title: &str,
        opponents: Option<(&mut Option<Level>, &[Level])>,
    ) {
        let rows = shell.scores.table(table).map_or(0, |table| table.rows().len());
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            layout::at_right(ui, |ui| {
                if ui.add_enabled(rows > 0, Button::new(RichText::new("Clear").small())).clicked() {
                    let question =
                        format!("Clear the table “{table}”, with its {}?", counted(rows, "row"));
                    self.doubt = Some((Change::Clear(table.clone()), question));
                }
                if let Some((shown, levels)) = opponents {
                    let label = |table: Option<Level>| {
                        table.map_or("Two people".into(), |level| format!("vs {level}"))
                    };
                    let menu = ComboBox::from_id_salt("table")
                        .width(112.0)
                        .selected_text(RichText::new(label(*shown)).small());
                    let entries = |ui: &mut Ui| {
                        [None]
                            .into_iter()
                            .chain(levels.iter().copied().map(Some))
                            .for_each(|table| panel::choice(ui, shown, table, &label(table)))
                    };
                    menu.show_ui(ui, entries).response.accessible_name("Table");
                }
                layout::at_left(ui, |ui| {
                    ui.add(Label::new(RichText::new(title).size(16.0)).truncate());
                });
            });
        });
    }

    /// The heading and the rows of a game with one table of points.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, table: &TableName) {
        self.heading::<std::convert::Infallible>(ui, shell, table, "High scores", None);
        self.rows(ui, shell, table, "Points");
    }

    /// The rows, in the rest of the panel. `unit` heads the numbers.
    pub fn rows(&mut self, ui: &mut Ui, shell: &mut Shell, table: &TableName, unit: &str) {
        let palette = shell.palette;
        let rows = shell.scores.table(table).map_or(&[][..], |table| table.rows());
        let changed = self.changed.as_ref().filter(|(changed, _)| changed == table);
        let changed = changed.and_then(|(_, name)| rows.iter().position(|row| row.name() == name));
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
        let height = ui.available_height() - ROW;
        let mut builder = TableBuilder::new(ui)
            .id_salt(table.as_str())
            .striped(true)
            .cell_layout(egui::Layout::left_to_right(Align::Center))
            .column(Column::exact(26.0))
            .column(Column::remainder().clip(true))
            .column(Column::exact(58.0).clip(true))
            .column(Column::exact(24.0))
            .min_scrolled_height(0.0)
            .max_scroll_height(height);
        if let Some(row) = changed.filter(|_| !std::mem::replace(&mut self.has_scrolled, true)) {
            builder = builder.scroll_to_row(row, Some(Align::Center));
        }
        let caption = |ui: &mut Ui, text: &str| drop(ui.label(RichText::new(text).small().weak()));
        let builder = builder.header(ROW - 4.0, |mut header| {
            header.col(|ui| caption(ui, "  #"));
            header.col(|ui| caption(ui, "Name"));
            header.col(|ui| layout::at_right(ui, |ui| caption(ui, unit)));
            header.col(|_| ());
        });
        builder.body(|body| {
            body.rows(ROW, rows.len(), |mut row| {
                let (index, is_changed) = (row.index(), changed == Some(row.index()));
                let (name, points) = (rows[index].name(), rows[index].points());
                let ink = if is_changed { palette.gold } else { palette.text };
                row.set_selected(is_changed);
                row.col(|ui| drop(ui.weak(format!("{:>3}", index + 1))));
                row.col(|ui| {
                    let label =
                        ui.add(Label::new(RichText::new(name.as_str()).color(ink)).truncate());
                    if is_changed {
                        ui.ctx().accesskit_node_builder(label.id, |node| node.set_selected(true));
                    }
                });
                row.col(|ui| {
                    drop(layout::at_right(ui, |ui| ui.colored_label(ink, points.to_string())))
                });
                row.col(|ui| {
                    ui.spacing_mut().button_padding.x = 6.0;
                    let cross =
                        Button::new(RichText::new("×").weak()).small().frame_when_inactive(false);
                    let purpose = format!("Remove {name}");
                    if ui.add(cross).on_hover_text(&purpose).accessible_name(&purpose).clicked() {
                        let question = format!("{purpose} ({points}) from the table “{table}”?");
                        self.doubt = Some((Change::Remove(table.clone(), name.clone()), question));
                    }
                });
            });
        });
        if rows.is_empty() {
            ui.add_space((height / 2.0 - ROW).max(0.0));
            ui.vertical_centered(|ui| ui.weak("Nobody here yet. Be the first!"));
        }
        self.confirm(shell);
    }

    fn confirm(&mut self, shell: &mut Shell) {
        let Some((change, question)) = &self.doubt else { return };
        let verb = if matches!(change, Change::Clear(_)) { "Clear table" } else { "Remove row" };
        let text = format!("{question} This cannot be undone.");
        let Some(answer) = dialog::ask(
            &shell.ctx,
            "Are you sure?",
            &text,
            &[(Some(change), verb), (None, "Cancel")],
        ) else {
            return;
        };
        answer.cloned().into_iter().for_each(|change| shell.scores.change(change));
        self.doubt = None;
    }
}
