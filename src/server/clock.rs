//! The server's own time. It stands still while the server is down or cannot write, so that such
//! time is charged to nobody.

use std::ops::{Add, Sub};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// How many milliseconds a database's servers had been running, in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl Sub for Moment {
    type Output = Duration;

    /// Nothing, if the other is the later.
    fn sub(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

pub struct ServerClock(Mutex<Stopwatch>);

struct Stopwatch {
    stopped_at: Moment,
    running_since: Option<Instant>,
}

impl Stopwatch {
    fn now(&self) -> Moment {
        self.stopped_at + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl ServerClock {
    pub fn running_from(moment: Moment) -> Self {
        Self(Mutex::new(Stopwatch { stopped_at: moment, running_since: Some(Instant::now()) }))
    }

    pub fn now(&self) -> Moment {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).now()
    }

    pub fn set_running(&self, is_running: bool) {
        let mut watch = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if is_running != watch.running_since.is_some() {
            *watch =
                Stopwatch { stopped_at: watch.now(), running_since: is_running.then(Instant::now) };
        }
    }
}
