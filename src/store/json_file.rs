//! The stored files that are JSON with a version, which is nearly all of them.

use serde_json::{Value, json};

use crate::platform::Mebibytes;
use crate::store::Folder;
use crate::store::error::FileRefusal;
use crate::store::json::{self, Document, Object};
use crate::store::stored::{Decoded, Stored, UnknownKeys};

/// The short way to be [`Stored`], which says what each item is for.
pub trait JsonFile: Sized + Send + 'static {
    const NAME: &str;
    const FOLDER: Folder = Folder::Player;
    const VERSION: u64;

    /// Takes what can be used. A missing file is an empty object.
    fn read(file: &mut Object) -> Self;

    /// A JSON object; none if there is nothing to keep.
    fn to_json(&self) -> Option<Value>;

    fn merge(&mut self, imported: Self);

    /// Takes `imported` only if the player has made no choice yet.
    fn take_if_blank(&mut self, imported: Self) {
        if self.to_json() == Self::blank().to_json() {
            *self = imported;
        }
    }
}

impl<T: JsonFile> Stored for T {
    const NAME: &str = <T as JsonFile>::NAME;
    const FOLDER: Folder = <T as JsonFile>::FOLDER;
    /// A saved game may hold the largest level set that can be opened, several times over.
    const LARGEST: Mebibytes = Mebibytes(160);

    fn decode(text: &str) -> Result<Decoded<Self>, FileRefusal> {
        let document = Document::repaired(text);
        let mut root = document.root();
        let version = root.optional("version").and_then(|entry| entry.number(1..=u64::MAX));
        if let Some(version) = version.filter(|&version| version > T::VERSION) {
            return Err(FileRefusal::Newer(version));
        }
        let value = T::read(&mut root);
        let unknown_keys = root.rest();
        Ok(Decoded { value, flaws: document.into_flaws(), unknown_keys })
    }

    fn encode(&self, unknown_keys: UnknownKeys) -> Result<Option<String>, FileRefusal> {
        let Some(Value::Object(known_keys)) = self.to_json() else { return Ok(None) };
        let mut file = json!({ "version": T::VERSION });
        for (key, value) in known_keys.into_iter().chain(unknown_keys) {
            file[key] = value;
        }
        Ok(Some(json::to_text(&file, Self::LARGEST)))
    }

    fn merge(&mut self, imported: Self) {
        JsonFile::merge(self, imported);
    }

    fn blank() -> Self {
        T::read(&mut Document::new("").root())
    }
}
