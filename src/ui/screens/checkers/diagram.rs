//! A small board. In Help it has an arrow for each of White's legal moves.

use egui::{Color32, Painter, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::{arrows, scene};
use crate::games::checkers::setup::Setup;
use crate::games::checkers::{Captures, Colour, Piece, Position, Rank, Rules, Square};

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
    let words = format!("A diagram in which White may play {}", written.join(" or "));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));

    let near = Colour::White;
    small_board(ui.painter(), rect, &position, near);
    let cell = SIDE / f32::from(rules.size());
    for mv in moves {
        let mut route: Vec<_> =
            mv.route().map(|square| centre(rect, square, rules, near)).collect();
        // The arrow begins at the edge of the piece, so as not to hide whether it is a king.
        route[0] = route[0] + (route[1] - route[0]).normalized() * 0.4 * cell;
        ui.painter().extend(arrows::arrow(route, 1.8, 6.0, arrows::ENGINE));
    }
}

fn centre(board: Rect, square: Square, rules: Rules, near: Colour) -> Pos2 {
    let (column, row) = square.place();
    let offset = vec2(f32::from(column) + 0.5, f32::from(row) + 0.5) * board.width()
        / f32::from(rules.size());
    if near == Colour::White { board.min + offset } else { board.max - offset }
}

/// `near` is the side at the bottom.
pub fn small_board(painter: &Painter, rect: Rect, position: &Position, near: Colour) {
    let rules = position.rules();
    let cell = rect.width() / f32::from(rules.size());
    let centre = |square: Square| centre(rect, square, rules, near);
    painter.rect_filled(rect, 0, scene::LIGHT);
    for square in Square::all(rules) {
        painter.rect_filled(
            Rect::from_center_size(centre(square), Vec2::splat(cell)),
            0,
            scene::DARK,
        );
    }
    for square in Square::all(rules) {
        let Some(Piece { colour, rank }) = position.piece(square) else { continue };
        let (body, trim) = scene::tints(colour);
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
