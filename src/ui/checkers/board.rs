//! The board on the canvas: pointer and keys in, a picture out.

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};

use super::gl::Renderer;
use super::picker::Picker;
use super::scene::{self, BOARD, CELL, Lifted, Scene};
use crate::games::checkers::{Captures, Colour, Game, Move, Piece, Position, Rank, Square};
use crate::physics::Vector;
use crate::ui::Shell;
use crate::ui::canvas::{Canvas, DRAG, Gesture, OnField};
use crate::ui::sparks::Timer;

const HOP_SECONDS: f32 = 0.2;

/// A move on its way, from the hop at which the player's own picks left it.
struct Flight {
    before: Position,
    mv: Move,
    first_hop: usize,
    clock: Timer,
}

pub struct Board {
    pub near: Colour,
    pub shows_numbers: bool,
    pub picker: Picker,
    /// Shown once the keyboard has been used.
    cursor: Option<Square>,
    /// Where the selected piece was pressed, while the button is down.
    grip: Option<Vector>,
    flight: Option<Flight>,
    /// How many hops of the move that `input` last gave were shown as it was being made.
    hops_shown: usize,
    renderer: Renderer,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            near: Colour::Black,
            shows_numbers: false,
            picker: Picker::default(),
            cursor: None,
            grip: None,
            flight: None,
            hops_shown: 0,
            renderer: Renderer::default(),
        }
    }
}

impl Board {
    /// Forgets the selection, because the position has changed.
    pub fn reset(&mut self) {
        self.picker.clear();
        (self.grip, self.flight) = (None, None);
    }

    pub fn animate(&mut self, shell: &Shell, before: Position, mv: Move) {
        self.reset();
        self.flight = Some(Flight {
            before,
            mv,
            first_hop: std::mem::take(&mut self.hops_shown),
            clock: Timer::lit(shell),
        });
    }

    pub fn is_moving(&self, shell: &Shell) -> bool {
        self.flight_scene(shell).is_some()
    }

    /// The move that the player completed in this frame, if any.
    pub fn input(&mut self, ui: &Ui, shell: &Shell, canvas: &Canvas, game: &Game) -> Option<Move> {
        for square in Square::all() {
            let rect = Rect::from_center_size(
                canvas.painter.at(scene::centre(square, self.near)),
                Vec2::splat(CELL),
            );
            if canvas.describe(ui, rect, square.number(), || describe(game.position(), square)) {
                return self.pick(game, square);
            }
        }
        let by_pointer =
            canvas.gestures(shell).into_iter().find_map(|gesture| self.gesture(game, gesture));
        by_pointer.or_else(|| canvas.has_keyboard(shell).then(|| self.keys(shell, game))?)
    }

    fn pick(&mut self, game: &Game, square: Square) -> Option<Move> {
        let hops = self.picker.route().len().saturating_sub(1);
        self.picker.pick(game, square).inspect(|_| self.hops_shown = hops)
    }

    fn gesture(&mut self, game: &Game, gesture: Gesture) -> Option<Move> {
        match gesture {
            Gesture::Press(at) => {
                let square = scene::square_at(at, self.near)?;
                let mv = self.pick(game, square);
                (self.cursor, self.grip) =
                    (None, (self.picker.route().last() == Some(&square)).then_some(at));
                mv
            }
            Gesture::Release(at) => {
                self.grip.take().filter(|&from| (at - from).length() > DRAG)?;
                let square = scene::square_at(at, self.near)
                    .filter(|square| self.picker.markers(game).contains(square))?;
                let mv = self.pick(game, square)?;
                // The piece has been carried there already.
                self.hops_shown = mv.route().position(|passed| passed == square).unwrap_or(0);
                Some(mv)
            }
        }
    }

    fn keys(&mut self, shell: &Shell, game: &Game) -> Option<Move> {
        if shell.keyboard.pressed(Key::Escape) {
            self.picker.clear();
        }
        let arrow = shell.arrow();
        let is_picking = shell.is_picking();
        let Some(cursor) = self.cursor else {
            let first = self
                .picker
                .route()
                .last()
                .copied()
                .or_else(|| game.moves().first().map(|mv| mv.from()));
            self.cursor = first.or(Square::new(1)).filter(|_| arrow.is_some() || is_picking);
            return None;
        };
        if let Some(arrow) = arrow {
            // Only every other square is dark: sideways skips one, and up and down zigzag.
            let from = scene::centre(cursor, self.near);
            let zigzag = if ((from.x / CELL) as u8).is_multiple_of(2) { 1.0 } else { -1.0 };
            let step = if arrow.y == 0.0 { arrow * 2.0 } else { Vector::new(zigzag, arrow.y) };
            self.cursor = scene::square_at(from + step * CELL, self.near).or(self.cursor);
        }
        is_picking.then(|| self.pick(game, cursor))?
    }

