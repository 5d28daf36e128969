//! The computer's five levels: how far each looks, and how blurred its judgement is.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::endings::Endings;
use super::evaluation::{Network, material};
use super::search::{Analysis, Engine};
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
    limits: Limits,
    /// The beginner's choice when it does not look ahead. It overrides the search.
    careless_move: Option<Move>,
    has_choice: bool,
    rng: GameRng,
}

impl Opponent {
    pub fn new(seed: u64) -> Self {
        let engine = Engine::new(Arc::new(Network::learned()), TABLE_BITS);
        Self {
            engine,
            limits: Level::Master.limits(),
            careless_move: None,
            has_choice: true,
            rng: GameRng::seed_from_u64(seed),
        }
    }

    /// Turns to the current position of `game`.
    pub fn begin(&mut self, game: &Game, level: Level, endings: Option<Arc<Endings>>) {
        let position = game.position();
        let moves = position.moves(game.rule());
        let is_finishing = (position.own | position.rival).count_ones() <= FINISHING_PIECES
            && position.own.count_ones() > position.rival.count_ones();
        let limits = if is_finishing && level != Level::Master {
            Limits { nodes: FINISHING_NODES, ..Level::Master.limits() }
        } else {
            level.limits()
        };
        // The search would trust scores that it stored under another blur.
        if limits.blur != self.limits.blur {
            self.engine.forget();
        }
        let is_careless =
            level == Level::Beginner && !is_finishing && self.rng.random_bool(CARELESSNESS);
        self.limits = limits;
        self.has_choice = moves.len() > 1;
        self.careless_move = if is_careless { self.greediest_move(game, &moves) } else { None };
        self.engine.blur = limits.blur;
        self.engine.salt = self.rng.random();
        self.engine.endings = if is_finishing || level >= Level::Hard { endings } else { None };
        self.engine.begin(game);
    }

    /// What a beginner sees: what it can take or crown now, and otherwise a man that goes forward.
    fn greediest_move(&mut self, game: &Game, moves: &[Move]) -> Option<Move> {
        let appeal =
            |mv: &Move| (-material(&game.position().after(*mv)), game.position().is_progress(*mv));
        let most = moves.iter().map(appeal).max()?;
        let best: Vec<Move> = moves.iter().copied().filter(|mv| appeal(mv) == most).collect();
        best.choose(&mut self.rng).copied()
    }

    /// Thinks until `pause` says so, and gives the result if there is no more to think about.
    pub fn think(&mut self, mut pause: impl FnMut() -> bool) -> Option<Analysis> {
        loop {
            let Analysis { depth, nodes, .. } = self.engine.analysis();
            let is_enough = depth >= self.limits.depth
                || nodes >= self.limits.nodes
                || (!self.has_choice && depth >= 6);
            if is_enough || self.engine.is_done() {
                return Some(self.best_so_far());
            }
            // The first ply is never interrupted, so that there is always a searched move to play.
            if depth > 0 && pause() {
                return None;
            }
            self.engine.deepen(&mut |nodes| depth > 0 && (nodes >= self.limits.nodes || pause()));
        }
    }

    pub fn best_so_far(&self) -> Analysis {
        Analysis {
            best: self.careless_move.or(self.engine.analysis().best),
            ..self.engine.analysis()
        }
    }
}
