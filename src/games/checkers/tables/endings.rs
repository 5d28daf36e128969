//! The exact result of every position with up to four pieces, with the plies to the end.

use super::Material;
use super::solver::{Plies, Task};
use crate::games::checkers::{Captures, Position};

pub const MOST_PIECES: u32 = 4;

/// What best play leads to, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExactResult {
    /// In this many plies.
    Win(u8),
    Loss(u8),
    Draw,
}

pub struct Endings {
    pub rule: Captures,
    /// By the slot of each material that has been solved.
    tables: Vec<Vec<Plies>>,
}

impl Endings {
    /// Takes a second or two.
    pub fn new(rule: Captures) -> Self {
        let mut solve_more = Self::solving(rule);
        loop {
            if let Some(endings) = solve_more() {
                return endings;
            }
        }
    }

    /// Each call of what it gives solves one more material. The last gives the endings.
    pub fn solving(rule: Captures) -> impl FnMut() -> Option<Self> + Send {
        let mut materials = Material::up_to(MOST_PIECES).into_iter();
        let mut solved = Self { rule, tables: Vec::new() };
        move || {
            let Some(material) = materials.next() else {
                return Some(Self { rule, tables: std::mem::take(&mut solved.tables) });
            };
            let known = |position: &Position| solved.plies(position);
            let results = Task { material, rule, counts_plies: true, known }.solve(|_| true);
            let table = results.into_iter().flatten().collect();
            solved.tables.resize(solved.tables.len().max(material.slot() + 1), Vec::new());
            solved.tables[material.slot()] = table;
            None
        }
    }

    /// Nothing for a position with too many pieces.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<ExactResult> {
        Some(match self.plies(position)? {
            Plies::DRAW => ExactResult::Draw,
            plies if plies.is_loss() => ExactResult::Loss(plies.0),
            plies => ExactResult::Win(plies.0),
        })
    }

    #[inline]
    fn plies(&self, position: &Position) -> Option<Plies> {
        if position.own == 0 {
            return Some(Plies::LOST);
        }
        if position.piece_count() > MOST_PIECES {
            return None;
        }
        let (material, position) = Material::of(position);
        self.tables.get(material.slot())?.get(material.index(&position)).copied()
    }
}

#[cfg(test)]
pub mod tests {
    use std::sync::{Arc, LazyLock};

    use super::*;

    pub static FORCED: LazyLock<Arc<Endings>> =
        LazyLock::new(|| Arc::new(Endings::new(Captures::Forced)));

    fn score(endings: &Endings, position: &Position) -> i32 {
        match endings.probe(position).unwrap() {
            ExactResult::Win(plies) => 1000 - i32::from(plies),
            ExactResult::Loss(plies) => i32::from(plies) - 1000,
            ExactResult::Draw => 0,
        }
    }

    #[test]
    fn each_result_is_the_best_that_the_moves_lead_to() {
        for endings in [&**FORCED, &Endings::new(Captures::Optional)] {
            for material in Material::up_to(MOST_PIECES) {
                let every = if material.pieces() == 4 { 37 } else { 1 };
                for position in material.positions().flatten().step_by(every) {
                    let moves = position.moves(endings.rule).into_iter();
                    let best = moves.map(|mv| -score(endings, &position.after(mv))).max();
                    let expected = best.map_or(-1000, |best| best - best.signum());
                    assert_eq!(score(endings, &position), expected, "{position}");
                }
            }
        }
    }

    #[test]
    fn two_kings_beat_one_and_one_holds_one() {
        assert!(matches!(
            FORCED.probe(&"B:WK32:BK1,K2".parse().unwrap()),
            Some(ExactResult::Win(_))
        ));
        assert_eq!(FORCED.probe(&"W:WK32:BK1".parse().unwrap()), Some(ExactResult::Draw));
        assert_eq!(FORCED.probe(&Position::START), None);
    }
}
