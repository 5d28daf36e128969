//! The text of the score file: `{"version":1,"tables":{"pong":[{"name":"Ada","score":7}]}}`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use super::Folder;
use super::error::{Flaw, Refusal};
use super::scores::Scores;
use super::stored::{Decoded, Stored, UnknownKeys};
use crate::Tab;
use crate::platform::Mebibytes;
use crate::scores::{Name, Score, ScoreError, TableName};
use crate::text;

const VERSION: u64 = 1;

type Object = Map<String, Value>;

/// A score file in memory, with all that this version does not understand.
#[derive(Debug, Default)]
pub struct ScoreDocument {
    pub scores: Scores,
    flaw: Option<Flaw>,
    other_keys: Object,
    other_tables: Object,
    other_row_keys: BTreeMap<(TableName, Name), Object>,
}

impl ScoreDocument {
    /// Reads all that can be read.
    ///
    /// ```text
    /// well-formed JSON: take each valid row of each table; the first bad one is the flaw
    /// anything else:    the syntax error is the flaw; scan the text for rows that are whole
    /// with no sign of ever having held scores, it is somebody else's file
    /// then sort each table and keep each name's best
    /// ```
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut reader = Reader { text, document: Self::default(), rows: BTreeMap::new() };
        match serde_json::from_str::<Entries>(text) {
            _ if text.trim().is_empty() => {}
            Ok(entries) if entries.are_scores() => reader.read(entries)?,
            Ok(_) => return Err(Refusal::NotScores),
            Err(error) => {
                reader.document.flaw = Some(error.into());
                reader.salvage()?;
                if reader.rows.is_empty() && !begins_like_scores(text) {
                    return Err(Refusal::NotScores);
                }
            }
        }
        let mut document = reader.document;
        for (name, rows) in reader.rows {
            document.scores.tables.insert(name, rows.into_iter().collect());
        }
        Ok(document)
    }

    pub fn to_json(&self) -> Value {
        let mut tables = Object::new();
        for (table, scores) in &self.scores.tables {
            let row = |score: &Score| {
                let mut row = Object::new();
                row.insert("name".into(), score.name().as_str().into());
                row.insert("score".into(), score.points().into());
                let others = self.other_row_keys.get(&(table.clone(), score.name().clone()));
                row.extend(others.cloned().unwrap_or_default());
                Value::Object(row)
            };
            tables.insert(table.to_string(), scores.rows().iter().map(row).collect());
        }
        tables.extend(self.other_tables.clone());
        let mut file = json!({ "version": VERSION, "tables": tables });
        if !self.scores.counted.is_empty() {
            file["counted"] = json!(self.scores.counted);
        }
        if !self.scores.sets.is_empty() {
            file["sets"] = json!(self.scores.sets);
        }
        for (key, value) in &self.other_keys {
            file[key] = value.clone();
        }
        file
    }
}

impl Stored for ScoreDocument {
    const NAME: &str = "highscores.json";
    const FOLDER: Folder = Folder::Scores;
    const LARGEST: Mebibytes = Mebibytes(16);

    fn decode(text: &str) -> Result<Decoded<Self>, Refusal> {
        let mut document = Self::parse(text)?;
        Ok(Decoded { flaws: Vec::from_iter(document.flaw.take()), ..Decoded::whole(document) })
    }

    fn encode(&self, _: UnknownKeys) -> Result<Option<String>, Refusal> {
        Ok(Some(super::json::to_text(&self.to_json(), Self::LARGEST)))
    }

    fn merge(&mut self, imported: Self) {
        for change in imported.scores.as_changes() {
            self.scores.apply(&change);
        }
    }

    fn blank() -> Self {
        Self::default()
    }
}

struct Reader<'a> {
    text: &'a str,
    document: ScoreDocument,
    rows: BTreeMap<TableName, Vec<Score>>,
}

