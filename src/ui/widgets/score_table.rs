//! A high-score table in the rest of the panel, with buttons to remove a row and to clear it.

use egui::{Align, Button, ComboBox, Id, Label, RichText, Ui, Vec2, vec2};
use egui_extras::{Column, TableBuilder, TableRow};

use super::{layout, panel};
use crate::language::{Words, tr};
use crate::play::replay::ReplayIndex;
use crate::play::{ComputerLevel, Table, TableCommand};
use crate::scores::{Name, Score, Scores};
use crate::ui::paint::{block_letters, theme};

const HEADER: f32 = 20.0;
/// The widths of two columns.
const RANK: f32 = 26.0;
const POINTS: f32 = 66.0;

pub struct ScoreTable<'a> {
    pub heading: &'a str,
    pub table: &'a Table,
    pub scores: &'a Scores,
    pub replays: &'a ReplayIndex,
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
                let clear = Button::new(RichText::new(tr!("Clear")).small());
                if ui.add_enabled(!rows.is_empty(), clear).clicked() {
                    command = Some(TableCommand::AskToClear(self.table.clone()));
                }
                chooser(ui);
                let heading =
                    if self.table.name.is_slowed() { tr!("Slowed") } else { self.heading };
                let heading = Label::new(RichText::new(heading).size(16.0)).wrap();
                layout::at_left(ui, |ui| ui.add(heading));
            });
        });
        command.or(self.rows(ui, rows))
    }

    fn rows(&self, ui: &mut Ui, rows: &[Score]) -> Option<TableCommand> {
        let highlighted = rows.iter().position(|row| Some(row.name()) == self.highlight);
        let is_new_highlight = remember(ui, highlighted.map(|index| rows[index].clone()));
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        let row_height = if theme::is_for_fingers(ui) { theme::FINGER } else { 24.0 };
        let height = layout::rest_height(ui) - HEADER - 4.0;
        let has_replays = self.replays.has_rows_of(&self.table.name);
        let buttons = if has_replays { 2.0 * row_height } else { row_height };
        let name_width = ui.available_width() - RANK - POINTS - buttons - 26.0;
        let mut builder = TableBuilder::new(ui)
            .id_salt(self.table.name.as_str())
            .striped(true)
            .cell_layout(egui::Layout::left_to_right(Align::Center))
            .column(Column::exact(RANK))
            .column(Column::exact(name_width))
            .column(Column::exact(POINTS))
            .column(Column::exact(buttons))
            .min_scrolled_height(height)
            .max_scroll_height(height);
        if is_new_highlight && let Some(index) = highlighted {
            builder = builder.scroll_to_row(index, Some(Align::Center));
        }
        let mut command = None;
        let list = builder.header(HEADER, |row| header(row, self.table.unit)).body(|body| {
            body.rows(row_height, rows.len(), |mut row| {
                let index = row.index();
                score_row(&mut row, &rows[index], highlighted == Some(index));
                row.col(|ui| {
                    let pressed = layout::at_right(ui, |ui| self.buttons(ui, &rows[index]));
                    command = command.take().or(pressed);
                });
            });
        });
        layout::pass_swipe_on(ui, &list);
        if rows.is_empty() {
            ui.add_space((height / 2.0 - row_height).max(0.0));
            ui.vertical_centered(|ui| ui.weak(tr!("Nobody here yet. Be the first!")));
        }
        command
    }

    /// The × of a row and, if its game is kept, the button that plays that again.
    fn buttons(&self, ui: &mut Ui, score: &Score) -> Option<TableCommand> {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        let size = Vec2::splat(ui.max_rect().height());
        let mut button = |label: &str, purpose: String| {
            let button =
                Button::new(RichText::new(label).weak()).small().frame_when_inactive(false);
            ui.add(button.min_size(size)).on_hover_text(&purpose).accessible_name(&purpose)
        };
        if button("×", tr!("Remove {name}", name = score.name())).clicked() {
            return Some(TableCommand::AskToRemove(self.table.clone(), score.clone()));
        }
        let replay = self.replays.behind(&self.table.name, score)?;
        let watch = button("", tr!("Watch {name}’s game", name = score.name()));
        let corner = (watch.rect.center() - Vec2::splat(0.75 * block_letters::ICON)).round();
        ui.painter().add(block_letters::icon("play", corner, 1.5, theme::palette(ui).accent));
        watch.clicked().then_some(TableCommand::Watch(Some(replay)))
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
    row.col(|ui| caption(ui, &format!("  {}", tr!("rank" => "#"))));
    row.col(|ui| caption(ui, tr!("Name")));
    row.col(|ui| layout::at_right(ui, |ui| caption(ui, unit)));
    row.col(|_| ());
}

fn score_row(row: &mut TableRow, score: &Score, is_highlighted: bool) {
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
            ui.add(Label::new(RichText::new(score.name().words()).color(ink(ui))).truncate());
        if is_highlighted {
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_selected(true));
        }
    });
    row.col(|ui| {
        let points = RichText::new(score.points().to_string()).color(ink(ui));
        layout::at_right(ui, |ui| ui.add(Label::new(points).truncate()));
    });
}

/// A menu of the opponents that have tables. Gives the one that the player has changed to.
pub fn opponent_menu<L: ComputerLevel>(ui: &mut Ui, shown: Option<L>) -> Option<Option<L>> {
    let label =
        |level: Option<L>| level.map_or(tr!("Two people").into(), |level| tr!("vs {level}", level));
    let mut chosen = shown;
    let menu = ComboBox::from_id_salt("table").width(112.0).height(400.0);
    let menu = menu.selected_text(RichText::new(label(shown)).small()).show_ui(ui, |ui| {
        panel::choice(ui, &mut chosen, None, &label(None));
        for &level in L::VARIANTS {
            panel::choice(ui, &mut chosen, Some(level), &label(Some(level)));
        }
    });
    panel::name_menu(&menu.response, tr!("Table"));
    (chosen != shown).then_some(chosen)
}
