//! A language's translations, and which of them a thread uses.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use ::tr::{MoTranslator, Translator};

use super::Language;

/// A catalogue is read once and never dropped, so that its texts last as English ones do.
static READ: Mutex<BTreeMap<Language, Catalogue>> = Mutex::new(BTreeMap::new());

thread_local! {
    static IN_USE: Cell<Catalogue> = const { Cell::new(Catalogue::ENGLISH) };
}

#[derive(Clone, Copy)]
pub struct Catalogue(Option<&'static MoTranslator>);

impl Catalogue {
    pub const ENGLISH: Self = Self(None);

    /// `file` is the language's `.mo` file. None if it is no such file.
    pub fn read(language: Language, file: &[u8]) -> Option<Self> {
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = read.get(&language) {
            return Some(known);
        }
        let translator = MoTranslator::from_vec_u8(file.into()).ok()?;
        Some(*read.entry(language).or_insert(Self(Some(Box::leak(Box::new(translator))))))
    }

    pub fn in_use() -> Self {
        IN_USE.get()
    }

    pub fn use_on_this_thread(self) {
        IN_USE.set(self);
    }

    /// A text that it lacks stays in English.
    pub fn text<'a>(self, context: Option<&'a str>, english: &'a str) -> &'a str {
        match self.0.map(|translator| translator.translate(english, context)) {
            Some(Cow::Borrowed(text)) => text,
            _ => english,
        }
    }

    /// The form of a text that goes with `count`.
    pub fn plural(
        self,
        one: &'static str,
        many: &'static str,
        count: impl TryInto<u64>,
    ) -> &'static str {
        let count = count.try_into().unwrap_or(0);
        match self.0.map(|translator| translator.ntranslate(count, one, many, None)) {
            Some(Cow::Borrowed(text)) => text,
            _ if count == 1 => one,
            _ => many,
        }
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
