//! What all connections share.

use super::clock::Moment;
use super::database::Database;
use super::hub::Hub;
use super::limits::{Capacity, MOST_ROOMS, Quota};
use super::site::Site;

pub struct Server {
    pub hub: Hub,
    pub site: Option<Site>,
    pub sockets: Quota,
}

impl Server {
    pub fn new(database: Database, site: Option<Site>, per_address: usize) -> Self {
        let capacity = Capacity::claim();
        if capacity.rooms < MOST_ROOMS {
            tracing::warn!("the limit of open files leaves space for {} rooms", capacity.rooms);
        }
        Self {
            hub: Hub::new(database, per_address, capacity),
            site,
            sockets: Quota::new(per_address),
        }
    }

    pub fn now(&self) -> Moment {
        self.hub.database.clock.now()
    }
}
