//! The window's view of Pegs: it turns pointer and keys into picks, and draws what it is told.

use std::f32::consts::PI;

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};

use crate::games::pegs::{Board, Content, Game, Hole, Jump, View};
use crate::physics::{CENTRE, Vector};
use crate::ui::input::board::{self, Board as _, BoardInput};
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, Clock, OnField, Timer};

const JUMP_SECONDS: f32 = 0.32;
const BLUE: Color32 = rgb(0x1f5fe0);
const RED: Color32 = rgb(0xd21f30);
const WOOD: Color32 = rgb(0xd9ae72);
const WOOD_EDGE: Color32 = rgb(0x96682f);
const MARK: Color32 = rgb(0x14532d);

/// Where each hole of `board` is when the board, with its rim, is `height` high around `centre`;
/// and the distance between neighbours.
pub fn arrange(board: &Board, centre: Pos2, height: f32) -> (Vec<Pos2>, f32) {
    let points: Vec<Pos2> = board.holes().map(|hole| board.point(hole).into()).collect();
    let bounds = Rect::from_points(&points);
    let pitch = height / (bounds.height() + 1.3);
    (points.iter().map(|&point| centre + (point - bounds.center()) * pitch).collect(), pitch)
}

pub struct CanvasView {
    board: &'static Board,
    holes: Vec<Content>,
    /// In the field's coordinates.
    places: Vec<Vector>,
    pitch: f32,
    /// A jump on its way, and where its peg took off.
    flight: Option<(Jump, Vector, Timer)>,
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
        let distance = |hole: &Hole| (self.centre(*hole) - point).length();
        let nearest = self.board.holes().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|hole| distance(hole) < self.pitch)
    }

    /// On the triangle two holes tie; leaning by turns makes up and down go straight on the whole.
    fn neighbour(&self, hole: Hole, arrow: Vector) -> Option<Hole> {
        let (_, row) = self.board.place(hole);
        let lean = if row % 2 == 0 { -1.0 } else { 1.0 };
        self.place_at(self.centre(hole) + arrow * self.pitch + Vector::new(lean, 0.0))
    }

    fn first_cursor(&self) -> Option<Hole> {
        self.place_at(CENTRE)
    }

    fn selected(&self) -> Option<Hole> {
        self.board.holes().find(|hole| self.holes[hole.index()] == Content::Chosen)
    }

    fn describe(&self, hole: Hole) -> String {
        let content = match self.holes[hole.index()] {
            Content::Empty => "empty",
            Content::Peg => "peg",
            Content::Chosen => "chosen peg",
        };
        format!("Hole {hole}, {content}")
    }
}

