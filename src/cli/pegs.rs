//! `arcade pegs solve`

use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde_json::json;

use super::output::{Output, wrong_call};
use crate::games::pegs::{Board, Census, solve};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print jumps that leave one peg
    Solve {
        /// The hole that starts empty
        #[arg(long, value_name = "HOLE")]
        empty: u32,
        /// The hole in which the last peg must end
        #[arg(long, value_name = "HOLE")]
        finish: Option<u32>,
        #[command(flatten)]
        output: Output,
    },
}

pub fn board(name: &str) -> Result<&'static Board, String> {
    let names = || Board::all().iter().map(Board::name).collect::<Vec<_>>().join(" and ");
    Board::named(&name.to_lowercase()).ok_or_else(|| format!("the boards are {}", names()))
}

impl Command {
    pub fn run(self, board: &Board) -> Result<()> {
        let Self::Solve { empty, finish, output } = self;
        let hole = |number| board.hole(number).unwrap_or_else(|refusal| wrong_call(refusal));
        let empty = hole(empty);
        let finish = finish.map(hole);
        let jumps = solve(board, empty, finish).unwrap_or_default();
        let solutions = Census::new(board, finish).map(|census| census.solutions(empty));
        let mut out = io::stdout().lock();
        if output.json {
            let pairs: Vec<_> =
                jumps.iter().map(|jump| [jump.from.number(), jump.to.number()]).collect();
            let mut result = json!({ "jumps": pairs });
            if let Some(count) = solutions {
                result["solutions"] = count.into();
            }
            writeln!(out, "{result}")?;
        } else if !jumps.is_empty() {
            for jump in &jumps {
                writeln!(out, "{} to {}", jump.from, jump.to)?;
            }
            if let Some(count) = solutions {
                writeln!(out, "This is one of {count} solutions.")?;
            }
        }
        let end = finish.map_or(String::new(), |finish| format!(" in hole {finish}"));
        ensure!(
            !jumps.is_empty(),
            "no game that starts with hole {empty} empty ends with one peg{end}"
        );
        Ok(())
    }
}
