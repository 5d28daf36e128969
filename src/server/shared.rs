//! What all connections share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::hub::Hub;
use super::limits::{Capacity, MOST_ROOMS, Quota};
use super::site::Site;

pub struct Server {
    hub: Mutex<Hub>,
    pub site: Option<Site>,
    pub sockets: Quota,
}

impl Server {
    pub fn new(site: Option<Site>, per_address: usize) -> Self {
        let capacity = Capacity::claim();
        if capacity.rooms < MOST_ROOMS {
            tracing::warn!("the limit of open files leaves space for {} rooms", capacity.rooms);
        }
        Self {
            hub: Mutex::new(Hub::new(per_address, capacity)),
            site,
            sockets: Quota::new(per_address),
        }
    }

    pub fn hub(&self) -> MutexGuard<'_, Hub> {
        self.hub.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
