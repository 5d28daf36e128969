//! The tab's one engine. It runs in the background, and keeps what it learns from search to search.

mod equipment;
mod guest;
mod hub_engine;
mod messages;
mod service;
#[cfg(target_arch = "wasm32")]
mod web;

use std::path::PathBuf;
use std::time::Duration;

use equipment::SiteFile;
use guest::GuestService;
pub use hub_engine::{HubEngine, HubFault, Patience};
pub use messages::EngineSettings;
use messages::{PackedGame, Reply, Request, Search};
use serde::{Deserialize, Serialize};
pub use service::{EngineService, Thinking};

use crate::games::checkers::engine::{Analysis, Effort, Level, Line};
use crate::games::checkers::{Captures, Game, Move, Position, Rules};
use crate::language::tr;
use crate::platform::{JobFailed, Waker, Worker};
use crate::play::Notice;
use crate::store::TableFolder;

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

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub analysis: Analysis,
    pub lines: Vec<Line>,
    /// Whether the search is over.
    pub is_final: bool,
    /// Whether the tables of six pieces would help here, and could be built.
    pub lacks_tables: bool,
}

impl Report {
    /// The chosen move, and what should follow it. A book's or a careless move has no line.
    pub fn expected_play(&self) -> Vec<Move> {
        let best = self.analysis.best;
        let line = self.lines.iter().find(|line| line.moves.first().copied() == best);
        line.map_or(Vec::from_iter(best), |line| line.moves.clone())
    }
}

pub enum EngineEvent {
    Found(Purpose, Report),
    /// What the other engine was asked for, and what it did.
    GuestFailed(Purpose, String),
    Trouble(Notice),
}

pub struct EngineRunner {
    /// After a failure it is to rest until the player does something.
    pub has_failed: bool,
    wake: Waker,
    settings: EngineSettings,
    /// It is started by the first search.
    worker: Option<Worker<EngineService>>,
    /// The other engine has a thread of its own, so that it can hold nothing up.
    guest: Option<Worker<GuestService>>,
    /// How many searches have been asked for. Replies to all but the last come too late.
    searches: u64,
    search: Option<(Purpose, Position, Captures)>,
}

impl EngineRunner {
    pub fn new(wake: Waker, seed: u64, table_folder: Option<TableFolder>) -> Self {
        let table_folder = table_folder.map(|TableFolder(path)| path);
        let settings =
            EngineSettings { seed, table_folder, uses_book: true, ..EngineSettings::default() };
        Self {
            has_failed: false,
            wake,
            settings,
            worker: None,
            guest: None,
            searches: 0,
            search: None,
        }
    }

    /// What the search under way is for.
    pub fn purpose(&self) -> Option<Purpose> {
        self.search.map(|(purpose, ..)| purpose)
    }

    pub fn stop(&mut self) {
        if self.search.take().is_some() {
            self.worker.iter().for_each(|worker| worker.send(Request::Stop));
            self.guest.iter().for_each(|guest| guest.send(Request::Stop));
        }
    }

    /// Has a browser fetch what it needs for these rules, unless it is searching.
    pub fn expect(&mut self, rules: Rules) {
        if crate::platform::IS_BROWSER && self.search.is_none() && rules != Rules::English {
            self.own_worker().send(Request::Expect(rules));
        }
    }

    /// Searches the current position of `game`, in place of any search under way.
    pub fn think(&mut self, game: &Game, purpose: Purpose) {
        self.think_for(game, purpose, purpose.usual_time());
    }

    pub fn think_for(&mut self, game: &Game, purpose: Purpose, time: Option<Duration>) {
        let request = self.request(game, purpose, time);
        self.own_worker().send(request);
    }

    /// As `think_for`, but by another engine.
    pub fn ask_guest(
        &mut self,
        program: PathBuf,
        game: &Game,
        purpose: Purpose,
        time: Option<Duration>,
    ) {
        self.settings.guest = Some(program);
        let request = self.request(game, purpose, time);
        self.guest.get_or_insert_with(|| Worker::start(&self.wake)).send(request);
    }

    /// Ends the other engine's program.
    pub fn dismiss_guest(&mut self) {
        self.stop();
        self.guest = None;
    }

    fn own_worker(&mut self) -> &Worker<EngineService> {
        self.worker.get_or_insert_with(|| Worker::start(&self.wake))
    }

    fn request(&mut self, game: &Game, purpose: Purpose, time: Option<Duration>) -> Request {
        self.stop();
        self.searches += 1;
        self.search = Some((purpose, *game.position(), game.captures()));
        Request::Search(Search {
            number: self.searches,
            game: PackedGame::new(game),
            purpose,
            time,
            settings: self.settings.clone(),
        })
    }

    fn next_reply(&self) -> Option<Result<Reply, JobFailed>> {
        let own = self.worker.as_ref().and_then(|worker| worker.poll().transpose());
        own.or_else(|| self.guest.as_ref()?.poll().transpose())
    }

    /// The oldest news that has not been taken.
    pub fn poll(&mut self) -> Option<EngineEvent> {
        loop {
            match self.next_reply()? {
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
                Ok(Reply::Missing(file)) => return Some(EngineEvent::Trouble(missing(file))),
                Ok(Reply::GuestFailed { number, fault }) => {
                    if let Some((purpose, ..)) = self.search.take_if(|_| number == self.searches) {
                        return Some(EngineEvent::GuestFailed(purpose, fault));
                    }
                }
                Err(failure) => {
                    self.worker = None;
                    self.guest = None;
                    self.search = None;
                    self.has_failed = true;
                    return Some(EngineEvent::Trouble(Notice::new(
                        tr!("The search failed"),
                        format!("{failure}."),
                    )));
                }
            }
        }
    }
}

fn bad_tables(faults: &[String]) -> Notice {
    let lack = tr!(
        "{n} table cannot be trusted, and the computer does without. Settings can build what is missing."
            | "{n} tables cannot be trusted, and the computer does without. Settings can build what is missing."
                % faults.len()
    );
    let text = format!("{lack}\n\n{}.", faults.first().map_or("", String::as_str));
    Notice::new(tr!("A table of endings is damaged"), text)
}

fn missing(file: SiteFile) -> Notice {
    match file {
        SiteFile::Weights(_) => Notice::new(
            tr!("The computer’s weights for these rules are missing"),
            tr!(
                "They could not be fetched, so the computer only counts pieces, and is weaker than its level. Load the page again when you are online."
            ),
        ),
        SiteFile::Tables => Notice::new(
            tr!("The tables of endings are missing"),
            tr!(
                "They could not be fetched, so the computer judges endings by itself. Load the page again when you are online."
            ),
        ),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::games::checkers::engine::{CountedSearch, Knowledge, Network, Value};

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
        let alone = CountedSearch::new(
            &position,
            1,
            &Network::learned(Rules::English),
            &Knowledge::default(),
        )
        .finish();
        let mut engine = EngineRunner::new(Arc::new(|| ()), 7, None);
        engine.think(&position, Purpose::Move(Level::Hard));
        next_report(&mut engine);
        engine.think(&position, Purpose::Review(Effort::QUICK));
        assert_eq!(next_report(&mut engine).lines.pop(), alone);
    }
}
