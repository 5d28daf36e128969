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
/// No save keeps its temporary file for so long.
const LEFTOVER_AGE: Duration = Duration::from_secs(10);

/// The folder for what players make: scores and unfinished games.
pub fn data_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("arcade")
}

pub fn config_folder() -> PathBuf {
    dirs::config_dir().unwrap_or_default().join("arcade")
}

/// The folder for what can be made again.
pub fn cache_folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("arcade"))
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// A file that is gone already is no error.
pub fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// Removes the temporary files of writes that never ended. Each is called `.NAME.XXXXXX`, and
/// `is_own` says which NAMEs are Arcade's.
pub fn remove_leftovers(folder: &Path, is_own: impl Fn(&str) -> bool) {
    let is_temporary = |name: &str| {
        let (real, mark) = name.strip_prefix('.')?.rsplit_once('.')?;
        // The marks are random, so a word such as "backup" is the player's.
        let is_word = mark.bytes().all(|letter| letter.is_ascii_lowercase());
        let is_mark = mark.len() == 6 && mark.bytes().all(|letter| letter.is_ascii_alphanumeric());
        Some(is_mark && !is_word && is_own(real))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_temporary(&entry.file_name().to_string_lossy()) == Some(true)
            && age().is_some_and(|age| age > LEFTOVER_AGE)
        {
            // One that cannot be removed does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Writes in one step a file that nobody else changes, and makes its folder.
pub fn write_unlocked(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    fs::create_dir_all(folder_of(path))?;
    write(path, bytes)
}

/// A write is on the disk when it returns, so there is nothing to wait for.
pub fn confirmation() -> Option<Result<(), FileError>> {
    Some(Ok(()))
}

/// Reads an ordinary file.
pub fn read(path: &Path, limit: Mebibytes) -> Result<Vec<u8>, FileError> {
    // Look before opening: opening a pipe would wait for ever.
    let size = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(FileError::Missing),
        Err(error) => return Err(error.into()),
        Ok(file) if !file.is_file() => return Err(FileError::NotOrdinary),
        Ok(file) if file.len() > limit.bytes() as u64 => return Err(FileError::TooLarge(limit)),
        Ok(file) => file.len() as usize,
    };
    read_to_limit(File::open(path)?, size, limit)
}

/// Reads a file or a pipe; `-` is standard input.
pub fn read_stream(path: &Path, limit: Mebibytes) -> Result<Vec<u8>, FileError> {
    if path == Path::new("-") {
        return read_to_limit(std::io::stdin().lock(), 0, limit);
    }
    match read(path, limit) {
        Err(FileError::NotOrdinary) if !path.is_dir() => read_to_limit(File::open(path)?, 0, limit),
        other => other,
    }
}

fn read_to_limit(input: impl Read, size: usize, limit: Mebibytes) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::with_capacity(size);
    input.take(limit.bytes() as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit.bytes() { Err(FileError::TooLarge(limit)) } else { Ok(bytes) }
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
        let file = open_for_locking(&path.with_added_extension("lock"))?;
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
        remove(&self.path)
    }

    /// Keeps `bytes` beside the file, under a name that nothing else has.
    pub fn copy_aside(&self, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let copy = crate::platform::aside(&self.path, |copy| copy.symlink_metadata().is_ok());
        write_like(&copy, &self.path, bytes).map(|()| copy)
    }
}

/// Copies `club.pdn` to `club.old-1.pdn`, or to the next such name that is free.
pub fn keep_old(path: &Path) -> Result<(), FileError> {
    if !path.is_file() {
        return Err(FileError::NotOrdinary);
    }
    fs::copy(path, crate::platform::old_copy(path))?;
    Ok(())
}

/// Windows locks a file that is open to read or to write, and not one that is open only to append.
fn open_for_locking(path: &Path) -> std::io::Result<File> {
    let file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path);
    // Reading is enough, where another user of a shared folder made the file.
    file.or_else(|error| File::open(path).map_err(|_| error))
}

/// Replaces a file in one step, through any symbolic link and with the same permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let path = follow_links(path);
    if let Ok(old) = fs::metadata(&path) {
        if !old.is_file() {
            return Err(FileError::NotOrdinary);
        }
        // A rename would go through even if the file itself is read-only.
        OpenOptions::new().write(true).open(&path)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_file_is_open_to_read_as_windows_needs() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = open_for_locking(&folder.path().join("a.lock")).unwrap();
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }
}
