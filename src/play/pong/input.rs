//! What each player asks for in a step of Pong.

use crate::field::{Checksum, Controls, RealTime};
use crate::games::pong::{Event, Input, Pong, Side};
use crate::helpers::action::Action;
use crate::helpers::tape::{Packed, Step};
use crate::physics::{CENTRE, Steer};

/// The actions that move a side's paddle up and down.
pub fn paddle_actions(side: Side) -> [Action; 2] {
    match side {
        Side::Left => [Action::LeftUp, Action::LeftDown],
        Side::Right => [Action::RightUp, Action::RightDown],
    }
}

/// A side's own keys, its pad, or a finger on its half.
fn steer(side: Side, controls: &Controls) -> Option<Steer> {
    let [up, down] = paddle_actions(side);
    let finger = controls.touches.iter().find(|at| (at.x < CENTRE.x) == (side == Side::Left));
    let pad = controls.tilts.get(side as usize).and_then(|tilt| controls.lean(tilt.y));
    controls.steer(up, down).or(pad).or(finger.map(|at| Steer::Toward(at.y)))
}

/// One person may use either side's keys, pad and half, the arrows, or the mouse.
pub fn steer_alone(controls: &Controls) -> Option<Steer> {
    let by_side = Side::BOTH.into_iter().find_map(|side| steer(side, controls));
    by_side.or(controls.steer(Action::Up, Action::Down)).or(Some(controls.mouse))
}

impl RealTime for Pong {
    /// The left player's, and the right player's.
    type Input = [Input; 2];
    type Event = Event;

    fn read_controls(&self, controls: &Controls) -> Self::Input {
        Side::BOTH.map(|side| {
            let steer = if self.lone_person() == Some(side) {
                steer_alone(controls)
            } else {
                steer(side, controls)
            };
            Input { steer: steer.unwrap_or_default(), serve: controls.went_down(Action::Fire) }
        })
    }

    fn pack(input: Self::Input) -> Step {
        input.map(|player| Packed::new(player.steer, player.serve))
    }

    fn unpack(step: Step) -> Self::Input {
        step.map(|player| Input { steer: player.steer(), serve: player.button() })
    }

    /// Both paddles of a demonstration belong to the computer, so it only has to serve.
    fn autopilot(&self) -> Self::Input {
        [Input { steer: Steer::Still, serve: true }; 2]
    }

    fn advance(&mut self, input: Self::Input) -> Vec<Event> {
        self.step(input)
    }

    fn rests(&self, input: Self::Input) -> bool {
        self.is_still(input)
    }

    fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add_body(self.ball().body());
        for side in Side::BOTH {
            checksum.add_body(self.paddles()[side].body());
            checksum.add(self.points()[side]);
        }
    }
}
