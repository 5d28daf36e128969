//! The engine at its own end: it searches in slices, and gets its endings ready in between.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::messages::{PackedReport, Reply, Request, Search};
use super::{LINES, Purpose, Report};
use crate::games::checkers::engine::{
    Analysis, Builder, CountedSearch, ENDINGS_AHEAD, Effort, Knowledge, Level, MOST_PIECES,
    MOST_TABLE_PIECES, Opponent, Tables,
};
use crate::games::checkers::{Captures, Game};
use crate::platform::{Instant, Service};
use crate::store::TableFolder;

const SLICE: Duration = Duration::from_millis(25);
/// An analysis tells of its progress no more often than this.
const REPORT_EVERY: Duration = Duration::from_millis(120);
/// The tables of six pieces decide many positions of these sizes.
const HELPED_BY_SIX: RangeInclusive<u32> = 6..=8;
const MOST_THREADS: usize = 8;

struct Running {
    search: Search,
    game: Game,
    /// When the engine began on it.
    began: Option<Instant>,
    /// When it was last told of, and at what depth.
    reported: Option<(Instant, i32)>,
    /// The search of a review, once it has begun.
    counted: Option<CountedSearch>,
}

/// The tables that come with Arcade.
#[derive(Default)]
enum BuiltIn {
    #[default]
    Unneeded,
    /// A browser has to fetch them.
    Wanted,
    Here(Tables),
}

#[derive(Default)]
pub struct EngineService {
    /// It keeps what it has learned from search to search.
    opponent: Option<Opponent>,
    running: Option<Running>,
    knowledge: Knowledge,
    built_in: BuiltIn,
    builder: Option<Builder>,
    /// The faults in the tables that have been told of.
    known_faults: HashSet<String>,
}

impl Service for EngineService {
    type Request = Request;
    type Reply = Reply;

    fn accept(&mut self, request: Request) {
        self.running = match request {
            Request::Search(search) => search.game.unpack().map(|game| Running {
                search,
                game,
                began: None,
                reported: None,
                counted: None,
            }),
            Request::Stop => None,
        };
    }

    fn is_busy(&self) -> bool {
        self.running.as_ref().is_some_and(|it| !self.must_wait(it)) || self.builder.is_some()
    }

    fn work(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        self.build_endings();
        let Some(mut running) = self.running.take() else { return replies };
        let pieces = running.game.position().piece_count();
        if running.began.is_none() && pieces <= ENDINGS_AHEAD {
            replies.extend(self.prepare_knowledge(&running));
        }
        let report = match running.search.purpose {
            _ if self.must_wait(&running) => None,
            Purpose::Review(effort) => self.review(&mut running, effort),
            _ => self.search(&mut running),
        };
        if let Some(report) = &report {
            let report = PackedReport::new(report, &running.game);
            replies.push(Reply::Found { number: running.search.number, report });
        }
        if !report.is_some_and(|report| report.is_final) {
            self.running = Some(running);
        }
        replies
    }
}

impl EngineService {
    pub fn wants_tables(&self) -> bool {
        matches!(self.built_in, BuiltIn::Wanted)
    }

    pub fn take_tables(&mut self, tables: Tables) {
        self.knowledge.tables = tables.clone();
        self.built_in = BuiltIn::Here(tables);
    }

    /// Whether it needs endings that are not ready. A player's move waits as little as it can, and
    /// a review for all that any machine would have.
    fn must_wait(&self, running: &Running) -> bool {
        let pieces = running.game.position().piece_count();
        let (for_tables, for_endings) = match running.search.purpose {
            Purpose::Move(_) => (MOST_TABLE_PIECES, MOST_PIECES as u32),
            Purpose::Review(_) => (ENDINGS_AHEAD, ENDINGS_AHEAD),
            _ => (ENDINGS_AHEAD, MOST_PIECES as u32),
        };
        (self.wants_tables() && pieces <= for_tables)
            || (self.builder.is_some() && pieces <= for_endings)
    }

