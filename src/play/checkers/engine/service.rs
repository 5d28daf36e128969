//! Drives the engine: for the window as a [`Service`], and for the command line a search at a time.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::equipment::{Equipment, SiteFile};
use super::messages::{EngineSettings, Reply, Request};
use super::{LINES, Purpose, Report};
use crate::games::checkers::engine::{
    Analysis, CountedSearch, ENDINGS_AHEAD, Effort, Knowledge, Level, MOST_PIECES, Opponent,
};
use crate::games::checkers::{Captures, Game, Rules};
use crate::platform::{IS_BROWSER, Instant, Service};
use crate::store::TableFolder;

pub(super) const SLICE: Duration = Duration::from_millis(25);
/// A search tells of its progress no more often than this.
pub(super) const REPORT_EVERY: Duration = Duration::from_millis(120);
/// The tables of six pieces decide many positions of these sizes.
const HELPED_BY_SIX: RangeInclusive<u32> = 6..=8;
const MOST_THREADS: usize = 8;

/// A search that has been asked for.
pub struct Thinking {
    game: Game,
    purpose: Purpose,
    time: Option<Duration>,
    pub most_depth: Option<i32>,
    pub most_nodes: Option<u64>,
    pub tells_progress: bool,
    /// When the engine began on it.
    began: Option<Instant>,
    /// When it was last told of, and at what depth.
    reported: Option<(Instant, i32)>,
    /// The search of a review, once it has begun.
    counted: Option<CountedSearch>,
}

impl Thinking {
    /// With no time, it goes on until it has nothing more to learn.
    pub fn new(game: Game, purpose: Purpose, time: Option<Duration>) -> Self {
        Self {
            game,
            purpose,
            time,
            most_depth: None,
            most_nodes: None,
            tells_progress: purpose == Purpose::Analysis,
            began: None,
            reported: None,
            counted: None,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.map_or(Duration::ZERO, |began| began.elapsed())
    }

    pub fn end_in(&mut self, time: Duration) {
        self.time = Some(self.elapsed().saturating_add(time));
    }
}

#[derive(Default)]
pub struct EngineService {
    pub settings: EngineSettings,
    pub equipment: Equipment,
    /// It keeps what it has learned from search to search.
    opponent: Option<Opponent>,
    /// With the number that its replies carry back.
    running: Option<(u64, Thinking)>,
}

impl Service for EngineService {
    type Request = Request;
    type Reply = Reply;

    fn accept(&mut self, request: Request) {
        self.running = None;
        match request {
            Request::Search(search) => {
                let Some(game) = search.game.unpack() else { return };
                self.settings = search.settings;
                self.follow_rules(game.rules(), game.captures());
                let thinking = Thinking::new(game, search.purpose, search.time);
                self.running = Some((search.number, thinking));
            }
            Request::Expect(rules) => self.follow_rules(rules, Captures::Forced),
            Request::Stop => {}
        }
    }

    fn is_busy(&self) -> bool {
        // In a browser it is polling that solves the endings.
        self.running.as_ref().is_some_and(|(_, thinking)| !self.waits_for_file(thinking))
            || (IS_BROWSER && self.equipment.is_solving())
    }

