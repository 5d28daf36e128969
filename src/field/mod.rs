//! The 600x400 playfield: it owns the real-time games and advances them in fixed steps.

mod controls;
mod games;
mod shared;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use controls::{Action, Controls, FrameInput};
pub use games::RealTime;
pub use shared::SharedField;

use crate::games::adventure::Adventure;
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::physics::STEPS_PER_SECOND;
use crate::platform::Instant;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);
/// With no frame for this long, the window is hidden or the machine has been asleep.
const UNWATCHED: Duration = Duration::from_millis(400);

/// One game's place in the field.
#[derive(Debug)]
pub struct Lane<G: RealTime> {
    game: Option<G>,
    /// What has happened since the window last looked.
    events: Vec<G::Event>,
}

impl<G: RealTime> Default for Lane<G> {
    fn default() -> Self {
        Self { game: None, events: Vec::new() }
    }
}

/// A lane, whichever game it holds.
trait AnyLane {
    fn step(&mut self, controls: &Controls);
    fn moves(&self, controls: &Controls) -> bool;
}

impl<G: RealTime> AnyLane for Lane<G> {
    fn step(&mut self, controls: &Controls) {
        self.events.extend(self.game.iter_mut().flat_map(|game| game.step_with(controls)));
    }

    fn moves(&self, controls: &Controls) -> bool {
        self.game.as_ref().is_some_and(|game| !game.rests_with(controls))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneId {
    Pong,
    Breakout,
    Adventure,
}

/// Whether time passes in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Paused,
    /// Nothing will change until a player does something.
    Still,
    Moving,
}

/// What the window copies under the lock, and then paints without it.
#[derive(Debug)]
pub struct Snapshot<G: RealTime> {
    pub game: G,
    pub events: Vec<G::Event>,
    pub motion: Motion,
    /// How far the clock is from the last step to the next, from 0 to 1.
    pub blend: f32,
    controls: Controls,
}

impl<G: RealTime> Snapshot<G> {
    /// The game one step on, to be drawn `blend` of the way there. Drawing the step to come, and
    /// not the one just taken, lets a key show in the very frame that saw it.
    pub fn ahead(&self) -> G {
        let mut game = self.game.clone();
        if self.motion == Motion::Moving {
            game.step_with(&self.controls);
        }
        game
    }
}

#[derive(Debug)]
pub struct Field {
    pong: Lane<Pong>,
    breakout: Lane<Breakout>,
    adventure: Lane<Adventure>,
    /// The one game that is not paused.
    running: Option<LaneId>,
    controls: Controls,
    /// When the last step was due.
    clock: Instant,
    watched: Instant,
    /// The real time between two steps, which is longer in a slowed game.
    step: Duration,
}

impl Field {
    pub fn new(now: Instant) -> Self {
        Self {
            pong: Lane::default(),
            breakout: Lane::default(),
            adventure: Lane::default(),
            running: None,
            controls: Controls::default(),
            clock: now,
            watched: now,
            step: STEP,
        }
    }

    /// Puts `game` in its lane, paused.
    pub fn put<G: RealTime>(&mut self, game: G) {
        self.pause();
        *G::lane(self) = Lane { game: Some(game), events: Vec::new() };
    }

    pub fn take<G: RealTime>(&mut self) -> Option<G> {
        self.pause();
        G::lane(self).game.take()
    }

    pub fn game<G: RealTime>(&mut self) -> Option<&mut G> {
        G::lane(self).game.as_mut()
    }

    /// Lets the games run at this many hundredths of their speed.
    pub fn set_speed(&mut self, percent: u8) {
        self.step = STEP * 100 / u32::from(percent.max(1));
    }

    pub fn pause(&mut self) {
        self.running = None;
        self.controls = Controls::default();
    }

    pub fn resume<G: RealTime>(&mut self, now: Instant) {
        self.pause();
        (self.running, self.clock, self.watched) = (Some(G::LANE), now, now);
    }

    /// Takes every step that is due by `now`, so that the pace depends on nothing but the clock.
    pub fn advance_to(&mut self, now: Instant) {
        if self.next_step().is_some() && now.saturating_duration_since(self.watched) > UNWATCHED {
            self.pause();
        }
        while let Some(due) = self.next_step().filter(|&due| due <= now) {
            let controls = self.controls;
            if let Some(lane) = self.running_lane() {
                lane.step(&controls);
            }
            self.controls.step_taken();
            self.clock = due;
        }
    }

    /// The window's whole visit for one frame: it leaves the input and takes a snapshot.
    pub fn exchange<G: RealTime>(
        &mut self,
        now: Instant,
        hands: &FrameInput,
    ) -> Option<Snapshot<G>> {
        // Steps that are overdue belong to the old input.
        self.advance_to(now);
        if self.next_step().is_none() {
            // Start at once: the time spent still is not owed.
            self.clock = now.checked_sub(self.step).unwrap_or(now);
        }
        self.watched = now;
        let is_running = self.running == Some(G::LANE);
        if is_running {
            self.controls.update(hands);
            self.advance_to(now);
        }
        let (motion, blend) = match self.next_step() {
            _ if !is_running => (Motion::Paused, 1.0),
            None => (Motion::Still, 1.0),
            Some(_) => (
                Motion::Moving,
                now.saturating_duration_since(self.clock).div_duration_f32(self.step),
            ),
        };
        let controls = self.controls;
        let lane = G::lane(self);
        Some(Snapshot {
            controls,
            game: lane.game.clone()?,
            events: std::mem::take(&mut lane.events),
            motion,
            blend,
        })
    }

    /// When the next step is due; never while nothing moves.
    fn next_step(&mut self) -> Option<Instant> {
        let controls = self.controls;
        let moves = self.running_lane()?.moves(&controls);
        (moves || controls.has_unseen_press()).then(|| self.clock + self.step)
    }

    fn running_lane(&mut self) -> Option<&mut dyn AnyLane> {
        Some(match self.running? {
            LaneId::Pong => &mut self.pong,
            LaneId::Breakout => &mut self.breakout,
            LaneId::Adventure => &mut self.adventure,
        })
    }
}
