//! Slow work, kept off the window's thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::{IS_BROWSER, Instant};
use crate::language::{as_displayed, in_this_language, tr};

/// Asks the window for a frame.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Does a little of the work, and gives the result once there is one.
type Slice<T> = Box<dyn FnMut() -> Option<T> + Send>;

/// How much of a frame a job may take where there are no threads.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(8);

/// The work panicked. Whoever waits for it must hear of that, or would wait for ever.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!("Arcade met a fault of its own"))]
pub struct JobFailed;

/// Work that runs on a thread of its own or, in a browser, a little at each poll.
/// Dropping it cancels the slices that have not begun.
pub struct Job<T> {
    runner: Runner<T>,
    cancelled: Arc<AtomicBool>,
    wake: Waker,
}

enum Runner<T> {
    Thread(mpsc::Receiver<Result<T, JobFailed>>),
    Inline(Slice<T>),
}

impl<T: Send + 'static> Job<T> {
    /// Runs `work` in one piece.
    pub fn once(wake: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::sliced(wake, move || work.take().map(|work| work()))
    }

    /// Calls `slice` until it gives a result. Each call should take a few milliseconds.
    pub fn sliced(wake: &Waker, slice: impl FnMut() -> Option<T> + Send + 'static) -> Self {
        let cancelled = Arc::new(AtomicBool::new(false));
        let runner = if IS_BROWSER {
            wake();
            Runner::Inline(Box::new(slice))
        } else {
            Runner::Thread(spawn(Box::new(slice), cancelled.clone(), wake.clone()))
        };
        Self { runner, cancelled, wake: wake.clone() }
    }

    /// The result, if it is ready. It is given once.
    pub fn poll(&mut self) -> Option<Result<T, JobFailed>> {
        match &mut self.runner {
            Runner::Thread(receiver) => receiver.try_recv().ok(),
            Runner::Inline(slice) => {
                (self.wake)();
                let start = Instant::now();
                run(slice, || start.elapsed() < SHARE_OF_A_FRAME)
            }
        }
    }

    /// Blocks until the result is ready.
    pub fn wait(&mut self) -> Result<T, JobFailed> {
        let result = match &mut self.runner {
            Runner::Thread(receiver) => receiver.recv().ok(),
            Runner::Inline(slice) => run(slice, || true),
        };
        result.unwrap_or(Err(JobFailed))
    }

    /// Takes the result of the job in `slot` if it is ready, and leaves the slot empty.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, JobFailed>> {
        let result = slot.as_mut()?.poll()?;
        *slot = None;
        Some(result)
    }
}

impl<T: Send + 'static, E: From<JobFailed> + Send + 'static> Job<Result<T, E>> {
    /// As [`Job::finish`], for work that has errors of its own.
    pub fn try_finish(slot: &mut Option<Self>) -> Option<Result<T, E>> {
        Some(Self::finish(slot)?.unwrap_or_else(|failure| Err(failure.into())))
    }
}

fn spawn<T: Send + 'static>(
    mut slice: Slice<T>,
    cancelled: Arc<AtomicBool>,
    wake: Waker,
) -> mpsc::Receiver<Result<T, JobFailed>> {
    let (sender, receiver) = mpsc::channel();
    let failures = sender.clone();
    let work = move || {
        if let Some(result) = run(&mut slice, || !cancelled.load(Ordering::Relaxed))
            && sender.send(result).is_ok()
        {
            wake();
        }
    };
    if std::thread::Builder::new().name("job".into()).spawn(in_this_language(work)).is_err() {
        let _ = failures.send(Err(JobFailed));
    }
    receiver
}

/// Runs slices until one gives a result, or `go_on` says no.
fn run<T>(slice: &mut Slice<T>, go_on: impl Fn() -> bool) -> Option<Result<T, JobFailed>> {
    while go_on() {
        match panic::catch_unwind(AssertUnwindSafe(&mut *slice)) {
            Ok(None) => {}
            Ok(Some(result)) => return Some(Ok(result)),
            Err(_) => return Some(Err(JobFailed)),
        }
    }
    None
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

as_displayed!(JobFailed);

#[cfg(test)]
mod tests {
    use super::*;

    /// What a job gives once it has woken the window.
    fn result_of(slice: impl FnMut() -> Option<u8> + Send + 'static) -> Result<u8, JobFailed> {
        let (sender, woken) = mpsc::channel();
        let wake: Waker = Arc::new(move || sender.send(()).unwrap());
        let mut job = Job::sliced(&wake, slice);
        woken.recv().unwrap();
        job.poll().unwrap()
    }

    #[test]
    fn a_job_wakes_the_window_when_its_result_is_ready() {
        let mut counter = 0..;
        assert_eq!(result_of(move || counter.next().filter(|&n| n == 5)), Ok(5));
    }

    #[test]
    fn a_job_that_panics_wakes_the_window_with_a_failure() {
        assert_eq!(result_of(|| panic!("on purpose")), Err(JobFailed));
    }

    #[test]
    fn dropping_an_endless_job_ends_it() {
        let (sender, receiver) = mpsc::channel::<()>();
        let wake: Waker = Arc::new(|| ());
        drop(Job::<()>::sliced(&wake, move || {
            let _held_until_the_job_ends = &sender;
            None
        }));
        assert_eq!(receiver.recv(), Err(mpsc::RecvError));
    }
}
