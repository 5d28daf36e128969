//! What feeds the steps of a game.

use super::controls::Controls;
use super::real_time::RealTime;

pub trait InputSource<G: RealTime>: Send {
    /// The input for the next step; none while no step is to be taken.
    fn peek(&self, game: &G, controls: &Controls) -> Option<G::Input>;

    /// The step that [`InputSource::peek`] told of has been taken.
    fn step_taken(&mut self) {}
}

/// The people at this machine.
pub struct LocalPlayers;

impl<G: RealTime> InputSource<G> for LocalPlayers {
    fn peek(&self, game: &G, controls: &Controls) -> Option<G::Input> {
        // The game takes exactly what its replay will hold.
        let input = G::unpack(G::pack(game.read_controls(controls)));
        let is_idle = game.rests(input) && !controls.wants_steps();
        if is_idle { None } else { Some(input) }
    }
}

/// The computer, for a while.
pub struct Autopilot {
    pub steps_left: u32,
}

impl<G: RealTime> InputSource<G> for Autopilot {
    fn peek(&self, game: &G, _controls: &Controls) -> Option<G::Input> {
        (self.steps_left > 0).then(|| game.autopilot())
    }

    fn step_taken(&mut self) {
        self.steps_left = self.steps_left.saturating_sub(1);
    }
}
