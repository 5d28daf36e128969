//! The languages of the window. [`tr`] gives a text in the one that is in use.
//!
//! Each thread has its own, and begins in English. So the command line and the server are in
//! English whatever a window shows, and a job is handed the language of whoever starts it.

mod catalogue;
mod formats;
mod plural;
mod text;

use std::fmt;
use std::str::FromStr;

pub use catalogue::{Catalogue, in_english, in_this_language};
pub use formats::{date, decimal, labelled, month, percent};
pub use text::{Words, fill};
pub(crate) use text::{as_displayed, tr};

/// A line for each: its code, and what it calls itself.
const NAMES: &str = include_str!("../../resources/languages.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language {
    pub code: &'static str,
    pub name: &'static str,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("the languages are {codes}", codes = codes()))]
pub struct UnknownLanguage;

fn codes() -> String {
    Language::all().map(|language| language.code).collect::<Vec<_>>().join(", ")
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en", name: "English" };

    pub fn all() -> impl Iterator<Item = Self> {
        NAMES
            .lines()
            .filter_map(|line| line.split_once(' '))
            .map(|(code, name)| Self { code, name })
    }

    /// The first of a system's `locales` that Arcade has, or else English.
    pub fn first_of(locales: &[String]) -> Self {
        locales.iter().find_map(|locale| locale.parse().ok()).unwrap_or(Self::ENGLISH)
    }
}

/// Reads a code such as `pt`, or a locale such as `pt-BR` or `de_DE.UTF-8`.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(locale: &str) -> Result<Self, UnknownLanguage> {
        let code = locale.trim().split(['-', '_', '.', '@']).next().unwrap_or_default();
        Self::all().find(|language| language.code.eq_ignore_ascii_case(code)).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.fmt(f)
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_that_arcade_has_is_followed() {
        let first = |locales: &[&str]| {
            Language::first_of(&Vec::from_iter(locales.iter().map(ToString::to_string))).code
        };
        assert_eq!(first(&["fy-NL", "nl-NL", "de"]), "nl");
        assert_eq!(first(&["PT_br.UTF-8"]), "pt");
        assert_eq!([first(&["en-GB", "ru"]), first(&["C"]), first(&[])], ["en"; 3]);
    }
}
