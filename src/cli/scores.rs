//! `arcade scores`

use std::io::{self, Write};
use std::path::PathBuf;

use super::Output;
use crate::store::ScoreFile;

/// Prints the rows that can be read, and then fails if the file is damaged.
pub fn print(file: PathBuf, output: Output) -> anyhow::Result<()> {
    let loaded = ScoreFile(file).load()?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    if output.json {
        writeln!(out, "{}", loaded.to_json())?;
    } else {
        let mut has_printed = false;
        for (name, table) in loaded.tables().iter().filter(|(_, table)| !table.rows().is_empty()) {
            if has_printed {
                writeln!(out)?;
            }
            has_printed = true;
            writeln!(out, "{name}")?;
            // The name comes last, because its width on a terminal depends on its script.
            for (rank, row) in (1..).zip(table.rows()) {
                writeln!(out, "{rank:>4}. {:>8}  {}", row.points(), row.name())?;
            }
        }
        if !has_printed && loaded.damage.is_none() {
            writeln!(out, "No scores yet.")?;
        }
    }
    out.flush()?;
    match loaded.damage {
        Some(damage) => anyhow::bail!("{damage}"),
        None => Ok(()),
    }
}
