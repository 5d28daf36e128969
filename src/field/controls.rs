//! What the players are pressing, as the steps see it.

use strum::{EnumCount, IntoEnumIterator};

use crate::helpers::action::Action;
use crate::physics::{Steer, Vector};

/// The shortest press lasts this many steps, one frame at 60 Hz, so that a tap shows.
const TAP: u8 = 4;

/// What the window saw in one frame.
#[derive(Clone, Debug, Default)]
pub struct FrameInput {
    pub held: Vec<Action>,
    /// What went down since the last frame, even if it is up again.
    pub pressed: Vec<Action>,
    /// Where fingers, or the held mouse, are on the field.
    pub touches: Vec<Vector>,
    /// What the mouse asks of a paddle that follows it.
    pub mouse: Steer,
    /// Where each player's pad points, from -1 to 1 along each axis.
    pub tilts: Vec<Vector>,
    /// Whether the player asked to skip this level.
    pub skip: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    held: [bool; Action::COUNT],
    /// For how many more steps each press counts.
    taps: [u8; Action::COUNT],
    pub touches: Vec<Vector>,
    pub mouse: Steer,
    pub tilts: Vec<Vector>,
    /// Counts the inputs round and round.
    beat: u8,
    /// Stays set until a step has seen it.
    pub skip: bool,
}

impl Controls {
    pub(crate) fn update(&mut self, input: &FrameInput) {
        for action in Action::iter() {
            self.held[action as usize] = input.held.contains(&action);
        }
        for &action in &input.pressed {
            self.taps[action as usize] = TAP;
        }
        self.touches.clone_from(&input.touches);
        self.mouse = input.mouse;
        self.tilts.clone_from(&input.tilts);
        self.skip |= input.skip;
    }

    /// One input has been read, and has served for this many steps.
    pub(crate) fn steps_taken(&mut self, count: u8) {
        self.taps = self.taps.map(|steps| steps.saturating_sub(count));
        self.skip = false;
        self.beat = self.beat.wrapping_add(1);
    }

    /// Whether steps must go on even if the game is at rest.
    pub(super) fn wants_steps(&self) -> bool {
        self.skip || self.taps.iter().any(|&steps| steps > 0) || self.tilt().length() > 0.0
    }

    /// True for exactly one step after each press.
    pub fn went_down(&self, action: Action) -> bool {
        self.taps[action as usize] == TAP
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.held[action as usize] || self.taps[action as usize] > 0
    }

    /// What two opposite keys ask for; nothing if neither or both are down.
    pub fn steer(&self, back: Action, forward: Action) -> Option<Steer> {
        match (self.is_down(back), self.is_down(forward)) {
            (true, false) => Some(Steer::Back),
            (false, true) => Some(Steer::Forward),
            _ => None,
        }
    }

    /// Where the pads point together, for a game of one player.
    pub fn tilt(&self) -> Vector {
        self.tilts.iter().fold(Vector::default(), |sum, &tilt| sum + tilt)
    }

    /// What a stick asks for. Half tilted, it moves the paddle on every other step, so a replay
    /// and a friend elsewhere need no other input than keys give.
    ///
    /// ```text
    /// mirror the bits of the step's number, which spreads the steps evenly from 0 to 1
    /// move on the steps that fall below the tilt
    /// ```
    pub fn lean(&self, tilt: f32) -> Option<Steer> {
        let is_due = f32::from(self.beat.reverse_bits()) / 256.0 < tilt.abs();
        let way = if tilt < 0.0 { Steer::Back } else { Steer::Forward };
        (tilt != 0.0).then_some(if is_due { way } else { Steer::Still })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_moves_a_paddle_on_its_share_of_any_eight_steps() {
        for (tilt, moves) in [(0.0, 0), (0.25, 2), (0.5, 4), (1.0, 8)] {
            let mut controls = Controls::default();
            let steers: Vec<_> = (0..300)
                .map(|_| {
                    controls.steps_taken(1);
                    controls.lean(-tilt)
                })
                .collect();
            for steps in steers.windows(8) {
                assert_eq!(steps.iter().filter(|&&it| it == Some(Steer::Back)).count(), moves);
            }
        }
    }
}
