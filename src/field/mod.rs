//! The 600x400 playfield: it owns the real-time games and advances them in fixed steps.

mod controls;
mod real_time;
mod shared;
mod slot;
mod source;
#[cfg(test)]
mod tests;

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::time::Duration;

pub use controls::{Controls, FrameInput};
pub use real_time::{Checksum, RealTime};
pub use shared::SharedField;
use slot::{AnySlot, GameSlot};
pub use source::{Autopilot, InputSource, LocalPlayers};

use crate::helpers::tape::Step;
use crate::physics::STEPS_PER_SECOND;
use crate::platform::Instant;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);
/// With no frame for this long, the window is hidden or the machine has been asleep.
const UNWATCHED: Duration = Duration::from_millis(400);

/// Whether time passes in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Paused,
    /// Nothing will change until a player does something.
    Still,
    Moving,
}

/// What the window copies under the lock, and then paints without it.
pub struct Snapshot<G: RealTime> {
    pub game: G,
    pub events: Vec<G::Event>,
    pub motion: Motion,
    /// How far the clock is from the last step to the next, from 0 to 1.
    pub blend: f32,
    next_input: Option<G::Input>,
}

impl<G: RealTime> Snapshot<G> {
    /// The game one step on, to be drawn `blend` of the way there. Drawing the step to come, and
    /// not the one just taken, lets a key show in the very frame that saw it.
    pub fn ahead(&self) -> G {
        let mut game = self.game.clone();
        if let Some(input) = self.next_input {
            game.advance(input);
        }
        game
    }
}

pub struct Field {
    /// A slot for each kind of game that is under way, by the game's type.
    slots: BTreeMap<TypeId, Box<dyn AnySlot>>,
    /// The one game that is not paused.
    running: Option<TypeId>,
    controls: Controls,
    last_step: Instant,
    last_frame: Instant,
    /// The real time between two steps, which is longer in a slowed game.
    step: Duration,
}

impl Field {
    pub fn new(now: Instant) -> Self {
        Self {
            slots: BTreeMap::new(),
            running: None,
            controls: Controls::default(),
            last_step: now,
            last_frame: now,
            step: STEP,
        }
    }

    /// Puts `game` in its slot, paused.
    pub fn put<G: RealTime>(&mut self, game: G, source: Box<dyn InputSource<G>>) {
        self.pause::<G>();
        let slot = GameSlot { game, source, events: Vec::new(), steps: Vec::new() };
        self.slots.insert(TypeId::of::<G>(), Box::new(slot));
    }

    pub fn take<G: RealTime>(&mut self) -> Option<G> {
        self.pause::<G>();
        let slot: Box<dyn Any> = self.slots.remove(&TypeId::of::<G>())?;
        Some(slot.downcast::<GameSlot<G>>().ok()?.game)
    }

    pub fn game<G: RealTime>(&mut self) -> Option<&mut G> {
        Some(&mut slot_of::<G>(&mut self.slots)?.game)
    }

    /// The inputs of the steps that have been taken since the last call.
    pub fn take_steps<G: RealTime>(&mut self) -> Vec<Step> {
        slot_of::<G>(&mut self.slots)
            .map(|slot| std::mem::take(&mut slot.steps))
            .unwrap_or_default()
    }

    /// Lets the games run at this many hundredths of their speed.
    pub fn set_speed(&mut self, percent: u8) {
        self.step = STEP * 100 / u32::from(percent.max(1));
    }

    pub fn pause<G: RealTime>(&mut self) {
        self.running.take_if(|running| *running == TypeId::of::<G>());
    }

    /// Lets this game run, and pauses any other.
    pub fn resume<G: RealTime>(&mut self, now: Instant) {
        self.running = Some(TypeId::of::<G>());
        self.controls = Controls::default();
        self.last_step = now;
        self.last_frame = now;
    }

    /// Takes every step that is due by `now`. Either the thread or the window may call this: the
    /// clock alone decides when a step is due.
    pub fn advance_to(&mut self, now: Instant) {
        let is_unwatched = now.saturating_duration_since(self.last_frame) > UNWATCHED;
        if is_unwatched && self.next_step().is_some() {
            self.running = None;
        }
        while let Some(due) = self.next_step()
            && due <= now
            && let Some(slot) = self.running.and_then(|game| self.slots.get_mut(&game))
        {
            slot.step(&self.controls);
            self.controls.steps_taken(1);
            self.last_step = due;
        }
    }

    /// The window's whole visit for one frame: it leaves the input and takes a snapshot.
    ///
    /// ```text
    /// take the overdue steps, which belong to the old input
    /// if the game was still, let its next step be due at once: the time spent still is not owed
    /// put in the new input, and take that step
    /// ```
    pub fn exchange<G: RealTime>(
        &mut self,
        now: Instant,
        input: &FrameInput,
    ) -> Option<Snapshot<G>> {
        self.advance_to(now);
        if self.next_step().is_none() {
            self.last_step = now.checked_sub(self.step).unwrap_or(now);
        }
        self.last_frame = now;
        let is_running = self.running == Some(TypeId::of::<G>());
        if is_running {
            self.controls.update(input);
            self.advance_to(now);
        }
        let slot = slot_of::<G>(&mut self.slots)?;
        let next_input = if is_running { slot.next_input(&self.controls) } else { None };
        let since_step = now.saturating_duration_since(self.last_step);
        let (motion, blend) = match next_input {
            Some(_) => (Motion::Moving, since_step.div_duration_f32(self.step)),
            None if is_running => (Motion::Still, 1.0),
            None => (Motion::Paused, 1.0),
        };
        let events = std::mem::take(&mut slot.events);
        Some(Snapshot { game: slot.game.clone(), events, motion, blend, next_input })
    }

    /// When the next step is due; never while nothing moves.
    fn next_step(&self) -> Option<Instant> {
        let slot = self.slots.get(&self.running?)?;
        slot.wants_step(&self.controls).then(|| self.last_step + self.step)
    }
}

fn slot_of<G: RealTime>(
    slots: &mut BTreeMap<TypeId, Box<dyn AnySlot>>,
) -> Option<&mut GameSlot<G>> {
    let slot: &mut dyn Any = slots.get_mut(&TypeId::of::<G>())?.as_mut();
    slot.downcast_mut()
}
