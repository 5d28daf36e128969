//! Arcade's licence, and the notices of all that it embeds. `make licences` writes the text.

use crate::language::tr;
pub const TEXT: &str = include_str!("../../resources/licences.txt");

/// One licence: a paragraph that says what it covers, and then its text.
pub struct Licence(&'static str);

/// Arcade's own is the first.
pub fn notices() -> impl Iterator<Item = Licence> {
    TEXT.split("\n\n=====\n\n").map(Licence)
}

impl Licence {
    /// The start of what it covers.
    pub fn title(&self) -> String {
        let covered = self.0.split("\n\n").next().unwrap_or_default().replace('\n', " ");
        let names: Vec<&str> = covered.split(", ").collect();
        match names[..] {
            [first, _, _, ..] => tr!("{first} and {count} more", first, count = names.len() - 1),
            _ => covered,
        }
    }

    /// All of it with each paragraph on one line, for a screen of any width.
    pub fn unwrapped(&self) -> String {
        let paragraphs: Vec<String> =
            self.0.split("\n\n").map(|it| it.replace('\n', " ")).collect();
        paragraphs.join("\n\n")
    }
}
