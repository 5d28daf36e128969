//! What a stored file is, and reading and changing one under its lock.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::helpers::text;
use crate::platform::files::{self, Lock};
use crate::platform::{FileError, Mebibytes};
use crate::store::error::{Damage, FileRefusal, Flaw};
use crate::store::{Folder, Places};

/// The top-level keys of a file that this version does not know. They are written again.
pub type UnknownKeys = Map<String, Value>;

/// Something with a file of its own. What it writes must open in every later release.
///
/// A change is a function of `&mut Self`, which is given what the file holds at the time of saving.
pub trait Stored: Sized + Send + 'static {
    const NAME: &str;
    const FOLDER: Folder;
    const LARGEST: Mebibytes;

    /// Takes what can be used. A missing file is an empty text.
    fn decode(text: &str) -> Result<Decoded<Self>, FileRefusal>;

    /// None if there is nothing to keep, and the file is to go.
    fn encode(&self, unknown_keys: UnknownKeys) -> Result<Option<String>, FileRefusal>;

    /// Takes in its like from a backup. Progress is added up, and of two games or two choices the
    /// player's present one stays in front.
    fn merge(&mut self, imported: Self);

    /// What a missing file holds.
    fn blank() -> Self;

    fn path(places: &Places) -> PathBuf {
        places.path(Self::FOLDER, Self::NAME)
    }
}

pub struct Decoded<T> {
    pub value: T,
    pub flaws: Vec<Flaw>,
    pub unknown_keys: UnknownKeys,
}

impl<T> Decoded<T> {
    pub fn whole(value: T) -> Self {
        Self { value, flaws: Vec::new(), unknown_keys: UnknownKeys::new() }
    }
}

/// What a file holds, and what was wrong in it.
#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub damage: Option<Damage>,
}

/// What the file holds, without mending it or reporting on it.
pub fn peek<T: Stored>(places: &Places) -> T {
    read(&T::path(places)).map_or_else(|_| T::blank(), |loaded| loaded.value)
}

/// Never writes.
pub fn read<T: Stored>(path: &Path) -> Result<Loaded<T>, FileRefusal> {
    let Decoded { value, flaws, .. } = decode(&bytes_of::<T>(path)?)?;
    Ok(Loaded { value, damage: Damage::of(path, flaws) })
}

/// Reads the file. A damaged one is replaced by what could be read, so that it is reported once.
pub fn read_and_mend<T: Stored>(path: &Path) -> Result<Loaded<T>, FileRefusal> {
    let loaded = read(path)?;
    Ok(if loaded.damage.is_some() { update(path, |_| ()).unwrap_or(loaded) } else { loaded })
}

/// Applies `change` to the file as it is now. After an error, the file is as it was.
///
/// ```text
/// take the lock, and read the file
/// if it is damaged, copy it aside
/// change what could be read, and write that with the keys that this version does not know
/// ```
pub fn update<T: Stored>(
    path: &Path,
    change: impl FnOnce(&mut T),
) -> Result<Loaded<T>, FileRefusal> {
    // The player may have named somebody else's file, beside which no lock belongs.
    if T::FOLDER == Folder::Scores {
        read::<T>(path)?;
    }
    let lock = Lock::take(path)?;
    let bytes = bytes_of::<T>(path)?;
    let Decoded { mut value, flaws, unknown_keys } = decode::<T>(&bytes)?;
    let mut damage = Damage::of(path, flaws);
    if let Some(damage) = &mut damage {
        damage.copy = Some(lock.copy_aside(&bytes)?);
    }
    change(&mut value);
    match value.encode(unknown_keys)? {
        Some(text) if text.len() > T::LARGEST.bytes() => return Err(FileRefusal::Full(T::LARGEST)),
        Some(text) => lock.write(text.as_bytes())?,
        None => lock.remove()?,
    }
    Ok(Loaded { value, damage })
}

/// The text that [`update`] would write. A file that cannot be read counts as missing.
pub fn text_after<T: Stored>(
    path: &Path,
    change: impl FnOnce(&mut T),
) -> Result<Option<String>, FileRefusal> {
    let decoded = bytes_of::<T>(path).and_then(|bytes| decode::<T>(&bytes));
    let mut decoded = decoded.unwrap_or_else(|_| Decoded::whole(T::blank()));
    change(&mut decoded.value);
    decoded.value.encode(decoded.unknown_keys)
}

fn bytes_of<T: Stored>(path: &Path) -> Result<Vec<u8>, FileRefusal> {
    match files::read(path, T::LARGEST) {
        Err(FileError::Missing) => Ok(Vec::new()),
        other => Ok(other?),
    }
}

fn decode<T: Stored>(bytes: &[u8]) -> Result<Decoded<T>, FileRefusal> {
    T::decode(&text::decode(bytes))
}
