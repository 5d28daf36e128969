//! How the pointer leads the paddle.

use egui::CursorIcon;

use crate::field::Action;
use crate::games::breakout::Breakout;
use crate::games::breakout::bonus::Effect;
use crate::physics::{Steer, WIDTH};
use crate::ui::Shell;
use crate::ui::canvas::Canvas;
use crate::ui::live::Live;

/// A paddle this near the pointer has caught up with it.
const CAUGHT_UP: f32 = 16.0;

/// After a pause or the keys, the paddle waits for the pointer to move, and then glides to it.
/// From there on it is simply where the pointer is.
#[derive(Default)]
pub struct Mouse(Steer);

impl Mouse {
    pub fn steer(&mut self, shell: &Shell, canvas: &Canvas, game: &Breakout, live: &Live) -> Steer {
        let moved_to = shell.ctx.input(|input| {
            let moves = input.events.iter().rev();
            moves
                .filter_map(|event| {
                    if let egui::Event::PointerMoved(at) = event { Some(*at) } else { None }
                })
                .next()
        });
        let uses_keys = shell
            .keyboard
            .held_actions()
            .iter()
            .any(|action| matches!(action, Action::Left | Action::Right));
        let target = moved_to.map(|at| canvas.to_field(at).x).or(match self.0 {
            Steer::To(x) | Steer::Toward(x) => Some(x),
            _ => None,
        });
        let half = game.paddle().body().width() / 2.0;
        let is_near =
            |x: f32| (x.clamp(half, WIDTH - half) - game.paddle().place()).abs() < CAUGHT_UP;
        self.0 = match target.filter(|_| !uses_keys && !live.is_paused()) {
            None => Steer::Still,
            Some(x) if game.effects.has(Effect::Frozen) => Steer::Toward(x),
            Some(x) if matches!(self.0, Steer::To(_)) || is_near(x) => Steer::To(x),
            Some(x) => Steer::Toward(x),
        };
        if matches!(self.0, Steer::To(_)) && canvas.response.contains_pointer() {
            shell.ctx.set_cursor_icon(CursorIcon::None);
        }
        self.0
    }
}
