//! Reading with a limit, and writing so that a crash leaves the old file or the new one.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use crate::platform::{FileError, Mebibytes};

/// Another window holds the lock for one save. This many tries allow it five seconds.
const LOCK_TRIES: u32 = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
const MOST_LINKS: usize = 40;

/// The folder for what players make: scores and unfinished games.
pub fn data_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("arcade")
}

pub fn config_folder() -> PathBuf {
    dirs::config_dir().unwrap_or_default().join("arcade")
}

pub fn read(path: &Path, limit: Mebibytes) -> Result<Vec<u8>, FileError> {
    let most = limit.0 << 20;
    // Look before opening: opening a pipe would wait for ever.
    let size = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(FileError::Missing),
        Err(error) => return Err(error.into()),
        Ok(file) if !file.is_file() => return Err(FileError::NotOrdinary),
        Ok(file) if file.len() > most => return Err(FileError::TooLarge(limit)),
        Ok(file) => file.len(),
    };
    let mut bytes = Vec::with_capacity(size as usize);
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most { Err(FileError::TooLarge(limit)) } else { Ok(bytes) }
}

/// The sole right to replace a file, until it is dropped.
pub struct Lock {
    path: PathBuf,
    _held: File,
}

impl Lock {
    /// Locks a file beside the real one, which a rename cannot take away. Makes the folder.
    pub fn take(path: &Path) -> Result<Self, FileError> {
        let path = follow_links(path);
        fs::create_dir_all(folder_of(&path))?;
        let beside = path.with_added_extension("lock");
        // Reading is enough to lock, where another user of a shared folder made the file.
        let file = (OpenOptions::new().append(true).create(true).open(&beside))
            .or_else(|error| File::open(&beside).map_err(|_| error))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Self { path, _held: file }),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
        Err(FileError::Locked)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        write(&self.path, bytes)
    }

    pub fn remove(&self) -> Result<(), FileError> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Keeps `bytes` beside the file, under a name that nothing else has.
    pub fn copy_aside(&self, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let copy = crate::platform::aside(&self.path, |copy| copy.symlink_metadata().is_ok());
        write_like(&copy, &self.path, bytes).map(|()| copy)
    }
}

/// Replaces a file in one step, through any symbolic link and with the same permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let path = follow_links(path);
    if let Ok(old) = fs::metadata(&path) {
        if !old.is_file() {
            return Err(FileError::NotOrdinary);
        }
        // A rename would go through even if the file itself is read-only.
        OpenOptions::new().append(true).open(&path)?;
    }
    write_like(&path, &path, bytes)
}

/// Writes `path` in one step, with the permissions of `model` if that exists.
fn write_like(path: &Path, model: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let mut file = AtomicWriteFile::open(path)?;
    if let Ok(model) = fs::metadata(model) {
        file.set_permissions(model.permissions())?;
    }
    file.write_all(bytes)?;
    Ok(file.commit()?)
}

/// Unlike `canonicalize`, this works when the target does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => break,
        }
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
