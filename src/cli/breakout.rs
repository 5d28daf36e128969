//! The commands under `arcade breakout`.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde_json::json;

use super::output::{Output, print};
use super::progress::Progress;
use crate::games::breakout::{LevelSet, Trial, try_level};
use crate::helpers::text::counted;
use crate::platform::{self, Source};
use crate::store::imports;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read level sets, and say what is wrong with them
    Check(Check),
    /// Open the level editor
    Edit {
        /// A level set; one that does not exist yet is begun empty
        file: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
pub struct Check {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Have the computer play each level, for at most ten minutes of game time
    #[arg(long)]
    play: bool,
    #[command(flatten)]
    output: Output,
}

impl Check {
    pub fn run(self, seed: Option<u64>) -> Result<()> {
        let Self { files, play, output } = self;
        let mut failed = 0;
        for source in files.iter().cloned().map(Source::Argument) {
            match imports::level_set(&source) {
                Ok(levels) => {
                    let levels = Arc::new(levels);
                    let trials = play.then(|| try_all(&source, &levels, seed.unwrap_or(0)));
                    if trials.iter().flatten().any(|trial| trial.faults > 0) {
                        failed += 1;
                    }
                    report(&source, &levels, trials.as_deref(), output)?;
                }
                Err(error) => {
                    failed += 1;
                    if output.json {
                        let line = json!({
                            "file": source.to_string(),
                            "levels": 0,
                            "error": error.to_string(),
                        });
                        print(&format!("{line}\n"))?;
                    }
                    platform::complain(error);
                }
            }
        }
        ensure!(failed == 0, "{failed} of {} failed the check", counted(files.len(), "file"));
        Ok(())
    }
}

fn try_all(source: &Source, levels: &Arc<LevelSet>, seed: u64) -> Vec<Trial> {
    let progress = Progress::new();
    let mut trials = Vec::new();
    for level in 0..levels.count() {
        progress.show(format_args!("{}: level {} of {}", source.name(), level + 1, levels.count()));
        trials.push(try_level(seed, levels, level));
    }
    trials
}

fn report(
    source: &Source,
    levels: &LevelSet,
    trials: Option<&[Trial]>,
    output: Output,
) -> io::Result<()> {
    let mut summary = json!({ "file": source.to_string(), "levels": levels.count() });
    let mut text = format!("{source}: {}", counted(levels.count(), "level"));
    if let Some(trials) = trials {
        let cleared = trials.iter().filter(|trial| trial.cleared_in.is_some()).count();
        let faults: usize = trials.iter().map(|trial| trial.faults as usize).sum();
        summary["cleared"] = cleared.into();
        summary["faults"] = faults.into();
        summary["seconds"] = trials.iter().map(|trial| json!(trial.cleared_in)).collect();
        text += &format!(", {cleared} cleared, {}", counted(faults, "fault"));
        for (number, (trial, level)) in (1..).zip(trials.iter().zip(levels.levels())) {
            let verdict = match trial.cleared_in {
                Some(seconds) => format!("cleared in {seconds} s"),
                None => "not cleared".to_owned(),
            };
            text += format!("\n{number:>5}  {verdict:<18}{}", level.title()).trim_end();
        }
    }
    print(&format!("{}\n", if output.json { summary.to_string() } else { text }))
}
