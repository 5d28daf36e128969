//! Checks a table against the rules, through the move generator and not the solver.

use std::ops::Add;

use rayon::prelude::*;

use super::material::{PieceGroup, pairs};
use super::{Material, Tables, Value};
use crate::games::checkers::{Captures, Position};

/// Positions are counted with Black to move, so each of a table's counts once, whoever is to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Verification {
    pub positions: u64,
    /// Those whose value is not the best that their moves lead to.
    pub wrong: u64,
}

impl Add for Verification {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { positions: self.positions + other.positions, wrong: self.wrong + other.wrong }
    }
}

impl Tables {
    /// Compares each value of one table with those of its successors.
    pub fn verify(&self, material: Material) -> Verification {
        let [black_men, white_men] = material.men().map(PieceGroup::placements);
        let [black_kings, white_kings] = material.kings().map(PieceGroup::placements);
        let verify_men = |men| {
            let mut verification = Verification::default();
            for &turn in material.stored_turns() {
                let positions = pairs(&black_kings, &white_kings);
                for position in positions.filter_map(|kings| material.set_up(men, kings, turn)) {
                    verification.positions += 1;
                    verification.wrong += u64::from(!self.is_consistent(&position));
                }
            }
            verification
        };
        let men: Vec<_> = pairs(&black_men, &white_men).collect();
        men.into_par_iter().map(verify_men).reduce(Verification::default, Verification::add)
    }

    fn is_consistent(&self, position: &Position) -> bool {
        // The value of a capture is not stored, but is taken from its successors.
        if position.can_capture() {
            return true;
        }
        let mut best = Some(Value::Loss);
        position.each_move(Captures::Forced, |mv| {
            if best.is_some_and(|best| best < Value::Win) {
                let value = self.probe(&position.after(mv));
                best = value.and_then(|value| best.max(Some(value.opposite())));
            }
        });
        best.is_some() && best == self.probe(position)
    }
}
