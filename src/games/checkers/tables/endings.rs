//! The exact results of the positions with up to four pieces, with the plies to the end.
//!
//! A win that takes longer than the rules allow for its endgame is a draw here.

use super::Material;
use super::solver::{Plies, Task};
use crate::games::checkers::{Captures, Position, Rules};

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
    pub rules: Rules,
    pub captures: Captures,
    /// By the slot of each material that has been solved.
    tables: Vec<Vec<Plies>>,
}

impl Endings {
    pub fn new(rules: Rules, captures: Captures) -> Self {
        Self::finished(Self::solving(rules, captures))
    }

    /// Those of three pieces, and of three kings against one, which are quick to solve.
    pub fn simplest(rules: Rules, captures: Captures) -> Self {
        let mut materials = Material::up_to(rules, MOST_PIECES);
        materials.retain(|material| material.pieces() < MOST_PIECES || material.is_hunt());
        Self::finished(Self::solving_these(materials, rules, captures))
    }

    fn finished(mut solve_more: impl FnMut() -> Option<Self>) -> Self {
        loop {
            if let Some(endings) = solve_more() {
                return endings;
            }
        }
    }

    /// Each call of what it gives solves one more material. The last gives the endings.
    pub fn solving(rules: Rules, captures: Captures) -> impl FnMut() -> Option<Self> + Send {
        Self::solving_these(Material::up_to(rules, MOST_PIECES), rules, captures)
    }

    fn solving_these(
        materials: Vec<Material>,
        rules: Rules,
        captures: Captures,
    ) -> impl FnMut() -> Option<Self> + Send {
        let mut materials = materials.into_iter();
        let mut solved = Self { rules, captures, tables: Vec::new() };
        move || {
            let Some(material) = materials.next() else {
                return Some(Self { rules, captures, tables: std::mem::take(&mut solved.tables) });
            };
            let known = |position: &Position| solved.plies(position);
            let results = Task { material, captures, counts_plies: true, known }.solve(|_| true);
            let table = results.into_iter().flatten().collect();
            solved.tables.resize(solved.tables.len().max(material.slot() + 1), Vec::new());
            solved.tables[material.slot()] = table;
            None
        }
    }

    /// Nothing for a position whose material is not among them.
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
        let (material, stored) = Material::of(position);
        let plies = *self.tables.get(material.slot())?.get(material.index(&stored))?;
        let is_too_late = plies != Plies::DRAW && position.is_drawn_before(plies.0.into());
        Some(if is_too_late { Plies::DRAW } else { plies })
    }
}

#[cfg(test)]
pub mod tests {
    use std::sync::{Arc, LazyLock};

    use super::*;

    pub static FORCED: LazyLock<Arc<Endings>> =
        LazyLock::new(|| Arc::new(Endings::new(Rules::English, Captures::Forced)));

    fn score(endings: &Endings, position: &Position) -> i32 {
        match endings.probe(position).unwrap() {
            ExactResult::Win(plies) => 1000 - i32::from(plies),
            ExactResult::Loss(plies) => i32::from(plies) - 1000,
            ExactResult::Draw => 0,
        }
    }

    #[test]
    fn each_result_is_the_best_that_the_moves_lead_to() {
        for endings in [&**FORCED, &Endings::new(Rules::English, Captures::Optional)] {
            for material in Material::up_to(endings.rules, MOST_PIECES) {
                let every = if material.pieces() == 4 { 37 } else { 1 };
                for position in material.positions().flatten().step_by(every) {
                    let moves = position.moves(endings.captures).into_iter();
                    let best = moves.map(|mv| -score(endings, &position.after(mv))).max();
                    let expected = best.map_or(-1000, |best| best - best.signum());
                    assert_eq!(score(endings, &position), expected, "{position}");
                }
            }
        }
    }

    #[test]
    fn by_other_rules_too_each_result_of_three_pieces_is_the_best_that_the_moves_lead_to() {
        for rules in
            [Rules::Russian, Rules::Spanish, Rules::Italian, Rules::International, Rules::Frisian]
        {
            let materials = Material::up_to(rules, 3);
            let endings = Endings::finished(Endings::solving_these(
                materials.clone(),
                rules,
                Captures::Forced,
            ));
            for position in materials.iter().flat_map(|it| it.positions().flatten().step_by(13)) {
                let moves = position.moves(Captures::Forced).into_iter();
                let best = moves.map(|mv| -score(&endings, &position.after(mv))).max();
                let best = best.map_or(-1000, |best| best - best.signum());
                let is_too_late = position.is_drawn_before((1000 - best.abs()) as usize);
                let expected = if is_too_late { 0 } else { best };
                assert_eq!(score(&endings, &position), expected, "{rules} {position}");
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