    /// What is under the keyboard's cursor, in words.
    pub fn cursor_text(&self, game: &Game) -> Option<String> {
        self.cursor.map(|square| describe(game.position(), square))
    }

    pub fn draw(&mut self, shell: &Shell, canvas: &Canvas, game: &Game, suggestion: Option<Move>) {
        let scene = self
            .flight_scene(shell)
            .unwrap_or_else(|| Scene { suggestion, ..self.still_scene(canvas, game) });
        let rect = Rect::from_min_size(canvas.painter.xy(0.0, 0.0), Vec2::splat(BOARD));
        self.renderer.paint(&canvas.painter, rect, scene.draws());
        if let Some(error) = self.renderer.error() {
            canvas.banner_at(Vector::new(BOARD, BOARD) * 0.5, "No board", &[&error.to_string()]);
        }
        for square in Square::all().filter(|_| self.shows_numbers) {
            let at = canvas.painter.at(scene::centre(square, self.near))
                + vec2(1.5 - CELL / 2.0, -CELL / 2.0);
            let plate = canvas.painter.add(egui::Shape::Noop);
            let text =
                canvas.text(at, Align2::LEFT_TOP, 10.5, shell.palette.text, &square.to_string());
            canvas.painter.set(
                plate,
                egui::Shape::rect_filled(text.expand2(vec2(1.5, 0.0)), 0, shell.palette.card),
            );
        }
    }

    fn bare_scene(&self, position: Position) -> Scene {
        let (near, cursor) = (self.near, self.cursor);
        Scene {
            position,
            near,
            cursor,
            last_move: None,
            suggestion: None,
            selected: None,
            markers: vec![],
            must_take: vec![],
            lifted: None,
            fading: vec![],
        }
    }

    fn still_scene(&self, canvas: &Canvas, game: &Game) -> Scene {
        let route = self.picker.route();
        let dragged = self
            .grip
            .zip(canvas.pointer())
            .filter(|&(from, to)| (to - from).length() > DRAG)
            .map(|(_, to)| to);
        let at = dragged.or(route.last().map(|&square| scene::centre(square, self.near)));
        let taken = self
            .picker
            .candidates(game)
            .into_iter()
            .take(1)
            .flat_map(|mv| mv.victims().take(route.len() - 1));
        let forced = game
            .moves()
            .into_iter()
            .filter(|mv| mv.is_capture() && game.rule() == Captures::Forced);
        Scene {
            last_move: game.last_move(),
            selected: route.first().copied(),
            markers: self.picker.markers(game),
            must_take: forced.map(Move::from).collect(),
            lifted: route.first().zip(at).map(|(&from, at)| Lifted { from, at }),
            fading: taken.map(|square| (square, 0.45)).collect(),
            ..self.bare_scene(*game.position())
        }
    }

    fn flight_scene(&self, shell: &Shell) -> Option<Scene> {
        let Flight { before, mv, first_hop, clock } =
            self.flight.as_ref().filter(|_| self.picker.route().is_empty())?;
        let route: Vec<Vector> =
            mv.route().map(|square| scene::centre(square, self.near)).collect();
        // A capture goes on for half a hop after landing, while its last victim fades.
        let (hops, tail) = ((route.len() - 1) as f32, if mv.is_capture() { 0.5 } else { 0.0 });
        let span = hops + tail - *first_hop as f32;
        let left =
            Some(clock.left(shell, span.max(0.01) * HOP_SECONDS)).filter(|&left| left > 0.0)?;
        let done = hops + tail - span * left;
        let hop = (done as usize).min(route.len() - 2);
        let part = (done - hop as f32).min(1.0);
        let at = route[hop] + (route[hop + 1] - route[hop]) * (part * part * (3.0 - 2.0 * part));
        let fading = (0_u8..)
            .zip(mv.victims())
            .map(|(index, square)| (square, (f32::from(index) + 1.5 - done).clamp(0.0, 1.0)));
        Some(Scene {
            lifted: Some(Lifted { from: mv.from(), at }),
            fading: fading.collect(),
            ..self.bare_scene(*before)
        })
    }
}

fn describe(position: &Position, square: Square) -> String {
    match position.piece(square) {
        Some(Piece { colour, rank: Rank::King }) => format!("Square {square}, {colour} king"),
        Some(Piece { colour, rank: Rank::Man }) => format!("Square {square}, {colour} man"),
        None => format!("Square {square}, empty"),
    }
}
