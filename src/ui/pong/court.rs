//! Paints a Pong match.

use egui::{Align2, Color32, Direction, Mesh, Rect, vec2};

use super::Players;
use crate::field::Action;
use crate::games::pong::{Event, Level, Pong, Side, Sides};
use crate::physics::{Body, CENTRE, HEIGHT, Vector};
use crate::ui::Shell;
use crate::ui::canvas::{Canvas, OnField};
use crate::ui::seats::Player;
use crate::ui::shapes::{Ball, Paddle, ScoreDisplay, Shape};
use crate::ui::sound::Sound;
use crate::ui::sparks::{Sparks, Timer, Trail};

pub fn colour(shell: &Shell, side: Side) -> Color32 {
    Sides { left: shell.palette.accent, right: shell.palette.gold }[side]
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
    pub fn react(&mut self, shell: &Shell, events: &[Event]) {
        for &event in events {
            shell.play(match event {
                Event::Served => Sound::Launch,
                Event::Wall(_) => Sound::Wall,
                Event::Returned(..) => Sound::Hit,
                Event::Point(..) => Sound::Point,
            });
            match event {
                Event::Served => self.last_touch = None,
                Event::Wall(at) => self.sparks.burst(shell, at, shell.palette.muted, 4),
                Event::Returned(side, at) => {
                    self.hit[side].flash(shell);
                    self.last_touch = Some(side);
                    self.sparks.burst(shell, at, colour(shell, side), 10);
                }
                Event::Point(side, at) => {
                    self.scored[side] = Timer::lit(shell);
                    self.sparks.burst(shell, at, colour(shell, side), 36);
                }
            }
        }
    }

    pub fn draw(
        &mut self,
        shell: &Shell,
        canvas: &Canvas,
        pong: &Pong,
        blend: f32,
        players: &Players,
    ) {
        net(canvas);
        Side::BOTH.into_iter().for_each(|side| captions(shell, canvas, side, Some(&players[side])));
        for side in Side::BOTH {
            self.half(shell, canvas, pong, blend, side);
        }
        let body = pong.ball().body().blended(blend);
        let colour = self.last_touch.map_or(shell.palette.muted, |side| colour(shell, side));
        Ball { body, colour, trail: self.trail.follow(shell, body.position()) }
            .draw(&canvas.painter);
        self.sparks.draw(shell, &canvas.painter);
    }

    /// The court between matches, at 0 to 0.
    pub fn draw_empty(
        &self,
        shell: &Shell,
        canvas: &Canvas,
        players: &Sides<Option<Player<Level>>>,
    ) {
        net(canvas);
        let pong = Pong::new(0, Sides::default());
        for side in Side::BOTH {
            captions(shell, canvas, side, players[side].as_ref());
            self.half(shell, canvas, &pong, 1.0, side);
        }
    }

    fn half(&self, shell: &Shell, canvas: &Canvas, pong: &Pong, blend: f32, side: Side) {
        let (painter, colour) = (&canvas.painter, colour(shell, side));

        let scored = self.scored[side].left(shell, 0.6);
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
            shell.palette.deep.lerp_to_gamma(colour, 0.75).lerp_to_gamma(Color32::WHITE, scored);
        ScoreDisplay { body, points: pong.points()[side], colour: shade }.draw(painter);

        let flash = self.hit[side].left(shell, 0.25);
        Paddle { body: pong.paddles()[side].body().blended(blend), colour, flash }.draw(painter);
    }
}

fn middle(side: Side) -> f32 {
    CENTRE.x - side.facing() * 140.0
}

/// A side's name and keys.
fn captions(shell: &Shell, canvas: &Canvas, side: Side, player: Option<&Player<Level>>) {
    let (painter, colour, x) = (&canvas.painter, colour(shell, side), middle(side));
    let name = player.map_or_else(|| format!("{side} player"), Player::to_string);
    let width =
        painter.layout_no_wrap(name.clone(), egui::FontId::proportional(18.0), colour).size().x;
    let size = (18.0 * 250.0 / width).floor().min(18.0);
    canvas.text(painter.xy(x, 26.0), Align2::CENTER_CENTER, size, colour, &name);
    if !matches!(player, Some(Player::Computer(_))) {
        let (up, down) = Action::for_paddle(side);
        for (action, word, x) in [(up, "up", x - 50.0), (down, "down", x + 12.0)] {
            canvas.key_cap(painter.xy(x, 376.0), shell.keyboard.label(action), colour);
            canvas.text(
                painter.xy(x + 17.0, 376.0),
                Align2::LEFT_CENTER,
                13.5,
                shell.palette.muted,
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
