//! The text of the score file: `{"version":1,"tables":{"pong":[{"name":"Ada","score":7}]}}`.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use crate::helpers::Tab;
use crate::language::{as_displayed, tr};
use crate::platform::Mebibytes;
use crate::scores::{Name, Score, ScoreError, Scores, TableName};
use crate::store::Folder;
use crate::store::error::FileRefusal;
use crate::store::json::{self, Document, Entry, Object};
use crate::store::stored::{Decoded, Stored, UnknownKeys};

const VERSION: u64 = 1;

/// A score file in memory, with all that this version does not understand.
#[derive(Debug, Default)]
pub struct ScoreDocument {
    pub scores: Scores,
    other_keys: UnknownKeys,
    other_tables: UnknownKeys,
    other_row_keys: BTreeMap<(TableName, Name), UnknownKeys>,
}

impl Stored for ScoreDocument {
    const NAME: &str = "highscores.json";
    const FOLDER: Folder = Folder::Scores;
    const LARGEST: Mebibytes = Mebibytes(16);

    /// ```text
    /// well-formed JSON: take each valid row of each table
    /// anything else:    the syntax error is the flaw; scan the text for rows that are whole
    /// with no sign of ever having held scores, it is somebody else's file
    /// then sort each table and keep each name's best
    /// ```
    fn decode(text: &str) -> Result<Decoded<Self>, FileRefusal> {
        let document = Document::new(text);
        let root = document.root();
        let mut reader = ScoreReader::default();
        if document.has_flaws() {
            reader.salvage(text, &document)?;
        } else {
            reader.read(root)?;
        }
        let mut value = reader.file;
        value
            .scores
            .tables
            .extend(reader.rows.into_iter().map(|(name, rows)| (name, rows.into_iter().collect())));
        Ok(Decoded { value, flaws: document.into_flaws(), unknown_keys: UnknownKeys::new() })
    }

    fn encode(&self, _: UnknownKeys) -> Result<Option<String>, FileRefusal> {
        Ok(Some(json::to_text(&self.to_json(), Self::LARGEST)))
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

impl ScoreDocument {
    pub fn to_json(&self) -> Value {
        let mut tables = Map::new();
        for (table, scores) in &self.scores.tables {
            let rows = scores.rows().iter().map(|score| self.row_to_json(table, score));
            tables.insert(table.to_string(), rows.collect());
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

    fn row_to_json(&self, table: &TableName, score: &Score) -> Value {
        let mut row = json!({ "name": score.name().as_str(), "score": score.points() });
        let others = self.other_row_keys.get(&(table.clone(), score.name().clone()));
        for (key, value) in others.into_iter().flatten() {
            row[key] = value.clone();
        }
        row
    }
}

#[derive(Default)]
struct ScoreReader {
    /// All but its rows, which are sorted at the end.
    file: ScoreDocument,
    rows: BTreeMap<TableName, Vec<Score>>,
}

impl ScoreReader {
    fn read(&mut self, mut root: Object) -> Result<(), FileRefusal> {
        let version = root.optional("version");
        let scores = &mut self.file.scores;
        scores.counted = root
            .optional("counted")
            .and_then(|it| it.parse(tr!("a list of ids")))
            .unwrap_or_default();
        scores.sets = root
            .optional("sets")
            .and_then(|it| it.parse(tr!("names of tables")))
            .unwrap_or_default();
        let tables: Vec<Object> = root.all("tables").iter().filter_map(Entry::object).collect();
        self.file.other_keys = root.rest();
        if tables.is_empty() && !self.file.other_keys.is_empty() {
            return Err(FileRefusal::NotScores);
        }
        version.as_ref().map(check_version).transpose()?;
        for table in tables.into_iter().flat_map(Object::into_entries) {
            self.read_table(&table);
        }
        Ok(())
    }

    /// A table is ours if its name, up to any dash, is a game's. Others may hold anything.
    fn read_table(&mut self, table: &Entry) {
        let game = table.name.split('-').next().unwrap_or_default();
        let is_ours = Tab::iter().any(|tab| tab.key() == game);
        let is_sound = |rows: Vec<Value>| rows.into_iter().all(|row| parse_row(row).is_ok());
        if is_ours || table.peek().is_some_and(is_sound) {
            self.rows.entry(TableName::new(&table.name)).or_default();
            for row in table.list() {
                self.read_row(&table.name, &row);
            }
        } else if let Some(value) = table.parse("JSON") {
            self.file.other_tables.insert(table.name.clone(), value);
        }
    }

    fn read_row(&mut self, table: &str, row: &Entry) {
        let table = TableName::new(table);
        match parse_row(row.peek().unwrap_or_default()) {
            Ok((score, others)) => {
                if !others.is_empty() {
                    let key = (table.clone(), score.name().clone());
                    self.file.other_row_keys.entry(key).or_default().extend(others);
                }
                self.rows.entry(table).or_default().push(score);
            }
            Err(cause) => row.note(cause.to_string()),
        }
    }

    /// Takes every innermost `{...}` as a row of the table last opened by `"name": [`. A row that is cut
    /// short is never completed, since its score may have lost digits.
    fn salvage(&mut self, text: &str, document: &Document) -> Result<(), FileRefusal> {
        let mut table = None;
        let mut row_start = None;
        for (at, mark) in text.match_indices(['[', '{', '}', ':']) {
            match (mark, row_start, table) {
                (":", ..) if key_before(&text[..at]) == Some("version") => {
                    let end = text[at..].find([',', '}']).map_or(text.len(), |length| at + length);
                    check_version(&document.piece(at + 1..end))?;
                }
                ("[", ..) => {
                    table = key_before(text[..at].trim_end().trim_end_matches(':')).or(table)
                }
                ("{", ..) => row_start = Some(at),
                ("}", Some(start), Some(table)) => {
                    self.read_row(table, &document.piece(start..at + 1));
                    row_start = None;
                }
                _ => {}
            }
        }
        if self.rows.is_empty() && !begins_like_scores(text) {
            Err(FileRefusal::NotScores)
        } else {
            Ok(())
        }
    }
}

fn check_version(entry: &Entry) -> Result<(), FileRefusal> {
    match entry.number(1..=u64::MAX) {
        Some(version) if version > VERSION => Err(FileRefusal::Newer(version)),
        _ => Ok(()),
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
    #[error("{}", tr!("the row needs a \"name\" in quotes and a \"score\""))]
    Shape,
    #[error(transparent)]
    Content(#[from] ScoreError),
}

as_displayed!(RowError);

/// A row's score, and its other keys.
fn parse_row(row: Value) -> Result<(Score, UnknownKeys), RowError> {
    let Value::Object(mut row) = row else { return Err(RowError::Shape) };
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
