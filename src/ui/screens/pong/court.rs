//! Paints a Pong match.

use egui::{Align2, Color32, Direction, Mesh, Rect, vec2};

use crate::games::pong::{Event, Level, Pong, Side, Sides};
use crate::physics::{Body, CENTRE, HEIGHT, Vector};
use crate::play::Seat;
use crate::play::pong::{empty_court, paddle_actions};
use crate::ui::input::Keyboard;
use crate::ui::paint::Timer;
use crate::ui::paint::canvas::{Canvas, OnField};
use crate::ui::paint::shapes::{Ball, Paddle, ScoreDisplay, Shape};
use crate::ui::paint::sparks::{Sparks, Trail};
use crate::ui::paint::theme::Palette;

pub fn colour(palette: &Palette, side: Side) -> Color32 {
    Sides { left: palette.accent, right: palette.gold }[side]
}

/// The decoration that outlives a frame.
#[derive(Default)]
pub struct Court {
    trail: Trail,
    sparks: Sparks,
    hit: Sides<Timer>,
    scored: Sides<Timer>,
    /// The ball takes the colour of whoever touched it last.
    last_touch: Option<Side>,
}

impl Court {
    pub fn react(&mut self, canvas: &Canvas, event: Event) {
        match event {
            Event::Served => self.last_touch = None,
            Event::Wall(at) => self.sparks.burst(canvas.clock, at, canvas.palette.muted, 4),
            Event::Returned(side, at) => {
                self.hit[side].flash(canvas.clock);
                self.last_touch = Some(side);
                self.sparks.burst(canvas.clock, at, colour(&canvas.palette, side), 10);
            }
            Event::Point(side, at) => {
                self.scored[side] = Timer::started(canvas.clock);
                self.sparks.burst(canvas.clock, at, colour(&canvas.palette, side), 36);
            }
        }
    }

    pub fn draw(
        &mut self,
        canvas: &Canvas,
        keyboard: &Keyboard,
        pong: &Pong,
        blend: f32,
        players: &Sides<Seat<Level>>,
    ) {
        net(canvas);
        Side::BOTH
            .into_iter()
            .for_each(|side| captions(canvas, keyboard, side, Some(&players[side])));
        for side in Side::BOTH {
            self.half(canvas, pong, blend, side);
        }
        let body = pong.ball().body().blended(blend);
        let colour =
            self.last_touch.map_or(canvas.palette.muted, |side| colour(&canvas.palette, side));
        Ball { body, colour, trail: self.trail.follow(canvas.clock, body.position()) }
            .draw(&canvas.painter);
        self.sparks.draw(canvas);
    }

    /// The court between matches, at 0 to 0.
    pub fn draw_empty(
        &self,
        canvas: &Canvas,
        keyboard: &Keyboard,
        players: &Sides<Option<Seat<Level>>>,
    ) {
        net(canvas);
        let pong = empty_court();
        for side in Side::BOTH {
            captions(canvas, keyboard, side, players[side].as_ref());
            self.half(canvas, &pong, 1.0, side);
        }
    }

    fn half(&self, canvas: &Canvas, pong: &Pong, blend: f32, side: Side) {
        let (painter, colour) = (&canvas.painter, colour(&canvas.palette, side));

        let scored = self.scored[side].left(canvas.clock, 0.6);
        if scored > 0.0 {
            let goal = side.other().edge();
            let wash = Rect::from_two_pos(
                painter.xy(goal, 0.0),
                painter.xy(goal - side.facing() * 120.0, HEIGHT),
            );
            let toward =
                Sides { left: Direction::LeftToRight, right: Direction::RightToLeft }[side];
            let shades = [Color32::TRANSPARENT, colour.gamma_multiply(0.35 * scored)];
            painter.add(egui::Shape::gradient_rect(wash, toward, shades));
        }

        let body = Body::clamped(Vector::new(middle(side), 76.0), 200.0, 56.0);
        let shade =
            canvas.palette.deep.lerp_to_gamma(colour, 0.75).lerp_to_gamma(Color32::WHITE, scored);
        ScoreDisplay { body, points: pong.points()[side], colour: shade }.draw(painter);

        let flash = self.hit[side].left(canvas.clock, 0.25);
        Paddle { body: pong.paddles()[side].body().blended(blend), colour, flash }.draw(painter);
    }
}

fn middle(side: Side) -> f32 {
    CENTRE.x - side.facing() * 140.0
}

/// A side's name and keys.
fn captions(canvas: &Canvas, keyboard: &Keyboard, side: Side, player: Option<&Seat<Level>>) {
    let (painter, colour, x) = (&canvas.painter, colour(&canvas.palette, side), middle(side));
    let name = player.map_or_else(|| format!("{side} player"), Seat::to_string);
    let width =
        painter.layout_no_wrap(name.clone(), egui::FontId::proportional(18.0), colour).size().x;
    let size = (18.0 * 250.0 / width).floor().min(18.0);
    canvas.text(painter.xy(x, 26.0), Align2::CENTER_CENTER, size, colour, &name);
    if !matches!(player, Some(Seat::Computer(_))) {
        let [up, down] = paddle_actions(side);
        for (action, word, x) in [(up, "up", x - 50.0), (down, "down", x + 12.0)] {
            canvas.key_cap(painter.xy(x, 376.0), keyboard.label(action), colour);
            canvas.text(
                painter.xy(x + 17.0, 376.0),
                Align2::LEFT_CENTER,
                13.5,
                canvas.palette.muted,
                word,
            );
        }
    }
}

fn net(canvas: &Canvas) {
    let mut dashes = Mesh::default();
    for dash in 0..20 {
        let centre = canvas.painter.xy(CENTRE.x, 10.0 + 20.0 * dash as f32);
        dashes
            .add_colored_rect(Rect::from_center_size(centre, vec2(4.0, 10.0)), canvas.palette.line);
    }
    canvas.painter.add(dashes);
}
