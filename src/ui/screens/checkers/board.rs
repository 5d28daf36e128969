//! The board on the canvas: where its squares are, and what stands and moves on them.

use egui::{Align2, Pos2, Rect, Vec2, pos2};

use super::colours::Colours;
use super::gl::Renderer;
use super::scene::{self, BOARD, Lifted, Scene};
use crate::games::checkers::{Captures, Colour, Game, Move, Notation, Position, Rules, Square};
use crate::language::tr;
use crate::physics::Vector;
use crate::play::checkers::{self, HOP_TIME, Picker};
use crate::ui::input::board::{Board, BoardInput};
use crate::ui::paint::particles::Particles;
use crate::ui::paint::{Canvas, Clock, Timer, point};

/// The part of the field that the board takes.
pub const AREA: Rect = Rect::from_min_max(Pos2::ZERO, pos2(BOARD, BOARD));

/// A game as it lies before the player.
pub struct ShownBoard<'a> {
    pub game: &'a Game,
    pub picker: &'a Picker,
    pub near: Colour,
    pub hinted: Option<Square>,
}

impl<'a> ShownBoard<'a> {
    pub fn of(board: &'a checkers::Board, near: Colour) -> Self {
        Self { game: board.line(), picker: &board.picker, near, hinted: board.hinted_piece() }
    }
}

impl Board for ShownBoard<'_> {
    type Place = Square;

    fn places(&self) -> Vec<Square> {
        Square::all(self.game.rules()).collect()
    }

    fn centre(&self, square: Square) -> Vector {
        scene::centre(square, self.near)
    }

    fn pitch(&self) -> f32 {
        scene::cell(self.game.rules())
    }

    fn place_at(&self, point: Vector) -> Option<Square> {
        scene::square_at(point, self.game.rules(), self.near)
    }

    /// Only every other square is dark: sideways skips one, and up and down zigzag.
    fn neighbour(&self, square: Square, arrow: Vector) -> Option<Square> {
        let from = self.centre(square);
        let column = (from.x / self.pitch()) as u8;
        let zigzag = if column.is_multiple_of(2) { 1.0 } else { -1.0 };
        let step = if arrow.y == 0.0 { arrow * 2.0 } else { Vector::new(zigzag, arrow.y) };
        self.place_at(from + step * self.pitch())
    }

    fn first_cursor(&self) -> Option<Square> {
        self.game.moves().first().map(|mv| mv.from()).or(Square::new(self.game.rules(), 1))
    }

    fn selected(&self) -> Option<Square> {
        self.picker.route().last().copied()
    }

    fn describe(&self, square: Square) -> String {
        match self.game.position().piece(square) {
            Some(piece) => tr!("Square {square}, {piece}", square, piece),
            None => tr!("Square {square}, empty", square),
        }
    }
}

/// A move on its way, from the hop at which the player's own picks left it.
pub struct Flight {
    pub before: Position,
    pub mv: Move,
    pub first_hop: usize,
    pub timer: Timer,
}

impl Flight {
    /// How many hops have been made, with a fraction; none once it has landed.
    fn hops_done(&self, clock: &Clock) -> Option<f32> {
        // A capture goes on for half a hop after landing, while its last victim fades.
        let fade = if self.mv.is_capture() { 0.5 } else { 0.0 };
        let end = (self.mv.route().count() - 1) as f32 + fade;
        let span = end - self.first_hop as f32;
        let left = self.timer.left(clock, span.max(0.01) * HOP_TIME.as_secs_f32());
        (left > 0.0).then_some(end - span * left)
    }

    fn scene(&self, hops_done: f32, near: Colour) -> Scene {
        let route: Vec<Vector> =
            self.mv.route().map(|square| scene::centre(square, near)).collect();
        let hop = (hops_done as usize).min(route.len() - 2);
        let part = (hops_done - hop as f32).min(1.0);
        let eased = part * part * (3.0 - 2.0 * part);
        let at = route[hop] + (route[hop + 1] - route[hop]) * eased;
        let fade = |(index, square)| (square, (index as f32 + 1.5 - hops_done).clamp(0.0, 1.0));
        Scene {
            lifted: Some(Lifted { from: self.mv.from(), at }),
            fading: self.mv.victims().enumerate().map(fade).collect(),
            ..Scene::bare(self.before, near)
        }
    }
}

