//! The fewest moves in which the game on the board can be won, where that is known.

use crate::games::pegs::{FewestMoves, Goal, Hole, Pegs, Puzzle, published_record};
use crate::platform::{Job, Waker};

#[derive(Default)]
pub struct Best {
    pub moves: Option<usize>,
    /// The opening and the finish that `moves` is for.
    question: Option<(Option<Pegs>, Option<Hole>)>,
    job: Option<Job<Option<usize>>>,
}

impl Best {
    /// Called in every frame. It looks the count up, or has it worked out in the background.
    pub(super) fn follow(&mut self, wake: &Waker, puzzle: &Puzzle, goal: Goal) {
        let game = &puzzle.game;
        let question = Some((game.opening(), goal.finish(game)));
        if self.question != question {
            let stated = puzzle.problem.map(|problem| problem.fewest_moves);
            let moves = stated.or_else(|| published_record(game, goal));
            let search = FewestMoves::new(game, goal).filter(|_| moves.is_none());
            let job = search.map(|mut search| Job::sliced(wake, move || search.think()));
            *self = Self { moves, question, job };
        }
        if let Some(Ok(moves)) = Job::finish(&mut self.job) {
            self.moves = moves;
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
