//! The text of the score file: `{"version":1,"tables":{"pong":[{"name":"Ada","score":7}]}}`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::{Flaw, Newer};
use crate::scores::{HighScores, Name, Score, ScoreError, TableName};
use crate::text;

const VERSION: u64 = 1;
/// A table is ours if its name, up to any dash, is one of these. Others may hold anything.
const GAMES: [&str; 4] = ["pong", "breakout", "checkers", "adventure"];

pub type Tables = BTreeMap<TableName, HighScores>;
type Object = Map<String, Value>;

/// A score file in memory, with all that this version does not understand.
#[derive(Debug, Default)]
pub struct Document {
    pub tables: Tables,
    pub flaw: Option<Flaw>,
    pub other_keys: Object,
    other_tables: Object,
    other_row_keys: BTreeMap<(TableName, Name), Object>,
}

impl Document {
    /// Reads all that can be read.
    ///
    /// ```text
    /// well-formed JSON: take each valid row of each table; the first bad one is the flaw
    /// anything else:    the syntax error is the flaw; scan the text for rows that are whole
    /// then sort each table and keep each name's best
    /// ```
    pub fn parse(text: &str) -> Result<Self, Newer> {
        let mut reader = Reader { text, document: Self::default(), rows: BTreeMap::new() };
        if !text.trim().is_empty() {
            match serde_json::from_str::<Entries>(text) {
                Ok(entries) => reader.read(entries)?,
                Err(error) => {
                    reader.document.flaw = Some(error.into());
                    reader.salvage()?;
                }
            }
        }
        let tables = reader.rows.into_iter().map(|(name, rows)| (name, rows.into_iter().collect()));
        Ok(Self { tables: tables.collect(), ..reader.document })
    }

    pub fn to_json(&self) -> Value {
        let mut tables = Object::new();
        for (table, scores) in &self.tables {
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
        self.other_keys.iter().for_each(|(key, value)| file[key] = value.clone());
        file
    }
}

struct Reader<'a> {
    text: &'a str,
    document: Document,
    rows: BTreeMap<TableName, Vec<Score>>,
}

impl Reader<'_> {
    fn read(&mut self, file: Entries) -> Result<(), Newer> {
        for (key, value) in file.0 {
            let value = value.get();
            match key.as_str() {
                "version" => self.version(value)?,
                "tables" => match serde_json::from_str::<Entries>(value) {
                    Ok(tables) => {
                        tables.0.iter().for_each(|(name, rows)| self.table(name, rows.get()))
                    }
                    Err(_) => self.flaw(value, "\"tables\" is not an object"),
                },
                _ => {
                    let value = self.value(value);
                    self.document.other_keys.insert(key, value);
                }
            }
        }
        Ok(())
    }

    fn version(&mut self, value: &str) -> Result<(), Newer> {
        match value.trim_matches('"').parse::<f64>() {
            Ok(version) if version > VERSION as f64 => return Err(Newer(version.ceil() as u64)),
            Ok(version) if version == VERSION as f64 => {}
            _ => self.flaw(value, format_args!("the version is not {VERSION}")),
        }
        Ok(())
    }

    fn table(&mut self, name: &str, rows: &str) {
        let list = serde_json::from_str::<Vec<&RawValue>>(rows);
        let is_ours = GAMES.contains(&name.split('-').next().unwrap_or(name));
        match list {
            Ok(list) if is_ours || list.iter().all(|row| parse_row(row.get()).is_ok()) => {
                self.rows.entry(TableName::new(name)).or_default();
                list.iter().for_each(|row| self.row(name, row.get()));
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
    fn salvage(&mut self) -> Result<(), Newer> {
        let text = self.text;
        let (mut table, mut row_start) = (None, None);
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
        let (text, offset) = (self.text, part.as_ptr().addr() - self.text.as_ptr().addr());
        let flaw = || Flaw { line: text::line_at(text, offset), cause: cause.to_string() };
        self.document.flaw.get_or_insert_with(flaw);
    }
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
    let points = value.as_f64().filter(|&points| f64::from(points as u32) == points);
    let points = points.ok_or_else(|| ScoreError::Value(format!("{:.24}", value.to_string())))?;
    Ok((Score::new(name.parse()?, points as u32), row))
}

/// An object's entries, unparsed. Unlike a map, it keeps a key that was written twice.
struct Entries<'a>(Vec<(String, &'a RawValue)>);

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
