//! What the player asks for in a step of Adventure.

use crate::action::Action;
use crate::field::{Checksum, Controls, RealTime};
use crate::games::adventure::{Adventure, Event, Input, Phase, Turn};
use crate::physics::Steer;

impl RealTime for Adventure {
    type Input = Input;
    type Event = Event;

    fn read_controls(&self, controls: &Controls) -> Input {
        let turn = match (controls.steer(Action::Left, Action::Right), controls.touches.first()) {
            (Some(Steer::Back), _) => Turn::Left,
            (Some(_), _) => Turn::Right,
            (None, Some(&finger)) => self.hero().turn_along(finger - self.hero().position()),
            (None, None) => Turn::Straight,
        };
        Input { turn, go: controls.went_down(Action::Fire) }
    }

    fn advance(&mut self, input: Input) -> Vec<Event> {
        self.step(input)
    }

    fn rests(&self, input: Input) -> bool {
        self.is_still(input)
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Lost)
    }

    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(self.score().unwrap_or(0));
        checksum.add_body(self.hero().body());
        for thing in self.world().things() {
            checksum.add(thing.position.x.to_bits());
            checksum.add(thing.position.y.to_bits());
        }
    }
}
