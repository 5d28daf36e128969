//! The computer's five levels: how far each looks, and how blurred its judgement is.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::book::{BookMove, book_moves};
use super::evaluation::Network;
use super::knowledge::Knowledge;
use super::plain_evaluation::material;
use super::search::{Analysis, Engine, Line, Task};
use super::{Game, Move};
use crate::games::GameRng;

/// How often the beginner moves without asking what the reply will be.
const CARELESSNESS: f64 = 0.5;
/// With this many pieces or fewer, a level that is ahead tries its hardest, so as not to dither.
const FINISHING_PIECES: u32 = 6;
const FINISHING_NODES: u64 = 1_500_000;
const TABLE_BITS: u32 = 20;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
}

#[derive(Clone, Copy)]
struct Limits {
    depth: i32,
    nodes: u64,
    /// The largest random error in an evaluation, in points.
    blur: i32,
}

impl Level {
    fn limits(self) -> Limits {
        let (depth, blur) = match self {
            Self::Beginner => (1, 120),
            Self::Easy => (1, 90),
            Self::Medium => (3, 60),
            Self::Hard => (6, 35),
            // Just enough to vary its games.
            Self::Master => (i32::MAX, 2),
        };
        Limits { depth, nodes: u64::MAX, blur }
    }
}

/// An engine held to a level. It thinks in slices, and whoever calls it keeps the time.
pub struct Opponent {
    engine: Engine,
    /// Each searches the same position on a thread of its own.
    helpers: Vec<Engine>,
    limits: Limits,
    /// The beginner's choice when it does not look ahead. It overrides the search.
    careless_move: Option<Move>,
    /// A move from the book needs no search at all.
    book_move: Option<BookMove>,
    has_choice: bool,
    rng: GameRng,
}

impl Opponent {
    pub fn new(seed: u64) -> Self {
        let engine = Engine::new(&Network::learned(), TABLE_BITS);
        Self {
            engine,
            helpers: Vec::new(),
            limits: Level::Master.limits(),
            careless_move: None,
            book_move: None,
            has_choice: true,
            rng: GameRng::seed_from_u64(seed),
        }
    }

    /// Has it search on this many threads. The lower levels have no use for more than one.
    pub fn use_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), || self.engine.helper());
    }

    /// Turns to the current position of `game`, to find its best few `lines`.
    pub fn begin_analysis(&mut self, game: &Game, lines: usize, knowledge: &Knowledge) {
        self.limits = Level::Master.limits();
        self.has_choice = true;
        self.careless_move = None;
        self.begin_task(game, Task { knowledge: knowledge.clone(), lines, ..Task::default() });
    }

    fn begin_task(&mut self, game: &Game, task: Task) {
        self.book_move = None;
        self.engine.begin(game, task);
        for helper in &mut self.helpers {
            helper.join(&self.engine);
        }
    }

    /// Turns to the current position of `game`, to choose a move.
    pub fn begin(&mut self, game: &Game, level: Level, knowledge: &Knowledge) {
        let position = game.position();
        let moves = position.moves(game.captures());
        let is_finishing = (position.own | position.rival).count_ones() <= FINISHING_PIECES
            && position.own.count_ones() > position.rival.count_ones();
        let limits = if is_finishing && level != Level::Master {
            Limits { nodes: FINISHING_NODES, ..Level::Master.limits() }
        } else {
            level.limits()
        };
        let is_careless =
            level == Level::Beginner && !is_finishing && self.rng.random_bool(CARELESSNESS);
        self.limits = limits;
        self.has_choice = moves.len() > 1;
        self.careless_move = if is_careless { self.greediest_move(game, &moves) } else { None };
        let knows_endings = is_finishing || level >= Level::Hard;
        let task = Task {
            knowledge: if knows_endings { knowledge.clone() } else { Knowledge::default() },
            blur: limits.blur,
            salt: self.rng.random(),
            lines: 1,
        };
        self.begin_task(game, task);
    }

    /// After `begin`: lets the master take any of the book's moves, if there are some.
    pub fn consult_book(&mut self, game: &Game, level: Level) {
        if level == Level::Master {
            self.book_move = book_moves(game).choose(&mut self.rng).copied();
        }
    }

    /// What a beginner sees: what it can take or crown now, and otherwise a man that goes forward.
    fn greediest_move(&mut self, game: &Game, moves: &[Move]) -> Option<Move> {
        let position = game.position();
        let appeal = |&mv: &Move| (-material(&position.after(mv)), position.is_progress(mv));
        let most = moves.iter().map(appeal).max()?;
        let best: Vec<Move> = moves.iter().copied().filter(|mv| appeal(mv) == most).collect();
        best.choose(&mut self.rng).copied()
    }

    /// Thinks until `pause` says so, and gives the result if there is no more to think about.
    ///
    /// The helpers search the same position meanwhile, and what they leave in the shared
    /// transposition table speeds up the engine (Lazy SMP).
    pub fn think(&mut self, pause: impl FnMut() -> bool) -> Option<Analysis> {
        if self.book_move.is_some() {
            return Some(self.best_so_far());
        }
        let is_over = AtomicBool::new(false);
        let is_over_now = || is_over.load(Ordering::Relaxed);
        let mut helpers = std::mem::take(&mut self.helpers);
        let busy_helpers = if self.limits.depth == i32::MAX { helpers.len() } else { 0 };
        let is_finished = std::thread::scope(|scope| {
            for helper in &mut helpers[..busy_helpers] {
                let help = || {
                    while !helper.is_done() && !is_over_now() {
                        helper.deepen(&mut |_| is_over_now());
                    }
                };
                // A thread that cannot be started only makes the search slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, help);
            }
            let is_finished = self.think_alone(pause);
            is_over.store(true, Ordering::Relaxed);
            is_finished
        });
        self.helpers = helpers;
        is_finished.then(|| self.best_so_far())
    }

    fn think_alone(&mut self, mut pause: impl FnMut() -> bool) -> bool {
        loop {
            let Analysis { depth, nodes, .. } = self.engine.analysis();
            let is_enough = depth >= self.limits.depth
                || nodes >= self.limits.nodes
                || (!self.has_choice && depth >= 6);
            if is_enough || self.engine.is_done() {
                return true;
            }
            // The first ply is never interrupted, so that there is always a searched move to play.
            if depth > 0 && pause() {
                return false;
            }
            self.engine.deepen(&mut |nodes| depth > 0 && (nodes >= self.limits.nodes || pause()));
        }
    }

    pub fn best_so_far(&self) -> Analysis {
        if let Some(BookMove { mv, score }) = self.book_move {
            return Analysis { best: Some(mv), score, ..Analysis::default() };
        }
        let analysis = self.engine.analysis();
        let helpers_nodes: u64 = self.helpers.iter().map(|helper| helper.analysis().nodes).sum();
        Analysis {
            best: self.careless_move.or(analysis.best),
            nodes: analysis.nodes + helpers_nodes,
            ..analysis
        }
    }

    pub fn lines(&self) -> Vec<Line> {
        self.engine.lines()
    }
}
