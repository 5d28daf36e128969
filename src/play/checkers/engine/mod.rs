//! The tab's one engine. It runs in the background, and keeps what it learns from search to search.

mod messages;
mod service;
#[cfg(target_arch = "wasm32")]
mod web;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::checkers::engine::{Analysis, Effort, Level, Line};
use crate::games::checkers::{Captures, Game, Position};
use crate::helpers::text::counted;
use crate::platform::{Waker, Worker};
use crate::play::Notice;
use crate::store::TableFolder;
use messages::{PackedGame, Reply, Request, Search};

pub use messages::EngineSettings;
pub use service::EngineService;

/// How many of the best moves an analysis follows.
pub const LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Move(Level),
    Hint,
    /// It counts nodes, and not time.
    Review(Effort),
    DrawOffer,
    /// To judge a solver's move, and to answer it.
    Problem,
    /// It reports after each depth, for as long as it is left to run.
    Analysis,
}

impl Purpose {
    pub(super) fn usual_time(self) -> Option<Duration> {
        let milliseconds = match self {
            Self::Move(_) => 900,
            Self::Hint => 600,
            Self::DrawOffer | Self::Problem => 350,
            Self::Review(_) | Self::Analysis => return None,
        };
        Some(Duration::from_millis(milliseconds))
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub analysis: Analysis,
    pub lines: Vec<Line>,
    /// Whether the search is over.
    pub is_final: bool,
    /// Whether the tables of six pieces would help here, and could be built.
    pub lacks_tables: bool,
}

pub enum EngineEvent {
    Found(Purpose, Report),
    Trouble(Notice),
}

pub struct EngineRunner {
    /// After a failure it is to rest until the player does something.
    pub(super) has_failed: bool,
    wake: Waker,
    settings: EngineSettings,
    /// It is started by the first search.
    worker: Option<Worker<EngineService>>,
    /// How many searches have been asked for. Replies to all but the last come too late.
    searches: u64,
    search: Option<(Purpose, Position, Captures)>,
}

impl EngineRunner {
    pub fn new(wake: Waker, seed: u64, table_folder: Option<TableFolder>) -> Self {
        let table_folder = table_folder.map(|TableFolder(path)| path);
        let settings = EngineSettings { seed, table_folder, threads: None, uses_book: true };
        Self { has_failed: false, wake, settings, worker: None, searches: 0, search: None }
    }

    /// What the search under way is for.
    pub fn purpose(&self) -> Option<Purpose> {
        self.search.map(|(purpose, ..)| purpose)
    }

    pub fn stop(&mut self) {
        if let Some((worker, _)) = self.worker.as_ref().zip(self.search.take()) {
            worker.send(Request::Stop);
        }
    }

    /// Searches the current position of `game`, in place of any search under way.
    pub fn think(&mut self, game: &Game, purpose: Purpose) {
        self.think_for(game, purpose, purpose.usual_time());
    }

    pub fn think_for(&mut self, game: &Game, purpose: Purpose, time: Option<Duration>) {
        let worker = self.worker.get_or_insert_with(|| Worker::start(&self.wake));
        self.searches += 1;
        self.search = Some((purpose, *game.position(), game.captures()));
        worker.send(Request::Search(Search {
            number: self.searches,
            game: PackedGame::new(game),
            purpose,
            time,
            settings: self.settings.clone(),
        }));
    }

