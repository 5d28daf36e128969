//! The two ways of steering that Settings offers besides turning.

use crate::field::FrameInput;
use crate::games::adventure::Adventure;
use crate::helpers::action::Action;
use crate::helpers::tastes::Steering;
use crate::physics::Vector;

/// She has come to a place that was clicked once she is this near it.
const ARRIVED: f32 = 18.0;

/// What she was last asked for. It holds until she is asked for something else.
#[derive(Default)]
pub struct Pilot {
    heading: Option<Vector>,
    pub goal: Option<Vector>,
}

impl Pilot {
    /// Makes the arrows act as a stick that stays tilted, or a click as a finger that stays down.
    pub fn steer(&mut self, steering: Steering, input: &mut FrameInput, game: &Adventure) {
        match steering {
            Steering::Turning => {}
            Steering::Arrows => self.by_arrows(input),
            Steering::Clicks => self.by_clicks(input, game),
        }
    }

    fn by_arrows(&mut self, input: &mut FrameInput) {
        let down =
            |action| f32::from(input.held.contains(&action) || input.pressed.contains(&action));
        let way = Vector::new(
            down(Action::Right) - down(Action::Left),
            down(Action::Down) - down(Action::Up),
        );
        let is_led_otherwise =
            !input.touches.is_empty() || input.tilts.iter().any(|it| it.length() > 0.0);
        self.heading = Some(way)
            .filter(|way| way.length() > 0.0)
            .or(self.heading.filter(|_| !is_led_otherwise));
        input.held.retain(|&action| action == Action::Fire);
        input.pressed.retain(|&action| action == Action::Fire);
        input.tilts.extend(self.heading);
    }

    fn by_clicks(&mut self, input: &mut FrameInput, game: &Adventure) {
        let is_turned = input.held.iter().any(|&action| action != Action::Fire);
        let is_far = |goal: &Vector| (*goal - game.hero().position()).length() > ARRIVED;
        self.goal =
            input.touches.first().copied().or(self.goal.filter(is_far)).filter(|_| !is_turned);
        input.touches = Vec::from_iter(self.goal);
    }
}
