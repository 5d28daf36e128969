//! What the player asks for in a step of Adventure.

use crate::field::{Checksum, Controls, RealTime};
use crate::games::adventure::{Adventure, Event, Form, Input, Kind, Phase, Turn};
use crate::helpers::action::Action;
use crate::helpers::tape::{Packed, Step};
use crate::physics::Steer;

/// A stick that is tilted this far says which way she is to walk.
const POINTING: f32 = 0.3;

impl RealTime for Adventure {
    type Input = Input;
    type Event = Event;

    fn read_controls(&self, controls: &Controls) -> Input {
        let tilt = controls.tilt();
        let turn = match (controls.steer(Action::Left, Action::Right), controls.touches.first()) {
            (Some(Steer::Back), _) => Turn::Left,
            (Some(_), _) => Turn::Right,
            (None, Some(&finger)) => self.hero().turn_along(finger - self.hero().position()),
            (None, None) if tilt.length() > POINTING => self.hero().turn_along(tilt),
            (None, None) => Turn::Straight,
        };
        Input { turn, go: controls.went_down(Action::Fire) }
    }

    fn pack(Input { turn, go }: Input) -> Step {
        let steer = match turn {
            Turn::Left => Steer::Back,
            Turn::Straight => Steer::Still,
            Turn::Right => Steer::Forward,
        };
        [Packed::new(steer, go), Packed::default()]
    }

    fn unpack([player, _]: Step) -> Input {
        let turn = match player.steer() {
            Steer::Back => Turn::Left,
            Steer::Forward => Turn::Right,
            _ => Turn::Straight,
        };
        Input { turn, go: player.button() }
    }

    /// Heads for the nearest thing that she needs.
    fn autopilot(&self) -> Input {
        let wanted = match self.hero().form() {
            Form::Animal => Kind::GoldBall,
            Form::Girl if self.gate_is_open() => Kind::Gate,
            Form::Girl => Kind::Flower,
        };
        let things = self.world().things().iter().filter(|thing| thing.kind == wanted);
        let paths = things.map(|thing| thing.position - self.hero().position());
        let nearest = paths.min_by(|a, b| a.length().total_cmp(&b.length()));
        Input {
            turn: nearest.map_or(Turn::Straight, |path| self.hero().turn_along(path)),
            go: true,
        }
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
