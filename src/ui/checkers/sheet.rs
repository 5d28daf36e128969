//! The score sheet beside the board: the two players, whose turn it is, and the moves.

use egui::{
    Align, Button, Label, Rect, RichText, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use super::scene::{self, BOARD};
use crate::games::checkers::pdn::Written;
use crate::games::checkers::review::Review;
use crate::games::checkers::{Colour, Game};
use crate::physics::{HEIGHT, WIDTH};
use crate::text::counted;
use crate::ui::canvas::{Canvas, OnField};
use crate::ui::{Shell, layout};

const PLATE: f32 = 46.0;
const ROW: f32 = 22.0;

#[derive(Default)]
pub struct Sheet {
    /// The ply that the list last scrolled to.
    followed: usize,
}

fn area(canvas: &Canvas) -> Rect {
    Rect::from_min_max(canvas.painter.xy(BOARD, 0.0), canvas.painter.xy(WIDTH, HEIGHT)).shrink(8.0)
}

/// Where Hint and Review go.
pub fn buttons(canvas: &Canvas) -> Rect {
    let bottom = area(canvas).bottom() - PLATE - 6.0;
    area(canvas).with_min_y(bottom - 32.0).with_max_y(bottom)
}

/// Each player's plate lies at that player's end of the board.
pub fn plates(
    ui: &mut Ui,
    shell: &Shell,
    canvas: &Canvas,
    game: &Game,
    near: Colour,
    names: [String; 2],
    turn: Option<Colour>,
) {
    let (area, palette) = (area(canvas), shell.palette);
    for (colour, name) in Colour::BOTH.into_iter().zip(names) {
        let top = if colour == near { area.bottom() - PLATE } else { area.top() };
        let rect = Rect::from_min_size(egui::pos2(area.left(), top), vec2(area.width(), PLATE));
        let is_to_move = turn == Some(colour);
        let edge = if is_to_move { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
        ui.painter().rect(rect, crate::ui::theme::CORNER, palette.card, edge, StrokeKind::Inside);
        let (body, trim) = scene::tints(colour);
        ui.painter().circle(
            rect.left_center() + vec2(19.0, 0.0),
            10.0,
            body,
            Stroke::new(1.5, trim),
        );
        let (upper, lower) = rect
            .shrink2(vec2(6.0, 4.0))
            .with_min_x(rect.left() + 37.0)
            .split_top_bottom_at_fraction(0.52);
        let detail = match is_to_move {
            true => RichText::new(format!("{colour} to move")).color(palette.accent),
            false => RichText::new(counted(game.position().count(colour) as usize, "piece")).weak(),
        };
        for (line, text) in [(upper, RichText::new(name)), (lower, detail.small())] {
            layout::row(ui, line, |ui| ui.add(Label::new(text).truncate()));
        }
    }
}

impl Sheet {
    /// The list of moves. Gives the ply that was clicked.
    pub fn moves(
        &mut self,
        ui: &mut Ui,
        canvas: &Canvas,
        game: &Game,
        review: Option<&Review>,
    ) -> Option<usize> {
        let rect =
            area(canvas).shrink2(vec2(0.0, PLATE + 6.0)).with_max_y(buttons(canvas).top() - 6.0);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        let plies = game.plies();
        if plies.len() == 1 {
            ui.place(
                rect,
                Label::new(RichText::new("The moves will be listed here.").small().weak()),
            );
            return None;
        }
        // A game that White begins has a gap in its first row.
        let gap = usize::from(plies[0].position.turn() == Colour::White);
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.interact_size.y, spacing.button_padding) =
            (vec2(2.0, 0.0), ROW, vec2(4.0, 0.0));
        let mut list = ScrollArea::vertical().id_salt("moves").auto_shrink(false);
        if std::mem::replace(&mut self.followed, game.ply()) != game.ply() {
            list = list.vertical_scroll_offset(
                (((game.ply() + gap) / 2) as f32 * ROW - rect.height() / 2.0).max(0.0),
            );
        }
        let mut clicked = None;
        list.show_rows(&mut ui, ROW, (plies.len() - 1 + gap).div_ceil(2), |ui, rows| {
            for row in rows {
                ui.with_layout(egui::Layout::left_to_right(Align::Min), |ui| {
                    ui.add_sized(
                        [30.0, ROW],
                        Label::new(RichText::new(format!("{}.", row + 1)).small().weak()),
                    );
                    for ply in [2 * row + 1 - gap, 2 * row + 2 - gap] {
                        let Some(mv) = plies.get(ply).and_then(|ply| ply.mv) else {
                            ui.add_space(68.0);
                            continue;
                        };
                        let mark = if review.is_some_and(|review| review.better_than(ply).is_some())
                        {
                            "?"
                        } else {
                            ""
                        };
                        let text = RichText::new(format!(
                            "{}{mark}",
                            Written::standard(mv, &plies[ply - 1].position)
                        ));
                        let text =
                            if mark.is_empty() { text } else { text.color(canvas.palette.gold) };
                        // The keys step through the list, so Tab need not visit every move.
                        let button = Button::selectable(ply == game.ply(), text)
                            .truncate()
                            .sense(egui::Sense::CLICK);
                        clicked =
                            ui.add_sized([66.0, ROW], button).clicked().then_some(ply).or(clicked);
                    }
                });
            }
        });
        clicked
    }
}
