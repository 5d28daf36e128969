//! `arcade checkers review`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::output::Output;
use super::pdn_file::PdnFile;
use super::progress::Progress;
use super::tables;
use crate::games::checkers::pdn::{self, ParsedGame};
use crate::games::checkers::review::Review;
use crate::games::checkers::{Game, Rules};
use crate::play::checkers::{EngineService, EngineSettings, Purpose};

pub fn run(
    path: PathBuf,
    told: Option<Rules>,
    time: Option<u32>,
    output: Output,
    seed: Option<u64>,
) -> Result<()> {
    let file = output.refused(PdnFile::read(path, told))?;
    // Nothing is printed from a file that is refused half way.
    let report = output.refused(file.replay(|_| ()))?;
    let time = time.map(|milliseconds| Duration::from_millis(milliseconds.into()));
    // A review that is to repeat uses only the tables that every machine has.
    let table_folder = time.and(tables::folder());
    let mut engine = EngineService::default();
    engine.settings = EngineSettings {
        seed: seed.unwrap_or(0),
        table_folder,
        threads: Some(1),
        ..EngineSettings::default()
    };
    for (number, game) in (1..).zip(pdn::games_by(&file.text, file.told).flatten()) {
        let label = format!("game {number} of {}", report.games);
        let is_playable = !game.fault.as_ref().is_some_and(pdn::Fault::prevents_setup);
        let line = game.tree.line(game.tree.main_line_end());
        let review = is_playable.then(|| review(&mut engine, &line, time, &label));
        let text = if output.json {
            json_line(number, &game, review.as_ref())
        } else {
            annotated(game, review.as_ref(), &file.text)
        };
        // With nobody left to read them, the other games need no searching.
        match writeln!(io::stdout(), "{text}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            other => other?,
        }
    }
    file.verdict(&report)
}

fn json_line(number: usize, game: &ParsedGame, review: Option<&Review>) -> String {
    let scores: Vec<i32> = (0..).map_while(|ply| review?.score(ply)).collect();
    let mistakes: Vec<usize> = review.into_iter().flat_map(Review::mistakes).collect();
    let remarks =
        review.into_iter().flat_map(Review::remarks).filter(|it| mistakes.contains(&it.ply));
    let reasons: Vec<String> = remarks.map(|remark| remark.reason.to_string()).collect();
    let mut line =
        json!({ "game": number, "scores": scores, "mistakes": mistakes, "reasons": reasons });
    if let Some(fault) = &game.fault {
        line["error"] = fault.to_string().into();
    }
    line.to_string()
}

fn annotated(mut game: ParsedGame, review: Option<&Review>, text: &str) -> String {
    if let Some(review) = review {
        let end = game.tree.main_line_end();
        review.annotate(&mut game.tree, end, ToString::to_string);
    }
    game.tidy(text)
}

/// `time` is for a quick search. With none, nodes are counted.
fn review(engine: &mut EngineService, game: &Game, time: Option<Duration>, label: &str) -> Review {
    let progress = Progress::new();
    let mut review = Review::new(game);
    tables::prepare(engine, game.rules(), game.captures());
    while let Some((game, effort)) = review.wanted() {
        progress.show(format_args!("{label}: {:.0}%", review.progress() * 100.0));
        let mut report = match time {
            Some(time) => engine.search_to_end(game, Purpose::Hint, Some(time * effort.factor())),
            None => engine.search_to_end(game, Purpose::Review(effort), None),
        };
        let Some(best) = report.lines.pop() else { break };
        review.record(best);
    }
    review
}
