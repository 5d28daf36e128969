//! The games that a search has found, in columns that sort. A narrow list has titles, and a menu.

use egui::text::LayoutJob;
use egui::{Button, FontId, Rect, RichText, ScrollArea, Sense, Shape, Stroke, Ui, Vec2, vec2};

use crate::games::checkers::Rules;
use crate::language::tr;
use crate::play::checkers::{Column, Hit, Library};
use crate::play::{shown_event, shown_player};
use crate::ui::paint::theme;
use crate::ui::widgets::fit;
use crate::ui::widgets::panel;
use crate::words::by_colour;

const NARROW_ROW: f32 = 62.0;
/// The room at a row's end for its button, and for the scroll bar.
const ROW_END: f32 = 56.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Order {
    pub column: Column,
    pub is_reversed: bool,
}

pub enum RowAction {
    Open,
    Delete,
}

pub struct Table<'a> {
    pub library: &'a Library,
    pub hits: &'a [Hit],
    /// An index into `hits`.
    pub marked: usize,
    pub is_narrow: bool,
}

/// Each with its title, and its share of the width.
fn columns(rules: Rules) -> [(Column, &'static str, f32); 7] {
    let [first, second] = rules.sides();
    [
        (Column::Number, tr!("No."), 0.08),
        (Column::Player(first), by_colour(first, tr!("Black"), tr!("White")), 0.19),
        (Column::Player(second), by_colour(second, tr!("Black"), tr!("White")), 0.19),
        (Column::Event, tr!("Event"), 0.20),
        (Column::Year, tr!("Year"), 0.08),
        (Column::Result, tr!("Result"), 0.10),
        (Column::Opening, tr!("Opening"), 0.16),
    ]
}

impl Table<'_> {
    fn rules(&self) -> Rules {
        self.library.rules().first().copied().unwrap_or_default()
    }

    /// Gives the order that the player has changed to.
    pub fn head(&self, ui: &mut Ui, order: Order) -> Option<Order> {
        if self.is_narrow {
            let both_ways = |(column, title, _)| {
                [(false, tr!("{title}, up", title)), (true, tr!("{title}, down", title))]
                    .map(|(is_reversed, label)| (Order { column, is_reversed }, label))
            };
            let entries = columns(self.rules()).map(both_ways).concat();
            return panel::menu(ui, tr!("Sort"), tr!("Sort by"), true, order, &entries);
        }
        let width = ui.available_width() - ROW_END;
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 4.0;
            for (column, title, share) in columns(self.rules()) {
                let button = Button::new(RichText::new(title).size(14.0)).right_text("");
                let button = ui.add(button.min_size(vec2(share * width - 2.0, 0.0)));
                let is_current = column == order.column;
                if is_current {
                    order_sign(ui, button.rect, order.is_reversed);
                    let way = if order.is_reversed {
                        tr!("{title}, down", title)
                    } else {
                        tr!("{title}, up", title)
                    };
                    ui.ctx().accesskit_node_builder(button.id, |node| node.set_value(way));
                }
                if button.accessible_name(tr!("Sort by {title}", title)).clicked() {
                    chosen = Some(Order { column, is_reversed: is_current && !order.is_reversed });
                }
            }
        });
        chosen
    }

    /// Gives the row that was clicked.
    pub fn rows(&self, ui: &mut Ui, room: f32, follows_mark: bool) -> Option<(usize, RowAction)> {
        let row_height = if self.is_narrow { NARROW_ROW } else { ui.spacing().interact_size.y };
        let height = room.max(2.0 * row_height);
        let width = ui.available_width() - ROW_END;
        let spacing = ui.spacing_mut();
        spacing.item_spacing = Vec2::ZERO;
        spacing.button_padding.y = 0.0;
        let mut list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        if follows_mark {
            list = list
                .vertical_scroll_offset((self.marked as f32 * row_height - height / 2.0).max(0.0));
        }
        let mut chosen = None;
        list.auto_shrink(false).show_rows(ui, row_height, self.hits.len(), |ui, rows| {
            for row in rows {
                let action = ui.horizontal(|ui| self.row(ui, row, vec2(width, row_height))).inner;
                chosen = action.map(|action| (row, action)).or(chosen.take());
            }
        });
        chosen
    }

    fn row(&self, ui: &mut Ui, row: usize, size: Vec2) -> Option<RowAction> {
        let index = self.hits[row].index;
        let label = format!("{}. {}", index + 1, self.library.shown_title(index as usize));
        let button =
            ui.add_sized(size, Button::selectable(row == self.marked, "").sense(Sense::CLICK));
        if self.is_narrow {
            cell(ui, button.rect, label.clone(), 3);
        } else {
            let mut rest = button.rect;
            for (column, _, share) in columns(self.rules()) {
                let (place, right) = rest.split_left_right_at_x(rest.left() + share * size.x);
                let text = self.library.summaries.cell(index, column);
                let text = match column {
                    Column::Player(_) => shown_player(&text),
                    Column::Event => shown_event(&text).into(),
                    _ => text,
                };
                cell(ui, place, text, 1);
                rest = right;
            }
        }
        let delete = Button::selectable(false, RichText::new("×").size(22.0)).sense(Sense::CLICK);
        let delete =
            ui.add_sized([theme::FINGER, size.y], delete).on_hover_text(tr!("Delete this game"));
        if delete.accessible_name(tr!("Delete game {number}", number = index + 1)).clicked() {
            return Some(RowAction::Delete);
        }
        button.accessible_name(label).clicked().then_some(RowAction::Open)
    }
}

fn cell(ui: &Ui, rect: Rect, text: String, rows: usize) {
    let ink = ui.visuals().text_color();
    let width = rect.width() - 8.0;
    let size = if rows == 1 { fit::size(ui, &text, 14.0, width).max(12.0) } else { 14.0 };
    let mut job = LayoutJob::simple(text, FontId::proportional(size), ink, width);
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() + vec2(4.0, -galley.size().y / 2.0), galley, ink);
}

/// A triangle at the end of a column's head, which points down when the order is reversed.
fn order_sign(ui: &Ui, head: Rect, is_reversed: bool) {
    let centre = head.right_center() - vec2(9.0, 0.0);
    let tip = if is_reversed { 3.0 } else { -3.0 };
    let corners = [vec2(-4.0, -tip), vec2(4.0, -tip), vec2(0.0, tip)].map(|offset| centre + offset);
    ui.painter().add(Shape::convex_polygon(
        corners.into(),
        theme::palette(ui).accent,
        Stroke::NONE,
    ));
}
