//! The engine as a player: held to a level, with its book and its helpers on other threads.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::book::{BookMove, book_moves};
use super::knowledge::Knowledge;
use super::level::{Level, Strength};
use super::network::{Network, material};
use super::search::{Analysis, Engine, Line, Task};
use super::{Game, Move};
use crate::games::GameRng;

/// With this many pieces or fewer, a level that is ahead tries its hardest, so as not to dither.
const FINISHING_PIECES: u32 = 6;
const FINISHING_NODES: u64 = 1_500_000;
const TABLE_BITS: u32 = 20;

/// An engine held to a level. It thinks in slices, and whoever calls it keeps the time.
pub struct Opponent {
    engine: Engine,
    /// Each searches the same position on a thread of its own.
    helpers: Vec<Engine>,
    strength: Strength,
    /// A low level's choice when it does not look ahead. It overrides the search.
    careless_move: Option<Move>,
    /// A move from the book needs no search at all.
    book_move: Option<BookMove>,
    has_choice: bool,
    rng: GameRng,
}

impl Opponent {
    /// It plays by the rules of `network`.
    pub fn new(network: &Network<i16>, seed: u64) -> Self {
        let engine = Engine::new(network, TABLE_BITS);
        Self {
            engine,
            helpers: Vec::new(),
            strength: Level::Master.strength(),
            careless_move: None,
            book_move: None,
            has_choice: true,
            rng: GameRng::seed_from_u64(seed),
        }
    }

    /// Drops what earlier searches have found.
    pub fn forget(&mut self) {
        self.engine.forget();
    }

    /// Has it search on this many threads. The lower levels have no use for more than one.
    pub fn use_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), || self.engine.helper());
    }

    /// Turns to the current position of `game`, to find its best few `lines`.
    pub fn begin_analysis(&mut self, game: &Game, lines: usize, knowledge: &Knowledge) {
        self.strength = Level::Master.strength();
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
        let is_finishing = position.piece_count() <= FINISHING_PIECES
            && position.own.count_ones() > position.rival.count_ones();
        if is_finishing && level != Level::Master {
            let strength = Strength { nodes: FINISHING_NODES, ..Level::Master.strength() };
            self.begin_with(game, strength, knowledge.clone());
        } else if level >= Level::Hard {
            self.begin_with(game, level.strength(), knowledge.clone());
        } else {
            self.begin_with(game, level.strength(), Knowledge::default());
        }
    }

    pub(crate) fn begin_with(&mut self, game: &Game, strength: Strength, knowledge: Knowledge) {
        let moves = game.position().moves(game.captures());
        let is_careless = self.rng.random_ratio(strength.carelessness, 100);
        self.strength = strength;
        self.has_choice = moves.len() > 1;
        self.careless_move = if is_careless { self.greediest_move(game, &moves) } else { None };
        let task =
            Task { knowledge, eyesight: strength.eyesight, salt: self.rng.random(), lines: 1 };
        self.begin_task(game, task);
    }

    /// After `begin`: has it stop at this depth, or after so many nodes, if that is sooner.
    pub fn limit(&mut self, depth: Option<i32>, nodes: Option<u64>) {
        self.strength.depth = self.strength.depth.min(depth.unwrap_or(i32::MAX).max(1));
        self.strength.nodes = self.strength.nodes.min(nodes.unwrap_or(u64::MAX).max(1));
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
        let busy_helpers = if self.strength.depth == i32::MAX { helpers.len() } else { 0 };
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
            let is_enough = depth >= self.strength.depth
                || nodes >= self.strength.nodes
                || (!self.has_choice && depth >= 6);
            if is_enough || self.engine.is_done() {
                return true;
            }
            // The first ply is never interrupted, so that there is always a searched move to play.
            if depth > 0 && pause() {
                return false;
            }
            self.engine.deepen(&mut |nodes| depth > 0 && (nodes >= self.strength.nodes || pause()));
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
