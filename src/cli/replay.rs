//! `arcade replay`: reading one for the window, and `check`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::output::{Output, print};
use crate::helpers::Tab;
use crate::helpers::text::{counted, minutes_and_seconds};
use crate::physics::STEPS_PER_SECOND;
use crate::platform::{self, Source};
use crate::store::replay::Replay;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Options {
    /// The replay to watch
    #[arg(required = true)]
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub check: Option<Check>,
}

#[derive(clap::Subcommand)]
pub enum Check {
    /// Play replays through without a display, and compare the scores that they claim
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
}

/// Refuses a bad file before a window opens. A pipe can be read only once, so the window is given
/// what was read.
pub fn read(path: PathBuf) -> Result<(Tab, Source)> {
    let source = Source::Argument(path);
    let replay = Replay::open(&source).context(source.to_string())?;
    Ok((replay.game.tab(), Source::Upload(source.to_string(), Some(replay.write()?.into()))))
}

impl Check {
    pub fn run(self) -> Result<()> {
        let Self::Check { files, output } = self;
        let mut failed = 0;
        for path in &files {
            if !check(&Source::Argument(path.clone()), output)? {
                failed += 1;
            }
        }
        ensure!(failed == 0, "{failed} of {} failed the check", counted(files.len(), "file"));
        Ok(())
    }
}

/// Prints a line on the file, and tells whether it is verified.
fn check(source: &Source, output: Output) -> Result<bool> {
    let mut line =
        json!({ "file": source.to_string(), "game": null, "steps": null, "score": null });
    let verdict = Replay::open(source).and_then(|replay| {
        let end = crate::play::replay::check(&replay)?;
        let tab = replay.game.tab();
        line["game"] = tab.key().into();
        line["steps"] = end.steps.into();
        line["score"] = end.score.into();
        let time = minutes_and_seconds(end.steps / STEPS_PER_SECOND);
        end.result.map(|()| format!("{tab}, {time}, a score of {}", replay.score))
    });
    line["verified"] = verdict.is_ok().into();
    match &verdict {
        Ok(_) if output.json => {}
        Ok(summary) => print(&format!("{source}: {summary}: verified\n"))?,
        Err(cause) => {
            line["error"] = format!("{source}: {cause}").into();
            platform::complain(format_args!("{source}: {cause}"));
        }
    }
    if output.json {
        print(&format!("{line}\n"))?;
    }
    Ok(verdict.is_ok())
}
