//! The window's view of Pegs: what it has been told of each hole, and where the holes are.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::games::pegs::{Board, Content, Game, Hole, Jump, View};
use crate::language::tr;
use crate::physics::{CENTRE, Vector};
use crate::ui::input::board::{self, Board as _};
use crate::ui::paint::{Clock, FIELD, Timer};

const JUMP_SECONDS: f32 = 0.32;

/// The room on the field for a board with its rim.
pub const ROOM: Vec2 = vec2(416.0, 374.0);
const LARGEST_PITCH: f32 = 80.0;

/// Where each hole of `board` is when the board, with its rim, fills `room`; and the distance
/// between neighbours.
pub fn arrange(board: &Board, room: Rect) -> (Vec<Pos2>, f32) {
    let points: Vec<Pos2> = board.holes().map(|hole| board.point(hole).into()).collect();
    let bounds = Rect::from_points(&points);
    let pitch = (room.size() / (bounds.size() + Vec2::splat(1.3))).min_elem().min(LARGEST_PITCH);
    (points.iter().map(|&point| room.center() + (point - bounds.center()) * pitch).collect(), pitch)
}

pub struct CanvasView {
    board: Board,
    holes: Vec<Content>,
    /// In the field's coordinates.
    places: Vec<Vector>,
    pitch: f32,
    flight: Option<Flight>,
}

/// A jump on its way.
#[derive(Clone, Copy)]
pub struct Flight {
    pub jump: Jump,
    /// Where its peg took off.
    pub from: Vector,
    timer: Timer,
}

impl View for CanvasView {
    fn hole_changed(&mut self, hole: Hole, content: Content) {
        self.holes[hole.index()] = content;
        self.flight = None;
    }
}

impl board::Board for CanvasView {
    type Place = Hole;

    fn places(&self) -> Vec<Hole> {
        self.board.holes().collect()
    }

    fn centre(&self, hole: Hole) -> Vector {
        self.places[hole.index()]
    }

    fn pitch(&self) -> f32 {
        self.pitch
    }

    fn place_at(&self, point: Vector) -> Option<Hole> {
        self.nearest(point).filter(|&hole| (self.centre(hole) - point).length() < self.pitch)
    }

    /// The nearest hole that way, even across a gap. On the triangle two holes tie; leaning by
    /// turns makes up and down go straight on the whole.
    fn neighbour(&self, hole: Hole, arrow: Vector) -> Option<Hole> {
        let (_, row) = self.board.place(hole);
        let lean = if row % 2 == 0 { -1.0 } else { 1.0 };
        let aim = self.centre(hole) + arrow * self.pitch + Vector::new(lean, 0.0);
        let is_that_way = |other: &Hole| {
            let way = self.centre(*other) - self.centre(hole);
            way.x * arrow.x + way.y * arrow.y > 1.0
        };
        self.nearest_of(self.board.holes().filter(is_that_way), aim)
    }

    fn first_cursor(&self) -> Option<Hole> {
        self.nearest(CENTRE)
    }

    fn selected(&self) -> Option<Hole> {
        self.board.holes().find(|hole| self.holes[hole.index()] == Content::Chosen)
    }

    fn describe(&self, hole: Hole) -> String {
        let content = match self.holes[hole.index()] {
            Content::Empty => tr!("empty"),
            Content::Peg => tr!("peg"),
            Content::Chosen => tr!("chosen peg"),
        };
        tr!("Hole {hole}, {content}", hole, content)
    }
}

impl CanvasView {
    pub fn new(game: &Game) -> Self {
        let board = game.board().clone();
        let (places, pitch) = arrange(&board, Rect::from_center_size(FIELD.center(), ROOM));
        let places: Vec<Vector> = places.iter().map(|at| Vector::new(at.x, at.y)).collect();
        let holes = vec![Content::Peg; places.len()];
        let mut view = Self { board, holes, places, pitch, flight: None };
        game.introduce(&mut view);
        view
    }

    /// A peg that was dragged flies on from `drop_point`.
    pub fn animate(&mut self, clock: &Clock, jump: Jump, drop_point: Option<Vector>) {
        let from = drop_point.unwrap_or(self.centre(jump.from));
        self.flight = Some(Flight { jump, from, timer: Timer::started(clock) });
    }

    /// The jump that is in the air, and how much of its way is left.
    pub fn flight(&self, clock: &Clock) -> Option<(Flight, f32)> {
        let flight = self.flight?;
        let left = flight.timer.left(clock, JUMP_SECONDS);
        (left > 0.0).then_some((flight, left))
    }

    fn nearest(&self, point: Vector) -> Option<Hole> {
        self.nearest_of(self.board.holes(), point)
    }

    fn nearest_of(&self, holes: impl Iterator<Item = Hole>, point: Vector) -> Option<Hole> {
        let distance = |hole: &Hole| (self.centre(*hole) - point).length();
        holes.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Whether no hole lies under `rect`.
    pub fn leaves_free(&self, rect: Rect) -> bool {
        let near = rect.expand(self.pitch * 0.4);
        !self.places.iter().any(|place| near.contains(Pos2::new(place.x, place.y)))
    }

    pub fn content(&self, hole: Hole) -> Content {
        self.holes[hole.index()]
    }
}
