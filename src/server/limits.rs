//! What one client may take, so that a slow or hostile one harms only itself.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// With somebody in them. Any number more may wait in the database.
pub const MOST_ROOMS: usize = 1000;
/// An address may have this many rooms in the database for each connection that it may have.
pub const ROOMS_A_CONNECTION: usize = 16;
pub const MOST_WATCHERS: usize = 20;

/// How long a client may take to send a request, to say hello, to take a message or to answer a ping.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// How long a connection for files may last.
pub const DOWNLOAD_TIME: Duration = Duration::from_mins(5);
/// So many packets wait for a slow reader. Later ones are dropped, and ggrs sends them again.
pub const MOST_WAITING_PACKETS: usize = 128;

/// How many can be served with the open files that the system allows, one to a connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capacity {
    pub rooms: usize,
    /// In all rooms together.
    pub watchers: usize,
}

impl Capacity {
    /// For the server's own files, for downloads, and for visitors who are told that it is full.
    const RESERVE: usize = 128;
    const WANTED: usize = MOST_ROOMS * (2 + MOST_WATCHERS) + Self::RESERVE;

    /// Raises this program's limit of open files as far as it needs, and the system lets it.
    pub fn claim() -> Self {
        const USUAL_LIMIT: u64 = 1024;
        let files = rlimit::increase_nofile_limit(Self::WANTED as u64).unwrap_or(USUAL_LIMIT);
        Self::with_files(files.min(Self::WANTED as u64) as usize)
    }

    /// Watchers get a tenth of the files at least.
    pub fn with_files(files: usize) -> Self {
        let connections = files.saturating_sub(Self::RESERVE);
        let rooms = MOST_ROOMS.min(connections * 9 / 10 / 2);
        Self { rooms, watchers: connections - 2 * rooms }
    }
}

/// A token bucket: each message costs time, which comes back as the clock runs.
pub struct Allowance {
    /// When all that has been sent will have been paid for.
    paid_up: Instant,
}

impl Allowance {
    /// 200 packets a second, or 20 texts, each of which may reach the whole room.
    pub const PACKET: Duration = Duration::from_millis(5);
    pub const TEXT: Duration = Duration::from_millis(50);
    /// What was held up on its way arrives all at once.
    const BURST: Duration = PATIENCE;

    pub fn new(now: Instant) -> Self {
        Self { paid_up: now }
    }

    /// Tells whether the client could afford it.
    pub fn spend(&mut self, cost: Duration, now: Instant) -> bool {
        self.paid_up = self.paid_up.max(now) + cost;
        self.paid_up <= now + Self::BURST
    }
}

/// Counts how many of something each address has.
#[derive(Clone)]
pub struct Quota {
    most: usize,
    counts: Arc<Mutex<HashMap<IpAddr, usize>>>,
}

/// One of them, until it is dropped.
pub struct Permit {
    quota: Quota,
    network: IpAddr,
}

impl Quota {
    pub fn new(most: usize) -> Self {
        Self { most, counts: Arc::default() }
    }

    pub fn take(&self, address: IpAddr) -> Option<Permit> {
        let network = network_of(address);
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.get(&network).copied().unwrap_or(0);
        if count >= self.most {
            return None;
        }
        counts.insert(network, count + 1);
        Some(Permit { quota: self.clone(), network })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.quota.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.network) {
            counts.insert(self.network, count - 1);
        }
    }
}

/// With IPv6, one household has all the addresses that share their first 64 bits.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
