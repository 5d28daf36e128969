//! The settings as a file, in which a key that clashes is a bad value like any other.

use serde_json::Value;

use super::games;
use crate::store::{Folder, JsonFile, Object, Settings};
use crate::ui::input::bindings::Bindings;

pub struct SettingsFile(pub Settings);

impl SettingsFile {
    /// Takes one window's changes. If its keys clash with another window's, the later ones hold.
    pub fn apply_changes(&mut self, before: &Settings, after: &Settings) {
        self.0.apply_changes(before, after);
        if Bindings::first_clash(&self.0.keys, &games::actions_by_game()).is_some() {
            self.0.keys.clone_from(&after.keys);
        }
    }
}

impl JsonFile for SettingsFile {
    const NAME: &str = Settings::FILE;
    const FOLDER: Folder = Folder::Config;
    const VERSION: u64 = Settings::VERSION;

    fn read(file: &mut Object) -> Self {
        Self(Settings::read(file, |keys| {
            let (action, clash) = Bindings::first_clash(keys, &games::actions_by_game())?;
            Some((action, clash.to_string()))
        }))
    }

    fn to_json(&self) -> Option<Value> {
        serde_json::to_value(&self.0).ok()
    }

    fn merge(&mut self, imported: Self) {
        self.0.merge(imported.0);
    }
}
