//! Paints a game of Pong.

use egui::{Align2, Color32, Direction, Mesh, Rect, Vec2, pos2, vec2};

use crate::games::pong::{Event, Format, Pong, Side, Sides};
use crate::language::tr;
use crate::physics::{Body, CENTRE, HEIGHT, Vector};
use crate::ui::paint::particles::Particles;
use crate::ui::paint::shapes::{Ball, Paddle, ScoreDisplay, Shape, Trail};
use crate::ui::paint::theme::Palette;
use crate::ui::paint::{Canvas, Timer, point};

/// A return this fast shakes the court.
const HARD_HIT: f32 = 8.0;
/// A rally is counted on the court from this many returns on.
const LONG_RALLY: u32 = 6;

pub fn colour(palette: &Palette, side: Side) -> Color32 {
    Sides { left: palette.accent, right: palette.gold }[side]
}

/// The x of the middle of a side's half.
pub fn middle(side: Side) -> f32 {
    CENTRE.x - side.facing() * 140.0
}

/// The decoration that outlives a frame.
#[derive(Default)]
pub struct Court {
    trail: Trail,
    particles: Particles,
    hit: Sides<Timer>,
    scored: Sides<Timer>,
    /// The ball takes the colour of whoever touched it last.
    last_touch: Option<Side>,
}

impl Court {
    pub fn react(&mut self, canvas: &Canvas, event: Event, pong: &Pong) {
        let clock = canvas.clock;
        match event {
            Event::Served => self.last_touch = None,
            Event::Wall(at) => self.particles.sparks(clock, point(at), canvas.palette.muted, 5),
            Event::Returned(side, at) => {
                let colour = colour(&canvas.palette, side);
                self.hit[side].flash(clock);
                self.last_touch = Some(side);
                self.particles.sparks(clock, point(at), colour, 12);
                self.particles.ring(clock, point(at), colour, 30.0);
                if pong.ball().body().speed() > HARD_HIT {
                    self.particles.shake(clock, 1.8);
                }
            }
            Event::Point(side, at) => {
                let colour = colour(&canvas.palette, side);
                self.scored[side].flash(clock);
                self.particles.sparks(clock, point(at), colour, 36);
                self.particles.debris(clock, point(at), colour, 16);
                self.particles.ring(clock, point(at), colour, 110.0);
                self.particles.label(clock, pos2(middle(side) + 52.0, 84.0), colour, "+1".into());
                self.particles.shake(clock, 5.0);
            }
        }
    }

    /// The net, the scores and the names.
    pub fn draw_marks(&self, canvas: &Canvas, pong: &Pong, names: &Sides<String>) {
        net(canvas);
        for side in Side::BOTH {
            let colour = colour(&canvas.palette, side);
            let size = (400.0 / names[side].chars().count() as f32).clamp(12.0, 18.0);
            canvas.text(
                pos2(middle(side), 26.0),
                Align2::CENTER_CENTER,
                size,
                colour,
                &names[side],
            );
            let points = match (pong.format, side) {
                (Format::Rally, Side::Left) => pong.figures.returns.left,
                (Format::Rally, Side::Right) => continue,
                _ => pong.points()[side],
            };
            let scored = self.scored[side].left(canvas.clock, 0.6);
            goal_glow(canvas, side, colour.gamma_multiply(0.4 * scored));
            let body = Body::clamped(Vector::new(middle(side), 78.0), 200.0, 64.0);
            ScoreDisplay { body, points, colour: colour.lerp_to_gamma(Color32::WHITE, scored) }
                .draw(canvas);
            if pong.match_point() == Some(side) {
                canvas.blocks(
                    pos2(middle(side), 126.0),
                    Align2::CENTER_CENTER,
                    2.0,
                    Color32::WHITE,
                    tr!("Match point"),
                );
            }
        }
        if pong.in_rally() && pong.figures.rally >= LONG_RALLY && pong.format != Format::Rally {
            let text = tr!("Rally {rally}", rally = pong.figures.rally);
            canvas.blocks(
                pos2(CENTRE.x, 382.0),
                Align2::CENTER_CENTER,
                2.0,
                canvas.palette.muted,
                &text,
            );
        }
    }

    /// The paddles, the ball and what flies off them.
    pub fn draw_bodies(&mut self, canvas: &Canvas, pong: &Pong, blend: f32) {
        canvas.shake(self.particles.shake_offset(canvas.clock));
        for side in Side::BOTH {
            let body = pong.paddles()[side].body().blended(blend);
            let squash = self.hit[side].left(canvas.clock, 0.22);
            Paddle { body, colour: colour(&canvas.palette, side), squash }.draw(canvas);
        }
        let body = pong.ball().body().blended(blend);
        let colour =
            self.last_touch.map_or(canvas.palette.muted, |side| colour(&canvas.palette, side));
        Ball { body, colour, trail: self.trail.follow(canvas.clock, point(body.position())) }
            .draw(canvas);
        self.particles.draw(canvas);
        canvas.shake(Vec2::ZERO);
    }
}

/// The score after a match: back at zero, and small, well clear of the result.
pub fn zeros(canvas: &Canvas) {
    for side in Side::BOTH {
        let at = pos2(side.edge() + side.facing() * 30.0, 24.0);
        canvas.blocks(at, Align2::CENTER_CENTER, 3.0, colour(&canvas.palette, side), "0");
    }
}

/// Lights up the goal that `side` has scored in.
fn goal_glow(canvas: &Canvas, side: Side, colour: Color32) {
    let goal = side.other().edge();
    let wash = Rect::from_two_pos(pos2(goal, 0.0), pos2(goal - side.facing() * 120.0, HEIGHT));
    let toward = Sides { left: Direction::LeftToRight, right: Direction::RightToLeft }[side];
    if colour != Color32::TRANSPARENT {
        canvas.add(egui::Shape::gradient_rect(wash, toward, [Color32::TRANSPARENT, colour]));
    }
}

pub fn net(canvas: &Canvas) {
    let colour = if canvas.palette.is_high_contrast() {
        canvas.palette.line
    } else {
        Color32::from_white_alpha(46)
    };
    let mut dashes = Mesh::default();
    for dash in 0..18 {
        let centre = pos2(CENTRE.x, 10.0 + 20.0 * dash as f32);
        dashes.add_colored_rect(Rect::from_center_size(centre, vec2(4.0, 10.0)), colour);
    }
    canvas.add(dashes);
}
