//! The rooms that the player sits in, each with the secret that gives the seat back.
//!
//! - `seats`: each seat's `secret`, `link` and `player`, and how its room last stood: the `opponent`, the
//!   `standing`, when a move is `due` and the room `expires` in seconds since 1970, and the `board`
//!   with the `pdn` of an unfinished game.
//! - `visits`: newest first, the link of each of the last twenty visits under its secret.
//! - `mutes_phrases`, `notifies`: `true` or `false`.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::games::checkers::Rules;
use crate::language::tr;
use crate::scores::PlayerId;
use crate::store::json::Object;
use crate::store::{Folder, JsonFile};

const REMEMBERED_VISITS: usize = 20;

/// A secret that has been sent to a server, and may have got a seat there.
#[derive(Clone)]
pub struct Visit {
    pub secret: String,
    pub link: String,
}

/// How a game stood for the player, when its room was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Unanswered,
    /// A live game cannot go on without the player.
    FriendWaits,
    Paused,
    Playing,
    YourMove,
    TheirMove,
    OfferWaits,
    RematchWaits,
    RematchAsked,
    Won,
    Lost,
    Drawn,
}

impl Standing {
    pub fn wants_player(self) -> bool {
        matches!(self, Self::FriendWaits | Self::YourMove | Self::OfferWaits | Self::RematchWaits)
    }

    /// Whether the game is over, and nobody has asked for another.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Drawn)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RememberedSeat {
    pub secret: String,
    pub link: String,
    #[serde(default, skip_serializing_if = "PlayerId::is_first")]
    pub player: PlayerId,
    /// Whether it is the room's first seat.
    pub is_first: bool,
    pub is_slow: bool,
    /// What this computer listens on, if it hosts the room.
    pub hosted_at: Option<SocketAddr>,
    pub opponent: Option<String>,
    pub standing: Standing,
    /// In seconds since 1970: when a running clock runs out, and when the room is deleted.
    pub due: Option<i64>,
    pub expires: i64,
    /// The last round whose result has been entered.
    pub counted: Option<u64>,
    pub board: Option<RememberedBoard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RememberedBoard {
    pub rules: Rules,
    pub fen: String,
    /// Whether the player moves second.
    pub is_flipped: bool,
    /// The game, until it is over and in My games.
    pub pdn: Option<String>,
}

pub struct RememberedRooms {
    /// The newest is first.
    pub visits: Vec<Visit>,
    /// None is dropped to make room for another.
    pub seats: Vec<RememberedSeat>,
    pub mutes_phrases: bool,
    /// Whether a browser tells of a move by a notification.
    pub notifies: bool,
}

impl RememberedRooms {
    pub fn add_visit(&mut self, visit: Visit) {
        self.visits.retain(|earlier| earlier.secret != visit.secret);
        self.visits.insert(0, visit);
        self.visits.truncate(REMEMBERED_VISITS);
    }

    pub fn seat(&self, secret: &str) -> Option<&RememberedSeat> {
        self.seats.iter().find(|seat| seat.secret == secret)
    }

    pub fn put_seat(&mut self, seat: RememberedSeat) {
        match self.seats.iter_mut().find(|known| known.secret == seat.secret) {
            Some(known) => *known = seat,
            None => self.seats.insert(0, seat),
        }
    }

    pub fn remove_seat(&mut self, secret: &str) {
        self.seats.retain(|seat| seat.secret != secret);
    }

    /// Each link with a secret that `player` may send: those of the seats, and then those of the visits.
    pub fn secrets(&self, player: PlayerId) -> impl Iterator<Item = (&str, &str)> {
        let seats = self.seats.iter().map(|seat| (&*seat.link, &*seat.secret));
        let all = seats.chain(self.visits.iter().map(|visit| (&*visit.link, &*visit.secret)));
        all.filter(move |(_, secret)| self.seat(secret).is_none_or(|seat| seat.player == player))
    }

    /// No seat is dropped with its player.
    pub fn hand_over(&mut self, from: PlayerId, to: PlayerId) {
        for seat in self.seats.iter_mut().filter(|seat| seat.player == from) {
            seat.player = to;
        }
    }
}

impl JsonFile for RememberedRooms {
    const NAME: &str = "rooms.json";
    const FOLDER: Folder = Folder::Data;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let visits = file.map("visits").into_iter().take(REMEMBERED_VISITS);
        let visits = visits.filter_map(|it| Some(Visit { link: it.text()?, secret: it.name }));
        let seats = file.list("seats").into_iter();
        Self {
            visits: visits.collect(),
            seats: seats
                .filter_map(|it| it.parse(tr!("a seat, with its secret and its link")))
                .collect(),
            mutes_phrases: file.flag("mutes_phrases"),
            notifies: file.flag("notifies"),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let visits = self.visits.iter().map(|it| (it.secret.clone(), it.link.clone().into()));
        Some(json!({
            "visits": visits.collect::<Map<String, Value>>(),
            "seats": self.seats,
            "mutes_phrases": self.mutes_phrases,
            "notifies": self.notifies,
        }))
    }

    /// It is in no backup.
    fn merge(&mut self, imported: Self) {
        self.take_if_blank(imported);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Stored;

    fn sample(name: &str) -> RememberedRooms {
        let path = format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
        let loaded = crate::store::stored::read::<RememberedRooms>(path.as_ref()).unwrap();
        assert_eq!(loaded.damage, None);
        loaded.value
    }

    #[test]
    fn version_1_opens_whole() {
        let first = ("https://example.org/#pong/vtfa4jcxzdjj2pkz", "7k2m9q4x1b8c5d3f6g0h2j4n6p");
        assert_eq!(sample("rooms-v1.json").secrets(PlayerId::FIRST).next(), Some(first));
        let seats = sample("rooms-v1-seats.json").seats;
        assert_eq!(
            (seats[0].standing, seats[0].opponent.as_deref()),
            (Standing::YourMove, Some("Bo"))
        );
    }

    #[test]
    fn the_oldest_visits_go_and_no_seat_does() {
        let mut rooms = sample("rooms-v1-seats.json");
        let seat = rooms.seats[0].clone();
        // The file is read again after each visit, and the newest secret sorts last.
        for number in 10..10 + REMEMBERED_VISITS + 5 {
            rooms.add_visit(Visit { secret: number.to_string(), link: seat.link.clone() });
            rooms.put_seat(RememberedSeat { secret: number.to_string(), ..seat.clone() });
            rooms = RememberedRooms::decode(&rooms.to_json().unwrap().to_string()).unwrap().value;
        }
        let secrets = rooms.visits.iter().map(|visit| visit.secret.parse::<usize>().unwrap());
        assert!(secrets.eq((15..15 + REMEMBERED_VISITS).rev()));
        assert_eq!((rooms.seats.len(), rooms.seats.last()), (REMEMBERED_VISITS + 6, Some(&seat)));
    }
}
