//! What the player asks for in a step of Breakout.

use crate::field::{Checksum, Controls, RealTime};
use crate::games::breakout::{Breakout, Event, Input, Phase};
use crate::helpers::action::Action;
use crate::helpers::tape::{Packed, Step};
use crate::physics::Steer;

impl RealTime for Breakout {
    type Input = Input;
    type Event = Event;

    fn read_controls(&self, controls: &Controls) -> Input {
        // The gun repeats while it is held, but launching and going on each take a press.
        let is_held = controls.is_down(Action::Fire) || !controls.touches.is_empty();
        let repeats = is_held && self.has_gun() && !self.holds_ball();
        let by_keys = controls.steer(Action::Left, Action::Right);
        Input {
            steer: by_keys.or(controls.lean(controls.tilt().x)).unwrap_or(controls.mouse),
            fire: controls.went_down(Action::Fire) || repeats,
            skip_level: controls.skip,
        }
    }

    /// The second player's button skips the level.
    fn pack(input: Input) -> Step {
        [Packed::new(input.steer, input.fire), Packed::new(Steer::Still, input.skip_level)]
    }

    fn unpack([first, second]: Step) -> Input {
        Input { steer: first.steer(), fire: first.button(), skip_level: second.button() }
    }

    fn autopilot(&self) -> Input {
        // Hitting a little off centre, to the side that the score picks, keeps the ball roaming.
        let offset = if self.score().is_multiple_of(3) { 14.0 } else { -17.0 };
        let lowest = self.balls().map(|ball| ball.position()).max_by(|a, b| a.y.total_cmp(&b.y));
        let steer = lowest.map_or(Steer::Still, |ball| Steer::Toward(ball.x + offset));
        Input { steer, fire: true, skip_level: false }
    }

    fn advance(&mut self, input: Input) -> Vec<Event> {
        self.step(input)
    }

    fn rests(&self, input: Input) -> bool {
        self.is_still(input) && !input.skip_level
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Lost)
    }

    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(self.score());
        checksum.add(self.lives().into());
        checksum.add_body(self.paddle().body());
        for ball in self.balls() {
            checksum.add_body(ball.body());
        }
    }
}