    fn work(&mut self) -> Vec<Reply> {
        let Some((number, mut thinking)) = self.running.take() else {
            self.equipment.poll_endings();
            return Vec::new();
        };
        let mut replies = Vec::new();
        if thinking.began.is_none() && thinking.game.position().piece_count() <= ENDINGS_AHEAD {
            let faults = self.prepare(thinking.game.rules(), thinking.game.captures());
            replies.extend((!faults.is_empty()).then_some(Reply::BadTables(faults)));
        }
        let report = self.advance(&mut thinking);
        replies.extend(report.as_ref().map(|it| Reply::found(number, it, &thinking.game)));
        if !report.is_some_and(|report| report.is_final) {
            self.running = Some((number, thinking));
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
        let mut thinking = Thinking::new(game.clone(), purpose, time);
        loop {
            if let Some(report) = self.advance(&mut thinking).filter(|report| report.is_final) {
                return report;
            }
        }
    }

    /// Gets ready for the endings of these rules. Gives what is wrong with the tables, once.
    pub fn prepare(&mut self, rules: Rules, captures: Captures) -> Vec<String> {
        self.follow_rules(rules, captures);
        self.equipment.prepare_endings(self.settings.table_folder.clone().map(TableFolder))
    }

    /// Drops what earlier searches have found.
    pub fn forget(&mut self) {
        if let Some(opponent) = &mut self.opponent {
            opponent.forget();
        }
    }

    fn follow_rules(&mut self, rules: Rules, captures: Captures) {
        if !self.equipment.is_for(rules, captures) {
            self.opponent = None;
            self.equipment = Equipment::new(rules, captures);
        }
    }

    /// A player's move waits for the tables as little as it can.
    fn waits_for_file(&self, thinking: &Thinking) -> bool {
        let Thinking { game, purpose, .. } = thinking;
        let is_move = matches!(purpose, Purpose::Move(_));
        let most_pieces = if is_move { game.rules().most_table_pieces() } else { ENDINGS_AHEAD };
        match self.equipment.wanted_file() {
            Some(SiteFile::Weights(_)) => true,
            Some(SiteFile::Tables) => game.position().piece_count() <= most_pieces,
            None => false,
        }
    }

    /// Searches for one slice, and gives a report if one is due.
    pub fn advance(&mut self, thinking: &mut Thinking) -> Option<Report> {
        self.follow_rules(thinking.game.rules(), thinking.game.captures());
        if self.waits_for_file(thinking) {
            return None;
        }
        let pieces = thinking.game.position().piece_count();
        if let Purpose::Review(effort) = thinking.purpose {
            // A review waits for all that any machine would have.
            if pieces <= ENDINGS_AHEAD {
                self.equipment.wait_for_endings();
            }
            return self.review(thinking, effort);
        }
        if pieces <= MOST_PIECES {
            self.equipment.wait_briefly_for_endings();
        }
        // An analysis has the time to begin again, and be the better for it.
        let may_begin = thinking.began.is_none() || thinking.purpose == Purpose::Analysis;
        if may_begin && self.equipment.poll_endings() {
            thinking.began = None;
        }
        self.search(thinking)
    }

    /// Searches for one slice, with no table that another machine may lack.
    fn review(&self, thinking: &mut Thinking, effort: Effort) -> Option<Report> {
        let network = self.equipment.network.as_ref()?;
        thinking.began.get_or_insert_with(Instant::now);
        let search = thinking.counted.get_or_insert_with(|| {
            let knowledge = self.equipment.knowledge_on_every_machine();
            CountedSearch::new(&thinking.game, effort.factor(), network, &knowledge)
        });
        search.advance().then(|| Report {
            analysis: Analysis::default(),
            lines: Vec::from_iter(search.best_line()),
            is_final: true,
            lacks_tables: false,
        })
    }

    fn search(&mut self, thinking: &mut Thinking) -> Option<Report> {
        let Equipment { network, knowledge, .. } = &self.equipment;
        let network = network.as_ref()?;
        let opponent =
            self.opponent.get_or_insert_with(|| Opponent::new(network, self.settings.seed));
        if thinking.began.is_none() {
            thinking.began = Some(Instant::now());
            begin(opponent, thinking, &self.settings, knowledge);
        }
        let is_out_of_time = || thinking.time.is_some_and(|time| thinking.elapsed() >= time);
        let slice_end = Instant::now() + SLICE;
        let finished = opponent.think(|| is_out_of_time() || Instant::now() >= slice_end);
        let is_final = finished.is_some() || is_out_of_time();
        let analysis = opponent.best_so_far();
        let has_news = thinking.tells_progress
            && thinking.reported.is_none_or(|(when, depth)| {
                depth != analysis.depth && when.elapsed() >= REPORT_EVERY
            });
        if !is_final && !has_news {
            return None;
        }
        thinking.reported = Some((Instant::now(), analysis.depth));
        let lacks_tables = HELPED_BY_SIX.contains(&thinking.game.position().piece_count())
            && self.equipment.is_for(Rules::English, Captures::Forced)
            && self.settings.table_folder.is_some()
            && !knowledge.tables.is_complete();
        Some(Report { analysis, lines: opponent.lines(), is_final, lacks_tables })
    }
}

/// Unless the settings say otherwise, an opponent has one thread, so that a level is the same on
/// every machine. Advice has most of the cores, and leaves the window at least one.
fn begin(
    opponent: &mut Opponent,
    thinking: &Thinking,
    settings: &EngineSettings,
    knowledge: &Knowledge,
) {
    let Thinking { game, purpose, .. } = thinking;
    let usual_threads = || match purpose {
        Purpose::Move(_) => 1,
        _ => {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            (cores * 3 / 4).clamp(1, MOST_THREADS)
        }
    };
    opponent.use_threads(settings.threads.unwrap_or_else(usual_threads));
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
    opponent.limit(thinking.most_depth, thinking.most_nodes);
}
