//! What is on the board, as a list of draws. It needs no GPU.

use egui::Color32;

use super::colours::Colours;
use super::meshes::Model;
use crate::games::checkers::{Colour, Move, Piece, Position, Rank, Rules, Square};
use crate::helpers::tastes::BoardLook;
use crate::physics::Vector;
use crate::ui::paint::theme::rgb;

pub const BOARD: f32 = 400.0;
/// The sizes in this file are for squares of this side. They shrink with the squares of the large board.
const USUAL_CELL: f32 = BOARD / 8.0;
const PIECE: f32 = 19.5;

const LAST_MOVE: Color32 = rgb(0x8c8a3c);
const MARKER: Color32 = rgb(0xffd75e);
const MUST_TAKE: Color32 = rgb(0xff7a66);
/// The dots of a trail are no further apart.
const DOT_GAP: f32 = 22.0;

const CURSOR: Color32 = rgb(0x7fe0ff);

/// One mesh, placed and tinted. Its base shade runs from `body` at 0 to `trim` at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub model: Model,
    pub centre: Vector,
    pub radius: f32,
    pub body: Color32,
    pub trim: Color32,
}

/// A piece that is off its square: dragged, or part of the way through a move.
#[derive(Clone, Copy)]
pub struct Lifted {
    pub from: Square,
    pub at: Vector,
}

pub struct Scene {
    pub colours: Colours,
    pub position: Position,
    /// Whose side of the board is at the bottom.
    pub near: Colour,
    pub last_move: Option<Move>,
    pub suggestion: Option<Move>,
    /// The piece that a hint points at.
    pub hinted: Option<Square>,
    pub selected: Option<Square>,
    pub markers: Vec<Square>,
    pub must_take: Vec<Square>,
    pub cursor: Option<Square>,
    pub lifted: Option<Lifted>,
    /// Pieces that are being taken, and how much of each is left.
    pub fading: Vec<(Square, f32)>,
}

/// The side of a square.
pub fn cell(rules: Rules) -> f32 {
    BOARD / f32::from(rules.size())
}

pub fn centre(square: Square, near: Colour) -> Vector {
    let (column, row) = square.place();
    let from_white =
        Vector::new(f32::from(column) + 0.5, f32::from(row) + 0.5) * cell(square.rules());
    if near == Colour::White { from_white } else { Vector::new(BOARD, BOARD) - from_white }
}

/// The large board's squares are small for a finger, so there a light one counts for the nearest dark.
pub fn square_at(point: Vector, rules: Rules, near: Colour) -> Option<Square> {
    let offset = |square| point - centre(square, near);
    let distance = |&square: &Square| offset(square).length();
    let nearest = Square::all(rules).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let is_inside = offset(nearest).x.abs().max(offset(nearest).y.abs()) <= cell(rules) / 2.0;
    let is_on_board = [point.x, point.y].iter().all(|along| (0.0..=BOARD).contains(along));
    (is_inside || (is_on_board && cell(rules) < USUAL_CELL)).then_some(nearest)
}

/// The body and the trim of a side's pieces on the usual board, for bars and plots.
pub fn tints(colour: Colour) -> (Color32, Color32) {
    Colours::of(BoardLook::Wood).tints(colour)
}

fn flat(model: Model, centre: Vector, radius: f32, colour: Color32) -> Draw {
    Draw { model, centre, radius, body: colour, trim: colour }
}

impl Scene {
    fn square(&self, centre: Vector, radius: f32, colour: Color32) -> Draw {
        let trim = colour.lerp_to_gamma(rgb(0x301404), self.colours.grain);
        Draw { model: Model::Square, centre, radius, body: colour, trim }
    }

    /// The pieces alone.
    pub fn bare(position: Position, near: Colour) -> Self {
        Self {
            colours: Colours::of(BoardLook::Wood),
            position,
            near,
            last_move: None,
            suggestion: None,
            hinted: None,
            selected: None,
            markers: Vec::new(),
            must_take: Vec::new(),
            cursor: None,
            lifted: None,
            fading: Vec::new(),
        }
    }

    pub fn draws(&self) -> Vec<Draw> {
        let rules = self.position.rules();
        let mut draws =
            vec![self.square(Vector::new(BOARD, BOARD) * 0.5, BOARD, self.colours.light)];
        Square::all(rules).for_each(|square| self.ground(square, &mut draws));
        for square in Square::all(rules)
            .filter(|&square| self.lifted.is_none_or(|lifted| lifted.from != square))
        {
            let left = self
                .fading
                .iter()
                .find(|(taken, _)| *taken == square)
                .map_or(1.0, |(_, left)| *left);
            self.piece(square, centre(square, self.near), left, &mut draws);
        }
        for &square in &self.markers {
            draws.push(flat(
                Model::Man,
                centre(square, self.near),
                10.5,
                Color32::from_black_alpha(150),
            ));
            draws.push(flat(Model::Man, centre(square, self.near), 8.5, MARKER));
        }
        if let Some(mv) = self.suggestion {
            self.trail(mv, &mut draws);
        }
        if let Some(Lifted { from, at }) = self.lifted {
            self.piece(from, at, 1.0, &mut draws);
        }
        for draw in &mut draws {
            draw.radius *= cell(rules) / USUAL_CELL;
        }
        draws
    }

