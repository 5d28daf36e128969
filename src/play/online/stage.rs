//! What a room is waiting for.

use std::time::Duration;

use super::{OnlineGame, Room};
use crate::language::{Words, tr};
use crate::net::{Client, Presence, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomStage {
    /// The player is in no room yet.
    Lobby,
    Entering,
    /// The player has a seat, and no name.
    Naming,
    /// The link is to be sent.
    Inviting,
    /// This seat is taken, by someone who has no name yet or is not there.
    Expecting(Seat),
    Playing,
    /// This player's own connection is broken.
    Returning,
    /// The game is paused for this seat. After so much more time the other may claim it.
    Paused(Seat, Duration),
    Over,
}

impl RoomStage {
    pub fn asks_for_name(self) -> bool {
        matches!(self, Self::Lobby | Self::Naming)
    }
}

impl<G: OnlineGame> Room<G> {
    pub fn stage(&self) -> RoomStage {
        let Some(client) = &self.client else { return RoomStage::Lobby };
        let own = client.seat.unwrap_or(Seat::First);
        let time_to_claim = |seat| match client.player(seat)?.presence {
            Presence::Away(left) => Some((seat, left.saturating_sub(self.now - client.state_time))),
            Presence::Here => None,
        };
        match client.round() {
            _ if client.is_entering() => RoomStage::Entering,
            _ if self.summary.is_some() => RoomStage::Over,
            _ if !client.is_connected() => RoomStage::Returning,
            Some(_) if self.is_slow() => RoomStage::Playing,
            Some(_) => match time_to_claim(own.other()).or_else(|| time_to_claim(own)) {
                Some((seat, _)) if client.seat == Some(seat) => RoomStage::Returning,
                Some((seat, left)) => RoomStage::Paused(seat, left),
                None => RoomStage::Playing,
            },
            None if client.name(own).is_none() && client.seat.is_some() => RoomStage::Naming,
            None if client.player(own.other()).is_none() => RoomStage::Inviting,
            None => RoomStage::Expecting(own.other()),
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        self.client.as_ref()?.seat
    }

    pub fn name(&self, seat: Seat) -> String {
        let name = self.client.as_ref().and_then(|client| client.name(seat));
        name.map_or(tr!("Your friend").into(), Words::words)
    }

    pub fn can_claim(&self) -> bool {
        self.seat().is_some() && matches!(self.stage(), RoomStage::Paused(_, Duration::ZERO))
    }

    pub fn can_ask_for_rematch(&self) -> bool {
        let is_open = |seat: Seat| !self.wants_rematch(seat) && !self.has_left(seat.other());
        self.summary.is_some() && self.seat().is_some_and(is_open)
    }

    /// Whether nothing more is to be expected of this seat for now. In a slow game nobody need be there.
    pub fn has_left(&self, seat: Seat) -> bool {
        let is_connected = self.client.as_ref().is_some_and(Client::is_connected);
        !is_connected || !(self.is_slow() || self.is_here(seat))
    }

    pub fn is_between_games(&self) -> bool {
        self.client.as_ref().is_some_and(|client| client.state.is_between_games())
    }

    pub fn wants_rematch(&self, seat: Seat) -> bool {
        self.client.as_ref().is_some_and(|client| client.state.wants_rematch(seat))
    }

    pub fn is_here(&self, seat: Seat) -> bool {
        self.client.as_ref().is_some_and(|client| client.state.is_here(seat))
    }
}
