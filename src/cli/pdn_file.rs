//! `arcade checkers check` and `tidy`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::output::{Output, print};
use super::progress::Progress;
use crate::games::checkers::pdn::{self, ParsedGame};
use crate::helpers::text::counted;
use crate::platform::{self, Source};
use crate::store::imports;

pub struct PdnFile {
    name: String,
    pub text: String,
}

#[derive(Default, Serialize)]
pub struct Report {
    pub games: usize,
    legal: usize,
    plies: usize,
    errors: Vec<GameError>,
}

#[derive(Serialize)]
struct GameError {
    game: usize,
    ply: usize,
    message: String,
}

impl PdnFile {
    pub fn read(path: PathBuf) -> Result<Self> {
        let source = Source::Argument(path);
        Ok(Self { text: imports::pdn_text(&source)?, name: source.to_string() })
    }

    /// Replays every game, and shows each to `visit`.
    pub fn replay(&self, mut visit: impl FnMut(&ParsedGame)) -> Result<Report> {
        let mut report = Report::default();
        let progress = Progress::new();
        for game in pdn::games(&self.text) {
            let game = game.with_context(|| self.name.clone())?;
            report.games += 1;
            report.plies += game.plies;
            match &game.fault {
                Some(fault) => report.errors.push(GameError {
                    game: report.games,
                    ply: game.plies + 1,
                    message: fault.to_string(),
                }),
                None => report.legal += 1,
            }
            if report.games.is_multiple_of(10_000) {
                progress.show(counted(report.games, "game"));
            }
            visit(&game);
        }
        Ok(report)
    }

    /// Names each game that could not be replayed.
    pub fn name_faults(&self, report: &Report) {
        for GameError { game, ply, message } in &report.errors {
            platform::complain(format_args!("{}, game {game}, ply {ply}: {message}", self.name));
        }
    }

    /// Names the faults in `report`, and fails if there is one.
    pub fn verdict(&self, report: &Report) -> Result<()> {
        self.name_faults(report);
        let failed = report.errors.len();
        ensure!(failed == 0, "{failed} of {} could not be replayed", counted(report.games, "game"));
        Ok(())
    }
}

pub fn check(path: PathBuf, output: Output) -> Result<()> {
    let file = output.refused(PdnFile::read(path))?;
    let report = output.refused(file.replay(|_| ()))?;
    let Report { games, legal, plies, .. } = report;
    if output.json {
        print(&format!("{}\n", serde_json::to_string(&report)?))?;
    } else {
        print(&format!("{}, {legal} legal, {plies} plies\n", counted(games, "game")))?;
    }
    file.verdict(&report)
}

pub fn tidy(path: PathBuf) -> Result<()> {
    let file = PdnFile::read(path)?;
    // Nothing is printed from a file that is refused half way.
    let mut games = Vec::new();
    let report = file.replay(|game| games.push(game.tidy(&file.text)))?;
    print(&games.join("\n"))?;
    file.verdict(&report)
}
