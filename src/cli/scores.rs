//! `arcade scores`

use std::path::PathBuf;

use super::output::{self, Output};
use crate::scores::{HighScores, TableName};
use crate::store::ScoreFile;

/// Prints the rows that can be read, and then fails if the file is damaged.
pub fn print(file: PathBuf, output: Output) -> anyhow::Result<()> {
    let loaded = output.refused(ScoreFile(file).load().map_err(Into::into))?;
    let filled = loaded.scores().tables.iter().filter(|(_, table)| !table.rows().is_empty());
    let tables: Vec<String> = filled.map(table_text).collect();
    if output.json {
        output::print(&format!("{}\n", loaded.value.to_json()))?;
    } else if tables.is_empty() && loaded.damage.is_none() {
        output::print("No scores yet.\n")?;
    } else {
        output::print(&tables.join("\n"))?;
    }
    match loaded.damage {
        Some(damage) => anyhow::bail!("{damage}"),
        None => Ok(()),
    }
}

fn table_text((name, table): (&TableName, &HighScores)) -> String {
    let mut text = format!("{name}\n");
    // The name comes last, because its width on a terminal depends on its script.
    for (rank, row) in (1..).zip(table.rows()) {
        text += &format!("{rank:>4}. {:>8}  {}\n", row.points(), row.name());
    }
    text
}
