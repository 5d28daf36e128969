//! How a game's end is shown: a different scene for a loss, a stop, a new best and a win.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};

use super::canvas::Canvas;
use super::clock::Timer;
use super::particles::Particles;
use super::theme::rgb;
use super::{shapes, title};
use crate::play::Ending;

const ENTRANCE_SECONDS: f32 = 0.7;
const RAYS_SECONDS: f32 = 4.5;
const RAYS: u32 = 14;

/// What an ending says.
pub struct Card<'a> {
    pub ending: Ending,
    pub headline: &'a str,
    pub result: &'a str,
    /// Smaller, under the result.
    pub detail: &'a str,
    /// Of three. They stand in the place of the emblem.
    pub stars: Option<u8>,
}

#[derive(Default)]
pub struct Finale {
    /// Since when the ending has been shown, while it is.
    timer: Option<Timer>,
    particles: Particles,
    /// Whether the next game is on offer yet. A press that was meant for the last must not start it.
    pub is_ready: bool,
}

impl Finale {
    /// Called in every frame. The scene begins when there first is a card.
    pub fn draw(&mut self, canvas: &Canvas, card: Option<Card>) {
        let Some(card) = card else {
            if self.timer.is_some() {
                *self = Self::default();
            }
            return;
        };
        let timer = match self.timer {
            Some(timer) => timer,
            None => self.begin(canvas, card.ending),
        };
        self.is_ready = timer.time_left(canvas.clock, ENTRANCE_SECONDS) == 0.0;
        let entering = timer.left(canvas.clock, ENTRANCE_SECONDS);
        let palette = canvas.palette;
        let (veil, colour, emblem) = match card.ending {
            Ending::Lost => (rgb(0x24040c), rgb(0xff6a6a), "weak"),
            Ending::Stopped => (palette.deep, palette.accent, "slow"),
            Ending::NewBest => (rgb(0x0c1038), palette.accent, "joker"),
            Ending::Won => (rgb(0x241404), palette.gold, "cup"),
        };
        let veil = if palette.is_high_contrast() { Color32::BLACK } else { veil };
        canvas.fill(canvas.view, veil.gamma_multiply(0.8 * (1.0 - entering)));
        let centre = pos2(canvas.view.center().x, 96.0);
        if matches!(card.ending, Ending::NewBest | Ending::Won) && !palette.is_high_contrast() {
            let left = timer.left(canvas.clock, RAYS_SECONDS);
            canvas.add(rays(centre, left * left, colour.gamma_multiply(0.3 * (1.0 - entering))));
        }
        self.particles.draw(canvas);
        // A loss drops in from above; anything else swells.
        let (drop, swell) = match card.ending {
            Ending::Lost => {
                (vec2(0.0, -200.0 * entering * entering * libm::cosf(entering * 9.0).abs()), 1.0)
            }
            _ => (Vec2::ZERO, 1.0 - entering.powi(4)),
        };
        shapes::glow(
            canvas,
            Rect::from_center_size(centre + drop, Vec2::splat(150.0)),
            colour.gamma_multiply(0.35),
        );
        if let Some(earned) = card.stars {
            stars(canvas, centre, 5.0 * swell, earned);
        } else {
            let shade = colour.lerp_to_gamma(Color32::BLACK, 0.65);
            canvas.icon(centre + drop + vec2(2.0, 3.0), 6.0 * swell, shade, emblem);
            canvas.icon(centre + drop, 6.0 * swell, colour, emblem);
        }
        title::headline(
            canvas,
            centre + drop + vec2(0.0, 70.0),
            7.0 * swell,
            colour,
            card.headline,
        );
        let result =
            canvas.text(pos2(centre.x, 206.0), Align2::CENTER_TOP, 19.0, palette.text, card.result);
        canvas.text(
            result.center_bottom() + vec2(0.0, 5.0),
            Align2::CENTER_TOP,
            15.0,
            palette.text,
            card.detail,
        );
    }

    fn begin(&mut self, canvas: &Canvas, ending: Ending) -> Timer {
        match ending {
            Ending::Lost | Ending::Stopped => {}
            Ending::NewBest => self.particles.confetti(canvas),
            Ending::Won => self.particles.fireworks(canvas, 12),
        }
        *self.timer.insert(Timer::started(canvas.clock))
    }
}

/// Beams from `centre` that fade outward, turned by this angle.
fn rays(centre: Pos2, turn: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for ray in 0..RAYS {
        for edge in [0.0, 0.5] {
            let way = Vec2::angled(turn + TAU * (ray as f32 + edge) / RAYS as f32);
            mesh.colored_vertex(centre + way * 400.0, Color32::TRANSPARENT);
        }
        mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
    }
    mesh
}

/// Three stars, of which `earned` are lit.
pub fn stars(canvas: &Canvas, centre: Pos2, block: f32, earned: u8) {
    for star in 0..3 {
        let colour = if star < earned { canvas.palette.gold } else { canvas.palette.line };
        canvas.icon(
            centre + vec2((f32::from(star) - 1.0) * 11.0 * block, 0.0),
            block,
            colour,
            "joker",
        );
    }
}
