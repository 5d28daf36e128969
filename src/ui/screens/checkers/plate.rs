//! A player's plate: the name, whose turn it is, and the clock.

use std::time::Duration;

use egui::{Label, Rect, RichText, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::scene;
use crate::games::checkers::Colour;
use crate::text::{counted, minutes_and_seconds};
use crate::ui::paint::theme;
use crate::ui::widgets::layout;

const HEIGHT: f32 = 46.0;
const GAP: f32 = 6.0;
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

pub struct Plate {
    pub colour: Colour,
    pub name: String,
    pub is_to_move: bool,
    pub pieces: u32,
    pub time_left: Option<Duration>,
}

/// Each plate lies at its player's end of the board. Gives the room that is left between them.
pub fn beside_board(ui: &mut Ui, [near, far]: [Plate; 2]) -> Ui {
    let area = ui.max_rect();
    far.show(ui, area.with_max_y(area.top() + HEIGHT));
    near.show(ui, area.with_min_y(area.bottom() - HEIGHT));
    ui.new_child(UiBuilder::new().max_rect(area.shrink2(vec2(0.0, HEIGHT + GAP))))
}

pub fn in_a_row(ui: &mut Ui, [near, far]: [Plate; 2]) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let (left, right) = row.split_left_right_at_fraction(0.5);
    near.show(ui, left.with_max_x(left.right() - GAP / 2.0));
    far.show(ui, right.with_min_x(right.left() + GAP / 2.0));
}

impl Plate {
    fn show(self, ui: &mut Ui, rect: Rect) {
        let Self { colour, name, is_to_move, pieces, time_left } = self;
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        ui.spacing_mut().interact_size.y = 0.0;
        let palette = theme::palette(ui);
        let edge = if is_to_move { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
        ui.painter().rect(rect, theme::CORNER, palette.window, edge, StrokeKind::Inside);
        let (body, trim) = scene::tints(colour);
        ui.painter().circle(
            rect.left_center() + vec2(17.0, 0.0),
            10.0,
            body,
            Stroke::new(1.5, trim),
        );
        let detail = if is_to_move {
            let words =
                if time_left.is_some() { "To move".into() } else { format!("{colour} to move") };
            RichText::new(words).color(palette.accent)
        } else {
            RichText::new(counted(pieces as usize, "piece")).weak()
        };
        let words = rect.shrink(4.0).with_min_x(rect.left() + 34.0);
        let (upper, lower) = words.split_top_bottom_at_fraction(0.52);
        let name = RichText::new(&name).size(if name.chars().count() > 16 { 13.0 } else { 14.5 });
        layout::row(ui, upper, |ui| ui.add(Label::new(name).truncate()));
        layout::row(ui, lower, |ui| {
            layout::at_right(ui, |ui| {
                if let Some(left) = time_left {
                    clock(ui, left, colour);
                }
                layout::at_left(ui, |ui| ui.add(Label::new(detail.small()).truncate()));
            });
        });
    }
}

fn clock(ui: &mut Ui, left: Duration, colour: Colour) {
    let palette = theme::palette(ui);
    let time = minutes_and_seconds(left.as_secs_f32().ceil() as u32);
    let ink = if left < SHORT_OF_TIME { palette.gold } else { palette.text };
    ui.spacing_mut().item_spacing.x = 2.0;
    let label = ui.label(RichText::new(&time).size(17.0).color(ink));
    label.accessible_name(format!("{colour}’s clock: {time}"));
}
