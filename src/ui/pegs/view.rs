//! The window's view of Pegs: it turns pointer and keys into picks, and draws what it is told.

use std::f32::consts::PI;

use egui::{Align2, Color32, Key, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use crate::games::pegs::{Board, Content, Game, Hole, Jump, View};
use crate::physics::{CENTRE, Vector};
use crate::ui::Shell;
use crate::ui::canvas::{Canvas, DRAG, Gesture, OnField};
use crate::ui::sparks::Timer;
use crate::ui::theme::rgb;

pub const JUMP_SECONDS: f32 = 0.32;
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
    cursor: Option<Hole>,
    /// The peg under the held button, where it was pressed, and whether it was chosen before.
    grip: Option<(Hole, Vector, Content)>,
    /// A jump on its way, and where its peg took off.
    flight: Option<(Jump, Vector, Timer)>,
    dropped_at: Option<Vector>,
}

impl View for CanvasView {
    fn hole_changed(&mut self, hole: Hole, content: Content) {
        (self.holes[hole.index()], self.flight) = (content, None);
    }
}

impl CanvasView {
    pub fn new(game: &Game) -> Self {
        let (board, (places, pitch)) =
            (game.board(), arrange(game.board(), Pos2::new(CENTRE.x, CENTRE.y), 380.0));
        let places: Vec<Vector> = places.iter().map(|at| Vector::new(at.x, at.y)).collect();
        let mut view = Self {
            board,
            holes: vec![Content::Peg; places.len()],
            places,
            pitch,
            cursor: None,
            grip: None,
            flight: None,
            dropped_at: None,
        };
        game.introduce(&mut view);
        view
    }

    pub fn animate(&mut self, shell: &Shell, jump: Jump) {
        self.flight = Some((
            jump,
            self.dropped_at.take().unwrap_or(self.place(jump.from)),
            Timer::lit(shell),
        ));
    }

    pub fn is_moving(&self, shell: &Shell) -> bool {
        self.flight.is_some_and(|(.., clock)| clock.left(shell, JUMP_SECONDS) > 0.0)
    }

    /// The holes that the player picked in this frame.
    pub fn picks(&mut self, ui: &Ui, shell: &Shell, canvas: &Canvas) -> Vec<Hole> {
        self.dropped_at = None;
        let is_pressed = |&hole: &Hole| {
            let rect = Rect::from_center_size(
                canvas.painter.at(self.place(hole)),
                Vec2::splat(self.pitch * 0.8),
            );
            canvas.describe(ui, rect, hole.number(), || self.describe(hole))
        };
        let mut picks: Vec<Hole> = self.board.holes().filter(is_pressed).collect();
        picks
            .extend(canvas.gestures(shell).into_iter().filter_map(|gesture| self.gesture(gesture)));
        picks.extend(canvas.has_keyboard(shell).then(|| self.keys(shell)).flatten());
        picks
    }

    pub fn cursor_text(&self) -> Option<String> {
        self.cursor.map(|hole| self.describe(hole))
    }

    fn describe(&self, hole: Hole) -> String {
        let content = match self.holes[hole.index()] {
            Content::Empty => "empty",
            Content::Peg => "peg",
            Content::Chosen => "chosen peg",
        };
        format!("Hole {hole}, {content}")
    }

    fn place(&self, hole: Hole) -> Vector {
        self.places[hole.index()]
    }

    fn nearest(&self, point: Vector) -> Option<Hole> {
        let distance = |hole: &Hole| (self.place(*hole) - point).length();
        self.board
            .holes()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|hole| distance(hole) < self.pitch)
    }

    /// A chosen peg is let go on release, so that pressing it can also begin a drag.
    fn gesture(&mut self, gesture: Gesture) -> Option<Hole> {
        match gesture {
            Gesture::Press(at) => {
                let hole = self.nearest(at)?;
                (self.cursor, self.grip) = (None, Some((hole, at, self.holes[hole.index()])));
                (self.holes[hole.index()] != Content::Chosen).then_some(hole)
            }
            Gesture::Release(at) => {
                let (held, _, was) = self
                    .grip
                    .take()
                    .filter(|(hole, ..)| self.holes[hole.index()] == Content::Chosen)?;
                let hole = self.nearest(at)?;
                self.dropped_at = Some(at);
                (if hole == held {
                    was == Content::Chosen
                } else {
                    self.holes[hole.index()] == Content::Empty
                })
                .then_some(hole)
            }
        }
    }

    fn keys(&mut self, shell: &Shell) -> Option<Hole> {
        let (arrow, is_picking) = (shell.arrow(), shell.is_picking());
        if shell.keyboard.pressed(Key::Escape) {
            return self.board.holes().find(|hole| self.holes[hole.index()] == Content::Chosen);
        }
        let Some(cursor) = self.cursor else {
            self.cursor = self.nearest(CENTRE).filter(|_| arrow.is_some() || is_picking);
            return None;
        };
        if let Some(arrow) = arrow {
            // On the triangle two holes tie; leaning by turns makes up and down go straight on the whole.
            let lean = if self.board.place(cursor).1 % 2 == 0 { -1.0 } else { 1.0 };
            let target = self.place(cursor) + arrow * self.pitch + Vector::new(lean, 0.0);
            self.cursor = self.nearest(target).or(self.cursor);
        }
        is_picking.then_some(cursor)
    }

    /// `landings` are where the chosen peg can go.
    pub fn draw(&self, shell: &Shell, canvas: &Canvas, landings: &[Hole], hint: Option<Jump>) {
        let (painter, radius) = (&canvas.painter, self.pitch * 0.35);
        let at = |hole| painter.at(self.place(hole));
        self.wood(canvas);
        for hole in self.board.holes() {
            painter.circle(at(hole), radius * 0.8, Color32::WHITE, Stroke::new(2.0, WOOD_EDGE));
            canvas.text(at(hole), Align2::CENTER_CENTER, radius * 0.9, BLUE, &hole.to_string());
            if landings.contains(&hole) {
                let ring: Vec<Pos2> = (0..=48)
                    .map(|n| {
                        painter
                            .at(self.place(hole)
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
            .map(|(jump, from, clock)| (jump, from, clock.left(shell, JUMP_SECONDS)))
            .filter(|(.., left)| *left > 0.0);
        let dragged = self
            .grip
            .zip(canvas.pointer())
            .filter(|((_, from, _), to)| (*to - *from).length() > DRAG)
            .map(|(_, to)| painter.at(to));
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
        if let Some(cursor) = self.cursor {
            painter.rect_stroke(
                Rect::from_center_size(at(cursor), Vec2::splat(self.pitch * 0.92)),
                5,
                Stroke::new(3.0, shell.palette.deep),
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
            let place = painter.at(self.place(jump.to) + (from - self.place(jump.to)) * left)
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
