//! The time that a test's windows see. It stands still until the test lets it pass, so games,
//! replays and animations do the same on a slow machine as on a fast one.

use std::cell::Cell;
use std::time::Duration;

use arcade::platform::Instant;

thread_local! {
    /// None while the windows see the real time.
    static STOPPED_AT: Cell<Option<Instant>> = Cell::new(Some(Instant::now()));
}

pub fn now() -> Instant {
    STOPPED_AT.get().unwrap_or_else(Instant::now)
}

pub fn pass(time: Duration) {
    match STOPPED_AT.get() {
        Some(now) => STOPPED_AT.set(Some(now + time)),
        None => std::thread::sleep(time),
    }
}

/// Lets a moment pass, also for servers and threads, which keep the real time.
pub fn sleep() {
    const MOMENT: Duration = Duration::from_millis(10);
    std::thread::sleep(MOMENT);
    STOPPED_AT.set(STOPPED_AT.get().map(|now| now + MOMENT));
}

/// For Pong in a room, whose server pauses the match for a window that falls behind.
/// No window may be open.
pub fn run() {
    STOPPED_AT.set(None);
}

/// Undoes [`run`]. No window may be open.
pub fn stop() {
    STOPPED_AT.set(Some(now()));
}
