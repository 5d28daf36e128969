//! A small board. In Help it has an arrow for each of White's legal moves.

use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use super::arrows;
use super::colours::Colours;
use crate::games::checkers::diagram::{Diagram, Rgb, Shape, Spot};
use crate::games::checkers::setup::Setup;
use crate::games::checkers::{Captures, Colour, Piece, Position, Rank, Rules, Square};
use crate::language::tr;
use crate::ui::paint::theme;

const SIDE: f32 = 120.0;

/// A piece with its column and row from the top left, on a board that is not mirrored.
pub type Placed = (u8, u8, Colour, Rank);

pub fn position(rules: Rules, pieces: &[Placed]) -> Position {
    let mut setup = Setup::empty(rules);
    setup.set_turn(Colour::White);
    for &(column, row, colour, rank) in pieces {
        let column = if rules.book().is_mirrored { rules.size() - 1 - column } else { column };
        if let Some(square) = Square::at(rules, column, row) {
            setup.place(square, Some(Piece { colour, rank }));
        }
    }
    *setup.board()
}

pub fn show(ui: &mut Ui, rules: Rules, pieces: &[Placed]) {
    let position = position(rules, pieces);
    let moves = position.moves(Captures::Forced);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
    let written: Vec<String> = moves.iter().map(ToString::to_string).collect();
    let words = tr!(
        "A diagram in which White may play {moves}",
        moves = crate::helpers::text::one_of(&written)
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));

    let near = Colour::White;
    small_board(ui, rect, &position, near);
    let cell = SIDE / f32::from(rules.size());
    for mv in moves {
        let mut route: Vec<_> =
            mv.route().map(|square| centre(rect, square, rules, near)).collect();
        // The arrow begins at the edge of the piece, so as not to hide whether it is a king.
        route[0] = route[0] + (route[1] - route[0]).normalized() * 0.4 * cell;
        ui.painter().extend(arrows::arrow(route, 1.8, 6.0, arrows::ENGINE));
    }
}

/// A diagram as it will be saved.
pub fn paint(painter: &Painter, rect: Rect, diagram: &Diagram) {
    let scale = rect.width() / diagram.side();
    let place = |spot: Spot| rect.min + Vec2::from(spot) * scale;
    for (shape, Rgb(colour)) in diagram.shapes() {
        let colour = theme::rgb(colour);
        match shape {
            Shape::Square { corner, side } => {
                painter.rect_filled(
                    Rect::from_min_size(place(corner), Vec2::splat(side * scale)),
                    0,
                    colour,
                );
            }
            Shape::Disc { centre, radius } => {
                painter.circle_filled(place(centre), radius * scale, colour);
            }
            Shape::Polygon(corners) => {
                let corners = corners.into_iter().map(place).collect();
                painter.add(egui::Shape::convex_polygon(corners, colour, Stroke::NONE));
            }
            Shape::Label { start, size, text } => {
                let font = FontId::proportional(size * scale);
                painter.text(
                    place(start) + vec2(0.0, 1.0),
                    Align2::LEFT_BOTTOM,
                    text,
                    font,
                    colour,
                );
            }
        }
    }
}

fn centre(board: Rect, square: Square, rules: Rules, near: Colour) -> Pos2 {
    let (column, row) = square.place();
    let offset = vec2(f32::from(column) + 0.5, f32::from(row) + 0.5) * board.width()
        / f32::from(rules.size());
    if near == Colour::White { board.min + offset } else { board.max - offset }
}

/// `near` is the side at the bottom.
pub fn small_board(ui: &Ui, rect: Rect, position: &Position, near: Colour) {
    let painter = ui.painter();
    let colours = Colours::of(theme::palette(ui).board);
    let rules = position.rules();
    let cell = rect.width() / f32::from(rules.size());
    let centre = |square: Square| centre(rect, square, rules, near);
    painter.rect_filled(rect, 0, colours.light);
    for square in Square::all(rules) {
        painter.rect_filled(
            Rect::from_center_size(centre(square), Vec2::splat(cell)),
            0,
            colours.dark,
        );
    }
    for square in Square::all(rules) {
        let Some(Piece { colour, rank }) = position.piece(square) else { continue };
        let (body, trim) = colours.tints(colour);
        painter.circle(centre(square), 0.44 * cell, body, Stroke::new(1.0, trim));
        if rank == Rank::King {
            painter.circle(
                centre(square),
                0.22 * cell,
                Color32::TRANSPARENT,
                Stroke::new(1.8, trim),
            );
        }
    }
}
