//! The editor's grid, on which the player draws a board.

use egui::{Color32, Pos2, Shape};

use super::view::ROOM;
use super::{picture, wood};
use crate::games::pegs::{Cell, Drawing, Square};
use crate::language::tr;
use crate::physics::{CENTRE, Vector};
use crate::play::pegs::Editor;
use crate::ui::input::board::Board;
use crate::ui::paint::{Canvas, point};

pub struct Grid<'a> {
    drawing: &'a Drawing,
    side: u8,
}

impl Board for Grid<'_> {
    type Place = Square;

    fn places(&self) -> Vec<Square> {
        let side = self.side;
        (0..side).flat_map(|row| (0..side).map(move |column| Square { row, column })).collect()
    }

    fn centre(&self, square: Square) -> Vector {
        let from_middle = |line| f32::from(line) - f32::from(self.side - 1) / 2.0;
        CENTRE + Vector::new(from_middle(square.column), from_middle(square.row)) * self.pitch()
    }

    fn pitch(&self) -> f32 {
        ROOM.y / (f32::from(self.side) + 0.3)
    }

    fn place_at(&self, point: Vector) -> Option<Square> {
        let side = f32::from(self.side);
        let line = |offset: f32| {
            let line = offset / self.pitch() + side / 2.0;
            (0.0..side).contains(&line).then_some(line as u8)
        };
        Some(Square { row: line(point.y - CENTRE.y)?, column: line(point.x - CENTRE.x)? })
    }

    fn neighbour(&self, square: Square, arrow: Vector) -> Option<Square> {
        self.place_at(self.centre(square) + arrow * self.pitch())
    }

    fn first_cursor(&self) -> Option<Square> {
        self.place_at(CENTRE)
    }

    fn selected(&self) -> Option<Square> {
        None
    }

    fn describe(&self, square: Square) -> String {
        let content = match self.drawing.get(square) {
            None => tr!("no hole"),
            Some(Cell::Empty) => tr!("empty"),
            Some(Cell::Peg) => tr!("peg"),
        };
        tr!(
            "Row {row}, column {column}, {content}",
            row = square.row + 1,
            column = square.column + 1,
            content
        )
    }
}

impl<'a> Grid<'a> {
    pub fn of(editor: &'a Editor) -> Self {
        Self { drawing: editor.drawing(), side: editor.side() }
    }

    pub fn draw(&self, canvas: &Canvas, cursor: Option<Square>) {
        let pitch = self.pitch();
        let at = |square| point(self.centre(square));
        let squares: Vec<Pos2> = self.places().into_iter().map(at).collect();
        wood::board(canvas, &squares, pitch);
        for centre in squares {
            canvas.add(Shape::circle_filled(centre, pitch * 0.07, Color32::from_black_alpha(90)));
        }
        let holes: Vec<Pos2> = self.drawing.cells().map(|(square, _)| at(square)).collect();
        wood::holes(canvas, &holes, pitch);
        for (square, _) in self.drawing.cells().filter(|&(_, cell)| cell == Cell::Peg) {
            picture::peg(canvas, at(square), pitch * picture::RADIUS, 1.0, picture::BLUE, None);
        }
        if let Some(square) = cursor {
            picture::cursor(canvas, at(square), pitch);
        }
    }
}
