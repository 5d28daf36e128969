//! Drives the engine: for the window as a [`Service`], and for the command line a search at a time.

use crate::play::checkers::Rules;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::messages::{EngineSettings, PackedReport, Reply, Request, Search};
use super::{LINES, Purpose, Report};
use crate::games::checkers::engine::{
    Analysis, CountedSearch, ENDINGS_AHEAD, Effort, Endings, Knowledge, Level, MOST_PIECES,
    Opponent, Tables,
};
use crate::games::checkers::{Captures, Game};
use crate::platform::{IS_BROWSER, Instant, Job, JobFailed, Service, Waker};
use crate::store::TableFolder;

const SLICE: Duration = Duration::from_millis(25);
/// An analysis tells of its progress no more often than this.
const REPORT_EVERY: Duration = Duration::from_millis(120);
/// The tables of six pieces decide many positions of these sizes.
const HELPED_BY_SIX: RangeInclusive<u32> = 6..=8;
const MOST_THREADS: usize = 8;

struct Running {
    /// The replies carry it back.
    number: u64,
    game: Game,
    purpose: Purpose,
    time: Option<Duration>,
    /// When the engine began on it.
    began: Option<Instant>,
    /// When it was last told of, and at what depth.
    reported: Option<(Instant, i32)>,
    /// The search of a review, once it has begun.
    counted: Option<CountedSearch>,
}

impl Running {
    fn new(number: u64, game: Game, purpose: Purpose, time: Option<Duration>) -> Self {
        Self { number, game, purpose, time, began: None, reported: None, counted: None }
    }
}

/// The tables that come with Arcade, which are English.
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
    pub settings: EngineSettings,
    /// What it has learned holds for these only.
    rules: Option<(Rules, Captures)>,
    /// It keeps what it has learned from search to search.
    opponent: Option<Opponent>,
    running: Option<Running>,
    knowledge: Knowledge,
    built_in: BuiltIn,
    solving_endings: Option<Job<Endings>>,
    /// The faults in the tables that have been told of.
    known_faults: HashSet<String>,
}

impl Service for EngineService {
    type Request = Request;
    type Reply = Reply;

    fn accept(&mut self, request: Request) {
        self.running = match request {
            Request::Search(Search { number, game, purpose, time, settings }) => {
                self.settings = settings;
                game.unpack().map(|game| Running::new(number, game, purpose, time))
            }
            Request::Stop => None,
        };
    }

    fn is_busy(&self) -> bool {
        // In a browser it is polling that solves the endings.
        self.running.as_ref().is_some_and(|it| !self.waits_for_tables(it))
            || (IS_BROWSER && self.solving_endings.is_some())
    }

    fn work(&mut self) -> Vec<Reply> {
        let Some(mut running) = self.running.take() else {
            self.collect_endings(Job::poll);
            return Vec::new();
        };
        let mut replies = Vec::new();
        if running.began.is_none() && running.game.position().piece_count() <= ENDINGS_AHEAD {
            let faults = self.prepare(running.game.rules(), running.game.captures());
            replies.extend((!faults.is_empty()).then_some(Reply::BadTables(faults)));
        }
        let report = self.advance(&mut running);
        if let Some(report) = &report {
            let report = PackedReport::new(report, &running.game);
            replies.push(Reply::Found { number: running.number, report });
        }
        if !report.is_some_and(|report| report.is_final) {
            self.running = Some(running);
        }
        replies
    }
}

impl EngineService {
    /// Searches the current position of `game`, and waits for the result.
    pub fn search_to_end(
        &mut self,
        game: &Game,
        purpose: Purpose,
        time: Option<Duration>,
    ) -> Report {
        let mut running = Running::new(0, game.clone(), purpose, time);
        loop {
            if let Some(report) = self.advance(&mut running).filter(|report| report.is_final) {
                return report;
            }
        }
    }
    pub fn wants_tables(&self) -> bool {
        matches!(self.built_in, BuiltIn::Wanted)
    }

    pub fn take_tables(&mut self, tables: Tables) {
        if self.knowledge.tables.rules() == Rules::English {
            self.knowledge.tables = tables.clone();
        }
        self.built_in = BuiltIn::Here(tables);
    }

    /// Begins to solve the endings, and reads the tables that have been built since it was last
    /// called. Gives what is wrong with those, once.
    pub fn prepare(&mut self, rules: Rules, captures: Captures) -> Vec<String> {
        self.follow_rules(rules, captures);
        if self.knowledge.endings.is_none() && self.solving_endings.is_none() {
            let nobody: Waker = Arc::new(|| ());
            self.solving_endings = Some(Job::sliced(&nobody, Endings::solving(rules, captures)));
        }
        if let (BuiltIn::Unneeded, Rules::English) = (&self.built_in, rules) {
            self.built_in = BuiltIn::Wanted;
            #[cfg(not(target_arch = "wasm32"))]
            self.take_tables(Tables::built_in());
        }
        let folder = self.settings.table_folder.clone().map(TableFolder);
        let faults = folder.iter().flat_map(|folder| folder.load_into(&mut self.knowledge.tables));
        let mut faults: Vec<String> = faults.map(|fault| fault.to_string()).collect();
        faults.retain(|fault| self.known_faults.insert(fault.clone()));
        faults
    }

