//! `arcade checkers perft`, `check`, `tidy` and `engine`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::Output;
use super::progress::Progress;
use crate::games::checkers::engine::Level;
use crate::games::checkers::pdn::{self, Record};
use crate::games::checkers::{Captures, Position, perft};
use crate::platform::{self, Source};
use crate::store::imports;
use crate::text::counted;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the games of DEPTH plies, to test the move generator
    Perft {
        #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
        depth: u8,
        /// The position to start from, such as B:W21-32:B1-12
        #[arg(long)]
        fen: Option<Position>,
    },
    /// Replay every game in a PDN file, and report the illegal moves
    Check {
        file: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    /// Print the games in a PDN file as standard PDN 3.0
    Tidy { file: PathBuf },
    /// Answer each line "go MILLISECONDS start|FEN [MOVE...]" with the computer's move
    Engine {
        /// 1 to 5, or beginner, easy, medium, hard or master
        #[arg(long, default_value = "master", value_parser = super::engine::level)]
        level: Level,
    },
}

#[derive(Default, Serialize)]
struct Report {
    games: usize,
    legal: usize,
    plies: usize,
    errors: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    game: usize,
    ply: usize,
    message: String,
}

impl Command {
    pub fn run(self, seed: Option<u64>) -> Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let (file, report) = match self {
            Self::Perft { depth, fen } => {
                return Ok(writeln!(
                    io::stdout(),
                    "{}",
                    count(fen.unwrap_or(Position::START), depth)
                )?);
            }
            Self::Engine { level } => return super::engine::run(level, seed),
            Self::Check { file, output } => {
                let report = replay_all(&file, |_| ())?;
                let Report { games, legal, plies, .. } = report;
                match output.json {
                    true => writeln!(out, "{}", serde_json::to_string(&report)?)?,
                    false => {
                        writeln!(out, "{}, {legal} legal, {plies} plies", counted(games, "game"))?
                    }
                }
                (file, report)
            }
            Self::Tidy { file } => {
                // Nothing is printed from a file that is refused half way.
                let mut games = Vec::new();
                let report = replay_all(&file, |record| games.push(record.to_string()))?;
                write!(out, "{}", games.join("\n"))?;
                (file, report)
            }
        };
        out.flush()?;
        for Mistake { game, ply, message } in &report.errors {
            platform::complain(format_args!(
                "{}, game {game}, ply {ply}: {message}",
                file.display()
            ));
        }
        ensure!(
            report.errors.is_empty(),
            "{} of {} could not be replayed",
            report.errors.len(),
            counted(report.games, "game")
        );
        Ok(())
    }
}

fn count(position: Position, depth: u8) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return perft(&position, depth) };
    let (moves, progress) = (position.moves(Captures::Forced), Progress::new());
    let count = |(index, &mv)| {
        progress.show(format_args!("first move {index} of {}", moves.len()));
        perft(&position.after(mv), rest)
    };
    (1..).zip(&moves).map(count).sum()
}

fn replay_all(file: &std::path::Path, mut visit: impl FnMut(&Record)) -> Result<Report> {
    let text = imports::pdn_text(&Source::Path(file.into()))?;
    let (mut report, progress) = (Report::default(), Progress::new());
    for record in pdn::games(&text) {
        let record = record.with_context(|| file.display().to_string())?;
        let replay = record.replay();
        (report.games, report.plies) = (report.games + 1, report.plies + replay.moves.len());
        match replay.fault {
            Some(fault) => report.errors.push(Mistake {
                game: report.games,
                ply: replay.moves.len() + 1,
                message: fault.to_string(),
            }),
            None => report.legal += 1,
        }
        if report.games.is_multiple_of(10_000) {
            progress.show(counted(report.games, "game"));
        }
        visit(&record);
    }
    Ok(report)
}
