//! Runs the engine in the background, for the computer's moves, hints and reviews.

use std::sync::Arc;
use std::time::Duration;

use crate::games::checkers::engine::{Analysis, Builder, Endings, Level, Opponent};
use crate::games::checkers::{Captures, Colour, Game};
use crate::platform::{Instant, Job};
use crate::ui::Shell;

const SLICE: Duration = Duration::from_millis(7);
/// The tables of endings are made once a search meets this few pieces.
const ENDINGS_AHEAD: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Move(Level),
    Hint,
    Review,
}

#[derive(Default)]
pub struct Mind {
    search: Option<(Purpose, Job<Analysis>)>,
    building: Option<Job<Endings>>,
    /// The tables, once made, and the rule that they are for.
    endings: Option<(Captures, Option<Arc<Endings>>)>,
}

impl Mind {
    pub fn purpose(&self) -> Option<Purpose> {
        self.search.as_ref().map(|(purpose, _)| *purpose)
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    /// Searches the current position of `game`, in place of any search under way.
    pub fn think(&mut self, shell: &mut Shell, game: &Game, purpose: Purpose) {
        let (level, time) = match purpose {
            Purpose::Move(level) => (level, Duration::from_millis(900)),
            Purpose::Hint => (Level::Master, Duration::from_millis(600)),
            Purpose::Review => (Level::Master, Duration::from_millis(70)),
        };
        let (game, seed, endings) = (game.clone(), shell.seed(), self.endings_for(shell, game));
        let mut begun = None;
        let slice = move || {
            let (opponent, start) = begun.get_or_insert_with(|| {
                let mut opponent = Opponent::new(seed);
                opponent.begin(&game, level, endings.clone());
                (opponent, Instant::now())
            });
            let slice_start = Instant::now();
            opponent
                .think(|| slice_start.elapsed() >= SLICE)
                .or_else(|| (start.elapsed() >= time).then(|| opponent.best_so_far()))
        };
        self.search = Some((purpose, Job::sliced(&shell.wake, slice)));
    }

    pub fn poll(&mut self) -> Option<(Purpose, Analysis)> {
        if let Some(built) = self.building.as_mut().and_then(Job::poll) {
            self.building = None;
            self.endings = self.endings.take().map(|(rule, _)| (rule, Some(Arc::new(built))));
        }
        let analysis = self.search.as_mut()?.1.poll()?;
        self.search.take().map(|(purpose, _)| (purpose, analysis))
    }

    fn endings_for(&mut self, shell: &Shell, game: &Game) -> Option<Arc<Endings>> {
        let pieces: u32 = Colour::BOTH.map(|colour| game.position().count(colour)).iter().sum();
        self.endings.take_if(|(rule, _)| *rule != game.rule());
        if self.endings.is_none() && pieces <= ENDINGS_AHEAD {
            let mut builder = Builder::new(game.rule());
            (self.building, self.endings) =
                (Some(Job::sliced(&shell.wake, move || builder.work())), Some((game.rule(), None)));
        }
        self.endings.as_ref()?.1.clone()
    }
}