    /// The oldest news that has not been taken.
    pub fn poll(&mut self) -> Option<EngineEvent> {
        loop {
            match self.worker.as_ref()?.poll().transpose()? {
                Ok(Reply::Found { number, report }) => {
                    let Some((purpose, position, captures)) =
                        self.search.filter(|_| number == self.searches)
                    else {
                        continue;
                    };
                    let report = report.unpack(position, captures);
                    if report.is_final {
                        self.search = None;
                    }
                    return Some(EngineEvent::Found(purpose, report));
                }
                Ok(Reply::BadTables(faults)) => {
                    return Some(EngineEvent::Trouble(bad_tables(&faults)));
                }
                Ok(Reply::NoTables) => return Some(EngineEvent::Trouble(no_tables())),
                Err(failure) => {
                    self.worker = None;
                    self.search = None;
                    self.has_failed = true;
                    return Some(EngineEvent::Trouble(Notice::new(
                        "The search failed",
                        format!("{failure}."),
                    )));
                }
            }
        }
    }
}

fn bad_tables(faults: &[String]) -> Notice {
    let text = format!(
        "{} cannot be trusted, and the computer does without. Settings can build what is missing.\n\n{}.",
        counted(faults.len(), "table"),
        faults.first().map_or("", String::as_str),
    );
    Notice::new("A table of endings is damaged", text)
}

fn no_tables() -> Notice {
    let text = "They could not be fetched, so the computer judges endings by itself. Load the page \
                again when you are online.";
    Notice::new("The tables of endings are missing", text)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::games::checkers::engine::{CountedSearch, Knowledge, Value};

    fn next_event(engine: &mut EngineRunner) -> EngineEvent {
        std::iter::repeat_with(|| engine.poll()).flatten().next().unwrap()
    }

    fn next_report(engine: &mut EngineRunner) -> Report {
        let EngineEvent::Found(_, report) = next_event(engine) else { panic!("no report") };
        report
    }

    fn game(fen: &str) -> Game {
        Game::new(fen.parse().unwrap(), Captures::Forced)
    }

    #[test]
    fn a_second_search_of_a_position_profits_from_the_first() {
        let mut engine = EngineRunner::new(Arc::new(|| ()), 1, None);
        // With one legal move the search stops at a fixed depth, whatever the machine's speed.
        let [first, second] = [(); 2].map(|()| {
            engine.think(&game("B:W18,21,23-31:B1-10,12,15"), Purpose::Move(Level::Master));
            next_report(&mut engine).analysis.nodes
        });
        assert!(second * 10 < first * 9, "{first} nodes, then {second}");
    }

    #[test]
    fn an_analysis_streams_ever_deeper_lines_of_the_last_position_asked_for() {
        let mut engine = EngineRunner::new(Arc::new(|| ()), 1, None);
        engine.think(&game("B:W21-32:B1-12"), Purpose::Analysis);
        let asked = game("W:W21-32:B1-10,12,15");
        engine.think(&asked, Purpose::Analysis);
        let [first, second] = [(); 2].map(|()| next_report(&mut engine));
        assert!(second.analysis.depth > first.analysis.depth && !second.is_final);
        assert_eq!(second.lines.len(), LINES);
        assert!(second.lines.iter().all(|line| asked.moves().contains(&line.moves[0])));
    }

    #[test]
    fn a_damaged_table_is_told_of_once() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("3k0m-3k0m.table"), "Arc").unwrap();
        let tables = TableFolder(folder.path().into());
        let mut engine = EngineRunner::new(Arc::new(|| ()), 1, Some(tables));
        let position = game("B:W21-24:B9-12");
        engine.think(&position, Purpose::Move(Level::Easy));
        let EngineEvent::Trouble(notice) = next_event(&mut engine) else { panic!("no fault") };
        assert!(notice.text.contains("damaged or cut short"), "{notice:?}");
        next_report(&mut engine);
        engine.think(&position, Purpose::Move(Level::Easy));
        assert!(next_report(&mut engine).is_final);
    }

    #[test]
    fn paynes_draw_is_known_with_no_tables_built_and_six_pieces_ask_for_theirs() {
        let folder = tempfile::tempdir().unwrap();
        let tables = TableFolder(folder.path().into());
        let mut engine = EngineRunner::new(Arc::new(|| ()), 1, Some(tables));
        engine.think(&game("W:WK22,K26:B13,K14,K15"), Purpose::Analysis);
        let report = next_report(&mut engine);
        assert_eq!((report.lines[0].proven(), report.lacks_tables), (Some(Value::Draw), false));
        let losing = report.lines.iter().filter(|line| line.moves[0].to_string() == "22-25");
        assert!(losing.into_iter().all(|line| line.proven() == Some(Value::Loss)));
        engine.think(&game("W:WK22,K26,32:B13,K14,K15"), Purpose::Analysis);
        assert!(next_report(&mut engine).lacks_tables);
    }

    #[test]
    fn a_reviews_search_is_the_same_whatever_the_engine_has_done_before() {
        let position = game("W:W21-32:B1-10,12,15");
        let alone = CountedSearch::new(&position, 1, &Knowledge::default()).finish();
        let mut engine = EngineRunner::new(Arc::new(|| ()), 7, None);
        engine.think(&position, Purpose::Move(Level::Hard));
        next_report(&mut engine);
        engine.think(&position, Purpose::Review(Effort::Quick));
        assert_eq!(next_report(&mut engine).lines.pop(), alone);
    }
}