impl Reader<'_> {
    fn read(&mut self, file: Entries) -> Result<(), Refusal> {
        for (key, value) in file.0 {
            let value = value.get();
            match key.as_str() {
                "version" => self.version(value)?,
                "tables" => match serde_json::from_str::<Entries>(value) {
                    Ok(tables) => {
                        for (name, rows) in tables.0 {
                            self.table(&name, rows.get());
                        }
                    }
                    Err(_) => self.flaw(value, "\"tables\" is not an object"),
                },
                "counted" if let Ok(games) = serde_json::from_str(value) => {
                    self.document.scores.counted = games;
                }
                "sets" if let Ok(sets) = serde_json::from_str(value) => {
                    self.document.scores.sets = sets;
                }
                _ => {
                    let value = self.value(value);
                    self.document.other_keys.insert(key, value);
                }
            }
        }
        Ok(())
    }

    fn version(&mut self, value: &str) -> Result<(), Refusal> {
        match value.trim_matches('"').parse::<f64>() {
            Ok(version) if version > VERSION as f64 => {
                return Err(Refusal::Newer(version.ceil() as u64));
            }
            Ok(version) if version == VERSION as f64 => {}
            _ => self.flaw(value, format_args!("the version is not {VERSION}")),
        }
        Ok(())
    }

    fn table(&mut self, name: &str, rows: &str) {
        let list = serde_json::from_str::<Vec<&RawValue>>(rows);
        // A table is ours if its name, up to any dash, is a game's. Others may hold anything.
        let game = name.split('-').next().unwrap_or(name);
        let is_ours = Tab::iter().any(|tab| tab.key() == game);
        match list {
            Ok(list) if is_ours || list.iter().all(|row| parse_row(row.get()).is_ok()) => {
                self.rows.entry(TableName::new(name)).or_default();
                for row in list {
                    self.row(name, row.get());
                }
            }
            Err(_) if is_ours => self.flaw(rows, format_args!("table \"{name}\" is not a list")),
            _ => {
                let value = self.value(rows);
                self.document.other_tables.insert(name.into(), value);
            }
        }
    }

    fn row(&mut self, table: &str, row: &str) {
        let table = TableName::new(table);
        match parse_row(row) {
            Ok((score, others)) => {
                if !others.is_empty() {
                    let key = (table.clone(), score.name().clone());
                    self.document.other_row_keys.entry(key).or_default().extend(others);
                }
                self.rows.entry(table).or_default().push(score);
            }
            Err(cause) => self.flaw(row, format_args!("the {cause}")),
        }
    }

    /// Takes every innermost `{...}` as a row of the table last opened by `"name": [`.
    fn salvage(&mut self) -> Result<(), Refusal> {
        let text = self.text;
        let mut table = None;
        let mut row_start = None;
        for (at, mark) in text.match_indices(['[', '{', '}', ':']) {
            match (mark, row_start, table) {
                (":", ..) if key_before(&text[..at]) == Some("version") => {
                    let rest = text[at + 1..].trim_start();
                    self.version(rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or(rest))?;
                }
                ("[", ..) => {
                    table = key_before(text[..at].trim_end().trim_end_matches(':')).or(table)
                }
                ("{", ..) => row_start = Some(at),
                ("}", Some(start), Some(table)) => {
                    self.row(table, &text[start..=at]);
                    row_start = None;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn value(&mut self, part: &str) -> Value {
        serde_json::from_str(part).unwrap_or_else(|error| {
            self.flaw(part, Flaw::from(error).cause);
            Value::Null
        })
    }

    /// Notes what is wrong with `part`, a slice of the text, if nothing was wrong before.
    fn flaw(&mut self, part: &str, cause: impl fmt::Display) {
        if self.document.flaw.is_none() {
            let line = text::line_of(self.text, part);
            self.document.flaw = Some(Flaw { line, cause: cause.to_string() });
        }
    }
}

/// Whether a text that is not JSON is what is left of a score file with no whole row.
fn begins_like_scores(text: &str) -> bool {
    // A crash can leave a file full of zero bytes.
    let start: String =
        text.chars().filter(|&c| !c.is_whitespace() && c != '\0').take(40).collect();
    let is_like = |usual: &str| start.starts_with(usual) || usual.starts_with(&start);
    is_like(r#"{"version":1,"tables":"#) || is_like(r#"{"tables":"#)
}

/// The quoted word with which `text` ends.
fn key_before(text: &str) -> Option<&str> {
    Some(text.trim_end().strip_suffix('"')?.rsplit_once('"')?.1)
}

#[derive(Debug, thiserror::Error)]
enum RowError {
    #[error("row needs a \"name\" in quotes and a \"score\"")]
    Shape,
    #[error(transparent)]
    Content(#[from] ScoreError),
}

/// A row's score, and its other keys.
fn parse_row(row: &str) -> Result<(Score, Object), RowError> {
    let mut row: Object = serde_json::from_str(row).map_err(|_| RowError::Shape)?;
    let (Some(Value::String(name)), Some(value)) =
        (row.shift_remove("name"), row.shift_remove("score"))
    else {
        return Err(RowError::Shape);
    };
    let points = match &value {
        Value::String(digits) => digits.trim().parse().ok(),
        _ => value.as_f64(),
    };
    let points = points.filter(|&points| f64::from(points as u32) == points);
    let points = points.ok_or_else(|| ScoreError::Value(format!("{:.24}", value.to_string())))?;
    Ok((Score::new(Name::stored(&name)?, points as u32), row))
}

/// An object's entries, unparsed. Unlike a map, it keeps a key that was written twice.
struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl Entries<'_> {
    fn are_scores(&self) -> bool {
        let is_tables =
            |(key, value): &(String, &RawValue)| key == "tables" && value.get().starts_with('{');
        let is_known = |key: &str| matches!(key, "version" | "tables" | "counted" | "sets");
        self.0.iter().any(is_tables) || self.0.iter().all(|(key, _)| is_known(key))
    }
}

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with \"version\" and \"tables\"")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
