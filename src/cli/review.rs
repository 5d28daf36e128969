//! `arcade checkers review`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::output::Output;
use super::pdn_file::PdnFile;
use super::progress::Progress;
use super::tables;
use crate::games::checkers::Game;
use crate::games::checkers::engine::{
    CountedSearch, ENDINGS_AHEAD, Endings, Knowledge, Level, Opponent, Tables,
};
use crate::games::checkers::pdn::{self, ParsedGame};
use crate::games::checkers::review::Review;
use crate::platform::Instant;

struct Reviewer {
    seed: u64,
    /// For a quick search. With none, nodes are counted.
    time: Option<Duration>,
    knowledge: Knowledge,
}

pub fn run(path: PathBuf, time: Option<u32>, output: Output, seed: Option<u64>) -> Result<()> {
    let file = output.refused(PdnFile::read(path))?;
    // Nothing is printed from a file that is refused half way.
    let report = output.refused(file.replay(|_| ()))?;
    let time = time.map(|milliseconds| Duration::from_millis(milliseconds.into()));
    // A review that is to repeat uses only the tables that every machine has.
    let tables = if time.is_some() { tables::load() } else { Tables::built_in() };
    let knowledge = Knowledge { endings: None, tables };
    let mut reviewer = Reviewer { seed: seed.unwrap_or(0), time, knowledge };
    for (number, game) in (1..).zip(pdn::games(&file.text).flatten()) {
        let label = format!("game {number} of {}", report.games);
        let is_playable = !game.fault.as_ref().is_some_and(pdn::Fault::prevents_setup);
        let line = game.tree.line(game.tree.main_line_end());
        let review = is_playable.then(|| reviewer.review(&line, &label));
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
    let mut line = json!({ "game": number, "scores": scores, "mistakes": mistakes });
    if let Some(fault) = &game.fault {
        line["error"] = fault.to_string().into();
    }
    line.to_string()
}

fn annotated(mut game: ParsedGame, review: Option<&Review>, text: &str) -> String {
    if let Some(review) = review {
        let end = game.tree.main_line_end();
        review.annotate(&mut game.tree, end);
    }
    game.tidy(text)
}

impl Reviewer {
    fn review(&mut self, game: &Game, label: &str) -> Review {
        let progress = Progress::new();
        let mut opponent = Opponent::new(self.seed);
        let mut review = Review::new(game);
        while let Some((game, effort)) = review.wanted() {
            progress.show(format_args!("{label}: {:.0}%", review.progress() * 100.0));
            if game.position().piece_count() <= ENDINGS_AHEAD {
                let endings = &mut self.knowledge.endings;
                endings.take_if(|endings| endings.rule != game.rule());
                endings.get_or_insert_with(|| Arc::new(Endings::new(game.rule())));
            }
            let best = match self.time {
                Some(time) => {
                    let start = Instant::now();
                    opponent.begin(game, Level::Master, &self.knowledge);
                    opponent.think(|| start.elapsed() >= time * effort.factor());
                    opponent.lines().pop()
                }
                None => CountedSearch::new(game, effort.factor(), &self.knowledge).finish(),
            };
            let Some(best) = best else { break };
            review.record(best);
        }
        review
    }
}
