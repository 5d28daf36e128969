//! `rooms.sqlite`, on a thread of its own so that no connection waits for another's write.
//!
//! It has its version in `PRAGMA user_version`. Its table `rooms` has a row for each: the hash of
//! its `code`, the `network` that made it, when it `expires`, and the `room` as JSON. `clock` has
//! the milliseconds that its servers have run, by which all its times go.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

use super::clock::{Moment, ServerClock};
use super::digest::Digest;

pub const FILE: &str = "rooms.sqlite";
const VERSION: u32 = 1;
const SCHEMA: &str = "
    BEGIN;
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        network TEXT NOT NULL,
        expires INTEGER NOT NULL,
        room TEXT NOT NULL
    ) STRICT;
    CREATE INDEX rooms_by_network ON rooms (network);
    CREATE INDEX rooms_by_expiry ON rooms (expires);
    CREATE TABLE clock (milliseconds INTEGER NOT NULL) STRICT;
    INSERT INTO clock VALUES (0);
    PRAGMA user_version = 1;
    COMMIT;";
/// The clock is written at least this often, and old rooms are deleted then.
const SWEEP_EVERY: Duration = Duration::from_mins(1);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another server keeps its rooms in {}; give this one another folder with --data", .0.display())]
    InUse(PathBuf),
    #[error("{FILE} is from a newer Arcade: it has version {0}, and this one reads {VERSION}")]
    Newer(u32),
    #[error("{FILE} cannot be used: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("the folder for the rooms cannot be used: {0}")]
    Folder(#[from] io::Error),
}

/// The database could not be read or written. The log has the cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Failed;

pub struct Row {
    pub code: Digest,
    /// Whose share the room counts against. A room keeps the one that it was made with.
    pub network: IpAddr,
    pub expires: Moment,
    pub room: String,
}

/// Nothing is sent through it if the job fails.
type Answer<T> = oneshot::Sender<T>;

enum Job {
    Write(Row, Answer<()>),
    Read(Digest, Answer<Option<String>>),
    Count(IpAddr, Answer<u32>),
}

/// Dropping it waits for all that was to be written.
pub struct Database {
    pub clock: Arc<ServerClock>,
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    /// Other programs may read the database, as a backup does, but no other server may use it.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join(FILE).with_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse(folder.into()),
            TryLockError::Error(error) => error.into(),
        })?;
        let connection = Connection::open(folder.join(FILE))?;
        match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => connection.execute_batch(SCHEMA)?,
            VERSION => {}
            newer => return Err(OpenError::Newer(newer)),
        }
        // A commit has reached the disk when it returns.
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        let stopped_at =
            connection.query_one("SELECT milliseconds FROM clock", [], |row| row.get(0))?;
        let clock = Arc::new(ServerClock::running_from(Moment(stopped_at)));
        let (jobs, queue) = mpsc::channel();
        let keeper = Keeper { connection, clock: clock.clone() };
        let thread = std::thread::Builder::new()
            .name("database".into())
            .spawn(move || keeper.run(&queue))?;
        Ok(Self { clock, jobs: Some(jobs), thread: Some(thread), _lock: lock })
    }

    /// Ready when the row has been committed.
    pub async fn write(&self, row: Row) -> Result<(), Failed> {
        self.ask(|answer| Job::Write(row, answer)).await.or(Err(Failed))
    }

    pub fn write_without_waiting(&self, row: Row) {
        drop(self.ask(|answer| Job::Write(row, answer)));
    }

    pub async fn read(&self, code: &Digest) -> Result<Option<String>, Failed> {
        self.ask(|answer| Job::Read(code.clone(), answer)).await.or(Err(Failed))
    }

    pub async fn count_rooms_of(&self, network: IpAddr) -> Result<u32, Failed> {
        self.ask(|answer| Job::Count(network, answer)).await.or(Err(Failed))
    }

    fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> oneshot::Receiver<T> {
        let (answer, answered) = oneshot::channel();
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job(answer));
        }
        answered
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Keeper {
    connection: Connection,
    clock: Arc<ServerClock>,
}

impl Keeper {
    /// ```text
    /// take all the jobs that wait
    /// commit their rows together, so that one wait for the disk serves them all
    /// then answer the questions, which so see every earlier write
    /// ```
    fn run(mut self, queue: &Receiver<Job>) {
        let mut swept = Instant::now();
        loop {
            match queue.recv_timeout(SWEEP_EVERY.saturating_sub(swept.elapsed())) {
                Ok(first) => self.work([first].into_iter().chain(queue.try_iter()).collect()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if swept.elapsed() >= SWEEP_EVERY {
                logged(self.sweep());
                swept = Instant::now();
            }
        }
        logged(self.sweep());
    }

    fn work(&mut self, jobs: Vec<Job>) {
        let rows: Vec<&Row> = jobs
            .iter()
            .filter_map(|job| if let Job::Write(row, _) = job { Some(row) } else { None })
            .collect();
        let mut is_committed = false;
        if !rows.is_empty() {
            is_committed = logged(self.commit(&rows)).is_some();
            self.clock.set_running(is_committed);
        }
        for job in jobs {
            match job {
                Job::Write(_, answer) => reply(answer, is_committed.then_some(())),
                Job::Read(code, answer) => reply(answer, logged(self.read(&code))),
                Job::Count(network, answer) => reply(answer, logged(self.count(network))),
            }
        }
    }

    fn commit(&mut self, rows: &[&Row]) -> rusqlite::Result<()> {
        const WRITE: &str = "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (code) DO UPDATE SET expires = ?3, room = ?4";
        let transaction = self.connection.transaction()?;
        for Row { code, network, expires, room } in rows {
            transaction.prepare_cached(WRITE)?.execute(params![
                code.0,
                network.to_string(),
                expires.0,
                room
            ])?;
        }
        transaction
            .prepare_cached("UPDATE clock SET milliseconds = ?1")?
            .execute([self.clock.now().0])?;
        transaction.commit()
    }

    fn sweep(&mut self) -> rusqlite::Result<()> {
        self.connection.execute("DELETE FROM rooms WHERE expires < ?1", [self.clock.now().0])?;
        self.commit(&[])
    }

    fn read(&self, code: &Digest) -> rusqlite::Result<Option<String>> {
        let mut query = self.connection.prepare_cached("SELECT room FROM rooms WHERE code = ?1")?;
        query.query_one([&code.0], |row| row.get(0)).optional()
    }

    fn count(&self, network: IpAddr) -> rusqlite::Result<u32> {
        let mut query =
            self.connection.prepare_cached("SELECT count(*) FROM rooms WHERE network = ?1")?;
        query.query_one([network.to_string()], |row| row.get(0))
    }
}

fn logged<T>(result: rusqlite::Result<T>) -> Option<T> {
    result.inspect_err(|error| tracing::error!("{FILE}: {error}")).ok()
}

fn reply<T>(answer: Answer<T>, result: Option<T>) {
    if let Some(result) = result {
        let _ = answer.send(result);
    }
}
