//! The one queue that writes every stored file, in the background and one file at a time.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::language::tr;
use crate::platform::{Waker, files};
use crate::scores::{Change, PlayerId, Scores};
use crate::store::error::{FileRefusal, StoreError};
use crate::store::list::{self, AnyChange, AnyLoaded, StoredFile};
use crate::store::replay::{Keep, KeptReplays, ReplayIndex};
use crate::store::stored::{self, Loaded, Stored};
use crate::store::{Places, ScoreDocument, Writing};

/// A change to make to one file.
pub struct SaveRequest {
    file: StoredFile,
    subject: String,
    change: AnyChange,
}

impl SaveRequest {
    /// `change` is given what the file holds at the time of saving. After a failed save it is
    /// run again.
    pub fn new<T: Stored>(change: impl Fn(&mut T) + Send + Sync + 'static) -> Self {
        let change = move |value: &mut dyn Any| {
            if let Some(value) = value.downcast_mut() {
                change(value);
            }
        };
        Self { file: StoredFile::listed::<T>(), subject: String::new(), change: Arc::new(change) }
    }

    /// Makes it wait only for the earlier changes about `subject`, and not for all to its file.
    pub fn about(self, subject: &str) -> Self {
        Self { subject: subject.into(), ..self }
    }
}

/// A file's path, and the subject of some changes to it.
type Key = (PathBuf, String);

/// Changes that must be saved in their order.
struct Batch {
    file: StoredFile,
    changes: Vec<AnyChange>,
    /// Cleared by a failed save, which is not tried again until there is a reason to.
    is_due: bool,
    /// What the player has last been told of this file, and need not hear again.
    reported: Option<StoreError>,
}

struct Saving {
    job: Writing<Loaded<Box<dyn Any + Send>>, FileRefusal>,
    key: Key,
    /// How many of the batch's changes it carries.
    carried: usize,
}

/// The changes that no file has yet, each with its file.
#[derive(Clone, Default)]
pub struct Unsaved(Vec<(PathBuf, StoredFile, AnyChange)>);

impl Unsaved {
    /// The changes to the file at `path`, and the type that they change.
    pub(super) fn to(&self, path: &Path) -> (Option<StoredFile>, Vec<AnyChange>) {
        let to_file = self.0.iter().filter(|(its_path, ..)| its_path == path);
        let changes = to_file.clone().map(|(.., change)| change.clone()).collect();
        (to_file.map(|&(_, file, _)| file).next(), changes)
    }

    /// Makes what the file at `path` holds into what the player sees.
    pub fn apply<T: Stored>(&self, path: &Path, value: &mut T) {
        list::applying(&self.to(path).1)(value);
    }
}

pub struct SaveStore {
    places: Places,
    wake: Waker,
    batches: BTreeMap<Key, Batch>,
    saving: Option<Saving>,
    /// The score file as last read, with the unsaved changes applied.
    scores: Scores,
    replays: KeptReplays,
}

impl SaveStore {
    pub fn open(places: Places, wake: Waker) -> Self {
        let mut store = Self {
            replays: KeptReplays::new(places.clone()),
            places,
            wake,
            batches: BTreeMap::new(),
            saving: None,
            scores: Scores::default(),
        };
        store.reload();
        store
    }

    pub fn places(&self) -> &Places {
        &self.places
    }

    /// From now on, personal files are this player's. What waits to be saved stays the other's.
    pub fn turn_to(&mut self, player: PlayerId) {
        self.places.player = player;
        self.replays.turn_to(player);
    }

