//! Files as entries in the browser's local storage, with the path as the key.

use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::JsValue;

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

/// The storage is smaller than any limit.
pub fn read(path: &Path, _limit: Mebibytes) -> Result<Vec<u8>, FileError> {
    super::load(&path.to_string_lossy())
        .map_err(refusal)?
        .map(String::into_bytes)
        .ok_or(FileError::Missing)
}

fn put(path: &Path, bytes: Option<&[u8]>) -> Result<(), FileError> {
    super::store(&path.to_string_lossy(), bytes.map(String::from_utf8_lossy).as_deref())
        .map_err(refusal)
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
