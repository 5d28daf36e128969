//! The tab's one engine. It runs in the background, and keeps its table from search to search.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::games::checkers::engine::{Analysis, Builder, Endings, Level, Opponent};
use crate::games::checkers::{Captures, Game};
use crate::platform::{Instant, Job, JobFailed, Waker};

const SLICE: Duration = Duration::from_millis(7);
/// The tables of endings are made once a search meets this few pieces.
const ENDINGS_AHEAD: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Move(Level),
    Hint,
    Review,
}

struct Request {
    /// Later requests have higher numbers.
    number: u64,
    game: Game,
    level: Level,
    time: Duration,
    endings: Option<Arc<Endings>>,
}

/// The engine, and the request that it is working on.
struct Worker {
    opponent: Opponent,
    number: u64,
    deadline: Instant,
}

impl Worker {
    /// A job that was cancelled may still run one slice, which must not disturb the next request.
    fn think(&mut self, request: &Request) -> Option<Analysis> {
        if request.number < self.number {
            return None;
        }
        if request.number > self.number {
            self.number = request.number;
            self.deadline = Instant::now() + request.time;
            self.opponent.begin(&request.game, request.level, request.endings.clone());
        }
        let slice_end = Instant::now() + SLICE;
        let finished = self.opponent.think(|| Instant::now() >= slice_end);
        finished.or_else(|| (Instant::now() >= self.deadline).then(|| self.opponent.best_so_far()))
    }
}

pub struct EngineRunner {
    wake: Waker,
    seed: u64,
    /// What the engine and the endings have learned holds for this rule only.
    rule: Captures,
    /// Made by the first search, off the window's thread.
    worker: Arc<Mutex<Option<Worker>>>,
    requests: u64,
    search: Option<(Purpose, Job<Analysis>)>,
    building: Option<Job<Endings>>,
    endings: Option<Arc<Endings>>,
}

impl EngineRunner {
    pub fn new(wake: Waker, seed: u64, rule: Captures) -> Self {
        let worker = Arc::default();
        Self { wake, seed, rule, worker, requests: 0, search: None, building: None, endings: None }
    }

    /// What the search under way is for.
    pub fn purpose(&self) -> Option<Purpose> {
        self.search.as_ref().map(|(purpose, _)| *purpose)
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    /// Searches the current position of `game`, in place of any search under way.
    pub fn think(&mut self, game: &Game, purpose: Purpose) {
        if game.rule() != self.rule {
            *self = Self::new(self.wake.clone(), self.seed, game.rule());
        }
        self.prepare_endings(game);
        let (level, milliseconds) = match purpose {
            Purpose::Move(level) => (level, 900),
            Purpose::Hint => (Level::Master, 600),
            Purpose::Review => (Level::Master, 70),
        };
        self.requests += 1;
        let request = Request {
            number: self.requests,
            game: game.clone(),
            level,
            time: Duration::from_millis(milliseconds),
            endings: self.endings.clone(),
        };
        let worker = self.worker.clone();
        let seed = self.seed;
        let slice = move || {
            let mut worker = worker.lock().unwrap_or_else(PoisonError::into_inner);
            let new =
                || Worker { opponent: Opponent::new(seed), number: 0, deadline: Instant::now() };
            worker.get_or_insert_with(new).think(&request)
        };
        self.search = Some((purpose, Job::sliced(&self.wake, slice)));
    }

    /// The result of a finished search.
    pub fn poll(&mut self) -> Option<(Purpose, Result<Analysis, JobFailed>)> {
        if let Some(Ok(endings)) = Job::finish(&mut self.building) {
            self.endings = Some(Arc::new(endings));
        }
        let result = self.search.as_mut()?.1.poll()?;
        self.search.take().map(|(purpose, _)| (purpose, result))
    }

    fn prepare_endings(&mut self, game: &Game) {
        let pieces = game.position().piece_count();
        if self.endings.is_none() && self.building.is_none() && pieces <= ENDINGS_AHEAD {
            let mut builder = Builder::new(self.rule);
            self.building = Some(Job::sliced(&self.wake, move || builder.work()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::Position;

    #[test]
    fn a_second_search_of_a_position_profits_from_the_first() {
        let mut engine = EngineRunner::new(Arc::new(|| ()), 1, Captures::Forced);
        // With one legal move the search stops at a fixed depth, whatever the machine's speed.
        let position: Position = "B:W18,21,23-32:B1-10,12,15".parse().unwrap();
        let [first, second] = [(); 2].map(|()| {
            engine.think(&Game::new(position, Captures::Forced), Purpose::Move(Level::Master));
            std::iter::repeat_with(|| engine.poll()).flatten().next().unwrap().1.unwrap().nodes
        });
        assert!(second * 3 < first * 2, "{first} nodes, then {second}");
    }
}
