//! A match of Pong in a room: it plays the leg that the server names, and reports the points.

use std::time::Duration;

use super::rollback::{Breakdown, Confirmed, Rollback};
use crate::games::pong::{Event, Pong};
use crate::helpers::tape::Packed;
use crate::net::{Client, Court, Leg, Progress, Request, Seat};
use crate::platform::Instant;

#[derive(Default)]
pub struct RemotePong {
    rollback: Option<Rollback>,
    /// The leg that has been begun. It is never begun again, even if it has broken down.
    leg: Option<Leg>,
    /// How often the two games have been found to differ.
    pub desyncs: u32,
}

fn court(client: &Client) -> Court {
    match client.round().map(|round| &round.progress) {
        Some(Progress::Pong(court)) => *court,
        _ => Court::default(),
    }
}

impl RemotePong {
    /// The score that both players have agreed.
    pub fn points(client: &Client) -> [u32; 2] {
        court(client).points
    }

    pub fn leg(&self) -> Option<Leg> {
        self.leg
    }

    /// The game as far as it is final, while a leg is being played.
    pub fn confirmed(&self) -> Option<&Pong> {
        self.running().map(|rollback| &rollback.confirmed)
    }

    pub fn to_draw(&self, now: Instant) -> Option<(Pong, f32)> {
        self.running().map(|rollback| rollback.to_draw(now))
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.running()?.round_trip()
    }

    fn running(&self) -> Option<&Rollback> {
        self.rollback.as_ref().filter(|rollback| rollback.is_running())
    }

    /// To be called after each poll of `client`. `input` gives the player's own for each frame.
    pub fn advance(
        &mut self,
        client: &Client,
        now: Instant,
        input: impl FnMut(&Pong) -> Packed,
    ) -> Confirmed {
        let mut confirmed = Confirmed::default();
        let (Some(leg), Some(seat), true) = (court(client).leg, client.seat, client.is_connected())
        else {
            self.rollback = None;
            return confirmed;
        };
        if self.leg.replace(leg) != Some(leg) {
            self.rollback = Rollback::start(leg, seat).ok();
        }
        let Some(rollback) = &mut self.rollback else { return confirmed };
        for packet in &client.packets {
            rollback.receive(packet);
        }
        let result = rollback.advance(now, input, &mut confirmed);
        for packet in rollback.take_packets() {
            client.send_packet(packet);
        }
        for event in &confirmed.events {
            if let Event::Point(side, _) = event {
                client.send(&Request::Point { leg: leg.id, seat: Seat::at(*side) });
            }
        }
        if let Err(breakdown) = result {
            self.desyncs += u32::from(breakdown == Breakdown::Desync);
            self.rollback = None;
            client.send(&Request::NewLeg { leg: leg.id });
        }
        confirmed
    }
}
