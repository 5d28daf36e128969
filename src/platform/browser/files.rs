//! Files as entries in the browser's local storage or its database, with the path as the key.

use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::JsValue;

use super::database;
use crate::language::tr;
use crate::platform::{FileError, Mebibytes};

pub fn data_folder() -> PathBuf {
    "arcade".into()
}

pub fn config_folder() -> PathBuf {
    data_folder()
}

/// The storage is too small for anything that can be made again.
pub fn cache_folder() -> Option<PathBuf> {
    None
}

pub fn exists(path: &Path) -> bool {
    read(path, Mebibytes(0)).is_ok()
}

pub fn remove(path: &Path) -> Result<(), FileError> {
    put(path, None)
}

/// The storage has no temporary files.
pub fn remove_leftovers(_folder: &Path, _is_own: impl Fn(&str) -> bool) {}

/// A download replaces nothing.
pub fn keep_old(_path: &Path) -> Result<(), FileError> {
    Ok(())
}

pub fn write_unlocked(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    put(path, Some(bytes))
}

fn refusal(reason: JsValue) -> FileError {
    io::Error::other(reason.as_string().unwrap_or_default()).into()
}

/// Only Arcade writes here, and never past a limit.
pub fn read(path: &Path, _limit: Mebibytes) -> Result<Vec<u8>, FileError> {
    let key = path.to_string_lossy();
    let text = database::read(&key).map_or_else(|| super::load(&key).map_err(refusal), Ok)?;
    text.map(String::into_bytes).ok_or(FileError::Missing)
}

fn put(path: &Path, bytes: Option<&[u8]>) -> Result<(), FileError> {
    let key = path.to_string_lossy();
    let text = bytes.map(String::from_utf8_lossy);
    if database::write(&key, text.as_deref()) {
        return Ok(());
    }
    super::store(&key, text.as_deref()).map_err(refusal)
}

/// How the writes since the last call have ended. None while the database has yet to say.
pub fn confirmation() -> Option<Result<(), FileError>> {
    let is_written = database::take_outcome()?;
    Some(if is_written {
        Ok(())
    } else {
        Err(refusal(tr!("the browser’s storage is full").into()))
    })
}

/// A page cannot wait for a lock. It starts a save only when [`super::has_turn_to_save`].
pub struct Lock(PathBuf);

impl Lock {
    pub fn take(path: &Path) -> Result<Self, FileError> {
        Ok(Self(path.into()))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        put(&self.0, Some(bytes))
    }

    pub fn remove(&self) -> Result<(), FileError> {
        put(&self.0, None)
    }

    pub fn copy_aside(&self, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let copy = crate::platform::aside(&self.0, exists);
        put(&copy, Some(bytes)).map(|()| copy)
    }
}
