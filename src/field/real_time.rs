//! What the field needs of a game.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::controls::Controls;
use crate::helpers::tape::Step;
use crate::physics::Body;

/// A game that advances in fixed steps. Nothing changes it but [`RealTime::advance`], so its seed
/// and its inputs are the whole game.
pub trait RealTime: Clone + Send + 'static {
    /// All that the players ask for in one step.
    type Input: Copy + Send + Serialize + DeserializeOwned;
    type Event: Copy + Send;

    /// What the keys, mouse and fingers at this machine ask for.
    fn read_controls(&self, controls: &Controls) -> Self::Input;

    /// The input as a replay keeps it. A place may be rounded.
    fn pack(input: Self::Input) -> Step;

    fn unpack(step: Step) -> Self::Input;

    /// What the computer would ask for, to show the game off behind its title.
    fn autopilot(&self) -> Self::Input;

    fn advance(&mut self, input: Self::Input) -> Vec<Self::Event>;

    /// Whether a step with `input` would change nothing, so that the thread may sleep.
    fn rests(&self, input: Self::Input) -> bool;

    fn is_over(&self) -> bool;

    /// Adds what would show a difference between two runs: the score, and all that moves.
    fn add_to(&self, checksum: &mut Checksum);
}

/// A sum over a game's states that is the same on every machine.
#[derive(Default)]
pub struct Checksum(crc32fast::Hasher);

impl Checksum {
    pub fn add(&mut self, number: u32) {
        self.0.update(&number.to_le_bytes());
    }

    pub fn add_body(&mut self, body: &Body) {
        for number in [body.position().x, body.position().y, body.direction(), body.speed()] {
            self.add(number.to_bits());
        }
    }

    pub fn finish(self) -> u32 {
        self.0.finalize()
    }
}