#[derive(Default)]
pub struct BoardView {
    pub input: BoardInput<Square>,
    pub flight: Option<Flight>,
    particles: Particles,
    renderer: Renderer,
}

impl BoardView {
    pub fn is_moving(&self, clock: &Clock) -> bool {
        self.flight.as_ref().is_some_and(|flight| flight.hops_done(clock).is_some())
    }

    /// The piece flies from `first_hop` on, and chips fly from each piece that it takes.
    pub fn show_move(
        &mut self,
        clock: &Clock,
        before: Position,
        mv: Move,
        first_hop: usize,
        near: Colour,
    ) {
        self.flight = Some(Flight { before, mv, first_hop, timer: Timer::started(clock) });
        let (body, _) = scene::tints(before.turn().other());
        for square in mv.victims() {
            self.particles.debris(clock, point(scene::centre(square, near)), body, 10);
        }
    }

    pub fn draw(&mut self, canvas: &Canvas, board: &ShownBoard, suggestion: Option<Move>) {
        let mut scene = if let Some(flight) = &self.flight
            && let Some(hops_done) = flight.hops_done(canvas.clock)
            && board.selected().is_none()
        {
            flight.scene(hops_done, board.near)
        } else {
            Scene { suggestion, ..self.still_scene(canvas, board) }
        };
        let rules = board.game.rules();
        self.input.cursor.take_if(|cursor| cursor.rules() != rules);
        scene.cursor = self.input.cursor;
        scene.colours = Colours::of(canvas.palette.board);
        self.renderer.paint(canvas, AREA, rules.size(), scene.draws());
        self.particles.draw(canvas);
        if self.has_failed() {
            canvas.fill(AREA, canvas.palette.deep);
            canvas.caption(AREA.center().y, tr!("The checkers board needs OpenGL 3.1 or\nOpenGL ES 3, which this driver lacks.\n\
                        The other four games do without."));
        }
    }

    /// Whether the graphics driver cannot draw the board, and an explanation stands in its place.
    pub fn has_failed(&self) -> bool {
        self.renderer.has_failed()
    }

    fn still_scene(&self, canvas: &Canvas, board: &ShownBoard) -> Scene {
        let ShownBoard { game, picker, near, hinted } = *board;
        let route = picker.route();
        let mut scene = Scene::bare(*game.position(), near);
        scene.last_move = game.last_move();
        scene.selected = route.first().copied();
        scene.hinted = hinted;
        scene.markers = picker.markers(game);
        if game.captures() == Captures::Forced {
            scene.must_take =
                game.moves().into_iter().filter(|mv| mv.is_capture()).map(Move::from).collect();
        }
        if let (Some(&from), Some(&reached)) = (route.first(), route.last()) {
            let at = self.input.dragged_to(canvas, board).unwrap_or(board.centre(reached));
            scene.lifted = Some(Lifted { from, at });
        }
        if let Some(mv) = picker.candidates(game).first() {
            scene.fading =
                mv.victims().take(route.len() - 1).map(|square| (square, 0.45)).collect();
        }
        scene
    }
}

/// What the box that shows the squares' names is called.
pub fn names_label(rules: Rules) -> &'static str {
    match rules.notation() {
        Notation::Numbers => tr!("Numbers"),
        Notation::Letters => tr!("Letters"),
    }
}

pub fn numbers(canvas: &Canvas, board: &ShownBoard) {
    for square in board.places() {
        let corner = point(board.centre(square)) - Vec2::splat(board.pitch() / 2.0 - 1.0);
        // A plate sets it off from a light piece.
        let plate = canvas.reserve();
        let place =
            canvas.text(corner, Align2::LEFT_TOP, 10.5, canvas.palette.text, &square.to_string());
        canvas.set(
            plate,
            egui::Shape::rect_filled(
                place.expand2(Vec2::X),
                2,
                egui::Color32::from_black_alpha(150),
            ),
        );
    }
}
