//! Slow work, kept off the window's thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use super::Instant;

/// Asks the window for a frame.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Does a little of the work, and gives the result once there is one.
type Slice<T> = Box<dyn FnMut() -> Option<T> + Send>;

/// How much of a frame a job may take where there are no threads.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(8);

/// Work that runs on a thread of its own or, without threads, a little at each poll.
/// Dropping it cancels the slices that have not begun.
pub struct Job<T> {
    runner: Runner<T>,
    cancelled: Arc<AtomicBool>,
    wake: Waker,
}

enum Runner<T> {
    Thread(mpsc::Receiver<T>),
    Inline(Arc<Mutex<Slice<T>>>),
}

impl<T: Send + 'static> Job<T> {
    /// Runs `work` in one piece.
    pub fn once(wake: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::sliced(wake, move || work.take().map(|work| work()))
    }

    /// Calls `slice` until it gives a result. Each call should take a few milliseconds.
    pub fn sliced(wake: &Waker, slice: impl FnMut() -> Option<T> + Send + 'static) -> Self {
        let slice = Arc::new(Mutex::new(Box::new(slice) as Slice<T>));
        let cancelled = Arc::new(AtomicBool::new(false));
        let (sender, receiver) = mpsc::channel();
        let thread = std::thread::Builder::new().name("job".into()).spawn({
            let (slice, cancelled, wake) = (slice.clone(), cancelled.clone(), wake.clone());
            move || {
                if let Some(result) = run(&slice, || !cancelled.load(Ordering::Relaxed))
                    && sender.send(result).is_ok()
                {
                    wake();
                }
            }
        });
        let runner = if thread.is_ok() {
            Runner::Thread(receiver)
        } else {
            wake();
            Runner::Inline(slice)
        };
        Self { runner, cancelled, wake: wake.clone() }
    }

    /// The result, if it is ready. It is given once.
    pub fn poll(&mut self) -> Option<T> {
        match &self.runner {
            Runner::Thread(receiver) => receiver.try_recv().ok(),
            Runner::Inline(slice) => {
                (self.wake)();
                let start = Instant::now();
                run(slice, || start.elapsed() < SHARE_OF_A_FRAME)
            }
        }
    }

    /// Blocks until the result is ready. There is none if the work panicked.
    pub fn wait(&mut self) -> Option<T> {
        match &self.runner {
            Runner::Thread(receiver) => receiver.recv().ok(),
            Runner::Inline(slice) => run(slice, || true),
        }
    }
}

fn run<T>(slice: &Mutex<Slice<T>>, go_on: impl Fn() -> bool) -> Option<T> {
    let mut slice = slice.lock().ok()?;
    std::iter::from_fn(|| go_on().then(&mut *slice)).flatten().next()
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_wakes_the_window_when_its_result_is_ready() {
        let (sender, woken) = mpsc::channel();
        let wake: Waker = Arc::new(move || sender.send(()).unwrap());
        let mut counter = 0..;
        let mut job = Job::sliced(&wake, move || counter.next().filter(|&n| n == 5));
        woken.recv().unwrap();
        assert_eq!(job.poll(), Some(5));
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
