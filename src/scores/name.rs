use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use super::ScoreError;
use crate::language::{Words, tr};

/// Persian, Sinhala and other scripts need these two to spell some names.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];
/// Unicode calls these letters, but they draw nothing.
const FILLERS: [char; 4] = ['\u{115F}', '\u{1160}', '\u{3164}', '\u{FFA0}'];
/// No script stacks more marks on one letter; a taller pile would spill over other rows.
const MOST_MARKS: usize = 6;

/// A player's name: 1 to 20 letters of any script, with single spaces between words.
///
/// Names that differ only in letter case, or in how their accents are encoded, are equal.
#[derive(Clone, Debug)]
pub struct Name {
    text: String,
    /// The text without case and with its accents decomposed. Names are compared by this.
    folded: String,
}

impl Name {
    /// The most characters in a name, counted as a reader would and including spaces.
    pub const LONGEST: usize = 20;

    /// Checks `text`, after dropping the spaces at both ends.
    ///
    /// # Errors
    /// If it is empty or too long, or has two spaces in a row or anything but letters.
    pub fn new(text: &str) -> Result<Self, ScoreError> {
        Self::with_signs(text, |_| false)
    }

    /// For a player who has given none.
    pub(crate) fn guest() -> Self {
        Self { text: "Guest".into(), folded: "guest".into() }
    }

    /// Such as Guest, or Guest Two.
    pub(crate) fn is_guest(&self) -> bool {
        self.text.split(' ').next() == Some(Self::guest().as_str())
    }

    /// A name as a file may have it: with the digits and the punctuation of real names too.
    pub(crate) fn stored(text: &str) -> Result<Self, ScoreError> {
        Self::with_signs(text, |sign| sign.is_ascii_digit() || "-‐–'’.,_&()".contains(sign))
    }

    fn with_signs(text: &str, is_sign: fn(char) -> bool) -> Result<Self, ScoreError> {
        let text: String = text.trim().nfc().collect();
        if text.is_empty() {
            return Err(ScoreError::Empty);
        }
        if let Some(character) =
            text.split(|it| it == ' ' || is_sign(it)).find_map(first_non_letter)
        {
            return Err(ScoreError::NotALetter(character));
        }
        if text.contains("  ") {
            return Err(ScoreError::TwoSpaces);
        }
        let length = text.graphemes(true).count();
        if length > Self::LONGEST {
            return Err(ScoreError::TooLong(length));
        }
        let folded = text.nfd().default_case_fold().nfd().collect();
        Ok(Self { text, folded })
    }

    /// The name as it was typed, with its accents composed.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

/// The first character of `word` that is neither a letter nor a mark on one.
fn first_non_letter(word: &str) -> Option<char> {
    let mut room_for_marks = 0;
    for character in word.chars() {
        let is_letter = character.general_category_group() == GeneralCategoryGroup::Letter;
        let is_mark = matches!(
            character.general_category(),
            GeneralCategory::NonspacingMark | GeneralCategory::SpacingMark
        );
        if is_letter && !FILLERS.contains(&character) {
            room_for_marks = MOST_MARKS;
        } else if room_for_marks > 0 && (is_mark || JOINERS.contains(&character)) {
            room_for_marks -= 1;
        } else {
            return Some(character);
        }
    }
    None
}

impl FromStr for Name {
    type Err = ScoreError;
    fn from_str(text: &str) -> Result<Self, ScoreError> {
        Self::new(text)
    }
}

impl serde::Serialize for Name {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'a> serde::Deserialize<'a> for Name {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.cmp(&other.folded)
    }
}

impl Words for Name {
    fn words(&self) -> String {
        crate::helpers::text::in_visual_order(guest_in_words(self.as_str()))
    }
}

/// Guests have their English names in every table and file. Any other name stays as it is.
pub fn guest_in_words(name: &str) -> &str {
    match name {
        "Guest" => tr!("Guest"),
        "Guest One" => tr!("Guest One"),
        "Guest Two" => tr!("Guest Two"),
        "Guest Three" => tr!("Guest Three"),
        "Guest Four" => tr!("Guest Four"),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_of_any_script_are_accepted() {
        for text in ["José", "Ольга", "李雷", "प्रिया", "Mary Ann", "علی\u{200C}رضا", "น้ำผึ้ง", "민준"]
        {
            assert_eq!(Name::new(text).unwrap().as_str(), text);
        }
    }

    #[test]
    fn spaces_at_the_ends_are_dropped() {
        assert_eq!(Name::new("  Ada L ").unwrap().as_str(), "Ada L");
    }

    #[test]
    fn length_is_counted_as_a_reader_would() {
        for letter in ["a", "e\u{301}", "प्रि", "q\u{323}\u{307}"] {
            assert!(Name::new(&letter.repeat(20)).is_ok(), "{letter}");
            assert_eq!(Name::new(&letter.repeat(21)), Err(ScoreError::TooLong(21)));
        }
        assert_eq!(Name::new("abcdefghij klmnopqrst"), Err(ScoreError::TooLong(21)));
    }

    #[test]
    fn each_fault_is_named() {
        assert_eq!(Name::new("   "), Err(ScoreError::Empty));
        assert_eq!(Name::new("a  b"), Err(ScoreError::TwoSpaces));
        for character in ['3', '-', '\t', '😀', 'Ⅷ', '\u{3164}', '\u{202E}'] {
            assert_eq!(
                Name::new(&format!("a{character}b")),
                Err(ScoreError::NotALetter(character))
            );
        }
    }

    #[test]
    fn an_accent_needs_a_letter_and_cannot_be_piled_high() {
        for text in ["\u{301}a", "a \u{301}b", &format!("x{}", "\u{301}".repeat(30))] {
            assert_eq!(Name::new(text), Err(ScoreError::NotALetter('\u{301}')));
        }
    }

    #[test]
    fn case_and_encoding_do_not_make_another_name() {
        for (a, b) in [("José", "JOSE\u{301}"), ("Ольга", "ОЛЬГА"), ("Strauß", "STRAUSS")]
        {
            assert_eq!(Name::new(a).unwrap(), Name::new(b).unwrap());
        }
        assert_ne!(Name::new("José").unwrap(), Name::new("Jose").unwrap());
    }
}
