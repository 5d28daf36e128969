//! One leg of an online match of Pong, through ggrs, with four steps to its frame. ggrs wants to be
//! driven by frames, so the match does not use the `Field`'s thread.
//!
//! Two games are kept. The predicted one guesses what the friend is doing, is drawn, and is rolled
//! back when a guess was wrong. The confirmed one takes only inputs that are final, and so each of
//! its events happens once: sounds, points and the replay come from it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{
    DesyncDetection, Frame, GgrsError, GgrsEvent, GgrsRequest, InputPredictor, Message,
    NonBlockingSocket, P2PSession, PlayerType, SessionBuilder, SessionState,
};

use crate::field::{Checksum, RealTime};
use crate::games::pong::{Event, Pong};
use crate::helpers::tape::{Packed, Step};
use crate::net::{Leg, Seat, packet};
use crate::physics::STEPS_PER_SECOND;
use crate::platform::Instant;

pub const STEPS_A_FRAME: u32 = 4;
const FRAME: Duration =
    Duration::from_nanos(1_000_000_000 * STEPS_A_FRAME as u64 / STEPS_PER_SECOND as u64);
/// In frames: how late a player's own input counts, how far the game runs on a guess, and how often
/// the two games are compared.
const INPUT_DELAY: usize = 1;
const LONGEST_GUESS: usize = 30;
const CHECK_EVERY: u32 = 30;
/// After a hitch, no more frames than this are made up for.
const LONGEST_CATCH_UP: u32 = 15;
/// For each frame that this side is ahead, its frames last this much longer, until the two are level.
const SLOWING: f32 = 0.02;

#[derive(Debug)]
struct Rules;

impl ggrs::Config for Rules {
    type Input = Packed;
    type InputPredictor = KeepSteering;
    type State = Pong;
    /// There is only one peer.
    type Address = ();
}

/// Guesses that the friend steers on as before, and does not serve.
struct KeepSteering;

impl InputPredictor<Packed> for KeepSteering {
    fn predict(previous: Packed) -> Packed {
        Packed::new(previous.steer(), false)
    }
}

/// ggrs's socket: two queues, which the room's connection fills and empties.
#[derive(Clone, Default)]
struct Wire {
    incoming: Rc<RefCell<Vec<Message>>>,
    outgoing: Rc<RefCell<Vec<Message>>>,
}

impl NonBlockingSocket<()> for Wire {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.outgoing.borrow_mut().push(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        self.incoming.take().into_iter().map(|message| ((), message)).collect()
    }
}

/// The leg cannot go on, and another must begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breakdown {
    /// The two games differ.
    Desync,
    /// ggrs has given its peer up.
    Session,
}

impl From<GgrsError> for Breakdown {
    fn from(_: GgrsError) -> Self {
        Self::Session
    }
}

/// What has become final since it was last taken.
#[derive(Default)]
pub struct Confirmed {
    pub steps: Vec<Step>,
    pub events: Vec<Event>,
}

/// The game that ggrs saves, loads and advances.
struct Prediction {
    game: Pong,
    /// The inputs of the frames from `first_unconfirmed` on.
    inputs: VecDeque<Step>,
    first_unconfirmed: Frame,
    latest: Step,
}

impl Prediction {
    fn new(game: Pong) -> Self {
        Self { game, inputs: VecDeque::new(), first_unconfirmed: 0, latest: Step::default() }
    }

    fn fulfil(&mut self, requests: Vec<GgrsRequest<Rules>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let mut checksum = Checksum::default();
                    self.game.add_to(&mut checksum);
                    cell.save(frame, Some(self.game.clone()), Some(checksum.finish().into()));
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    self.game = cell.load().unwrap_or_else(|| self.game.clone());
                    self.inputs.truncate((frame - self.first_unconfirmed).max(0) as usize);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let [(left, _), (right, _)] = inputs[..] else { continue };
                    self.latest = [left, right];
                    self.inputs.push_back(self.latest);
                    for _ in 0..STEPS_A_FRAME {
                        self.game.advance(Pong::unpack(self.latest));
                    }
                }
            }
        }
    }
}

pub struct Rollback {
    pub leg: Leg,
    pub confirmed: Pong,
    prediction: Prediction,
    seat: Seat,
    session: P2PSession<Rules>,
    wire: Wire,
    /// The player's own input for the frame to come.
    next_input: Packed,
    /// When the predicted game's frame was due; none while the game stands still.
    frame_time: Option<Instant>,
}

