//! The animation thread, and the lock that it shares with the window.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Field;
use crate::platform::Instant;

/// Waking costs more than stepping, so the thread lets this much more fall due before it wakes.
const BATCH: Duration = Duration::from_millis(12);

#[derive(Clone)]
pub struct SharedField {
    field: Arc<Mutex<Field>>,
    started_moving: Arc<Condvar>,
}

impl SharedField {
    pub fn new(field: Field) -> Self {
        Self { field: Arc::new(Mutex::new(field)), started_moving: Arc::default() }
    }

    /// Runs `visit` under the lock, and wakes the thread if that set something moving.
    pub fn with<T>(&self, visit: impl FnOnce(&mut Field) -> T) -> T {
        let mut field = self.lock();
        let was_still = field.next_step().is_none();
        let result = visit(&mut field);
        if was_still && field.next_step().is_some() {
            self.started_moving.notify_one();
        }
        result
    }

    /// Starts the thread, which lasts as long as the program.
    pub fn animate(&self) -> std::io::Result<()> {
        let shared = self.clone();
        std::thread::Builder::new().name("animation".into()).spawn(move || shared.run()).map(drop)
    }

    fn run(&self) -> ! {
        loop {
            let asleep =
                self.started_moving.wait_while(self.lock(), |field| field.next_step().is_none());
            let mut field = asleep.unwrap_or_else(PoisonError::into_inner);
            field.advance_to(Instant::now());
            let due = field.next_step();
            drop(field);
            if let Some(due) = due {
                std::thread::sleep((due + BATCH).saturating_duration_since(Instant::now()));
            }
        }
    }

    /// A panic elsewhere must not stop the scores in the field from being saved.
    fn lock(&self) -> MutexGuard<'_, Field> {
        self.field.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
