//! The last rooms that the player has been in, each with the secret that gives the seat back.

use serde_json::{Map, Value, json};

use crate::store::JsonFile;
use crate::store::json::Object;

const REMEMBERED: usize = 20;

#[derive(Clone)]
pub struct RememberedRoom {
    pub secret: String,
    pub link: String,
}

/// The newest is first.
pub struct RememberedRooms(pub Vec<RememberedRoom>);

impl RememberedRooms {
    pub fn add(&mut self, visit: RememberedRoom) {
        self.0.retain(|earlier| earlier.secret != visit.secret);
        self.0.insert(0, visit);
        self.0.truncate(REMEMBERED);
    }
}

impl JsonFile for RememberedRooms {
    const NAME: &str = "rooms.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let entries = file.map("visits").into_iter().take(REMEMBERED);
        Self(
            entries
                .filter_map(|it| Some(RememberedRoom { link: it.text()?, secret: it.name }))
                .collect(),
        )
    }

    fn to_json(&self) -> Option<Value> {
        let visits = self.0.iter().map(|visit| (visit.secret.clone(), visit.link.clone().into()));
        Some(json!({ "visits": visits.collect::<Map<String, Value>>() }))
    }

    fn merge(&mut self, imported: Self) {
        for visit in imported.0.into_iter().rev() {
            self.add(visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole_and_the_oldest_visits_go() {
        let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/rooms-v1.json");
        let mut visits =
            crate::store::stored::read::<RememberedRooms>(sample.as_ref()).unwrap().value;
        let RememberedRoom { secret, link } = visits.0[0].clone();
        assert_eq!(secret, "7k2m9q4x1b8c5d3f6g0h2j4n6p");
        assert_eq!(link, "https://example.org/#pong/vtfa4jcxzdjj2pkz");
        // The file is read again after each visit, and the newest secret sorts last.
        for number in 10..10 + REMEMBERED + 5 {
            visits.add(RememberedRoom { secret: number.to_string(), link: link.clone() });
            let text = visits.to_json().unwrap().to_string();
            visits = <RememberedRooms as crate::store::Stored>::decode(&text).unwrap().value;
        }
        let secrets = visits.0.iter().map(|visit| visit.secret.parse::<usize>().unwrap());
        assert!(secrets.eq((15..15 + REMEMBERED).rev()));
    }
}
