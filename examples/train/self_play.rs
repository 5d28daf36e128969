//! Plays one game, and labels its positions with what came of them.

use arcade::games::checkers::engine::{CERTAIN, Engine, UNIT};
use arcade::games::checkers::{Captures, Game, Position};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Dice;
use crate::fit::{Sample, squash};

const OPENING_PLIES: std::ops::Range<usize> = 2..9;
const BLUNDER_RATE: f64 = 0.02;
/// How much of a label comes from later in the game, and not from the search at that move.
const HINDSIGHT: f32 = 0.8;
/// A later win is worth a little less, which teaches it to make progress.
const PATIENCE: f32 = 0.997;
/// The game stops when this many plies have changed no material, or one side is this far ahead.
const STALE_PLIES: usize = 36;
const HOPELESS: i32 = 550;

pub fn game(engine: &mut Engine, nodes: u64, dice: &mut Dice) -> Vec<Sample> {
    let mut game = Game::new(Position::START, Captures::Forced);
    let (opening, mut stale) = (dice.random_range(OPENING_PLIES), 0);
    // Each position, its search's verdict, whether it is quiet, and whether the best move followed.
    let mut line: Vec<(Position, f32, bool, bool)> = Vec::new();
    while let Some(&random) = game.moves().choose(dice) {
        let mut mv = random;
        if game.ply() >= opening {
            engine.begin(&game);
            while engine.analysis().nodes < nodes && !engine.is_done() {
                engine.deepen(&mut |searched| searched >= 4 * nodes);
            }
            let analysis = engine.analysis();
            mv = analysis.best.filter(|_| !dice.random_bool(BLUNDER_RATE)).unwrap_or(random);
            line.push((
                *game.position(),
                squash(analysis.score as f32 / UNIT),
                !mv.is_capture(),
                analysis.best == Some(mv),
            ));
            let is_decided = analysis.score.abs() > HOPELESS && analysis.score.abs() < CERTAIN;
            if engine.is_done() || is_decided || stale > STALE_PLIES {
                break;
            }
        }
        stale = if mv.is_capture() { 0 } else { stale + 1 };
        if game.play(mv).is_err() {
            break;
        }
    }
    let mut later: Option<f32> = None;
    let label = |(position, verdict, is_quiet, was_best): (Position, f32, bool, bool)| {
        let value = later
            .filter(|_| was_best)
            .map_or(verdict, |later| verdict * (1.0 - HINDSIGHT) - later * HINDSIGHT * PATIENCE);
        later = Some(value);
        is_quiet.then_some(Sample { position, value })
    };
    line.into_iter().rev().filter_map(label).collect()
}
