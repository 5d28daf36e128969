//! A job that writes stored files. In a browser it is done only when the storage has confirmed that.

use crate::platform::{FileError, Job, JobFailed, Waker, files};

pub struct Writing<T, E> {
    job: Job<Result<T, E>>,
    unconfirmed: Option<Result<T, E>>,
    wake: Waker,
}

impl<T: Send + 'static, E: From<JobFailed> + From<FileError> + Send + 'static> Writing<T, E> {
    pub fn start(wake: &Waker, write: impl FnOnce() -> Result<T, E> + Send + 'static) -> Self {
        Self { job: Job::once(wake, write), unconfirmed: None, wake: wake.clone() }
    }

    pub fn poll(&mut self) -> Option<Result<T, E>> {
        let result = match self.unconfirmed.take() {
            Some(result) => result,
            None => self.job.poll()?.unwrap_or_else(|failure| Err(failure.into())),
        };
        let Some(confirmation) = files::confirmation() else {
            self.unconfirmed = Some(result);
            (self.wake)();
            return None;
        };
        Some(confirmation.map_err(E::from).and(result))
    }

    /// Blocks until the job is done. A page cannot wait for the confirmation.
    pub fn wait(&mut self) -> Result<T, E> {
        self.unconfirmed.take().unwrap_or_else(|| self.job.wait()?)
    }
}