impl Rollback {
    pub fn start(leg: Leg, seat: Seat) -> Result<Self, Breakdown> {
        let wire = Wire::default();
        // The server says who is away.
        let never = Duration::from_hours(24);
        let session = SessionBuilder::new()
            .with_input_delay(INPUT_DELAY)
            .with_max_prediction_window(LONGEST_GUESS)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECK_EVERY })
            .with_disconnect_timeout(never)
            .add_player(PlayerType::Local, seat as usize)?
            .add_player(PlayerType::Remote(()), seat.other() as usize)?
            .start_p2p_session(wire.clone())?;
        let confirmed = Pong::online(leg.id.into(), leg.points);
        Ok(Self {
            leg,
            prediction: Prediction::new(confirmed.clone()),
            confirmed,
            seat,
            session,
            wire,
            next_input: Packed::default(),
            frame_time: None,
        })
    }

    pub fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    /// There and back, once it has been measured.
    pub fn round_trip(&self) -> Option<Duration> {
        let stats = self.session.network_stats(self.seat.other() as usize).ok()?;
        Some(Duration::from_millis(stats.ping.try_into().ok()?))
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        let messages = packet::read(bytes, self.leg.id, self.session.current_frame());
        self.wire.incoming.borrow_mut().extend(messages);
    }

    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        packet::write(self.leg.id, &self.wire.outgoing.take()).collect()
    }

    /// Plays every frame that is due by `now`. `input` gives the player's own for each.
    ///
    /// ```text
    /// let ggrs read what has come
    /// while a frame is due:
    ///     hand ggrs the input; it rolls back and replays if a guess was wrong, and plays one frame
    ///     play the frames that both inputs are now known for in the confirmed game
    ///     if the guess has grown too long, stand still: that time is not owed
    /// ```
    pub fn advance(
        &mut self,
        now: Instant,
        mut input: impl FnMut(&Pong) -> Packed,
        confirmed: &mut Confirmed,
    ) -> Result<(), Breakdown> {
        self.session.poll_remote_clients();
        self.check()?;
        if !self.is_running() {
            return Ok(());
        }
        let lead = self.session.frames_ahead().clamp(0, 10) as f32;
        let length = FRAME.mul_f32(1.0 + SLOWING * lead);
        let earliest = now.checked_sub(FRAME * LONGEST_CATCH_UP).unwrap_or(now);
        let mut due = self.frame_time.map_or(now, |last| (last + length).max(earliest));
        while due <= now {
            let frame = self.session.current_frame();
            self.next_input = input(&self.prediction.game);
            self.session.add_local_input(self.seat as usize, self.next_input)?;
            self.prediction.fulfil(self.session.advance_frame()?);
            self.check()?;
            self.confirm(confirmed);
            if self.session.current_frame() == frame {
                self.frame_time = None;
                break;
            }
            self.frame_time = Some(due);
            due += length;
        }
        Ok(())
    }

    fn check(&mut self) -> Result<(), Breakdown> {
        self.session.events().try_for_each(|event| match event {
            GgrsEvent::DesyncDetected { .. } => Err(Breakdown::Desync),
            GgrsEvent::Disconnected { .. } => Err(Breakdown::Session),
            _ => Ok(()),
        })
    }

    fn confirm(&mut self, confirmed: &mut Confirmed) {
        while self.prediction.first_unconfirmed <= self.session.confirmed_frame()
            && let Some(step) = self.prediction.inputs.pop_front()
        {
            self.prediction.first_unconfirmed += 1;
            for _ in 0..STEPS_A_FRAME {
                if !self.confirmed.is_over() {
                    confirmed.events.extend(self.confirmed.advance(Pong::unpack(step)));
                    confirmed.steps.push(step);
                }
            }
        }
    }

    /// The predicted game as it is at `now`, between two frames, and how far its last step has got.
    pub fn to_draw(&self, now: Instant) -> (Pong, f32) {
        let mut game = self.prediction.game.clone();
        let Some(frame_time) = self.frame_time else { return (game, 1.0) };
        let mut input = self.prediction.latest.map(KeepSteering::predict);
        input[self.seat] = self.next_input;
        let steps = (now - frame_time).div_duration_f32(FRAME).min(0.999) * STEPS_A_FRAME as f32;
        for _ in 0..=steps as u32 {
            game.advance(Pong::unpack(input));
        }
        (game, steps.fract())
    }
}

#[cfg(test)]
mod tests;
