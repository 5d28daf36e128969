//! All of a player's data as one file, to keep or to take to another machine.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::helpers::text;
use crate::language::{as_displayed, tr};
use crate::platform::{self, FileError, JobFailed, Mebibytes, Source, files};
use crate::scores::{PlayerId, Roster};
use crate::store::error::{Damage, FileRefusal};
use crate::store::list::{FILES, StoredFile};
use crate::store::places::personal_name;
use crate::store::replay::{Replay, ReplayError, ReplayIndex};
use crate::store::saves::Unsaved;
use crate::store::{Places, PlainSettings, Stored, stored};

const FORMAT: &str = "arcade-backup";
const VERSION: u64 = 1;
const LARGEST: Mebibytes = Mebibytes(64);

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0}: {1}")]
    File(String, FileRefusal),
    #[error("{0}: {1}")]
    Replay(String, ReplayError),
    #[error("{}", tr!("{file} is no backup of Arcade, or it is cut short", file = .0))]
    NoBackup(String),
    #[error(transparent)]
    Storage(#[from] FileError),
    #[error(transparent)]
    Job(#[from] JobFailed),
}

as_displayed!(BackupError);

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

/// Each file that a backup has of these players, with its name there and whose it is. A shared
/// file comes once.
fn backed_up_files(players: &[PlayerId]) -> Vec<(String, StoredFile, PlayerId)> {
    let mut files = Vec::new();
    for file in FILES.into_iter().filter(|file| file.is_in_backups) {
        let owners = if file.folder.is_personal() { players } else { &[PlayerId::FIRST] };
        files.extend(owners.iter().map(|&owner| (personal_name(owner, file.name), file, owner)));
    }
    files
}

/// What the file has, or would have if its unsaved changes could be saved.
fn text_of(path: &Path, unsaved: &Unsaved) -> Result<Option<String>, FileRefusal> {
    if let (Some(changed), changes) = unsaved.to(path) {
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
        let mut roster: Roster = stored::peek(places);
        unsaved.apply(&Roster::path(places), &mut roster);
        for (name, file, owner) in backed_up_files(&roster.ids()) {
            let path = (file.path)(&places.of(owner));
            let text = text_of(&path, unsaved).map_err(about(path.display()))?;
            backup.files.extend(text.map(|text| (name, text)));
        }
        let mut size = backup.to_text().len();
        if size > LARGEST.bytes() {
            return Err(about(tr!("The backup"))(FileRefusal::Full(LARGEST)));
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
        for (file, _, text) in backup.stored_files() {
            damage.extend((file.check)(text).map_err(about(file.name))?);
        }
        for (name, text) in backup.files.iter().filter(|(it, _)| it.ends_with(Replay::EXTENSION)) {
            if let Some(error) = Replay::read(text).err().filter(ReplayError::is_newer) {
                return Err(BackupError::Replay(name.clone(), error));
            }
        }
        Ok((backup, damage))
    }

    /// Its players. A backup may have none.
    fn roster(&self) -> Roster {
        let decoded = self.files.get(Roster::NAME).and_then(|text| Roster::decode(text).ok());
        decoded.map(|it| it.value).unwrap_or_default()
    }

    fn stored_files(&self) -> impl Iterator<Item = (StoredFile, PlayerId, &str)> {
        let files = backed_up_files(&self.roster().ids()).into_iter();
        files.filter_map(|(name, file, owner)| Some((file, owner, self.files.get(&name)?.as_str())))
    }

    /// Adds its players, and gives for each the id that it has here.
    ///
    /// ```text
    /// a backup with no players is for whoever is playing
    /// if there are none here either, what has been played here goes to the last name used
    /// a player of the backup is the one here who has that name, or else a new one
    /// ```
    fn add_players(&self, places: &Places) -> Result<BTreeMap<PlayerId, PlayerId>, FileRefusal> {
        let imported = self.roster();
        if imported.players.is_empty() {
            return Ok([(PlayerId::FIRST, places.player)].into());
        }
        let last_name = stored::peek::<PlainSettings>(places).0.last_name();
        let add = |own: &mut Roster| {
            if let Some(name) = last_name.filter(|_| own.players.is_empty()) {
                own.add(&imported.named(&name).cloned().unwrap_or_else(|| own.newcomer(name)));
            }
            own.merge(imported.clone());
        };
        let own = stored::update(&Roster::path(places), add)?.value;
        Ok(imported
            .players
            .iter()
            .filter_map(|it| Some((it.id, own.named(&it.name)?.id)))
            .collect())
    }

    /// Changes each stored file as another window would: under its lock, keeping the better of
    /// both. Doing it a second time changes nothing. Tells of the damage in the player's files.
    pub fn add_to(&self, places: &Places) -> Result<Vec<Damage>, BackupError> {
        let mut damage = Vec::new();
        let ids = self.add_players(places).map_err(about(Roster::path(places).display()))?;
        let own_id = |id| ids.get(&id).copied().unwrap_or(places.player);
        for (file, owner, text) in self.stored_files() {
            let path = (file.path)(&places.of(own_id(owner)));
            let imported = match file.name {
                ReplayIndex::NAME => self.add_replays(text, places, own_id),
                _ => (file.import)(text, &path),
            };
            damage.extend(imported.map_err(about(path.display()))?);
        }
        Ok(damage)
    }

    fn add_replays(
        &self,
        list: &str,
        places: &Places,
        own_id: impl Fn(PlayerId) -> PlayerId,
    ) -> Result<Option<Damage>, FileRefusal> {
        let mut imported = ReplayIndex::decode(list)?.value;
        let add = |own: &mut ReplayIndex| {
            imported.unpack(own, places, own_id, |path| self.files.get(&name_of(path)));
            own.merge(imported);
        };
        Ok(stored::update(&ReplayIndex::path(places), add)?.damage)
    }
}
