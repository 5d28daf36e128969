//! A language's translations, and which of them a thread uses.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use polib::message::MessageView;

use super::{Language, plural};

/// A catalogue is read once and never dropped, so that its texts last as English ones do.
static READ: Mutex<BTreeMap<Language, Catalogue>> = Mutex::new(BTreeMap::new());

thread_local! {
    static IN_USE: Cell<Catalogue> = const { Cell::new(Catalogue::ENGLISH) };
}

#[derive(Clone, Copy)]
pub struct Catalogue(Option<&'static polib::catalog::Catalog>);

impl Catalogue {
    pub const ENGLISH: Self = Self(None);

    /// `file` is the language's `.po` file. None if it is no such file.
    pub fn read(language: Language, file: &[u8]) -> Option<Self> {
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = read.get(&language) {
            return Some(known);
        }
        let messages = polib::po_file::parse_from_reader(file).ok().filter(|it| !it.is_empty())?;
        Some(*read.entry(language).or_insert(Self(Some(Box::leak(Box::new(messages))))))
    }

    pub fn in_use() -> Self {
        IN_USE.get()
    }

    pub fn use_on_this_thread(self) {
        IN_USE.set(self);
    }

    /// A text that it lacks stays in English.
    pub fn text<'a>(self, context: Option<&'a str>, english: &'a str) -> &'a str {
        let message = self.message(context, english, None);
        message.and_then(|message| message.msgstr().ok()).unwrap_or(english)
    }

    fn message(
        self,
        context: Option<&str>,
        one: &str,
        many: Option<&str>,
    ) -> Option<&'static dyn MessageView> {
        let message = self.0?.find_message(context, one, many)?;
        (message.is_translated() && !message.is_fuzzy()).then_some(message)
    }

    /// The form of a text that goes with `count`.
    pub fn plural(
        self,
        one: &'static str,
        many: &'static str,
        count: impl TryInto<u64>,
    ) -> &'static str {
        let count = count.try_into().unwrap_or(0);
        let translated = || {
            let form = plural::form(&self.0?.metadata.plural_rules.expr, count)?;
            self.message(None, one, Some(many))?.msgstr_plural().ok()?.get(form)
        };
        translated().map_or(if count == 1 { one } else { many }, String::as_str)
    }
}

/// For words that are stored or sent.
pub fn in_english<T>(word: impl FnOnce() -> T) -> T {
    let shown = IN_USE.replace(Catalogue::ENGLISH);
    let worded = word();
    IN_USE.set(shown);
    worded
}

/// Makes `work` speak this thread's language on a thread of its own.
pub fn in_this_language(work: impl FnOnce()) -> impl FnOnce() {
    let catalogue = Catalogue::in_use();
    move || {
        catalogue.use_on_this_thread();
        work();
    }
}
