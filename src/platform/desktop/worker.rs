//! Runs a service on a thread, which sleeps while there is nothing to do.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use crate::language::in_this_language;
use crate::platform::{JobFailed, Service, Waker};

/// Dropping it ends the thread.
pub struct Worker<S: Service> {
    requests: Sender<S::Request>,
    replies: Receiver<S::Reply>,
}

impl<S: Service> Worker<S> {
    pub fn start(wake: &Waker) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let wake = wake.clone();
        let run = move || {
            let _ = panic::catch_unwind(AssertUnwindSafe(|| serve::<S>(&inbox, outbox, &wake)));
            wake();
        };
        // If the thread cannot start, or panics, `poll` finds that nobody can reply any more.
        let _ = std::thread::Builder::new().name("worker".into()).spawn(in_this_language(run));
        Self { requests, replies }
    }

    pub fn send(&self, request: S::Request) {
        let _ = self.requests.send(request);
    }

    /// The oldest reply that has not been taken. After a failure there are no more.
    pub fn poll(&self) -> Result<Option<S::Reply>, JobFailed> {
        match self.replies.try_recv() {
            Ok(reply) => Ok(Some(reply)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(JobFailed),
        }
    }
}

fn serve<S: Service>(inbox: &Receiver<S::Request>, outbox: Sender<S::Reply>, wake: &Waker) {
    let mut service = S::default();
    loop {
        let next =
            if service.is_busy() { inbox.try_recv() } else { inbox.recv().map_err(Into::into) };
        match next {
            Ok(request) => service.accept(request),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                for reply in service.work() {
                    let _ = outbox.send(reply);
                    wake();
                }
            }
        }
    }
}
