//! Which language the window is in.

use crate::language::{Catalogue, Language, tr};
use crate::platform::{self, Fetched};
use crate::play::{Launch, Notice};

pub struct WindowLanguage {
    /// For a player who has chosen none.
    system: Language,
    /// The last one that was wanted, and has come or has failed to.
    settled: Option<Language>,
    catalogue: Catalogue,
}

impl WindowLanguage {
    /// Takes up at once the language in which a damaged file of settings is told of.
    pub fn new(launch: &Launch) -> Self {
        let mut language =
            Self { system: launch.system_language, settled: None, catalogue: Catalogue::ENGLISH };
        language.take_up(launch.language.unwrap_or(launch.system_language));
        language
    }

    /// Follows the player's choice. Gives a notice if that language cannot be had.
    pub fn follow(&mut self, chosen: Option<Language>) -> Option<Notice> {
        self.take_up(chosen.unwrap_or(self.system))
    }

    /// It changes when the texts do.
    pub fn settled(&self) -> Option<Language> {
        self.settled
    }

    fn take_up(&mut self, wanted: Language) -> Option<Notice> {
        self.catalogue.use_on_this_thread();
        if self.settled == Some(wanted) {
            return None;
        }
        let catalogue = if wanted == Language::ENGLISH {
            Some(Catalogue::ENGLISH)
        } else {
            match platform::catalogue(&format!("{wanted}.po")) {
                Fetched::Coming => return None,
                Fetched::Here(file) => Catalogue::read(wanted, &file),
                Fetched::Failed => None,
            }
        };
        self.settled = Some(wanted);
        let Some(catalogue) = catalogue else {
            let text =
                tr!("This language could not be fetched. Load the page again when you are online.");
            return Some(Notice::new(wanted.name, text));
        };
        self.catalogue = catalogue;
        catalogue.use_on_this_thread();
        platform::show_language(wanted.code);
        None
    }
}