    /// Searches for one slice, with no table that another machine may lack.
    fn review(&self, running: &mut Running, effort: Effort) -> Option<Report> {
        running.began.get_or_insert_with(Instant::now);
        let search = running.counted.get_or_insert_with(|| {
            let tables = match &self.built_in {
                BuiltIn::Here(tables) => tables.clone(),
                BuiltIn::Unneeded | BuiltIn::Wanted => Tables::default(),
            };
            let knowledge = Knowledge { endings: self.knowledge.endings.clone(), tables };
            CountedSearch::new(&running.game, effort.factor(), &knowledge)
        });
        search.advance().then(|| Report {
            analysis: Analysis::default(),
            lines: Vec::from_iter(search.best_line()),
            is_final: true,
            lacks_tables: false,
        })
    }
    fn build_endings(&mut self) {
        let Some(endings) = self.builder.as_mut().and_then(Builder::work) else { return };
        self.builder = None;
        self.knowledge.endings = Some(Arc::new(endings));
        // An analysis has the time to begin again, and be the better for it.
        if let Some(running) = self.running.as_mut().filter(|it| it.search.time.is_none()) {
            running.began = None;
        }
    }

    /// Tables that have been built since the last search are read too.
    fn prepare_knowledge(&mut self, running: &Running) -> Option<Reply> {
        if self.knowledge.endings.is_none() && self.builder.is_none() {
            self.builder = Some(Builder::new(running.game.rule()));
        }
        if let BuiltIn::Unneeded = self.built_in {
            self.built_in = BuiltIn::Wanted;
            #[cfg(not(target_arch = "wasm32"))]
            self.take_tables(Tables::built_in());
        }
        let folder = TableFolder(running.search.table_folder.clone()?);
        let faults = folder.load_into(&mut self.knowledge.tables);
        let mut faults: Vec<String> = faults.iter().map(ToString::to_string).collect();
        faults.retain(|fault| self.known_faults.insert(fault.clone()));
        (!faults.is_empty()).then_some(Reply::BadTables(faults))
    }

    /// Searches for one slice, and gives a report if one is due.
    fn search(&mut self, running: &mut Running) -> Option<Report> {
        let opponent = self.opponent.get_or_insert_with(|| Opponent::new(running.search.seed));
        let began = *running.began.get_or_insert_with(|| {
            begin(opponent, &running.game, running.search.purpose, &self.knowledge);
            Instant::now()
        });
        let is_out_of_time = || running.search.time.is_some_and(|time| began.elapsed() >= time);
        let slice_end = Instant::now() + SLICE;
        let finished = opponent.think(|| is_out_of_time() || Instant::now() >= slice_end);
        let is_final = finished.is_some() || is_out_of_time();
        let analysis = opponent.best_so_far();
        let has_news = running.search.purpose == Purpose::Analysis
            && running.reported.is_none_or(|(when, depth)| {
                depth != analysis.depth && when.elapsed() >= REPORT_EVERY
            });
        if !is_final && !has_news {
            return None;
        }
        running.reported = Some((Instant::now(), analysis.depth));
        let lacks_tables = HELPED_BY_SIX.contains(&running.game.position().piece_count())
            && running.game.rule() == Captures::Forced
            && running.search.table_folder.is_some()
            && !self.knowledge.tables.is_complete();
        Some(Report { analysis, lines: opponent.lines(), is_final, lacks_tables })
    }
}

/// An opponent has one thread, so that a level is the same on every machine. Advice has most of
/// the cores, and leaves the window at least one.
fn begin(opponent: &mut Opponent, game: &Game, purpose: Purpose, knowledge: &Knowledge) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = (cores * 3 / 4).clamp(1, MOST_THREADS);
    opponent.use_threads(if matches!(purpose, Purpose::Move(_)) { 1 } else { threads });
    match purpose {
        Purpose::Move(level) => {
            opponent.begin(game, level, knowledge);
            opponent.consult_book(game, level);
        }
        Purpose::Hint | Purpose::Review(_) | Purpose::DrawOffer | Purpose::Problem => {
            opponent.begin(game, Level::Master, knowledge)
        }
        Purpose::Analysis => opponent.begin_analysis(game, LINES, knowledge),
    }
}
