//! What a player has practised: problems, own mistakes, lessons and drills.

use super::rating::Rating;
use super::tables::Value;
use super::{Move, Position, Rules};

/// After so many right answers in a row, a position comes back in so many days.
const DAYS_BY_STREAK: [i32; 7] = [1, 3, 7, 14, 30, 60, 120];

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub position: Position,
    pub played: Move,
    /// The game that it was made in.
    pub title: String,
}

/// How the first try at a problem went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub position: Position,
    /// The problem's own rating.
    pub difficulty: u16,
    pub is_solved: bool,
}

/// How well the move in one position of a drill is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recall {
    pub position: Position,
    /// When it was last asked, in days since 1970.
    pub day: i32,
    /// How often in a row it was right, each time on another day.
    pub streak: u8,
}

impl Recall {
    /// The day on which it comes back.
    pub fn due(&self) -> i32 {
        self.day
            .saturating_add(DAYS_BY_STREAK[usize::from(self.streak).min(DAYS_BY_STREAK.len() - 1)])
    }
}

#[derive(Clone, Default)]
pub struct ProblemProgress {
    /// A problem or a lesson is known by its position, in whichever file it stands.
    pub solved: Vec<Position>,
    /// The oldest first.
    pub mistakes: Vec<Mistake>,
    pub attempts: Vec<Attempt>,
    pub recalls: Vec<Recall>,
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

    /// Only the first counts.
    pub fn add_attempt(&mut self, attempt: Attempt) {
        if self.attempts.iter().all(|known| known.position != attempt.position) {
            self.attempts.push(attempt);
        }
    }

    /// The later of two stands, and of one day the worse.
    pub fn add_recall(&mut self, recall: Recall) {
        match self.recalls.iter_mut().find(|known| known.position == recall.position) {
            Some(known) if known.day < recall.day => *known = recall,
            Some(known) if known.day == recall.day => {
                known.streak = known.streak.min(recall.streak)
            }
            Some(_) => {}
            None => self.recalls.push(recall),
        }
    }

    /// The player's rating at problems by these rules.
    pub fn rating(&self, rules: Rules) -> Rating {
        let attempts = self.attempts.iter().filter(|attempt| attempt.position.rules == rules);
        attempts.fold(Rating::default(), |rating, attempt| {
            let result = if attempt.is_solved { Value::Win } else { Value::Loss };
            rating.after(attempt.difficulty.into(), result)
        })
    }
}
