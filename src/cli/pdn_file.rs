//! `arcade checkers check` and `tidy`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::output::{Output, print};
use super::progress::Progress;
use crate::games::checkers::Rules;
use crate::games::checkers::pdn::{Fault, Games, ParsedGame, UntaggedRules};
use crate::helpers::text::counted;
use crate::platform::{self, Source};
use crate::store::imports;
use crate::words::print::{self, MOST_PRINTED};

pub struct PdnFile {
    name: String,
    pub text: String,
    /// The rules that the call names for the games that name none.
    pub told: Option<Rules>,
}

#[derive(Default, Serialize)]
pub struct Report {
    pub games: usize,
    legal: usize,
    plies: usize,
    errors: Vec<GameError>,
    /// In the order first met.
    pub rules: Vec<Rules>,
    /// By which rules the games that name none were read, if that is news.
    #[serde(skip)]
    remark: Option<String>,
}

#[derive(Serialize)]
struct GameError {
    game: usize,
    ply: usize,
    message: String,
}

impl PdnFile {
    pub fn read(path: PathBuf, told: Option<Rules>) -> Result<Self> {
        let source = Source::Argument(path);
        Ok(Self { text: imports::pdn_text(&source)?, name: source.to_string(), told })
    }

    /// Replays every game, and shows each to `visit`.
    pub fn replay(&self, mut visit: impl FnMut(&ParsedGame)) -> Result<Report> {
        let mut report = Report::default();
        let progress = Progress::new();
        let mut games = Games::new(self.told);
        while let Some(game) = games.next(&self.text) {
            let game = game.with_context(|| self.name.clone())?;
            report.games += 1;
            report.plies += game.plies;
            let is_foreign = matches!(game.fault, Some(Fault::Variant(_)));
            if !is_foreign && !report.rules.contains(&game.tree.rules()) {
                report.rules.push(game.tree.rules());
            }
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
        report.remark = games.untagged().and_then(remark);
        Ok(report)
    }

    /// Says which rules were taken, and names each game that could not be replayed.
    pub fn name_faults(&self, report: &Report) {
        if let Some(remark) = &report.remark {
            platform::complain(format_args!("{}: {remark}", self.name));
        }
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

fn remark(untagged: &UntaggedRules) -> Option<String> {
    let is_guessed = matches!(untagged, UntaggedRules::Guessed(..));
    Some(untagged.remark()? + if is_guessed { " --rules says which they are." } else { "" })
}

pub fn check(path: PathBuf, told: Option<Rules>, output: Output) -> Result<()> {
    let file = output.refused(PdnFile::read(path, told))?;
    let report = output.refused(file.replay(|_| ()))?;
    let Report { games, legal, plies, .. } = report;
    if output.json {
        print(&format!("{}\n", serde_json::to_string(&report)?))?;
    } else {
        print(&format!("{}, {legal} legal, {plies} plies\n", counted(games, "game")))?;
    }
    file.verdict(&report)
}

pub fn tidy(path: PathBuf, told: Option<Rules>) -> Result<()> {
    let file = PdnFile::read(path, told)?;
    // Nothing is printed from a file that is refused half way.
    let mut games = Vec::new();
    let report = file.replay(|game| games.push(game.tidy(&file.text)))?;
    print(&games.join("\n"))?;
    file.verdict(&report)
}

/// `as_problems` makes a sheet of problems of it, with the answers after them.
pub fn print_page(path: PathBuf, told: Option<Rules>, as_problems: bool) -> Result<()> {
    let title = path
        .file_stem()
        .filter(|stem| *stem != "-")
        .map_or("Checkers".into(), |stem| stem.to_string_lossy().into_owned());
    let file = PdnFile::read(path, told)?;
    let too_many =
        crate::games::checkers::pdn::games_by(&file.text, told).nth(MOST_PRINTED).is_some();
    ensure!(!too_many, "{}: {}", file.name, print::PrintError::TooMany);
    let mut games = Vec::new();
    let report = file.replay(|game| games.push(game.clone()))?;
    games.retain(|game| !game.fault.as_ref().is_some_and(Fault::prevents_setup));
    let page = if as_problems {
        print::problems(&title, &games)
    } else {
        print::games(&title, &games.into_iter().map(|game| game.tree).collect::<Vec<_>>())
    };
    print(&page.with_context(|| file.name.clone())?)?;
    file.verdict(&report)
}