impl CanvasView {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        let (places, pitch) = arrange(board, Pos2::new(CENTRE.x, CENTRE.y), 380.0);
        let places: Vec<Vector> = places.iter().map(|at| Vector::new(at.x, at.y)).collect();
        let holes = vec![Content::Peg; places.len()];
        let mut view = Self { board, holes, places, pitch, flight: None };
        game.introduce(&mut view);
        view
    }

    /// A peg that was dragged flies on from `drop_point`.
    pub fn animate(&mut self, clock: &Clock, jump: Jump, drop_point: Option<Vector>) {
        let from = drop_point.unwrap_or(self.centre(jump.from));
        self.flight = Some((jump, from, Timer::started(clock)));
    }

    pub fn is_moving(&self, clock: &Clock) -> bool {
        self.flight.is_some_and(|(.., timer)| timer.left(clock, JUMP_SECONDS) > 0.0)
    }

    /// `landings` are where the chosen peg can go.
    pub fn draw(
        &self,
        canvas: &Canvas,
        input: &BoardInput<Hole>,
        landings: &[Hole],
        hint: Option<Jump>,
    ) {
        let (painter, radius) = (&canvas.painter, self.pitch * 0.35);
        let at = |hole| painter.at(self.centre(hole));
        self.wood(canvas);
        for hole in self.board.holes() {
            painter.circle(at(hole), radius * 0.8, Color32::WHITE, Stroke::new(2.0, WOOD_EDGE));
            canvas.text(at(hole), Align2::CENTER_CENTER, radius * 0.9, BLUE, &hole.to_string());
            if landings.contains(&hole) {
                let ring: Vec<Pos2> = (0..=48)
                    .map(|n| {
                        painter.at(self.centre(hole)
                            + Vector::unit(n as f32 * PI / 24.0) * (radius * 1.12))
                    })
                    .collect();
                painter.extend(egui::Shape::dashed_line(
                    &ring,
                    Stroke::new(3.5, RED),
                    radius * 0.36,
                    radius * 0.226,
                ));
            }
        }
        let flight = self
            .flight
            .map(|(jump, from, clock)| (jump, from, clock.left(canvas.clock, JUMP_SECONDS)))
            .filter(|(.., left)| *left > 0.0);
        let dragged = input.dragged_to(canvas, self).map(|to| painter.at(to));
        let holding =
            |content| self.board.holes().filter(move |hole| self.holes[hole.index()] == content);
        for hole in
            holding(Content::Peg).filter(|&hole| flight.is_none_or(|(jump, ..)| jump.to != hole))
        {
            peg(canvas, at(hole), radius, BLUE, hole);
        }
        if let Some(jump) = hint {
            arrow(canvas, [at(jump.from), at(jump.to)], radius);
        }
        if let Some(cursor) = input.cursor {
            painter.rect_stroke(
                Rect::from_center_size(at(cursor), Vec2::splat(self.pitch * 0.92)),
                5,
                Stroke::new(3.0, canvas.palette.deep),
                egui::StrokeKind::Middle,
            );
        }
        for hole in holding(Content::Chosen) {
            painter.circle(
                dragged.unwrap_or(at(hole)),
                radius * 1.26,
                Color32::WHITE,
                Stroke::new(2.0, RED),
            );
            peg(canvas, dragged.unwrap_or(at(hole)), radius * 1.08, RED, hole);
        }
        if let Some((jump, from, left)) = flight {
            peg(canvas, at(jump.over), radius * (left * 2.0).min(1.0), BLUE, jump.over);
            let height = libm::sinf(left * PI);
            let place = painter.at(self.centre(jump.to) + (from - self.centre(jump.to)) * left)
                - vec2(0.0, height * radius * 0.7);
            peg(canvas, place, radius * (1.0 + 0.25 * height), BLUE, jump.to);
        }
    }

    /// A disc under each hole and a band under each pair of neighbours, so that any board gets its shape.
    fn wood(&self, canvas: &Canvas) {
        for (colour, drop) in [(WOOD_EDGE, 6.0), (WOOD, 0.0)] {
            let (at, reach) =
                (|place| canvas.painter.at(place) + vec2(0.0, drop), self.pitch * 0.62);
            for (index, &place) in self.places.iter().enumerate() {
                canvas.painter.circle_filled(at(place), reach, colour);
                for &other in self.places[..index]
                    .iter()
                    .filter(|&&other| (other - place).length() < self.pitch * 1.1)
                {
                    canvas
                        .painter
                        .line_segment([at(place), at(other)], Stroke::new(reach * 2.0, colour));
                }
            }
        }
    }
}

fn peg(canvas: &Canvas, at: Pos2, radius: f32, colour: Color32, hole: Hole) {
    canvas.painter.circle_filled(
        at + vec2(0.0, radius * 0.14),
        radius,
        colour.lerp_to_gamma(Color32::BLACK, 0.5),
    );
    canvas.painter.circle_filled(at, radius, colour);
    canvas.painter.circle_stroke(
        at,
        radius * 0.84,
        Stroke::new(1.5, colour.lerp_to_gamma(Color32::WHITE, 0.3)),
    );
    if radius > 10.0 {
        canvas.text(at, Align2::CENTER_CENTER, radius.round(), Color32::WHITE, &hole.to_string());
    }
}

fn arrow(canvas: &Canvas, [from, to]: [Pos2; 2], radius: f32) {
    let along = (to - from).normalized();
    let (tail, neck, tip) =
        (from + along * radius * 0.6, to - along * radius * 1.4, to - along * radius * 0.55);
    let head =
        vec![tip, neck + along.rot90() * radius * 0.55, neck - along.rot90() * radius * 0.55];
    canvas.painter.line_segment([tail, neck], Stroke::new(10.0, MARK));
    canvas.painter.add(egui::Shape::convex_polygon(
        head,
        canvas.palette.gold,
        Stroke::new(2.0, MARK),
    ));
    canvas.painter.line_segment(
        [tail + along * 2.0, neck + along * 2.0],
        Stroke::new(6.0, canvas.palette.gold),
    );
}
