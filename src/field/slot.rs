//! One game's place in the field.

use std::any::Any;

use super::controls::Controls;
use super::real_time::RealTime;
use super::source::InputSource;
use crate::helpers::tape::Step;

pub struct GameSlot<G: RealTime> {
    pub game: G,
    pub source: Box<dyn InputSource<G>>,
    /// What has happened since the window last looked.
    pub events: Vec<G::Event>,
    /// The steps that have been taken since then.
    pub steps: Vec<Step>,
}

impl<G: RealTime> GameSlot<G> {
    pub fn next_input(&self, controls: &Controls) -> Option<G::Input> {
        if self.game.is_over() { None } else { self.source.peek(&self.game, controls) }
    }
}

/// A slot, whichever game it holds.
pub trait AnySlot: Any + Send {
    fn wants_step(&self, controls: &Controls) -> bool;
    fn step(&mut self, controls: &Controls);
}

impl<G: RealTime> AnySlot for GameSlot<G> {
    fn wants_step(&self, controls: &Controls) -> bool {
        self.next_input(controls).is_some()
    }

    fn step(&mut self, controls: &Controls) {
        if let Some(input) = self.next_input(controls) {
            self.events.extend(self.game.advance(input));
            self.steps.push(G::pack(input));
            self.source.step_taken();
        }
    }
}
