//! What the player asks for in a step of Breakout.

use crate::field::{Checksum, Controls, RealTime};
use crate::games::breakout::{Breakout, Event, FullInput, Input, Phase};
use crate::helpers::action::Action;
use crate::helpers::tape::{Packed, Step};
use crate::physics::Steer;

impl RealTime for Breakout {
    type Input = FullInput;
    type Event = Event;

    fn read_controls(&self, controls: &Controls) -> FullInput {
        // The gun repeats while it is held, but launching and going on each take a press.
        let is_held = controls.is_down(Action::Fire) || !controls.touches.is_empty();
        let repeats = is_held && self.has_gun() && !self.holds_ball();
        let by_keys = controls.steer(Action::Left, Action::Right);
        let second_tilt =
            controls.tilts.get(1).filter(|_| self.partner.is_some()).map_or(0.0, |it| it.x);
        let first = Input {
            steer: by_keys
                .or(controls.lean(controls.tilt().x - second_tilt))
                .unwrap_or(controls.mouse),
            fire: controls.went_down(Action::Fire) || repeats,
            skip_level: controls.skip,
        };
        let hurry = controls.is_down(Action::Up);
        FullInput {
            first,
            hurry,
            warp: controls.skip,
            partner: controls.lean(second_tilt).unwrap_or_default(),
        }
    }

    /// The second player's button skips the level.
    fn pack(FullInput { first, hurry, warp, partner }: FullInput) -> Step {
        [
            Packed::new(first.steer, first.fire).with_second_button(hurry),
            Packed::new(partner, first.skip_level).with_second_button(warp),
        ]
    }

    fn unpack([first, second]: Step) -> FullInput {
        FullInput {
            first: Input {
                steer: first.steer(),
                fire: first.button(),
                skip_level: second.button(),
            },
            hurry: first.second_button(),
            warp: second.second_button(),
            partner: second.steer(),
        }
    }

    fn autopilot(&self) -> FullInput {
        // Hitting a little off centre, to the side that the score picks, keeps the ball roaming.
        let offset = if self.score().is_multiple_of(3) { 14.0 } else { -17.0 };
        let lowest = self.balls().map(|ball| ball.position()).max_by(|a, b| a.y.total_cmp(&b.y));
        let steer = lowest.map_or(Steer::Still, |ball| Steer::Toward(ball.x + offset));
        Input { steer, fire: true, skip_level: false }.into()
    }

    fn advance(&mut self, input: FullInput) -> Vec<Event> {
        self.full_step(input)
    }

    fn rests(&self, FullInput { first, partner, .. }: FullInput) -> bool {
        self.is_still(first) && !first.skip_level && partner == Steer::Still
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
