//! The game's tree: every move can be clicked. Only the rows in view are made into widgets.

use egui::text::LayoutJob;
use egui::{
    Button, FontId, Label, Rect, RichText, ScrollArea, Sense, Stroke, TextFormat, TextWrapMode, Ui,
    UiBuilder, vec2,
};

use super::tree_layout::{self, Kind, Measures, Row, Span};
use crate::games::checkers::NodeId;
use crate::language::tr;
use crate::play::checkers::CurrentGame;
use crate::ui::paint::theme;
use crate::ui::widgets::layout;
use crate::words::outline::outline;

const TEXT: f32 = 14.0;
const ROW: f32 = 21.0;
/// A move is wider than a finger, so its row need not be quite as high as one.
const ROW_FOR_FINGERS: f32 = 36.0;
/// What the scroll bar takes of the width.
const BAR: f32 = 12.0;

#[derive(Default)]
pub struct TreeView {
    rows: Vec<Row>,
    /// The width that the rows were made for; none once the game has changed.
    width: Option<f32>,
    /// The part of the rows that was in view.
    offset: f32,
}

impl TreeView {
    pub fn forget(&mut self) {
        self.width = None;
    }

    /// Gives the move that was clicked.
    pub fn show(&mut self, ui: &mut Ui, height: f32, game: &CurrentGame) -> Option<NodeId> {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect_filled(area, theme::CORNER, theme::palette(ui).deep);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(area.shrink(3.0)));
        let row_height = if theme::is_for_fingers(ui) { ROW_FOR_FINGERS } else { ROW };
        let mut list = ScrollArea::vertical().id_salt("tree").auto_shrink(false);
        let width = ui.available_width() - BAR;
        if self.width != Some(width) {
            self.lay_out(ui, width, game);
            list =
                list.vertical_scroll_offset(self.offset_to_show(game.node(), row_height, height));
        }
        if self.rows.is_empty() {
            let example = game.line().rules().example_move();
            let text = RichText::new(tr!(
                "Make a move on the board, or type one, such as {example}.",
                example
            ));
            ui.new_child(UiBuilder::new().max_rect(area.shrink(8.0)))
                .add(Label::new(text.weak()).wrap());
            return None;
        }
        let spacing = ui.spacing_mut();
        spacing.item_spacing.y = 0.0;
        spacing.interact_size.y = row_height;
        spacing.button_padding = vec2(0.0, 0.0);
        let mut clicked = None;
        let shown = list.show_rows(ui, row_height, self.rows.len(), |ui, visible| {
            for row in &self.rows[visible] {
                clicked = show_row(ui, row, row_height, game).or(clicked);
            }
        });
        layout::pass_swipe_on(ui, &shown);
        self.offset = shown.state.clamped_offset().y;
        clicked
    }

    fn lay_out(&mut self, ui: &Ui, width: f32, game: &CurrentGame) {
        let font = FontId::proportional(TEXT);
        self.width = Some(width);
        self.rows = ui.fonts_mut(|fonts| {
            let mut measures =
                Measures { width, width_of: |letter| fonts.glyph_width(&font, letter) };
            tree_layout::rows(outline(game.tree()), &mut measures)
        });
    }

    /// Scrolls no more than it must to have `node` in view, with two rows after it for its comment.
    fn offset_to_show(&self, node: NodeId, row_height: f32, height: f32) -> f32 {
        let has_node = |row: &Row| row.spans.iter().any(|span| span.kind == Kind::Move(node));
        let top = self.rows.iter().position(has_node).unwrap_or(0) as f32 * row_height;
        self.offset.max(top + 3.3 * row_height - height).min(top).max(0.0)
    }
}

fn show_row(ui: &mut Ui, row: &Row, height: f32, game: &CurrentGame) -> Option<NodeId> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let palette = theme::palette(ui);
    for level in 1..=row.depth {
        let x = rect.left() + tree_layout::indent(level) - 4.0;
        ui.painter().vline(x, rect.y_range(), Stroke::new(1.0, palette.line));
    }
    let mut clicked = None;
    for Span { left, width, text, kind } in &row.spans {
        let place = Rect::from_min_size(rect.min + vec2(*left, 0.0), vec2(*width, height));
        let sized = RichText::new(text).size(TEXT);
        match *kind {
            Kind::Words => {
                ui.place(place, Label::new(sized.color(palette.gold)).extend());
            }
            Kind::Unplayable => {
                ui.place(place, Label::new(sized.weak().strikethrough()).extend());
            }
            Kind::Move(node) => {
                if ui.place(place, move_button(ui, text, node, game)).clicked() {
                    clicked = Some(node);
                }
            }
        }
    }
    clicked
}

/// Its number is faint. Where the line forks, the move that comes next is underlined.
fn move_button(ui: &Ui, text: &str, node: NodeId, game: &CurrentGame) -> Button<'static> {
    let palette = theme::palette(ui);
    let is_current = node == game.node();
    let format = |colour| TextFormat::simple(FontId::proportional(TEXT), colour);
    let mut of_move = format(if is_current { palette.accent } else { palette.text });
    if game.next_node() == Some(node) && game.choices_after(game.node()).len() > 1 {
        of_move.underline = Stroke::new(1.5, palette.gold);
    }
    let (number, mv) = text.split_at(text.find(' ').map_or(0, |space| space + 1));
    let mut job = LayoutJob::default();
    job.append(number, 0.0, format(palette.muted.gamma_multiply(0.7)));
    job.append(mv, 0.0, of_move);
    // The keys walk the tree, so Tab need not visit every move.
    Button::selectable(is_current, job).sense(Sense::CLICK).wrap_mode(TextWrapMode::Extend)
}
