//! What the players are pressing, as the steps see it.

use crate::physics::{Steer, Vector};

/// The shortest press lasts this many steps, one frame at 60 Hz, so that a tap shows.
const TAP: u8 = 4;

/// What a key can do in a game. The settings file has these names.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    LeftUp,
    LeftDown,
    RightUp,
    RightDown,
    Left,
    Right,
    Up,
    Down,
    Hint,
    Fire,
}

impl Action {
    pub const ALL: [Self; 10] = [
        Self::LeftUp,
        Self::LeftDown,
        Self::RightUp,
        Self::RightDown,
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Hint,
        Self::Fire,
    ];
}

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
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    held: [bool; Action::ALL.len()],
    /// For how many more steps each press counts.
    taps: [u8; Action::ALL.len()],
    touches: [Option<Vector>; 4],
    pub(super) mouse: Steer,
}

impl Controls {
    pub(super) fn update(&mut self, hands: &FrameInput) {
        self.held = Action::ALL.map(|action| hands.held.contains(&action));
        hands.pressed.iter().for_each(|&action| self.taps[action as usize] = TAP);
        self.touches = std::array::from_fn(|finger| hands.touches.get(finger).copied());
        self.mouse = hands.mouse;
    }

    pub(super) fn step_taken(&mut self) {
        self.taps = self.taps.map(|steps| steps.saturating_sub(1));
    }

    pub(super) fn has_unseen_press(&self) -> bool {
        self.taps.iter().any(|&steps| steps > 0)
    }

    /// True for exactly one step after each press.
    pub(super) fn went_down(&self, action: Action) -> bool {
        self.taps[action as usize] == TAP
    }

    pub(super) fn is_down(&self, action: Action) -> bool {
        self.held[action as usize] || self.taps[action as usize] > 0
    }

    /// What two opposite keys ask for; nothing if neither or both are down.
    pub(super) fn steer(&self, back: Action, forward: Action) -> Option<Steer> {
        match (self.is_down(back), self.is_down(forward)) {
            (true, false) => Some(Steer::Back),
            (false, true) => Some(Steer::Forward),
            _ => None,
        }
    }

    pub(super) fn touches(&self) -> impl Iterator<Item = Vector> {
        self.touches.into_iter().flatten()
    }
}