    /// A line of dots along a move, with a large one where it ends.
    fn trail(&self, mv: Move, draws: &mut Vec<Draw>) {
        let route: Vec<Vector> = mv.route().map(|square| centre(square, self.near)).collect();
        let dots = route.windows(2).flat_map(|hop| {
            // A long king's flight gets more of them.
            let count = (((hop[1] - hop[0]).length() / DOT_GAP) as u8).max(6);
            let at =
                move |dot: u8| hop[0] + (hop[1] - hop[0]) * (f32::from(dot) / f32::from(count));
            (0..count).map(move |dot| (at(dot), 3.5))
        });
        for (at, radius) in dots.chain([(centre(mv.to(), self.near), 9.0)]) {
            draws.extend([
                flat(Model::Man, at, radius + 1.5, Color32::BLACK),
                flat(Model::Man, at, radius, CURSOR),
            ]);
        }
    }

    /// A dark square, with a frame for each thing that points at it.
    fn ground(&self, square: Square, draws: &mut Vec<Draw>) {
        let at = centre(square, self.near);
        let was_passed = self.last_move.is_some_and(|mv| mv.route().any(|passed| passed == square));
        let frames =
            [(self.cursor == Some(square), CURSOR), (self.must_take.contains(&square), MUST_TAKE)];
        let frames = frames.into_iter().filter_map(|(is_on, colour)| is_on.then_some(colour));
        for (inset, colour) in
            (0_u8..).zip(frames.chain([if was_passed { LAST_MOVE } else { self.colours.dark }]))
        {
            draws.push(self.square(at, USUAL_CELL / 2.0 - 3.5 * f32::from(inset), colour));
        }
        // Footprints show the last move without relying on colour.
        if was_passed && self.position.piece(square).is_none() {
            draws.push(flat(Model::Man, at, 13.0, Color32::from_black_alpha(80)));
            draws.push(flat(Model::Man, at, 10.0, LAST_MOVE));
        }
    }

    fn piece(&self, square: Square, centre: Vector, left: f32, draws: &mut Vec<Draw>) {
        let Some(Piece { colour, rank }) = self.position.piece(square) else { return };
        let model = if rank == Rank::King { Model::King } else { Model::Man };
        let (body, trim) = self.colours.tints(colour);
        let radius = PIECE * (0.5 + 0.5 * left);
        if self.selected == Some(square) {
            draws.push(flat(model, centre, radius + 4.5, MARKER));
        } else if self.hinted == Some(square) {
            draws.push(flat(model, centre, radius + 4.5, CURSOR));
        }
        // From the ground up: a shadow with a soft edge, the side, and the face.
        let shadow = Color32::from_black_alpha(50).gamma_multiply(left);
        for spread in [2.0, 0.0] {
            draws.push(flat(model, centre + Vector::new(2.0, 3.5), radius + spread, shadow));
        }
        let side = body.lerp_to_gamma(rgb(0x201408), 0.5).gamma_multiply(left);
        draws.push(flat(model, centre + Vector::new(0.0, 2.0), radius, side));
        draws.push(Draw {
            model,
            centre: centre - Vector::new(0.0, 1.5),
            radius,
            body: body.gamma_multiply(left),
            trim: trim.gamma_multiply(left),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DARK: Color32 = Colours::of(BoardLook::Wood).dark;

    fn square(number: u8) -> Square {
        Square::new(Rules::English, number).unwrap()
    }

    fn scene(fen: &str) -> Scene {
        Scene::bare(fen.parse().unwrap(), Colour::White)
    }

    #[test]
    fn the_start_is_32_dark_squares_and_12_men_a_side() {
        let draws = scene("B:W21-32:B1-12").draws();
        let count = |model, body| {
            draws.iter().filter(|draw| (draw.model, draw.body) == (model, body)).count()
        };
        assert_eq!(count(Model::Square, DARK), 32);
        assert_eq!(Colour::BOTH.map(|colour| count(Model::Man, tints(colour).0)), [12, 12]);
    }

    #[test]
    fn a_king_has_the_colour_of_its_men_and_another_mesh() {
        let draws = scene("B:W:B1,K5").draws();
        let pieces = draws.iter().filter(|draw| (draw.body, draw.trim) == tints(Colour::Black));
        let expected =
            [(Model::Man, Vector::new(75.0, 23.5)), (Model::King, Vector::new(25.0, 73.5))];
        assert_eq!(pieces.map(|draw| (draw.model, draw.centre)).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_selection_and_its_markers_are_drawn_where_they_are() {
        let scene = Scene {
            selected: Some(square(9)),
            markers: vec![square(13), square(14)],
            ..scene("B:W32:B9")
        };
        let marked = scene.draws().into_iter().filter(|draw| draw.body == MARKER);
        assert_eq!(
            marked
                .map(|draw| square_at(draw.centre, Rules::English, scene.near).unwrap().number())
                .collect::<Vec<_>>(),
            [9, 13, 14]
        );
    }

    #[test]
    fn either_way_round_the_near_left_corner_is_dark() {
        let corner = Vector::new(1.0, 399.0);
        assert_eq!(
            Colour::BOTH.map(|near| square_at(corner, Rules::English, near).unwrap().number()),
            [4, 29]
        );
        assert_eq!(square_at(Vector::new(1.0, 1.0), Rules::English, Colour::Black), None);
    }

    #[test]
    fn the_large_board_has_smaller_pieces_and_no_point_that_a_finger_can_miss() {
        let rules = Rules::International;
        let draws = Scene::bare(Position::start(rules), Colour::White).draws();
        let dark: Vec<_> = draws.iter().filter(|draw| draw.body == DARK).collect();
        assert!(dark.len() == 50 && dark.iter().all(|draw| draw.radius == 20.0));
        let number = |x, y| square_at(Vector::new(x, y), rules, Colour::White).map(Square::number);
        assert_eq!(
            [number(20.0, 380.0), number(48.0, 380.0), number(410.0, 20.0)],
            [Some(46), Some(46), None]
        );
    }
}
