//! Pong in a room: this player's controls, and the sounds and the replay of the match.

use super::rollback::STEPS_A_FRAME;
use super::{OnlineGame, RemotePong, RoomEffects};
use crate::field::{Controls, FrameInput};
use crate::games::pong::{Event, Pong};
use crate::helpers::action::Action;
use crate::helpers::tape::Packed;
use crate::language::tr;
use crate::net::{Cause, Client, Leg, RoomGame, Seat, Verdict};
use crate::platform::Instant;
use crate::play::pong::replay::PongStart;
use crate::play::pong::{result, sounds, steer_alone};
use crate::play::replay::{Recording, Replayable};
use crate::play::{Effect, Ending, Sound, Summary};

#[derive(Default)]
pub struct OnlinePong {
    pub remote: RemotePong,
    controls: Controls,
    /// The last leg's inputs, and the game that they have led to.
    recording: Option<(Recording, Pong)>,
}

impl OnlineGame for OnlinePong {
    type Command = FrameInput;
    type Event = Event;

    const GAME: RoomGame = RoomGame::Pong;

    /// A press during a break must not serve when the break ends.
    fn handle(&mut self, input: FrameInput, _: &Client, _: &mut RoomEffects<Self>) {
        if self.remote.confirmed().is_some() {
            self.controls.update(&input);
        } else {
            self.controls = Controls::default();
        }
    }

    fn advance(&mut self, client: &Client, now: Instant, effects: &mut RoomEffects<Self>) {
        let leg = self.remote.leg();
        let confirmed = self.remote.advance(client, now, |_| take_input(&mut self.controls));
        if self.remote.leg() != leg {
            self.recording = self.remote.leg().map(|leg| begin_recording(leg, client));
        }
        let Some((recording, game)) = &mut self.recording else { return };
        let Some(latest) = self.remote.confirmed() else { return };
        recording.add(confirmed.steps);
        game.clone_from(latest);
        for event in confirmed.events {
            effects.push(Effect::Sound(sounds::of_event(event, game)));
            effects.push(Effect::Animate(event));
        }
    }

    fn conclude(
        &mut self,
        summary: &mut Summary,
        client: &Client,
        effects: &mut RoomEffects<Self>,
    ) {
        let points = RemotePong::points(client);
        if let Some(Verdict { winner: Some(seat), cause: Cause::Rules }) =
            client.round().and_then(|round| round.verdict)
            && let Some(winner) = client.name(seat)
        {
            summary.result = tr!(
                "{winner} wins, {more} to {fewer}.",
                winner,
                more = points[seat],
                fewer = points[seat.other()]
            );
        }
        let Some((recording, game)) = self.recording.take() else { return };
        summary.detail = result::describe(game.figures);
        let keep = recording.keep(&game, false, summary.entry.reason());
        effects.extend(keep.map(|keep| Effect::KeepReplay(keep.into())));
    }

    fn sound_of(ending: Ending) -> Sound {
        sounds::of_ending(ending)
    }
}

/// The input of one frame, which uses up the presses that it has seen.
fn take_input(controls: &mut Controls) -> Packed {
    let steer = steer_alone(controls).unwrap_or_default();
    let input = Packed::new(steer, controls.went_down(Action::Fire));
    controls.steps_taken(STEPS_A_FRAME as u8);
    input
}

fn begin_recording(leg: Leg, client: &Client) -> (Recording, Pong) {
    let start = PongStart::Online { seed: leg.id.into(), points: leg.points };
    let names = Seat::BOTH.into_iter().filter_map(|seat| client.name(seat));
    let players = names.map(ToString::to_string).collect();
    (Recording::new::<Pong>(&start, players), Pong::begin(&start))
}