    /// Deletes a player's files, and forgets what waits to be saved to them.
    pub fn remove_files_of(&mut self, player: PlayerId) -> Option<StoreError> {
        let places = self.places.of(player);
        let mut failure = None;
        for file in list::FILES.iter().filter(|file| file.folder.is_personal()) {
            let path = (file.path)(&places);
            self.batches.retain(|(its_path, _), _| *its_path != path);
            if let Err(cause) = files::remove(&path) {
                failure = Some(StoreError::Unsaved(tr!(
                    "cannot delete {path}: {cause}",
                    path = path.display(),
                    cause
                )));
            }
        }
        failure
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub(crate) fn replays(&self) -> &KeptReplays {
        &self.replays
    }

    /// Reads what can be read of a file, with the changes that could not be saved to it.
    pub(crate) fn load<T: Stored>(&self) -> (T, Option<StoreError>) {
        self.load_of(self.places.player)
    }

    pub(crate) fn load_of<T: Stored>(&self, player: PlayerId) -> (T, Option<StoreError>) {
        let path = T::path(&self.places.of(player));
        let (mut value, error) = match stored::read_and_mend::<T>(&path) {
            Ok(loaded) => (loaded.value, loaded.damage.map(StoreError::Damaged)),
            Err(cause) => {
                let message = tr!("cannot load {path}: {cause}", path = path.display(), cause);
                (T::blank(), Some(StoreError::Unloaded(message)))
            }
        };
        self.unsaved().apply(&path, &mut value);
        (value, error)
    }

    /// What [`SaveStore::load`] gives, for a job to read. An error is a sentence for the player.
    pub(crate) fn reader<T: Stored>(&self) -> impl FnOnce() -> Result<T, String> + use<T> {
        let path = T::path(&self.places);
        let unsaved = self.unsaved();
        move || {
            let loaded = stored::read::<T>(&path);
            let mut value = loaded.map_err(|cause| format!("{}: {cause}", path.display()))?.value;
            unsaved.apply(&path, &mut value);
            Ok(value)
        }
    }

    /// A change to the list of replays writes files, so it is never applied just to be seen.
    pub(crate) fn unsaved(&self) -> Unsaved {
        let mut unsaved = Unsaved::default();
        for ((path, _), batch) in
            self.batches.iter().filter(|(_, it)| it.file.name != ReplayIndex::NAME)
        {
            unsaved.0.extend(
                batch.changes.iter().map(|change| (path.clone(), batch.file, change.clone())),
            );
        }
        unsaved
    }

    pub(crate) fn save(&mut self, SaveRequest { file, subject, change }: SaveRequest) {
        self.due_batch(file, subject).changes.push(change);
        self.start();
    }

    pub fn change_scores(&mut self, change: Change) {
        self.scores.apply(&change);
        self.save(SaveRequest::new(move |file: &mut ScoreDocument| file.scores.apply(&change)));
    }

    pub(crate) fn keep_replay(&mut self, keep: Keep) {
        let change = self.replays.keep(keep);
        self.save(SaveRequest::new(change));
    }

    /// Picks up the scores and the replays that other windows have saved.
    pub fn reload(&mut self) {
        self.due_batch(StoredFile::of::<ScoreDocument>(), String::new());
        self.due_batch(StoredFile::of::<ReplayIndex>(), String::new());
        self.start();
    }

    /// Tries the failed saves again.
    pub fn retry(&mut self) {
        for batch in self.batches.values_mut().filter(|batch| !batch.changes.is_empty()) {
            batch.is_due = true;
            batch.reported = None;
        }
        self.start();
    }

    pub fn is_busy(&self) -> bool {
        self.saving.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.batches.values().all(|batch| batch.changes.is_empty())
    }

    /// Collects a finished save.
    pub fn poll(&mut self) -> Option<StoreError> {
        let result = self.saving.as_mut()?.job.poll()?;
        self.finish(result)
    }

    /// Blocks until every file has been tried.
    pub fn flush(&mut self) -> Vec<StoreError> {
        self.retry();
        let mut errors = Vec::new();
        while let Some(saving) = &mut self.saving {
            let result = saving.job.wait();
            errors.extend(self.finish(result));
        }
        errors
    }

    fn due_batch(&mut self, file: StoredFile, subject: String) -> &mut Batch {
        let empty = Batch { file, changes: Vec::new(), is_due: true, reported: None };
        let batch = self.batches.entry(((file.path)(&self.places), subject)).or_insert(empty);
        batch.is_due = true;
        batch
    }

    /// Scores go first, and replays last.
    fn start(&mut self) {
        if self.is_busy() {
            return;
        }
        let due = self.batches.iter_mut().filter(|(_, batch)| batch.is_due);
        let rank = |name| (name != ScoreDocument::NAME, name == ReplayIndex::NAME);
        let Some((key, batch)) = due.min_by_key(|(_, batch)| rank(batch.file.name)) else { return };
        batch.is_due = false;
        let save = batch.file.save;
        let path = key.0.clone();
        let changes = batch.changes.clone();
        let job = Writing::start(&self.wake, move || save(&path, &changes));
        self.saving = Some(Saving { job, key: key.clone(), carried: batch.changes.len() });
    }

    fn finish(&mut self, result: AnyLoaded) -> Option<StoreError> {
        let Saving { key, carried, .. } = self.saving.take()?;
        let Some(batch) = self.batches.get_mut(&key) else {
            self.start();
            return None;
        };
        // A replay that cannot be kept is given up, and the viewer says why.
        let is_replays = batch.file.name == ReplayIndex::NAME;
        if result.is_ok() || is_replays {
            batch.changes.drain(..carried);
        }
        let path = key.0.display();
        let error = match &result {
            _ if is_replays => None,
            Ok(loaded) => loaded.damage.clone().map(StoreError::Damaged),
            Err(cause) if carried == 0 => {
                Some(StoreError::Unloaded(tr!("cannot load {path}: {cause}", path, cause)))
            }
            Err(cause) => {
                Some(StoreError::Unsaved(tr!("cannot save {path}: {cause}", path, cause)))
            }
        };
        let is_news = std::mem::replace(&mut batch.reported, error.clone()) != error;
        let value = result.map(|loaded| loaded.value);
        if is_replays {
            // A change with a subject writes no replay.
            let replays_tried = if key.1.is_empty() { carried } else { 0 };
            self.replays.take_in(value.map(|value| value.downcast().ok()), replays_tried);
        } else if let Some(mut file) = value.ok().and_then(|it| it.downcast::<ScoreDocument>().ok())
        {
            self.unsaved().apply(&key.0, &mut *file);
            self.scores = file.scores;
        }
        self.start();
        error.filter(|_| is_news)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scores::Ladder;
    use crate::store::SavedPegs;

    fn store() -> (tempfile::TempDir, SaveStore) {
        let folder = tempfile::tempdir().unwrap();
        let store = SaveStore::open(Places::within(folder.path()), Arc::new(|| ()));
        (folder, store)
    }

    fn climb(name: &'static str) -> SaveRequest {
        SaveRequest::new(move |ladder: &mut Ladder| ladder.climb(&name.parse().unwrap(), 1))
    }

    #[test]
    fn a_save_that_fails_blocks_no_other_file_and_no_other_subject() {
        let (_folder, mut store) = store();
        store.save(SaveRequest::new(|_: &mut SavedPegs| panic!("on purpose")));
        store.save(SaveRequest::new(|_: &mut Ladder| panic!("on purpose")).about("Ada"));
        store.save(climb("Bo").about("Bo"));
        assert!(matches!(store.flush()[..], [StoreError::Unsaved(_), StoreError::Unsaved(_)]));
        assert!(!store.is_busy() && !store.is_saved());
        assert_eq!(stored::peek::<Ladder>(store.places()).beaten_by(&"Bo".parse().unwrap()), 1);
    }

    #[test]
    fn what_could_not_be_saved_is_still_there_when_its_file_is_loaded_again() {
        let (folder, mut store) = store();
        let lock = std::fs::File::create(folder.path().join("pong.json.lock")).unwrap();
        lock.lock().unwrap();
        store.save(climb("Ada"));
        let errors = store.flush();
        assert!(errors[0].to_string().contains("another program keeps it locked"), "{errors:?}");
        assert_eq!(store.load::<Ladder>().0.beaten_by(&"Ada".parse().unwrap()), 1);
        drop(lock);
        assert!(store.flush().is_empty() && store.is_saved());
    }
}
