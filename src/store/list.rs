//! The one list of stored files. Backups, imports and the test of samples follow from it, and a
//! file that is not in it cannot be saved.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::games::adventure::journey::GardenRecords;
use crate::games::breakout::Journeys;
use crate::games::checkers::{CheckersPreferences, ProblemProgress};
use crate::scores::{DailyFeats, Ladder, Roster};
use crate::store::error::{Damage, FileRefusal};
use crate::store::replay::ReplayIndex;
use crate::store::stored::{self, Loaded, Stored};
use crate::store::{
    CheckersFile, Choices, Draft, Folder, LastCollection, LastSet, MyGames, Places, PlainSettings,
    RememberedRooms, SavedBreakout, SavedGames, SavedLevel, SavedPegs, SavedQuest, SavedRun,
    ScoreDocument,
};

pub const FILES: [StoredFile; 21] = [
    StoredFile::of::<Roster>(),
    StoredFile::of::<Choices>(),
    StoredFile::of::<DailyFeats>(),
    StoredFile::of::<ScoreDocument>(),
    StoredFile::of::<PlainSettings>(),
    StoredFile::of::<Ladder>(),
    StoredFile::of::<SavedGames<SavedRun<SavedBreakout>>>(),
    StoredFile::of::<SavedGames<SavedRun<SavedLevel>>>(),
    StoredFile::of::<Journeys>(),
    StoredFile::of::<LastSet>(),
    StoredFile::of::<SavedGames<Draft>>(),
    StoredFile::of::<CheckersFile>(),
    StoredFile::of::<CheckersPreferences>(),
    StoredFile::of::<ProblemProgress>(),
    StoredFile::of::<LastCollection>(),
    StoredFile::of::<MyGames>(),
    StoredFile::of::<SavedPegs>(),
    StoredFile::of::<SavedGames<SavedRun<SavedQuest>>>(),
    StoredFile::of::<GardenRecords>(),
    StoredFile::of::<ReplayIndex>(),
    StoredFile::of::<RememberedRooms>().kept_out_of_backups(),
];

/// A change to a [`Stored`] value, whatever its type.
pub type AnyChange = Arc<dyn Fn(&mut dyn Any) + Send + Sync>;
pub type AnyLoaded = Result<Loaded<Box<dyn Any + Send>>, FileRefusal>;
type Checked = Result<Option<Damage>, FileRefusal>;
type Text = Result<Option<String>, FileRefusal>;

/// A [`Stored`] type, for code that handles them all alike.
#[derive(Clone, Copy)]
pub struct StoredFile {
    pub name: &'static str,
    pub folder: Folder,
    pub is_in_backups: bool,
    pub path: fn(&Places) -> PathBuf,
    /// Applies changes to the file. With none, it only reads.
    pub save: fn(&Path, &[AnyChange]) -> AnyLoaded,
    /// The text that saving those changes would write.
    pub text_after: fn(&Path, &[AnyChange]) -> Text,
    /// Tells whether a backup's text can be imported at all, and what in it cannot.
    pub check: fn(&str) -> Checked,
    pub import: fn(&str, &Path) -> Checked,
}

impl StoredFile {
    pub const fn of<T: Stored>() -> Self {
        Self {
            name: T::NAME,
            folder: T::FOLDER,
            is_in_backups: true,
            path: T::path,
            save: save::<T>,
            text_after: |path, changes| stored::text_after(path, applying::<T>(changes)),
            check: |text| Ok(Damage::of(T::NAME.as_ref(), T::decode(text)?.flaws)),
            import: |text, path| {
                let imported = T::decode(text)?.value;
                Ok(stored::update(path, |own: &mut T| own.merge(imported))?.damage)
            },
        }
    }

    const fn kept_out_of_backups(self) -> Self {
        Self { is_in_backups: false, ..self }
    }

    /// The file of a type that is in the list. For any other, the program does not compile.
    pub fn listed<T: Stored>() -> Self {
        const { assert!(is_listed(T::NAME), "add this file to store::list::FILES") };
        Self::of::<T>()
    }
}

const fn is_listed(name: &str) -> bool {
    let mut index = 0;
    while index < FILES.len() && !FILES[index].name.eq_ignore_ascii_case(name) {
        index += 1;
    }
    index < FILES.len()
}

fn save<T: Stored>(path: &Path, changes: &[AnyChange]) -> AnyLoaded {
    let Loaded { value, damage } = match changes {
        [] => stored::read_and_mend::<T>(path)?,
        _ => stored::update(path, applying(changes))?,
    };
    Ok(Loaded { value: Box::new(value), damage })
}

pub fn applying<T: Stored>(changes: &[AnyChange]) -> impl FnOnce(&mut T) {
    move |value| changes.iter().for_each(|change| change(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stored_file_has_a_sample_that_opens_whole_and_merges_with_itself() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
        for file in FILES {
            let (stem, extension) = file.name.rsplit_once('.').unwrap();
            let sample =
                samples.join(format!("{}-v1.{extension}", stem.trim_start_matches("high")));
            let text = std::fs::read_to_string(&sample).expect(file.name);
            assert_eq!((file.check)(&text).unwrap(), None);
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(file.name);
            // The first import also fills in the keys that the sample leaves out.
            let [_, once, twice] = [(); 3].map(|()| {
                (file.import)(&text, &path).unwrap();
                std::fs::read_to_string(&path).expect(file.name)
            });
            assert_eq!(once, twice, "{}", file.name);
        }
    }
}
