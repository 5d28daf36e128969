//! The binary messages of Pong, which the server passes on unread: a leg's id, and a batch of
//! ggrs's messages.
//!
//! ggrs trusts its peer. Some messages make it panic, or take all memory. Their fields are
//! private, so each is read here a second time, into a type of the same layout, and judged.

use ggrs::{Frame, Message};
use serde::{Deserialize, Serialize};

const BATCH: usize = 16;
/// An honest peer is at most a prediction window ahead. ggrs has room for 128 inputs in all.
const FURTHEST_AHEAD: i64 = 64;
/// An input takes two bytes for its length, and three for itself.
const INPUT_BYTES: u64 = 5;
const LONGEST_ROUND_TRIP_MILLIS: u128 = 60_000;

#[derive(Serialize, Deserialize)]
struct Envelope {
    magic: u16,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        /// For each player: whether it has disconnected, and its last frame.
        statuses: Vec<(bool, Frame)>,
        asks_to_disconnect: bool,
        start: Frame,
        acknowledged: Frame,
        runs: Vec<u8>,
    },
    InputAck(Frame),
    QualityReport {
        advantage: i16,
        ping: u128,
    },
    QualityReply {
        pong: u128,
    },
    ChecksumReport {
        checksum: u128,
        frame: Frame,
    },
    KeepAlive,
}

pub fn write(leg: u32, messages: &[Message]) -> impl Iterator<Item = Vec<u8>> {
    messages.chunks(BATCH).filter_map(move |batch| postcard::to_allocvec(&(leg, batch)).ok())
}

/// The messages of a packet, for a session that is at `frame`. A packet of another leg has none,
/// and neither has one with anything in it that an honest peer would not send.
pub fn read(packet: &[u8], leg: u32, frame: Frame) -> Vec<Message> {
    let is_sound = postcard::from_bytes(packet).is_ok_and(|(id, batch): (u32, Vec<Envelope>)| {
        id == leg && batch.len() <= BATCH && batch.iter().all(|it| it.body.is_sound(frame))
    });
    let messages = is_sound.then(|| postcard::from_bytes::<(u32, Vec<Message>)>(packet).ok());
    messages.flatten().map(|(_, messages)| messages).unwrap_or_default()
}

impl Body {
    fn is_sound(&self, current: Frame) -> bool {
        let possible = 0..=i64::from(current) + FURTHEST_AHEAD;
        match self {
            Self::Input { statuses, asks_to_disconnect, start, runs, .. } => {
                let inputs = unpacked_length(runs).map(|bytes| bytes / INPUT_BYTES);
                let end = inputs.and_then(|inputs| i64::from(*start).checked_add_unsigned(inputs));
                !asks_to_disconnect
                    && statuses.iter().all(|(is_gone, _)| !is_gone)
                    && possible.contains(&i64::from(*start))
                    && end.is_some_and(|end| possible.contains(&end))
            }
            Self::QualityReply { pong } => {
                let now = web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
                now.abs_diff(*pong) <= LONGEST_ROUND_TRIP_MILLIS
            }
            Self::ChecksumReport { frame, .. } => possible.contains(&i64::from(*frame)),
            Self::SyncRequest(_)
            | Self::SyncReply(_)
            | Self::InputAck(_)
            | Self::QualityReport { .. }
            | Self::KeepAlive => true,
        }
    }
}

/// How many bytes ggrs's run-length code stands for; none if it is malformed.
///
/// ```text
/// until the code ends, read a number of seven bits a byte:
///     odd:   a quarter of it is the length of a run of equal bytes
///     even:  half of it is the number of plain bytes that follow
/// ```
fn unpacked_length(mut code: &[u8]) -> Option<u64> {
    const LONGEST_NUMBER: usize = 3;
    let mut length = 0;
    while !code.is_empty() {
        let last = code.iter().take(LONGEST_NUMBER).position(|byte| byte & 0x80 == 0)?;
        let (digits, rest) = code.split_at(last + 1);
        let number = digits.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7f));
        if number % 2 == 1 {
            length += number / 4;
            code = rest;
        } else {
            length += number / 2;
            code = rest.get((number / 2) as usize..)?;
        }
    }
    Some(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(body: Body) -> bool {
        let packet = postcard::to_allocvec(&(7_u32, vec![Envelope { magic: 1, body }])).unwrap();
        assert_eq!(read(&packet, 8, 100), []);
        read(&packet, 7, 100).len() == 1
    }

    fn input(start: Frame, runs: &[u8], is_gone: bool) -> Body {
        let (statuses, runs) = (vec![(false, 0), (is_gone, 0)], runs.to_vec());
        Body::Input { statuses, asks_to_disconnect: false, start, acknowledged: 0, runs }
    }

    #[test]
    fn only_what_an_honest_peer_sends_reaches_ggrs() {
        assert!(passes(input(100, &[2, 3, 17], false)));
        assert!(passes(Body::ChecksumReport { checksum: 1, frame: 90 }));
        assert!(!passes(input(100, &[2, 3, 17], true)), "a disconnection");
        assert!(!passes(input(500, &[2, 3, 17], false)), "too far ahead");
        assert!(!passes(input(100, &[0xff, 0x7f], false)), "too many inputs");
        assert!(!passes(input(100, &[0xff; 9], false)), "an endless run");
        assert!(!passes(input(100, &[20, 3], false)), "cut short");
        assert!(!passes(Body::ChecksumReport { checksum: 1, frame: Frame::MIN }));
        assert!(!passes(Body::QualityReply { pong: 0 }));
    }
}
