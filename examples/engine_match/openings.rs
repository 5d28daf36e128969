//! The openings of a match, in an order that is the same every time.

use arcade::games::checkers::engine::{Ballot, Engine, Network, Task};
use arcade::games::checkers::{Captures, Game, Position, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

const RANDOM_PLIES: usize = 4;
/// An opening is fair if a search of this depth finds neither side ahead by more than this.
const DEPTH: i32 = 10;
const LARGEST_LEAD: i32 = 40;

/// English has its ballots, and the other rules a few random plies that lose nothing.
pub fn openings(rules: Rules, seed: u64) -> Box<dyn Iterator<Item = Game>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    if rules == Rules::English {
        let mut games: Vec<Game> = Ballot::deck().iter().map(|it| it.game.clone()).collect();
        games.shuffle(&mut rng);
        return Box::new(games.into_iter().cycle());
    }
    // It counts material alone, so that the openings do not change with the weights.
    let mut engine = Engine::new(&Network::blank(rules), 16);
    let games = std::iter::repeat_with(move || random_game(rules, &mut rng));
    Box::new(games.flatten().filter(move |game| is_fair(game, &mut engine)))
}

fn random_game(rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Option<Game> {
    let mut game = Game::new(Position::start(rules), Captures::Forced);
    for _ in 0..RANDOM_PLIES {
        game.play(*game.moves().choose(rng)?).ok()?;
    }
    Some(game)
}

fn is_fair(game: &Game, engine: &mut Engine) -> bool {
    engine.begin(game, Task::default());
    while engine.analysis().depth < DEPTH && !engine.is_done() {
        engine.deepen(&mut |_| false);
    }
    engine.analysis().score.abs() <= LARGEST_LEAD
}
