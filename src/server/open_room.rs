//! A room with its members. It shows them a change only once the database has that. Its lock is
//! held until then, so only its own members wait.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore, mpsc, oneshot, watch};

use super::clock::Moment;
use super::database::{Database, Failed, Row};
use super::digest::Digest;
use super::limits;
use super::room::Room;
use crate::net::{Hello, Refusal, Reply, Request, RoomGame, RoomState, Seat};

/// It is empty until the room has been read or made. Its lock is held while a change is committed,
/// so only the room's own members wait for that.
pub type SharedRoom = Mutex<Option<OpenRoom>>;

#[derive(Clone, Copy, PartialEq)]
struct MemberId(u64);

/// The room's end of a connection.
struct Member {
    id: MemberId,
    seat: Option<Seat>,
    packets: mpsc::Sender<Bytes>,
    farewell: oneshot::Sender<Refusal>,
    _watcher_space: Option<OwnedSemaphorePermit>,
}

/// The connection's end.
pub struct Membership {
    room: Arc<SharedRoom>,
    id: MemberId,
    pub seat: Option<Seat>,
    /// Which of the hello's secrets the seat answers to.
    pub secret: Option<usize>,
    /// The latest state, as a message. A slow reader skips the ones between.
    pub state: watch::Receiver<Utf8Bytes>,
    pub packets: mpsc::Receiver<Bytes>,
    pub farewell: oneshot::Receiver<Refusal>,
}

pub struct OpenRoom {
    /// What the log calls it. Its code would let a reader of the log in.
    pub number: u64,
    /// Its place among the rooms that the server can hold open.
    pub space: Option<OwnedSemaphorePermit>,
    room: Room,
    code: Digest,
    network: IpAddr,
    database: Arc<Database>,
    members: Vec<Member>,
    members_admitted: u64,
    state: watch::Sender<Utf8Bytes>,
}

impl Membership {
    /// After a failure the room is as it was.
    pub async fn handle(&self, request: &Request, now: Moment) -> Result<(), Failed> {
        let mut slot = self.room.lock().await;
        let Some((open, seat)) = self.seated_in(&mut slot) else { return Ok(()) };
        let mut changed = open.room.clone();
        if !changed.handle(seat, request, now) {
            open.room = changed;
            return Ok(());
        }
        let result = open.commit(changed).await;
        open.publish(now);
        result
    }

    /// Passes a packet of Pong to the other player.
    pub async fn relay(&self, packet: Bytes) {
        if let Some((open, seat)) = self.seated_in(&mut *self.room.lock().await)
            && open.game() == RoomGame::Pong
            && let Some(other) = open.members.iter().find(|it| it.seat == Some(seat.other()))
        {
            let _ = other.packets.try_send(packet);
        }
    }

    pub async fn leave(&self, now: Moment) {
        let Some(open) = &mut *self.room.lock().await else { return };
        let gone = open.members.extract_if(.., |member| member.id == self.id).next();
        let Some(Member { seat, .. }) = gone else { return };
        if let Some(seat) = seat {
            open.change_without_waiting(|room| room.leave(seat, now));
        }
        tracing::info!(room = open.number, ?seat, "left");
        open.publish(now);
    }

    /// The room, and the seat that this member still has in it.
    fn seated_in<'a>(&self, slot: &'a mut Option<OpenRoom>) -> Option<(&'a mut OpenRoom, Seat)> {
        let open = slot.as_mut()?;
        let seat = open.members.iter().find(|member| member.id == self.id)?.seat?;
        Some((open, seat))
    }
}

impl OpenRoom {
    pub fn new(
        room: Room,
        code: Digest,
        network: IpAddr,
        number: u64,
        database: Arc<Database>,
    ) -> Self {
        Self {
            number,
            space: None,
            room,
            code,
            network,
            database,
            members: Vec::new(),
            members_admitted: 0,
            state: watch::Sender::default(),
        }
    }

    pub fn game(&self) -> RoomGame {
        self.room.game
    }

