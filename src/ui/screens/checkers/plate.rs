//! A player's plate: the name, whose turn it is, and the clock.

use std::time::Duration;

use egui::{Frame, RichText, Stroke, TextStyle, Ui, Vec2, vec2};

use super::colours::Colours;
use crate::games::checkers::Colour;
use crate::helpers::text::time_left;
use crate::language::tr;
use crate::ui::paint::theme;
use crate::ui::widgets::{fit, layout};
use crate::words::by_colour;

const HEIGHT: f32 = 46.0;
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

pub struct Plate {
    pub colour: Colour,
    pub name: String,
    pub is_to_move: bool,
    pub pieces: u32,
    pub time_left: Option<Duration>,
}

/// Each plate lies at its player's end of the board. `between` is told the height that is left.
pub fn beside_board<R>(
    ui: &mut Ui,
    [near, far]: [Plate; 2],
    between: impl FnOnce(&mut Ui, f32) -> R,
) -> R {
    let height = ui.available_height() - 2.0 * (HEIGHT + ui.spacing().item_spacing.y);
    far.show(ui);
    let result = layout::boxed(ui, Frame::NONE, height, |ui| between(ui, height));
    near.show(ui);
    result
}

pub fn in_a_row(ui: &mut Ui, [near, far]: [Plate; 2]) {
    ui.columns_const(|[left, right]| {
        near.show(left);
        far.show(right);
    });
}

impl Plate {
    fn show(self, ui: &mut Ui) {
        let palette = theme::palette(ui);
        let edge = if self.is_to_move { palette.accent } else { palette.window };
        let frame = Frame::new().fill(palette.window).stroke((2.0, edge)).inner_margin(2.0);
        layout::boxed(ui, frame, HEIGHT, |ui| {
            layout::at_left(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
                ui.spacing_mut().interact_size.y = 0.0;
                let (_, disc) = ui.allocate_space(Vec2::splat(26.0));
                let (body, trim) = Colours::of(palette.board).tints(self.colour);
                ui.painter().circle(disc.center(), 10.0, body, Stroke::new(1.5, trim));
                ui.vertical(|ui| self.words(ui));
            });
        });
    }

    fn words(self, ui: &mut Ui) {
        let Self { colour, name, is_to_move, pieces, time_left } = self;
        let palette = theme::palette(ui);
        let detail = if is_to_move {
            let words = if time_left.is_some() {
                tr!("To move")
            } else {
                by_colour(colour, tr!("Black to move"), tr!("White to move"))
            };
            RichText::new(words).color(palette.accent)
        } else {
            RichText::new(tr!("{n} piece" | "{n} pieces" % pieces)).weak()
        };
        fit::label(ui, RichText::new(name), 14.5);
        ui.horizontal(|ui| {
            layout::at_right(ui, |ui| {
                if let Some(left) = time_left {
                    clock(ui, left, colour);
                }
                layout::at_left(ui, |ui| {
                    fit::label(ui, detail, fit::size_of(ui, TextStyle::Small))
                });
            });
        });
    }
}

fn clock(ui: &mut Ui, left: Duration, colour: Colour) {
    let palette = theme::palette(ui);
    let time = time_left(left);
    let ink = if left < SHORT_OF_TIME { palette.gold } else { palette.text };
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.add_space(3.0);
    let label = ui.label(RichText::new(&time).size(17.0).color(ink));
    label.accessible_name(by_colour(
        colour,
        tr!("Black’s clock: {time}", time),
        tr!("White’s clock: {time}", time),
    ));
}
