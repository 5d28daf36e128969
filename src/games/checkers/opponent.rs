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
const FINISHING: u32 = 6;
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
    /// A move that needs no search.
    impulse: Option<Move>,
    has_choice: bool,
    rng: GameRng,
}

impl Opponent {
    pub fn new(seed: u64) -> Self {
        let engine = Engine::new(Arc::new(Network::learned()), TABLE_BITS);
        Self {
            engine,
            limits: Level::Master.limits(),
            impulse: None,
            has_choice: true,
            rng: GameRng::seed_from_u64(seed),
        }
    }

    /// Turns to the current position of `game`.
    pub fn begin(&mut self, game: &Game, level: Level, endings: Option<Arc<Endings>>) {
        let (position, moves) = (game.position(), game.position().moves(game.rule()));
        let is_finishing = (position.own | position.rival).count_ones() <= FINISHING
            && position.own.count_ones() > position.rival.count_ones();
        let limits = match level {
            Level::Master => level.limits(),
            _ if is_finishing => Limits { nodes: FINISHING_NODES, ..Level::Master.limits() },
            _ => level.limits(),
        };
        // Scores that were stored with another blur would be believed.
        if limits.blur != self.limits.blur {
            self.engine.forget();
        }
        let is_careless =
            level == Level::Beginner && !is_finishing && self.rng.random_bool(CARELESSNESS);
        (self.limits, self.has_choice) = (limits, moves.len() > 1);
        self.impulse = is_careless.then(|| self.greediest(game, &moves)).flatten();
        (self.engine.blur, self.engine.salt) = (limits.blur, self.rng.random());
        self.engine.endings = endings.filter(|_| is_finishing || level >= Level::Hard);
        self.engine.begin(game);
    }

    /// What a beginner sees: what it can take or crown now, and otherwise a man that goes forward.
    fn greediest(&mut self, game: &Game, moves: &[Move]) -> Option<Move> {
        let appeal =
            |mv: &Move| (-material(&game.position().after(*mv)), game.position().is_progress(*mv));
        let most = moves.iter().map(appeal).max()?;
        moves
            .iter()
            .copied()
            .filter(|mv| appeal(mv) == most)
            .collect::<Vec<_>>()
            .choose(&mut self.rng)
            .copied()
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
            if depth > 0 && pause() {
                return None;
            }
            self.engine.deepen(&mut |nodes| depth > 0 && (nodes >= self.limits.nodes || pause()));
        }
    }

    pub fn best_so_far(&self) -> Analysis {
        Analysis { best: self.impulse.or(self.engine.analysis().best), ..self.engine.analysis() }
    }
}