    pub fn state(&self, now: Moment) -> RoomState {
        self.room.state(self.watchers(), now)
    }

    /// `shared` is where this room is.
    pub async fn admit(
        &mut self,
        shared: Arc<SharedRoom>,
        hello: Hello,
        watcher_space: &Arc<Semaphore>,
        now: Moment,
    ) -> Result<Membership, Refusal> {
        let secrets: Vec<Digest> =
            hello.secrets.iter().map(|secret| Digest::of(&secret.0)).collect();
        let (seat, secret) = self.room.seat_for(&secrets).unzip();
        let mut space = None;
        match seat.zip(secret) {
            Some((seat, index)) => {
                let is_new = self.room.is_free(seat) && hello.name.is_some();
                let sit = |room: &mut Room| room.sit(seat, secrets[index].clone(), hello.name, now);
                if is_new {
                    let mut changed = self.room.clone();
                    sit(&mut changed);
                    self.commit(changed).await?;
                } else {
                    self.change_without_waiting(sit);
                }
                for earlier in self.members.extract_if(.., |member| member.seat == Some(seat)) {
                    let _ = earlier.farewell.send(Refusal::Replaced);
                }
            }
            None if self.game() == RoomGame::Pong || self.watchers() >= limits::MOST_WATCHERS => {
                return Err(Refusal::RoomFull);
            }
            None => {
                space = Some(watcher_space.clone().try_acquire_owned().or(Err(Refusal::RoomFull))?)
            }
        }
        self.members_admitted += 1;
        let id = MemberId(self.members_admitted);
        let (packet_sender, packets) = mpsc::channel(limits::MOST_WAITING_PACKETS);
        let (farewell_sender, farewell) = oneshot::channel();
        self.members.push(Member {
            id,
            seat,
            packets: packet_sender,
            farewell: farewell_sender,
            _watcher_space: space,
        });
        let state = self.state.subscribe();
        self.publish(now);
        Ok(Membership { room: shared, id, seat, secret, state, packets, farewell })
    }

    pub fn tick(&mut self, now: Moment) {
        if now > self.room.expires() {
            self.dismiss_all(Refusal::Expired, now);
        } else if self.room.tick(now) {
            self.database.write_without_waiting(self.row(&self.room));
            self.publish(now);
        }
    }

    pub fn dismiss_all(&mut self, reason: Refusal, now: Moment) {
        for member in std::mem::take(&mut self.members) {
            if let Some(seat) = member.seat {
                self.change_without_waiting(|room| room.leave(seat, now));
            }
            let _ = member.farewell.send(reason);
        }
    }

    pub async fn store(&self) -> Result<(), Failed> {
        self.database.write(self.row(&self.room)).await
    }

    /// Takes `changed` for the room once the database has it. Pong never waits for the disk.
    async fn commit(&mut self, changed: Room) -> Result<(), Failed> {
        let row = self.row(&changed);
        match self.game() {
            _ if row.room == self.room.to_stored() => {}
            RoomGame::Pong => self.database.write_without_waiting(row),
            RoomGame::Checkers => self.database.write(row).await?,
        }
        self.room = changed;
        Ok(())
    }

    /// For comings and goings, which happen whatever the disk says.
    fn change_without_waiting(&mut self, change: impl FnOnce(&mut Room)) {
        let before = self.room.to_stored();
        change(&mut self.room);
        let row = self.row(&self.room);
        if row.room != before {
            self.database.write_without_waiting(row);
        }
    }

    fn row(&self, room: &Room) -> Row {
        Row {
            code: self.code.clone(),
            network: self.network,
            expires: room.expires(),
            room: room.to_stored(),
        }
    }

    fn watchers(&self) -> usize {
        self.members.iter().filter(|member| member.seat.is_none()).count()
    }

    fn publish(&mut self, now: Moment) {
        let state = Reply::State(Box::new(self.state(now)));
        self.state.send_replace(serde_json::to_string(&state).unwrap_or_default().into());
    }
}
