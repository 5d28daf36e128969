//! Reads JSON a value at a time, so that a bad value costs only itself and is named with its line.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::ops::{Range, RangeInclusive};

use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::helpers::text;
use crate::language::tr;
use crate::platform::Mebibytes;
use crate::store::error::Flaw;

/// Finding a flaw's line reads the text up to it, so only this many are noted.
const MOST_FLAWS: usize = 20;

/// The text of a file, and what has been found wrong in it.
pub struct Document {
    text: String,
    flaws: RefCell<Vec<Flaw>>,
}

impl Document {
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), flaws: RefCell::default() }
    }

    /// A value that is not JSON at all, such as `"muted": yes`, is put in quotes. It is then one bad
    /// value, and no longer makes the whole file unreadable. Every line stays where it was.
    pub fn repaired(text: &str) -> Self {
        let mut text = text.to_owned();
        for _ in 0..MOST_FLAWS {
            let Err(error) = serde_json::from_str::<&RawValue>(&text) else { break };
            let Some(repaired) = with_value_quoted(&text, error.line()) else { break };
            text = repaired;
        }
        Self::new(&text)
    }

    /// A piece of the text by itself, where the whole cannot be read.
    pub fn piece(&self, range: Range<usize>) -> Entry<'_> {
        Entry { document: self, name: String::new(), text: &self.text[range] }
    }

    pub fn has_flaws(&self) -> bool {
        !self.flaws.borrow().is_empty()
    }

    /// The outermost object. It is empty if the text is blank, or is no object.
    pub fn root(&self) -> Object<'_> {
        let mut entries = Vec::new();
        if !self.text.trim().is_empty() {
            match serde_json::from_str(&self.text) {
                Ok(Pairs(pairs)) => entries = pairs,
                Err(error) => self.flaws.borrow_mut().push(error.into()),
            }
        }
        Object { entries, whole: Entry { document: self, name: String::new(), text: &self.text } }
    }

    pub fn into_flaws(self) -> Vec<Flaw> {
        self.flaws.into_inner()
    }
}

/// `text` with the value on this line in quotes, if the line is `"key": value`.
fn with_value_quoted(text: &str, line_number: usize) -> Option<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    let line = lines.get_mut(line_number.checked_sub(1)?)?;
    let (key, rest) = line.split_once("\":")?;
    let value = rest.trim().trim_end_matches(',');
    if value.contains(['{', '}', '[', ']']) || value.starts_with('"') {
        return None;
    }
    let comma = if rest.trim().ends_with(',') { "," } else { "" };
    let repaired = format!("{key}\": {}{comma}", Value::from(value));
    *line = &repaired;
    Some(lines.join("\n"))
}

/// An object whose entries are taken out as they are read.
pub struct Object<'a> {
    /// In the order of the file. A key may have been written twice.
    entries: Vec<(String, &'a RawValue)>,
    whole: Entry<'a>,
}

impl<'a> Object<'a> {
    /// What `read` makes of this object, unless it knows none of the keys. Then nothing is there, and
    /// so nothing is missing.
    pub fn read_if_present<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let flaws = &self.whole.document.flaws;
        let flaws_before = flaws.borrow().len();
        let entries_before = self.entries.len();
        let value = read(self);
        if self.entries.len() < entries_before {
            return Some(value);
        }
        flaws.borrow_mut().truncate(flaws_before);
        None
    }

    /// An entry that may be left out, or be `null`. Of two with one key, it is the later.
    pub fn optional(&mut self, key: &str) -> Option<Entry<'a>> {
        self.all(key).pop().filter(|entry| entry.text != "null")
    }

    /// Each entry with this key.
    pub fn all(&mut self, key: &str) -> Vec<Entry<'a>> {
        let pairs = self.entries.extract_if(.., |(name, _)| name == key);
        pairs.map(|pair| self.whole.member(pair)).collect()
    }

    /// An entry whose absence is a flaw.
    pub fn required(&mut self, key: &str) -> Option<Entry<'a>> {
        let entry = self.optional(key);
        if entry.is_none() {
            self.whole.note(tr!("\"{key}\" is missing", key));
        }
        entry
    }

    /// An entry that is `true` or `false`, and false if it is left out.
    pub fn flag(&mut self, key: &str) -> bool {
        self.optional(key).and_then(|entry| entry.parse(tr!("true or false"))).unwrap_or(false)
    }

    /// The items of a list that may be left out.
    pub fn list(&mut self, key: &str) -> Vec<Entry<'a>> {
        self.optional(key).map(|entry| entry.list()).unwrap_or_default()
    }

    /// The entries of an object that may be left out, in the order of the file.
    pub fn map(&mut self, key: &str) -> Vec<Entry<'a>> {
        let object = self.optional(key).and_then(|entry| entry.object());
        let mut entries = object.map(Self::into_entries).unwrap_or_default();
        entries.retain(|entry| entry.text != "null");
        entries
    }

    pub fn into_entries(self) -> Vec<Entry<'a>> {
        self.entries.into_iter().map(|pair| self.whole.member(pair)).collect()
    }

    /// The entries that nobody has read, which a later version may have written.
    pub fn rest(self) -> Map<String, Value> {
        let parse = |(key, raw): (String, &RawValue)| Some((key, raw.get().parse().ok()?));
        self.entries.into_iter().filter_map(parse).collect()
    }
}

