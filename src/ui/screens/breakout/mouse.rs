//! How the pointer leads the paddle.

use egui::{CursorIcon, Event};

use crate::action::Action;
use crate::games::breakout::Breakout;
use crate::games::breakout::bonus::Effect;
use crate::physics::{Steer, WIDTH};
use crate::play::{Session, Stage};
use crate::ui::input::Input;
use crate::ui::paint::Canvas;

/// A paddle this near the pointer has caught up with it.
const CAUGHT_UP: f32 = 16.0;

/// After a pause or the keys, the paddle waits for the pointer to move, and then glides to it.
/// From there on it is simply where the pointer is.
#[derive(Default)]
pub struct Mouse(Steer);

impl Mouse {
    pub fn steer(&mut self, canvas: &Canvas, input: &Input, session: &Session<Breakout>) -> Steer {
        let ctx = &canvas.response.ctx;
        let moved_to = ctx.input(|input| {
            input.events.iter().rev().find_map(|event| match event {
                Event::PointerMoved(point) => Some(*point),
                _ => None,
            })
        });
        let target = match (moved_to, self.0) {
            (Some(point), _) => Some(canvas.to_field(point).x),
            (None, Steer::To(x) | Steer::Toward(x)) => Some(x),
            (None, _) => None,
        };
        let held = input.keyboard.held_actions();
        let uses_keys = held.contains(&Action::Left) || held.contains(&Action::Right);
        let game = session.game();
        let half = game.paddle().body().width() / 2.0;
        let is_near =
            |x: f32| (x.clamp(half, WIDTH - half) - game.paddle().place()).abs() < CAUGHT_UP;
        self.0 = match target {
            _ if uses_keys || session.stage() != Stage::Playing => Steer::Still,
            None => Steer::Still,
            Some(x) if game.effects.has(Effect::Frozen) => Steer::Toward(x),
            Some(x) if matches!(self.0, Steer::To(_)) || is_near(x) => Steer::To(x),
            Some(x) => Steer::Toward(x),
        };
        if matches!(self.0, Steer::To(_)) && canvas.response.contains_pointer() {
            ctx.set_cursor_icon(CursorIcon::None);
        }
        self.0
    }
}
