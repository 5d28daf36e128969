//! All of a player's data as one file, to keep or to take to another machine.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::helpers::text;
use crate::platform::{self, FileError, JobFailed, Mebibytes, Source, files};
use crate::store::error::{Damage, FileRefusal};
use crate::store::list::{FILES, StoredFile};
use crate::store::replay::{Replay, ReplayError, ReplayIndex};
use crate::store::saves::Unsaved;
use crate::store::{Places, Stored, stored};

const FORMAT: &str = "arcade-backup";
const VERSION: u64 = 1;
const LARGEST: Mebibytes = Mebibytes(64);

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0}: {1}")]
    File(String, FileRefusal),
    #[error("{0}: {1}")]
    Replay(String, ReplayError),
    #[error("{0} is no backup of Arcade, or it is cut short")]
    NoBackup(String),
    #[error(transparent)]
    Storage(#[from] FileError),
    #[error(transparent)]
    Job(#[from] JobFailed),
}

/// Names the file that an error is about.
fn about<E: Into<FileRefusal>>(file: impl ToString) -> impl FnOnce(E) -> BackupError {
    move |cause| BackupError::File(file.to_string(), cause.into())
}

#[derive(Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u64,
    /// The whole text of each file, by its name.
    files: BTreeMap<String, String>,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn backed_up_files() -> impl Iterator<Item = StoredFile> {
    FILES.into_iter().filter(|file| file.is_in_backups)
}

/// What the file has, or would have if its unsaved changes could be saved.
fn text_of(
    file: StoredFile,
    path: &Path,
    unsaved: &Unsaved,
) -> Result<Option<String>, FileRefusal> {
    if let (Some(changed), changes) = unsaved.to(file.name) {
        return (changed.text_after)(path, &changes);
    }
    match files::read(path, LARGEST) {
        Err(FileError::Missing) => Ok(None),
        bytes => Ok(Some(text::decode(&bytes?))),
    }
}

impl Backup {
    pub fn suggested_name() -> String {
        format!("{FORMAT}-{}.json", platform::today().replace('.', "-"))
    }

    /// Whether a dropped file is meant as a backup.
    pub fn is_named(source: &Source) -> bool {
        source.name().to_lowercase().starts_with(FORMAT)
    }

    /// The text of a backup of all that the player has, saved or not. The oldest replays give way
    /// at the limit.
    pub fn write(places: &Places, unsaved: &Unsaved) -> Result<String, BackupError> {
        let mut backup = Self { format: FORMAT.into(), version: VERSION, files: BTreeMap::new() };
        for file in backed_up_files() {
            let path = (file.path)(places);
            let text = text_of(file, &path, unsaved).map_err(about(path.display()))?;
            backup.files.extend(text.map(|text| (file.name.into(), text)));
        }
        let mut size = backup.to_text().len();
        if size > LARGEST.bytes() {
            return Err(about("The backup")(FileRefusal::Full(LARGEST)));
        }
        for id in stored::peek::<ReplayIndex>(places).ids() {
            let path = id.path(places);
            let Ok(bytes) = files::read(&path, LARGEST) else { continue };
            let entry = (name_of(&path), text::decode(&bytes));
            size += format!("{:#}", serde_json::json!(entry)).len();
            if size <= LARGEST.bytes() {
                backup.files.insert(entry.0, entry.1);
            }
        }
        Ok(backup.to_text())
    }

    fn to_text(&self) -> String {
        format!("{:#}\n", serde_json::json!(self))
    }

    /// Reads a backup, and tells of the damage in its files. One that has a file of a newer version
    /// is refused whole.
    pub fn read(source: &Source) -> Result<(Self, Vec<Damage>), BackupError> {
        let bytes = source.read(LARGEST).map_err(about(source))?;
        let backup = serde_json::from_str::<Self>(&text::decode(&bytes)).ok();
        let backup = backup.filter(|backup| backup.format == FORMAT);
        let backup = backup.ok_or_else(|| BackupError::NoBackup(source.to_string()))?;
        if backup.version > VERSION {
            return Err(about(source)(FileRefusal::Newer(backup.version)));
        }
        let mut damage = Vec::new();
        for (file, text) in backup.stored_files() {
            damage.extend((file.check)(text).map_err(about(file.name))?);
        }
        for (name, text) in backup.files.iter().filter(|(it, _)| it.ends_with(Replay::EXTENSION)) {
            if let Some(error) = Replay::read(text).err().filter(ReplayError::is_newer) {
                return Err(BackupError::Replay(name.clone(), error));
            }
        }
        Ok((backup, damage))
    }

    fn stored_files(&self) -> impl Iterator<Item = (StoredFile, &str)> {
        backed_up_files().filter_map(|file| Some((file, self.files.get(file.name)?.as_str())))
    }

    /// Changes each stored file as another window would: under its lock, keeping the better of
    /// both. Doing it a second time changes nothing. Tells of the damage in the player's files.
    pub fn add_to(&self, places: &Places) -> Result<Vec<Damage>, BackupError> {
        let mut damage = Vec::new();
        for (file, text) in self.stored_files() {
            let path = (file.path)(places);
            let imported = match file.name {
                ReplayIndex::NAME => self.add_replays(text, places),
                _ => (file.import)(text, &path),
            };
            damage.extend(imported.map_err(about(path.display()))?);
        }
        Ok(damage)
    }

    fn add_replays(&self, list: &str, places: &Places) -> Result<Option<Damage>, FileRefusal> {
        let mut imported = ReplayIndex::decode(list)?.value;
        let add = |own: &mut ReplayIndex| {
            imported.unpack(own, places, |path| self.files.get(&name_of(path)));
            own.merge(imported);
        };
        Ok(stored::update(&ReplayIndex::path(places), add)?.damage)
    }
}
