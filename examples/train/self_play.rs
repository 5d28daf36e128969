//! Plays one game, and labels its positions with what came of them.

use arcade::games::checkers::engine::{
    Engine, Eyesight, Inputs, Knowledge, PROVEN, Task, UNIT, Value,
};
use arcade::games::checkers::{Captures, Game, Position, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::TrainingRng;
use crate::sample::{Sample, squash};

const OPENING_PLIES: std::ops::Range<usize> = 2..9;

const BLUNDER_RATE: f64 = 0.04;
/// How much of a label comes from later in the game, and not from the search at that move.
const HINDSIGHT: f32 = 0.8;
/// How much of the label of a position in the tables is its true value. The rest tells how hard
/// that is to reach.
const TRUTH: f32 = 0.5;
/// A later win is worth a little less, which teaches the engine to make progress.
const DISCOUNT: f32 = 0.997;
/// The game stops when this many plies for each man of an army have changed no material, or one side
/// is this far ahead.
const STALE_PLIES_A_MAN: u32 = 3;
const HOPELESS: i32 = 550;

/// A position of the game, and what the search made of it.
struct Searched {
    position: Position,
    /// The search's score, from -1 to 1.
    value: f32,
    /// What the tables say.
    truth: Option<Value>,
    /// Whether the move that was played took nothing.
    is_quiet: bool,
    played_best: bool,
}

/// Plays a few random plies and then the engine's moves, with a rare random blunder. Once the game
/// is in the six-piece tables it is played without them, as it will be by those who have none.
/// A search begins no new ply after so many `nodes`.
pub fn game(
    rules: Rules,
    nodes: u64,
    engine: &mut Engine,
    knowledge: &Knowledge,
    rng: &mut TrainingRng,
) -> Vec<Sample> {
    let mut game = Game::new(Position::start(rules), Captures::Forced);
    let opening = rng.random_range(OPENING_PLIES);
    let salt = rng.random();
    let mut stale = 0;
    let mut line = Vec::new();
    while let Some(&random) = game.moves().choose(rng) {
        let mut mv = random;
        if game.ply() >= opening {
            let truth = knowledge.value(game.position());
            // The blur chooses among moves that material alone finds equal.
            let mut task = Task {
                knowledge: knowledge.clone(),
                eyesight: Eyesight { blur: 2, ..Eyesight::PERFECT },
                salt,
                ..Task::default()
            };
            if truth.is_some() {
                task.knowledge.tables = Default::default();
            }
            engine.begin(&game, task);
            while engine.analysis().nodes < nodes && !engine.is_done() {
                engine.deepen(&mut |searched| searched >= 4 * nodes);
            }
            let analysis = engine.analysis();
            if let Some(best) = analysis.best
                && !rng.random_bool(BLUNDER_RATE)
            {
                mv = best;
            }
            line.push(Searched {
                position: *game.position(),
                value: squash(analysis.score as f32 / UNIT),
                truth,
                is_quiet: !mv.is_capture(),
                played_best: analysis.best == Some(mv),
            });
            let is_decided = (HOPELESS..PROVEN).contains(&analysis.score.abs());
            let is_exact = knowledge.endings.iter().any(|all| all.probe(game.position()).is_some());
            if is_exact
                || engine.is_done()
                || is_decided
                || stale > STALE_PLIES_A_MAN * rules.army()
            {
                break;
            }
        }
        stale = if mv.is_capture() { 0 } else { stale + 1 };
        if game.play(mv).is_err() {
            break;
        }
    }
    label(&line)
}

/// Turns the quiet positions of a game into samples.
///
/// ```text
/// from the last position to the first:
///     the best move was played: blend the search's value with the next position's, negated
///     otherwise what followed says nothing about this position: keep the search's value
///     in the tables: blend that with the true value
/// ```
fn label(line: &[Searched]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next_value: Option<f32> = None;
    for searched in line.iter().rev() {
        let value = match next_value {
            Some(next) if searched.played_best => {
                searched.value * (1.0 - HINDSIGHT) - next * HINDSIGHT * DISCOUNT
            }
            _ => searched.value,
        };
        let exact = searched.truth.map(|truth| f32::from(truth as u8) - 1.0);
        let blended = exact.map_or(value, |exact| value + TRUTH * (exact - value));
        next_value = Some(value);
        if searched.is_quiet {
            samples.push(Sample { inputs: Inputs::of(&searched.position), value: blended });
        }
    }
    samples
}
