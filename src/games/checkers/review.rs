//! Who stood better after each move, and which moves threw the game away.

use super::search::Analysis;
use super::{Colour, Game, Move};

/// A lead of this many points is as good as won, and the plot shows no more.
pub const DECISIVE: i32 = 250;
/// A lead of this many points is likely to win.
const WINNING: i32 = 60;
/// A move must give up this much to be called a mistake.
const MISTAKE: i32 = 45;

/// It is filled in from the last position backward, so that each verdict has hindsight.
pub struct Review {
    game: Game,
    /// From the last position back: the score for the side to move, and the best move.
    verdicts: Vec<(i32, Option<Move>)>,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let mut review = Self { game: game.clone(), verdicts: Vec::new() };
        review.game.go_to(usize::MAX);
        review
    }

    /// The game at the position to search next; none when all are done.
    pub fn wanted(&self) -> Option<&Game> {
        (self.verdicts.len() < self.game.plies().len()).then_some(&self.game)
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.verdicts.len() as f32 / self.game.plies().len() as f32
    }

    /// Takes the search of the wanted position.
    pub fn record(&mut self, analysis: Analysis) {
        let (played, searched) =
            (self.game.line().nth(self.game.ply()), analysis.score.clamp(-DECISIVE, DECISIVE));
        self.verdicts.push(match self.verdicts.last().map(|(score, _)| -score) {
            Some(after) if played == analysis.best || after >= searched => (after, played),
            _ => (searched, analysis.best),
        });
        self.game.go_to(self.game.ply().saturating_sub(1));
    }

    fn verdict(&self, ply: usize) -> Option<(i32, Option<Move>)> {
        self.verdicts.get((self.game.plies().len() - 1).checked_sub(ply)?).copied()
    }

    /// Black's lead after `ply` plies.
    pub fn lead(&self, ply: usize) -> Option<i32> {
        let (score, _) = self.verdict(ply)?;
        Some(if self.game.plies()[ply].position.turn() == Colour::Black { score } else { -score })
    }

    /// If move `ply` turned a win into less, or a draw into a loss: the better move.
    pub fn better_than(&self, ply: usize) -> Option<Move> {
        let ((before, best), after) = (self.verdict(ply.checked_sub(1)?)?, -self.verdict(ply)?.0);
        let prospect = |score: i32| (score / WINNING).signum();
        best.filter(|_| before - after >= MISTAKE && prospect(after) < prospect(before))
    }

    /// The plies that have a better move.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (1..self.game.plies().len()).filter(|&ply| self.better_than(ply).is_some())
    }
}
