//! All the rooms, and who is connected to each. Nothing here waits for a client.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot, watch};

use super::limits::{self, Capacity, Permit, Quota};
use super::room::Room;
use crate::net::{Code, Hello, Refusal, Reply, Request, RoomGame, Seat};

#[derive(Clone, Copy, PartialEq)]
struct MemberId(u64);

/// The hub's end of a connection.
struct Member {
    id: MemberId,
    seat: Option<Seat>,
    packets: mpsc::Sender<Bytes>,
    farewell: oneshot::Sender<Refusal>,
}

impl Member {
    fn dismiss(self, reason: Refusal) {
        let _ = self.farewell.send(reason);
    }
}

/// The connection's end.
pub struct Membership {
    code: Code,
    id: MemberId,
    pub seat: Option<Seat>,
    /// The latest state, as a message. A slow reader skips the ones between.
    pub state: watch::Receiver<Utf8Bytes>,
    pub packets: mpsc::Receiver<Bytes>,
    pub farewell: oneshot::Receiver<Refusal>,
}

struct OpenRoom {
    room: Room,
    /// What the log calls it. Its code would let a reader of the log in.
    number: u64,
    members: Vec<Member>,
    state: watch::Sender<Utf8Bytes>,
    /// When someone last came, left or did something.
    last_used: Instant,
    _permit: Permit,
}

impl OpenRoom {
    fn watchers(&self) -> usize {
        self.members.iter().filter(|member| member.seat.is_none()).count()
    }

    fn publish(&mut self, now: Instant) {
        let state = Reply::State(Box::new(self.room.state(self.watchers(), now)));
        self.state.send_replace(serde_json::to_string(&state).unwrap_or_default().into());
    }

    fn close(self, reason: Refusal) {
        tracing::info!(room = self.number, "closed: {reason}");
        for member in self.members {
            member.dismiss(reason);
        }
    }
}

pub struct Hub {
    rooms: HashMap<Code, OpenRoom>,
    capacity: Capacity,
    room_quota: Quota,
    rooms_made: u64,
    members_admitted: u64,
}

impl Hub {
    pub fn new(per_address: usize, capacity: Capacity) -> Self {
        let room_quota = Quota::new(per_address);
        Self { rooms: HashMap::new(), capacity, room_quota, rooms_made: 0, members_admitted: 0 }
    }

    pub fn has(&self, code: &Code) -> bool {
        self.rooms.contains_key(code)
    }

    pub fn admit(
        &mut self,
        code: Code,
        hello: Hello,
        address: IpAddr,
        now: Instant,
    ) -> Result<Membership, Refusal> {
        if !self.has(&code) {
            self.create(code.clone(), &hello, address, now)?;
        }
        let watchers: usize = self.rooms.values().map(OpenRoom::watchers).sum();
        let open = self.rooms.get_mut(&code).filter(|open| open.room.game == hello.game);
        let open = open.ok_or(Refusal::UnknownRoom)?;
        let seat = open.room.seat_for(&hello.secrets);
        match (seat, hello.secrets.into_iter().next()) {
            (Some(seat), Some(secret)) => {
                for earlier in open.members.extract_if(.., |member| member.seat == Some(seat)) {
                    earlier.dismiss(Refusal::Replaced);
                }
                open.room.sit(seat, secret, hello.name, now);
            }
            (None, Some(_)) if hello.game == RoomGame::Pong => return Err(Refusal::RoomFull),
            _ if open.watchers() >= limits::MOST_WATCHERS || watchers >= self.capacity.watchers => {
                return Err(Refusal::RoomFull);
            }
            _ => {}
        }
        self.members_admitted += 1;
        let id = MemberId(self.members_admitted);
        let (packet_sender, packets) = mpsc::channel(limits::MOST_WAITING_PACKETS);
        let (farewell_sender, farewell) = oneshot::channel();
        open.members.push(Member { id, seat, packets: packet_sender, farewell: farewell_sender });
        tracing::info!(room = open.number, ?seat, %address, "entered");
        let state = open.state.subscribe();
        open.last_used = now;
        open.publish(now);
        Ok(Membership { code, id, seat, state, packets, farewell })
    }

    fn create(
        &mut self,
        code: Code,
        hello: &Hello,
        address: IpAddr,
        now: Instant,
    ) -> Result<(), Refusal> {
        let terms = hello.create.ok_or(Refusal::UnknownRoom)?;
        if self.rooms.len() >= self.capacity.rooms {
            return Err(Refusal::ServerFull);
        }
        let permit = self.room_quota.take(address).ok_or(Refusal::Crowded)?;
        self.rooms_made += 1;
        tracing::info!(room = self.rooms_made, game = %hello.game, "opened");
        let open = OpenRoom {
            room: Room::new(hello.game, terms),
            number: self.rooms_made,
            members: Vec::new(),
            state: watch::Sender::default(),
            last_used: now,
            _permit: permit,
        };
        self.rooms.insert(code, open);
        Ok(())
    }

    /// The room and the seat of a member who still has one.
    fn seat_of(&mut self, membership: &Membership) -> Option<(&mut OpenRoom, Seat)> {
        let open = self.rooms.get_mut(&membership.code)?;
        let seat = open.members.iter().find(|member| member.id == membership.id)?.seat?;
        Some((open, seat))
    }

    pub fn handle(&mut self, membership: &Membership, request: &Request, now: Instant) {
        if let Some((open, seat)) = self.seat_of(membership)
            && open.room.handle(seat, request, now)
        {
            open.last_used = now;
            open.publish(now);
        }
    }

    /// Passes a packet of Pong to the other player.
    pub fn relay(&mut self, membership: &Membership, packet: Bytes) {
        if let Some((open, seat)) = self.seat_of(membership)
            && open.room.game == RoomGame::Pong
            && let Some(other) = open.members.iter().find(|it| it.seat == Some(seat.other()))
        {
            let _ = other.packets.try_send(packet);
        }
    }

    pub fn remove(&mut self, membership: &Membership, now: Instant) {
        let Some(open) = self.rooms.get_mut(&membership.code) else { return };
        let gone = open.members.extract_if(.., |member| member.id == membership.id).next();
        let Some(Member { seat, .. }) = gone else { return };
        if let Some(seat) = seat {
            open.room.leave(seat, now);
        }
        tracing::info!(room = open.number, ?seat, "left");
        open.last_used = now;
        open.publish(now);
    }

    pub fn tick(&mut self, now: Instant) {
        for open in self.rooms.values_mut() {
            if open.room.tick(now) {
                open.publish(now);
            }
        }
        let is_idle = |_: &Code, open: &mut OpenRoom| {
            let is_empty = open.members.is_empty();
            now - open.last_used > if is_empty { limits::EMPTY_TIME } else { limits::IDLE_TIME }
        };
        for (_, open) in self.rooms.extract_if(is_idle) {
            open.close(Refusal::Idle);
        }
    }

    pub fn close_all(&mut self) {
        for (_, open) in self.rooms.drain() {
            open.close(Refusal::Stopped);
        }
    }
}
