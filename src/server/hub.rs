//! The rooms that somebody is in. All others are only in the database, until somebody knocks.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::Semaphore;

use super::clock::Moment;
use super::database::{Database, Failed};
use super::digest::Digest;
use super::limits::{self, Capacity};
use super::open_room::{Membership, OpenRoom, SharedRoom};
use super::room::Room;
use crate::net::{Code, Hello, Refusal, RoomState};

pub enum Admission {
    /// A visitor with no secret is only shown how things stand.
    Glance(Box<RoomState>),
    Member(Membership),
}

pub struct Hub {
    pub database: Arc<Database>,
    /// A room leaves memory with its last member.
    rooms: Mutex<HashMap<Digest, Weak<SharedRoom>>>,
    room_space: Arc<Semaphore>,
    watcher_space: Arc<Semaphore>,
    most_rooms_of_a_network: usize,
    rooms_opened: AtomicU64,
}

impl From<Failed> for Refusal {
    fn from(_: Failed) -> Self {
        Self::Storage
    }
}

impl Hub {
    pub fn new(database: Database, per_address: usize, capacity: Capacity) -> Self {
        Self {
            database: Arc::new(database),
            rooms: Mutex::default(),
            room_space: Arc::new(Semaphore::new(capacity.rooms)),
            watcher_space: Arc::new(Semaphore::new(capacity.watchers)),
            most_rooms_of_a_network: per_address.saturating_mul(limits::ROOMS_A_CONNECTION),
            rooms_opened: AtomicU64::new(0),
        }
    }

    /// It is true also if the database cannot tell.
    pub async fn may_have(&self, code: &Code) -> bool {
        self.database.read(&Digest::of(&code.to_string())).await != Ok(None)
    }

    pub async fn admit(
        &self,
        code: &Code,
        hello: Hello,
        address: IpAddr,
        now: Moment,
    ) -> Result<Admission, Refusal> {
        let code = Digest::of(&code.to_string());
        let shared = self.shared_room(&code);
        let mut slot = shared.lock().await;
        let open = match slot.take() {
            Some(open) => open,
            None => self.open(code, &hello, limits::network_of(address), now).await?,
        };
        let open = slot.insert(open);
        if open.game() != hello.game {
            return Err(Refusal::UnknownRoom);
        }
        if hello.secrets.is_empty() {
            return Ok(Admission::Glance(Box::new(open.state(now))));
        }
        if open.space.is_none() {
            open.space =
                Some(self.room_space.clone().try_acquire_owned().or(Err(Refusal::ServerFull))?);
        }
        let membership = open.admit(shared.clone(), hello, &self.watcher_space, now).await?;
        tracing::info!(room = open.number, seat = ?membership.seat, %address, "entered");
        Ok(Admission::Member(membership))
    }

    /// Brings a room back from the database, or else makes it.
    async fn open(
        &self,
        code: Digest,
        hello: &Hello,
        network: IpAddr,
        now: Moment,
    ) -> Result<OpenRoom, Refusal> {
        let number = self.rooms_opened.fetch_add(1, Ordering::Relaxed) + 1;
        let stored = self.database.read(&code).await?;
        let room = stored.map(|text| Room::restore(&text, now)).transpose().map_err(|error| {
            tracing::error!(room = number, "cannot be read: {error}");
            Refusal::Storage
        })?;
        let open = |room| OpenRoom::new(room, code, network, number, self.database.clone());
        if let Some(room) = room.filter(|room| now <= room.expires()) {
            return Ok(open(room));
        }
        let terms = hello.create.ok_or(Refusal::UnknownRoom)?;
        if self.room_space.available_permits() == 0 {
            return Err(Refusal::ServerFull);
        }
        if self.database.count_rooms_of(network).await? as usize >= self.most_rooms_of_a_network {
            return Err(Refusal::Crowded);
        }
        let open = open(Room::new(hello.game, terms, now));
        open.store().await?;
        tracing::info!(room = number, game = %hello.game, "opened");
        Ok(open)
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<Digest, Weak<SharedRoom>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn shared_room(&self, code: &Digest) -> Arc<SharedRoom> {
        let mut rooms = self.rooms();
        let shared = rooms.get(code).and_then(Weak::upgrade).unwrap_or_default();
        rooms.insert(code.clone(), Arc::downgrade(&shared));
        shared
    }

    fn open_rooms(&self) -> Vec<Arc<SharedRoom>> {
        let mut rooms = self.rooms();
        rooms.retain(|_, room| room.strong_count() > 0);
        rooms.values().filter_map(Weak::upgrade).collect()
    }

    /// A room that waits for the disk is left for the next tick.
    pub fn tick(&self, now: Moment) {
        for shared in self.open_rooms() {
            if let Ok(Some(open)) = shared.try_lock().as_deref_mut() {
                open.tick(now);
            }
        }
    }

    pub async fn close_all(&self, now: Moment) {
        for shared in self.open_rooms() {
            if let Some(open) = &mut *shared.lock().await {
                open.dismiss_all(Refusal::Stopped, now);
            }
        }
    }
}
