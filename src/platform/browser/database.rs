//! The large files, in IndexedDB: replays, the open collection and My games.
//!
//! IndexedDB answers only later, and the store wants its answers at once. So all these files are in
//! memory too, and a write goes there first. Each write also leaves a new mark in local storage, by
//! which another tab sees that it must read them again before it writes.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, TransactionMode, TransactionResult};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{load, local_keys, store};
use crate::platform::entropy;

const STORE: &str = "files";
const MARK: &str = "arcade/database-mark";
const MY_GAMES: &str = "arcade/my-games.pdn";
/// The key of a large file has one of these in it.
const LARGE: [&str; 3] = ["arcade/replays/", "/checkers-collection.json", MY_GAMES];

struct Mirror {
    database: Rc<Database>,
    files: BTreeMap<String, String>,
    /// The files that the database does not have as they are here.
    unwritten: BTreeSet<String>,
    /// The mark as this tab last read or left it.
    mark: Option<String>,
    /// How many reads and writes are under way.
    pending: usize,
    has_failed: bool,
}

thread_local! {
    /// None in a browser that refuses IndexedDB. All files are then in local storage.
    static MIRROR: RefCell<Option<Mirror>> = const { RefCell::new(None) };
}

fn with_mirror<T>(visit: impl FnOnce(&mut Mirror) -> T) -> Option<T> {
    MIRROR.with_borrow_mut(|mirror| mirror.as_mut().map(visit))
}

fn is_large(key: &str) -> bool {
    LARGE.iter().any(|part| key.contains(part))
}

fn current_mark() -> Option<String> {
    load(MARK).ok().flatten()
}

/// Reads the database, and moves into it the large files that local storage has.
pub async fn open() -> Result<(), idb::Error> {
    let builder = DatabaseBuilder::new("arcade").version(1);
    let database = Rc::new(builder.add_object_store(ObjectStoreBuilder::new(STORE)).build().await?);
    let mark = current_mark();
    let files = read_all(&database).await?;
    let unwritten = BTreeSet::new();
    MIRROR.set(Some(Mirror { database, files, unwritten, mark, pending: 0, has_failed: false }));
    for key in local_keys().into_iter().filter(|key| is_large(key)) {
        let Ok(Some(mut text)) = load(&key) else { continue };
        // A tab with an earlier Arcade may have begun My games anew.
        if let Some(Some(games)) = read(&key).filter(|_| key == MY_GAMES) {
            text = if games.contains(&text) { games } else { format!("{games}\n{text}") };
        }
        with_mirror(|mirror| mirror.change(&key, Some(text)));
        if commit(&key).await {
            let _ = store(&key, None);
        }
    }
    Ok(())
}

/// None if the file does not belong here.
pub fn read(key: &str) -> Option<Option<String>> {
    with_mirror(|mirror| mirror.files.get(key).cloned()).filter(|_| is_large(key))
}

/// With no text, removes the file. Tells whether it has taken the file.
pub fn write(key: &str, text: Option<&str>) -> bool {
    // A tab that is closing cannot wait to read again. Local storage takes its My games, and the next
    // start joins them to the other tab's.
    let would_overwrite =
        key == MY_GAMES && with_mirror(|mirror| mirror.mark != current_mark()) == Some(true);
    if !is_large(key) || would_overwrite {
        return false;
    }
    let key = key.to_owned();
    let is_open = with_mirror(|mirror| mirror.change(&key, text.map(str::to_owned))).is_some();
    if is_open {
        spawn_local(async move { _ = commit(&key).await });
    }
    is_open
}

/// Whether the writes since the last answer have succeeded. None while some are under way.
pub fn take_outcome() -> Option<bool> {
    with_mirror(|mirror| (mirror.pending == 0).then(|| !std::mem::take(&mut mirror.has_failed)))
        .unwrap_or(Some(true))
}

/// Whether this tab has all that the others have written. If not, it has begun to read that.
pub fn is_up_to_date() -> bool {
    with_mirror(|mirror| {
        let is_stale = mirror.mark != current_mark();
        if is_stale && mirror.pending == 0 {
            mirror.pending += 1;
            spawn_local(read_again(mirror.database.clone()));
        }
        !is_stale
    })
    .unwrap_or(true)
}

impl Mirror {
    /// A [`commit`] must follow.
    fn change(&mut self, key: &str, text: Option<String>) {
        match text {
            Some(text) => self.files.insert(key.into(), text),
            None => self.files.remove(key),
        };
        self.unwritten.insert(key.into());
        self.pending += 1;
        let was_up_to_date = self.mark == current_mark();
        // It is always as long, so a local storage that has filled up since still takes it.
        let _ = store(MARK, Some(&format!("{:016x}", entropy())));
        if was_up_to_date {
            self.mark = current_mark();
        }
    }
}

/// Writes one file as it is in memory, and tells whether that succeeded.
async fn commit(key: &str) -> bool {
    let Some((database, text)) =
        with_mirror(|mirror| (mirror.database.clone(), mirror.files.get(key).cloned()))
    else {
        return false;
    };
    let is_written = matches!(put(&database, key, text).await, Ok(TransactionResult::Committed));
    with_mirror(|mirror| {
        mirror.pending -= 1;
        mirror.has_failed |= !is_written;
        if is_written {
            mirror.unwritten.remove(key);
        }
    });
    is_written
}

async fn put(
    database: &Database,
    key: &str,
    text: Option<String>,
) -> Result<TransactionResult, idb::Error> {
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite)?;
    let files = transaction.object_store(STORE)?;
    let key = JsValue::from(key);
    match text {
        Some(text) => _ = files.put(&text.into(), Some(&key))?,
        None => _ = files.delete(key)?,
    }
    let mut committing = transaction.commit()?.into_future();
    let outcome = (&mut committing).await;
    if outcome.is_err() {
        // An abort event follows the error, and its listener must still be there then.
        std::mem::forget(committing);
    }
    outcome
}

async fn read_all(database: &Database) -> Result<BTreeMap<String, String>, idb::Error> {
    let transaction = database.transaction(&[STORE], TransactionMode::ReadOnly)?;
    let files = transaction.object_store(STORE)?;
    let keys = files.get_all_keys(None, None)?;
    let texts = files.get_all(None, None)?;
    let keys = keys.await?;
    let entries = keys.into_iter().zip(texts.await?);
    Ok(entries.filter_map(|(key, text)| key.as_string().zip(text.as_string())).collect())
}

async fn read_again(database: Rc<Database>) {
    let mark = current_mark();
    let read = read_all(&database).await;
    with_mirror(|mirror| {
        mirror.pending -= 1;
        match read {
            Ok(mut files) => {
                let unwritten = |key: &String, _: &mut String| mirror.unwritten.contains(key);
                files.extend(mirror.files.extract_if(.., unwritten));
                mirror.files = files;
            }
            Err(_) => mirror.has_failed = true,
        }
        mirror.mark = mark;
    });
}
