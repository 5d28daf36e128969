//! How each real-time game reads the controls.

use std::fmt::Debug;

use super::{Action, Controls, Field, Lane, LaneId};
use crate::games::adventure::{self, Adventure, Turn};
use crate::games::breakout::{self, Breakout};
use crate::games::pong::{self, Pong, Side, Sides};
use crate::physics::{CENTRE, Steer};

/// A game that the field can advance.
pub trait RealTime: Clone + Debug {
    type Event: Debug;
    const LANE: LaneId;

    fn lane(field: &mut Field) -> &mut Lane<Self>;
    fn step_with(&mut self, controls: &Controls) -> Vec<Self::Event>;
    /// Whether a step would change nothing, so that the thread may sleep.
    fn rests_with(&self, controls: &Controls) -> bool;
}

impl RealTime for Pong {
    type Event = pong::Event;
    const LANE: LaneId = LaneId::Pong;

    fn lane(field: &mut Field) -> &mut Lane<Self> {
        &mut field.pong
    }

    fn step_with(&mut self, controls: &Controls) -> Vec<pong::Event> {
        self.step(pong_input(controls))
    }

    fn rests_with(&self, controls: &Controls) -> bool {
        self.is_still(pong_input(controls))
    }
}

fn pong_input(controls: &Controls) -> pong::Input {
    let steer = |side: Side| {
        let (up, down) = Action::for_paddle(side);
        let touch = controls.touches().find(|at| (at.x < CENTRE.x) == (side == Side::Left));
        controls.steer(up, down).or(touch.map(|at| Steer::Toward(at.y))).unwrap_or_default()
    };
    pong::Input { steer: Sides::from_fn(steer), serve: controls.went_down(Action::Fire) }
}

impl RealTime for Breakout {
    type Event = breakout::Event;
    const LANE: LaneId = LaneId::Breakout;

    fn lane(field: &mut Field) -> &mut Lane<Self> {
        &mut field.breakout
    }

    fn step_with(&mut self, controls: &Controls) -> Vec<breakout::Event> {
        self.step(breakout_input(self, controls))
    }

    fn rests_with(&self, controls: &Controls) -> bool {
        self.is_still(breakout_input(self, controls))
    }
}

fn breakout_input(game: &Breakout, controls: &Controls) -> breakout::Input {
    // The gun repeats while it is held, but launching and going on each take a press.
    let is_held = controls.is_down(Action::Fire) || controls.touches().next().is_some();
    let repeats = is_held && game.has_gun() && !game.holds_ball();
    let steer = controls.steer(Action::Left, Action::Right).unwrap_or(controls.mouse);
    breakout::Input { steer, fire: controls.went_down(Action::Fire) || repeats }
}

impl RealTime for Adventure {
    type Event = adventure::Event;
    const LANE: LaneId = LaneId::Adventure;

    fn lane(field: &mut Field) -> &mut Lane<Self> {
        &mut field.adventure
    }

    fn step_with(&mut self, controls: &Controls) -> Vec<adventure::Event> {
        self.step(adventure_input(self, controls))
    }

    fn rests_with(&self, controls: &Controls) -> bool {
        self.is_still(adventure_input(self, controls))
    }
}

fn adventure_input(game: &Adventure, controls: &Controls) -> adventure::Input {
    let turn = match (controls.steer(Action::Left, Action::Right), controls.touches().next()) {
        (Some(Steer::Back), _) => Turn::Left,
        (Some(_), _) => Turn::Right,
        (None, Some(finger)) => game.hero().turn_along(finger - game.hero().position()),
        (None, None) => Turn::Straight,
    };
    adventure::Input { turn, go: controls.went_down(Action::Fire) }
}

impl Action {
    /// Up and down for one side in Pong.
    pub fn for_paddle(side: Side) -> (Self, Self) {
        Sides { left: (Self::LeftUp, Self::LeftDown), right: (Self::RightUp, Self::RightDown) }
            [side]
    }
}
