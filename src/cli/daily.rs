//! `arcade daily`.

use anyhow::Result;
use serde_json::{Value, json};

use super::output::{self, Output};
use crate::helpers::Day;
use crate::platform;
use crate::play::daily::{self, Challenge, Task};

#[derive(clap::Args)]
pub struct Options {
    /// The day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    #[command(flatten)]
    output: Output,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let day = self.date.unwrap_or_else(platform::this_day);
        let mut make = daily::making(day);
        let challenges = std::iter::repeat_with(&mut make).flatten().next().unwrap_or_default();
        let text = if self.output.json {
            let write = |it: &Challenge| json!({ "game": it.game().key(), "title": it.title, "text": text(&it.task) });
            format!(
                "{}\n",
                json!({ "date": day.to_string(), "challenges": challenges.iter().map(write).collect::<Value>() })
            )
        } else {
            let write =
                |it: &Challenge| format!("\n{}: {}\n{}\n", it.game(), it.title, text(&it.task));
            format!("{day}\n{}", challenges.iter().map(write).collect::<String>())
        };
        Ok(output::print(&text)?)
    }
}

/// As a file of its game would have it, with nothing of the solution.
fn text(task: &Task) -> String {
    match task {
        Task::Wall(levels) => levels.to_string().trim_end().into(),
        Task::Garden(plan) => plan.text.clone(),
        Task::Pegs(drawing) => drawing.rows().join("\n"),
        Task::Problem(problem, _) => problem.start.to_string(),
    }
}
