//! What gamepads report, in the same words on every system.

cfg_select! {
    any(feature = "gamepads", not(target_os = "linux")) => {
        mod reader;
        pub use reader::*;
    }
    _ => {
        /// This build has no gamepads.
        pub const HAS_PADS: bool = false;

        pub fn watch(_report: impl Fn(PadEvent)) {}
    }
}

/// The four buttons under the right thumb go by where they lie, since their letters vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadChange {
    Connected,
    Disconnected,
    Pressed(PadButton),
    Released(PadButton),
    /// The left stick, from -1 at the left to 1 at the right.
    StickX(f32),
    /// From -1 at the top to 1 at the bottom.
    StickY(f32),
}

/// Tells one pad from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug)]
pub struct PadEvent {
    pub pad: PadId,
    pub change: PadChange,
}
