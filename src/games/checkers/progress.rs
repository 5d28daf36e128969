//! The problems that have been solved, and the own mistakes that became problems.

use crate::games::checkers::{Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub position: Position,
    pub played: Move,
    /// The game that it was made in.
    pub title: String,
}

#[derive(Clone, Default)]
pub struct ProblemProgress {
    /// A problem is known by its position, in whichever file it stands.
    pub solved: Vec<Position>,
    /// The oldest first.
    pub mistakes: Vec<Mistake>,
}

impl ProblemProgress {
    pub fn solve(&mut self, position: Position) {
        if !self.solved.contains(&position) {
            self.solved.push(position);
        }
    }

    pub fn add_mistake(&mut self, mistake: &Mistake) {
        if self.mistakes.iter().all(|known| known.position != mistake.position) {
            self.mistakes.push(mistake.clone());
        }
    }
}
