//! Reads the pads through gilrs.

use gilrs::{Axis, Button, Event, EventType, Gilrs, GilrsBuilder};

use super::{PadButton, PadChange, PadEvent, PadId};

pub const HAS_PADS: bool = true;

pub struct Reader(Gilrs);

impl Reader {
    /// Reports the pads that are there already. Gives nothing where pads cannot be read.
    pub fn open(report: impl Fn(PadEvent)) -> Option<Self> {
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        for (id, _) in gilrs.gamepads() {
            report(PadEvent { pad: PadId(id.into()), change: PadChange::Connected });
        }
        Some(Self(gilrs))
    }

    /// Reports what has changed since the last call.
    #[cfg(target_arch = "wasm32")]
    pub fn poll(&mut self, report: impl Fn(PadEvent)) {
        std::iter::from_fn(|| self.0.next_event()).filter_map(translate).for_each(report);
    }
}

/// Reports each change from a thread that sleeps until there is one.
#[cfg(not(target_arch = "wasm32"))]
pub fn watch(report: impl Fn(PadEvent) + Send + 'static) {
    /// The rest before the pads are opened again.
    const REST: std::time::Duration = std::time::Duration::from_secs(3);

    let read = move || {
        while let Some(Reader(gilrs)) = Reader::open(&report) {
            listen(gilrs, &report);
            std::thread::sleep(REST);
        }
    };
    // Without the thread there are no pads, and all else works.
    let _ = std::thread::Builder::new().name("pads".into()).spawn(read);
}

/// Returns when listening would only cost time. On Windows gilrs polls 125 times a second, even
/// with no pad. On macOS its thread may end, and from then on it answers at once with nothing.
#[cfg(not(target_arch = "wasm32"))]
fn listen(mut gilrs: Gilrs, report: impl Fn(PadEvent)) {
    const GLANCE: std::time::Duration = std::time::Duration::from_millis(100);

    loop {
        let polls_in_vain = cfg!(windows) && gilrs.gamepads().next().is_none();
        match gilrs.next_event_blocking(polls_in_vain.then_some(GLANCE)) {
            Some(event) => translate(event).into_iter().for_each(&report),
            None if polls_in_vain || cfg!(target_os = "macos") => return,
            None => {}
        }
    }
}

fn translate(event: Event) -> Option<PadEvent> {
    Some(PadEvent { pad: PadId(event.id.into()), change: change(event.event)? })
}

fn change(event: EventType) -> Option<PadChange> {
    Some(match event {
        EventType::Connected => PadChange::Connected,
        EventType::Disconnected => PadChange::Disconnected,
        EventType::ButtonPressed(pressed, _) => PadChange::Pressed(button(pressed)?),
        EventType::ButtonReleased(released, _) => PadChange::Released(button(released)?),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadChange::StickX(value),
        // In gilrs up is positive, and on the field down is.
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadChange::StickY(-value),
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