/// One value in a file, with the key that it stands under.
pub struct Entry<'a> {
    document: &'a Document,
    pub name: String,
    text: &'a str,
}

impl<'a> Entry<'a> {
    /// Notes a flaw: this value cannot be used, for `reason`.
    pub fn reject(&self, reason: impl Display) {
        let words: Vec<&str> = self.text.split_whitespace().take(20).collect();
        let value = words.join(" ");
        let cut = if value.chars().nth(40).is_some() { "…" } else { "" };
        self.note(tr!(
            "\"{key}\" has {value}, but {reason}",
            key = format!("{:.40}", self.name),
            value = format!("{value:.40}{cut}"),
            reason = reason.to_string()
        ));
    }

    /// The value of `result`. An error is noted as the reason to reject this entry.
    pub fn accept<T>(&self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|reason| self.reject(reason)).ok()
    }

    /// `expected` says in a player's words what a `T` looks like.
    pub fn parse<T: DeserializeOwned>(&self, expected: &str) -> Option<T> {
        self.accept(
            serde_json::from_str(self.text).map_err(|_| tr!("it must be {expected}", expected)),
        )
    }

    pub fn text(&self) -> Option<String> {
        self.parse(tr!("text in quotes"))
    }

    /// A whole number, which may have been typed in quotes.
    pub fn number<T>(&self, range: RangeInclusive<T>) -> Option<T>
    where
        T: std::str::FromStr + PartialOrd + Display,
    {
        let digits = self.text.trim_matches('"').trim().trim_end_matches(".0");
        let number = digits.parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        self.accept(number.ok_or(tr!(
            "it must be a whole number from {least} to {most}",
            least = least.to_string(),
            most = most.to_string()
        )))
    }

    pub fn list(&self) -> Vec<Self> {
        let items = serde_json::from_str::<Vec<&RawValue>>(self.text);
        let items = self.accept(items.map_err(|_| tr!("it must be a list in [ ]")));
        items.into_iter().flatten().map(|item| self.part(item.get())).collect()
    }

    pub fn object(&self) -> Option<Object<'a>> {
        let pairs = serde_json::from_str(self.text).map_err(|_| tr!("it must be an object in { }"));
        let Pairs(entries) = self.accept(pairs)?;
        Some(Object { entries, whole: self.part(self.text) })
    }

    /// As [`Entry::parse`], but a value of another kind is no flaw.
    pub fn peek<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.text).ok()
    }

    fn member(&self, (name, value): (String, &'a RawValue)) -> Self {
        Self { document: self.document, name, text: value.get() }
    }

    fn part(&self, text: &'a str) -> Self {
        Self { document: self.document, name: self.name.clone(), text }
    }

    pub fn note(&self, cause: String) {
        let mut flaws = self.document.flaws.borrow_mut();
        if flaws.len() < MOST_FLAWS {
            flaws.push(Flaw { line: text::line_of(&self.document.text, self.text), cause });
        }
    }
}

/// An object's entries, unparsed. Unlike a map, it keeps a key that was written twice.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Pairs<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object in { }")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

/// The text of a file: indented, if `limit` leaves room for that.
pub fn to_text(file: &Value, limit: Mebibytes) -> String {
    let indented = format!("{file:#}\n");
    if indented.len() <= limit.bytes() { indented } else { format!("{file}\n") }
}