    fn follow_rules(&mut self, rules: Rules, captures: Captures) {
        if self.rules.replace((rules, captures)) != Some((rules, captures)) {
            self.opponent = None;
            self.solving_endings = None;
            self.knowledge =
                Knowledge { endings: None, tables: self.tables_on_every_machine(rules) };
        }
    }

    fn tables_on_every_machine(&self, rules: Rules) -> Tables {
        match &self.built_in {
            BuiltIn::Here(tables) if rules == Rules::English => tables.clone(),
            _ => Tables::new(rules),
        }
    }

    /// A player's move waits for them as little as it can.
    fn waits_for_tables(&self, running: &Running) -> bool {
        let is_move = matches!(running.purpose, Purpose::Move(_));
        let rules = running.game.rules();
        let most_pieces = if is_move { rules.most_table_pieces() } else { ENDINGS_AHEAD };
        self.wants_tables()
            && rules == Rules::English
            && running.game.position().piece_count() <= most_pieces
    }

    /// Tells whether they have just come.
    fn collect_endings(
        &mut self,
        get: impl FnOnce(&mut Job<Endings>) -> Option<Result<Endings, JobFailed>>,
    ) -> bool {
        let Some(result) = self.solving_endings.as_mut().and_then(get) else { return false };
        self.solving_endings = None;
        self.knowledge.endings = result.ok().map(Arc::new);
        true
    }

    /// Searches for one slice, and gives a report if one is due.
    fn advance(&mut self, running: &mut Running) -> Option<Report> {
        self.follow_rules(running.game.rules(), running.game.captures());
        if self.waits_for_tables(running) {
            return None;
        }
        // A review waits for all that any machine would have.
        let is_review = matches!(running.purpose, Purpose::Review(_));
        let most_pieces = if is_review { ENDINGS_AHEAD } else { MOST_PIECES };
        if running.game.position().piece_count() <= most_pieces {
            self.collect_endings(|job| Some(job.wait()));
        } else if running.purpose == Purpose::Analysis {
            // An analysis has the time to begin again, and be the better for it.
            let have_come = self.collect_endings(Job::poll);
            running.began.take_if(|_| have_come);
        } else if running.began.is_none() {
            self.collect_endings(Job::poll);
        }
        match running.purpose {
            Purpose::Review(effort) => self.review(running, effort),
            _ => self.search(running),
        }
    }

    /// Searches for one slice, with no table that another machine may lack.
    fn review(&self, running: &mut Running, effort: Effort) -> Option<Report> {
        running.began.get_or_insert_with(Instant::now);
        let search = running.counted.get_or_insert_with(|| {
            let tables = self.tables_on_every_machine(running.game.rules());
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
    fn search(&mut self, running: &mut Running) -> Option<Report> {
        let opponent = self.opponent.get_or_insert_with(|| Opponent::new(self.settings.seed));
        if running.began.is_none() {
            begin(opponent, running, &self.settings, &self.knowledge);
        }
        let began = *running.began.get_or_insert_with(Instant::now);
        let is_out_of_time = || running.time.is_some_and(|time| began.elapsed() >= time);
        let slice_end = Instant::now() + SLICE;
        let finished = opponent.think(|| is_out_of_time() || Instant::now() >= slice_end);
        let is_final = finished.is_some() || is_out_of_time();
        let analysis = opponent.best_so_far();
        let has_news = running.purpose == Purpose::Analysis
            && running.reported.is_none_or(|(when, depth)| {
                depth != analysis.depth && when.elapsed() >= REPORT_EVERY
            });
        if !is_final && !has_news {
            return None;
        }
        running.reported = Some((Instant::now(), analysis.depth));
        let lacks_tables = HELPED_BY_SIX.contains(&running.game.position().piece_count())
            && (running.game.rules(), running.game.captures())
                == (Rules::English, Captures::Forced)
            && self.settings.table_folder.is_some()
            && !self.knowledge.tables.is_complete();
        Some(Report { analysis, lines: opponent.lines(), is_final, lacks_tables })
    }
}

/// Unless the settings say otherwise, an opponent has one thread, so that a level is the same on
/// every machine. Advice has most of the cores, and leaves the window at least one.
fn begin(
    opponent: &mut Opponent,
    running: &Running,
    settings: &EngineSettings,
    knowledge: &Knowledge,
) {
    let Running { game, purpose, .. } = running;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let usual = if matches!(purpose, Purpose::Move(_)) {
        1
    } else {
        (cores * 3 / 4).clamp(1, MOST_THREADS)
    };
    opponent.use_threads(settings.threads.unwrap_or(usual));
    match *purpose {
        Purpose::Move(level) => {
            opponent.begin(game, level, knowledge);
            if settings.uses_book {
                opponent.consult_book(game, level);
            }
        }
        Purpose::Hint | Purpose::Review(_) | Purpose::DrawOffer | Purpose::Problem => {
            opponent.begin(game, Level::Master, knowledge)
        }
        Purpose::Analysis => opponent.begin_analysis(game, LINES, knowledge),
    }
}
