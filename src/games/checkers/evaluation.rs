//! How good a position is: material, plus a small network learned from the engine's own games.
//!
//! ```text
//! 128 inputs (own or rival, man or king, on each square; always seen from the side to move)
//!   -> 192, clipped to 0..1  -> 16, rectified  -> 1
//! ```
//! The last two layers come in three sets, chosen by the number of pieces.

use std::sync::Arc;

use wide::{i16x8, i32x4};

use super::Position;
use super::square::{Bits, squares};

pub const INPUTS: usize = 128;
pub const WIDE: usize = 192;
pub const NARROW: usize = 16;
pub const PHASES: usize = 3;
/// The network's output of 1 in points; a man is worth 100.
pub const UNIT: f32 = 80.0;
/// A weight of 1 in the file, and an activation of 1 in the first layer.
const ONE: i16 = 512;
const MAN: i32 = 100;
const CROWN: i32 = 30;

/// All the weights, in the order of the file: little-endian 16-bit integers.
#[derive(Clone)]
pub struct Network<T> {
    /// A row for each input, and a last one of biases.
    pub first: Vec<[T; WIDE]>,
    /// For each phase, a row for each narrow unit.
    pub second: Vec<[T; WIDE]>,
    /// For each phase, the narrow units' biases and then their weights in the output.
    pub last: Vec<[T; NARROW]>,
}

impl<T: Copy> Network<T> {
    pub fn from_fn(mut next: impl FnMut() -> T) -> Self {
        let first = (0..=INPUTS).map(|_| std::array::from_fn(|_| next())).collect();
        let second = (0..PHASES * NARROW).map(|_| std::array::from_fn(|_| next())).collect();
        let last = (0..PHASES * 2).map(|_| std::array::from_fn(|_| next())).collect();
        Self { first, second, last }
    }

    pub fn layers(&mut self) -> [&mut [T]; 3] {
        [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            self.last.as_flattened_mut(),
        ]
    }
}

impl Network<f32> {
    pub fn to_bytes(&self) -> Vec<u8> {
        self.clone()
            .layers()
            .into_iter()
            .flatten()
            .flat_map(|weight| ((*weight * f32::from(ONE)).round() as i16).to_le_bytes())
            .collect()
    }
}

impl Network<i16> {
    pub fn learned() -> Self {
        Self::from_bytes(include_bytes!("../../../resources/checkers.weights"))
    }

    /// Missing weights are 0, so no bytes at all give a network that counts material alone.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Self::from_fn(|| weights.next().unwrap_or(0))
    }
}

/// Own men, own kings, rival men and rival kings.
fn planes(position: &Position) -> [Bits; 4] {
    let Position { own, rival, kings, .. } = *position;
    [own & !kings, own & kings, rival & !kings, rival & kings]
}

/// The inputs that are on for these planes.
fn each_input(position: &Position, planes: [Bits; 4], mut visit: impl FnMut(usize)) {
    for (plane, bits) in planes.into_iter().enumerate() {
        for square in squares(bits) {
            visit(plane * 32 + square.seen_by(position.turn));
        }
    }
}

pub fn inputs(position: &Position, visit: impl FnMut(usize)) {
    each_input(position, planes(position), visit);
}

pub fn phase(position: &Position) -> usize {
    match (position.own | position.rival).count_ones() {
        ..=9 => 0,
        10..=16 => 1,
        _ => 2,
    }
}

pub fn material(position: &Position) -> i32 {
    let lead = |bits: Bits| {
        (position.own & bits).count_ones() as i32 - (position.rival & bits).count_ones() as i32
    };
    MAN * lead(!0) + CROWN * lead(position.kings)
}

/// In explicit SIMD, because the compiler alone uses vectors of half the width.
fn dot(a: &[i16; WIDE], b: &[i16; WIDE]) -> i32 {
    let chunks = a.as_chunks().0.iter().zip(b.as_chunks().0);
    chunks.fold(i32x4::ZERO, |sum, (&a, &b)| sum + i16x8::new(a).dot(i16x8::new(b))).reduce_add()
}

/// The first layer's sums for one position.
#[derive(Clone, Copy)]
struct Accumulator {
    planes: [Bits; 4],
    sums: [i16; WIDE],
}

impl Accumulator {
    /// Moves on to `position`: adds the inputs that came on, and subtracts those that went off.
    fn update(&mut self, position: &Position, network: &Network<i16>) {
        let old = self.planes;
        let new = planes(position);
        each_input(position, difference(new, old), |input| {
            for (sum, weight) in self.sums.iter_mut().zip(&network.first[input]) {
                *sum = sum.wrapping_add(*weight);
            }
        });
        each_input(position, difference(old, new), |input| {
            for (sum, weight) in self.sums.iter_mut().zip(&network.first[input]) {
                *sum = sum.wrapping_sub(*weight);
            }
        });
        self.planes = new;
    }
}

/// The pieces that are in `a` and not in `b`.
fn difference(a: [Bits; 4], b: [Bits; 4]) -> [Bits; 4] {
    [a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]]
}

pub(super) struct Evaluator {
    network: Arc<Network<i16>>,
    /// For each side to move, the last position judged. The next position is nearly always a
    /// close relative, so updating the sums is much quicker than starting afresh.
    accumulators: [Accumulator; 2],
}

impl Evaluator {
    pub fn new(network: Arc<Network<i16>>) -> Self {
        let empty_board = Accumulator { planes: [0; 4], sums: network.first[INPUTS] };
        Self { network, accumulators: [empty_board; 2] }
    }

    /// In points, for the side to move.
    pub fn judge(&mut self, position: &Position) -> i32 {
        let network = &*self.network;
        let accumulator = &mut self.accumulators[position.turn as usize];
        accumulator.update(position, network);

        let mut wide = accumulator.sums;
        for unit in &mut wide {
            *unit = (*unit).clamp(0, ONE);
        }
        let one = i32::from(ONE);
        let phase = phase(position);
        let biases = &network.last[2 * phase];
        let weights = &network.last[2 * phase + 1];
        let mut output = 0;
        for (unit, row) in network.second[phase * NARROW..][..NARROW].iter().enumerate() {
            let activation = (dot(&wide, row) / one + i32::from(biases[unit])).max(0);
            output += activation * i32::from(weights[unit]) / one;
        }
        material(position) + output * UNIT as i32 / one
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::Captures;
    use crate::games::checkers::tests::random_game;

    #[test]
    fn adding_differences_gives_what_starting_afresh_gives() {
        let network = Arc::new(Network::learned());
        let mut running = Evaluator::new(network.clone());
        for ply in (0..10).flat_map(|seed| random_game(seed, Captures::Forced).plies().to_vec()) {
            assert_eq!(
                running.judge(&ply.position),
                Evaluator::new(network.clone()).judge(&ply.position)
            );
        }
    }

    #[test]
    fn the_weights_are_whole_and_both_colours_are_judged_alike() {
        assert_eq!(
            include_bytes!("../../../resources/checkers.weights").len(),
            2 * Network::learned().layers().concat().len()
        );
        let mut evaluator = Evaluator::new(Arc::new(Network::learned()));
        let [black, white] = ["B:W21,22,K30,31:B1,2,K7,9,14", "W:W32,31,K26,24,19:B12,11,K3,2"]
            .map(|fen| evaluator.judge(&fen.parse().unwrap()));
        assert!(black == white && black > 50, "{black} {white}");
    }
}
