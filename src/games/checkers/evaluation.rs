//! How good an English position is: material, plus a small network learned from the engine's own games.
//!
//! ```text
//! 128 inputs (own or rival, man or king, on each square; always seen from the side to move)
//!   -> 384 sums, clipped to 0..1  -> 192 products of two  -> 16, rectified  -> 1
//! ```
//! The last two layers come in three sets, chosen by the number of pieces.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::grid::{Bits, SMALL};
use super::{Colour, Position, Rules, plain_evaluation};

pub const INPUTS: usize = 128;
pub const SUMS: usize = 2 * WIDE;
pub const WIDE: usize = 192;
pub const NARROW: usize = 16;
pub const PHASES: usize = 3;
/// The network's output of 1 in points; a man is worth 100.
pub const UNIT: f32 = 80.0;
/// A weight of 1 in the file, and an activation of 1 in the first layer.
const ONE: i16 = 512;
/// Two activations lose this many bits each before they are multiplied, so that the product fits
/// 16 bits. The product then loses as many, which leaves 1 at `PRODUCT_ONE`.
const SPARED_BITS: u32 = 2;
const PRODUCT_ONE: i32 = (ONE as i32 * ONE as i32) >> (3 * SPARED_BITS);
const MAN: i32 = 100;
const KING: i32 = 130;

/// All the weights, in the order of the file: little-endian 16-bit integers.
#[derive(Clone)]
pub struct Network<T> {
    /// A row for each input, and a last one of biases.
    pub first: Vec<[T; SUMS]>,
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

/// A bit for each input that is on: 32 for own men, then own kings, rival men and rival kings.
#[derive(Clone, Copy)]
pub struct Inputs(pub u128);

impl Inputs {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut sets = [position.own, position.rival, position.kings];
        if position.turn == Colour::White {
            for set in &mut sets {
                *set = SMALL.turned_round(*set);
            }
        }
        let [own, rival, kings] = sets;
        let kings = packed(kings);
        let men_and_kings = |side: u32| u128::from(side & !kings) | u128::from(side & kings) << 32;
        Self(men_and_kings(packed(own)) | men_and_kings(packed(rival)) << 64)
    }

    /// The numbers of those that are on.
    #[inline(always)]
    pub fn each(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn phase(self) -> usize {
        match self.0.count_ones() {
            ..=9 => 0,
            10..=16 => 1,
            _ => 2,
        }
    }

    /// The lead of the side to move, in points.
    #[inline(always)]
    pub fn material(self) -> i32 {
        let count = |kind: u32| ((self.0 >> (32 * kind)) as u32).count_ones() as i32;
        MAN * (count(0) - count(2)) + KING * (count(1) - count(3))
    }
}

/// A set of cells without the gaps: square 1 is bit 0, and square 32 is bit 31.
#[inline(always)]
fn packed(bits: Bits) -> u32 {
    let eight = |group: u32| (bits >> group) as u32 & 0xFF << (8 * group);
    eight(0) | eight(1) | eight(2) | eight(3)
}

/// How many 16-bit numbers the widest vector holds. Narrower processors take it in parts.
const LANES: usize = 32;

/// Aligned to the processor's cache lines, so that no vector lies across two.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([i16; N]);

/// The network, laid out for vectors.
struct Weights {
    first: Vec<Row<SUMS>>,
    /// For each phase, and each pair of wide units: the pair's weights in each narrow unit.
    second: Vec<[Pairs; WIDE / 2]>,
    last: Vec<[i16; NARROW]>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Pairs([i16; 2 * NARROW]);

impl Weights {
    fn new(network: &Network<i16>) -> Self {
        let by_pairs = |rows: &[[i16; WIDE]]| {
            std::array::from_fn(|pair| {
                Pairs(std::array::from_fn(|at| rows[at / 2][2 * pair + at % 2]))
            })
        };
        Self {
            first: network.first.iter().copied().map(Row).collect(),
            second: network.second.chunks(NARROW).map(by_pairs).collect(),
            last: network.last.clone(),
        }
    }
}

/// The first layer's sums for one position.
#[derive(Clone, Copy)]
struct Accumulator {
    inputs: Inputs,
    sums: Row<SUMS>,
}

#[derive(Clone)]
pub(super) struct Evaluator {
    weights: Arc<Weights>,
    /// The widest vectors that this processor has.
    vectors: Level,
    /// For each side to move, the last position judged. The next position is nearly always a
    /// close relative, so updating the sums is much quicker than starting afresh.
    accumulators: [Accumulator; 2],
    /// The last position that was judged, and its score. A search often asks twice.
    last: Option<(Position, i32)>,
}

// What `judge` calls is inlined, so that it is compiled once for each kind of vector.
impl Evaluator {
    pub fn new(network: &Network<i16>) -> Self {
        let weights = Arc::new(Weights::new(network));
        let empty_board = Accumulator { inputs: Inputs(0), sums: weights.first[INPUTS] };
        Self { weights, vectors: Level::new(), accumulators: [empty_board; 2], last: None }
    }

    /// In points, for the side to move. It is the same on every processor.
    pub fn judge(&mut self, position: &Position) -> i32 {
        let score = match self.last {
            Some((last, score)) if last == *position => return score,
            _ if position.rules == Rules::English => self.judge_by_network(position),
            _ => plain_evaluation::judge(position),
        };
        self.last = Some((*position, score));
        score
    }

    fn judge_by_network(&mut self, position: &Position) -> i32 {
        dispatch!(self.vectors, simd => {
            let inputs = Inputs::of(position);
            let wide = self.wide_layer(simd, inputs, position.turn);
            inputs.material() + self.output(simd, &wide, inputs.phase())
        })
    }

    /// Moves the sums on to `new`: adds the inputs that came on, and subtracts those that
    /// went off.
    #[inline(always)]
    fn wide_layer<S: Simd>(&mut self, simd: S, new: Inputs, turn: Colour) -> Row<WIDE> {
        let accumulator = &mut self.accumulators[turn as usize];
        let vector =
            |row: &Row<SUMS>, at: usize| i16x32::from_slice(simd, &row.0[at * LANES..][..LANES]);
        let mut sums = [i16x32::splat(simd, 0); SUMS / LANES];
        for (at, sum) in sums.iter_mut().enumerate() {
            *sum = vector(&accumulator.sums, at);
        }
        let old = std::mem::replace(&mut accumulator.inputs, new);
        for input in new.without(old).each() {
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum += vector(&self.weights.first[input], at);
            }
        }
        for input in old.without(new).each() {
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum -= vector(&self.weights.first[input], at);
            }
        }
        for (at, sum) in sums.iter_mut().enumerate() {
            sum.store_slice(&mut accumulator.sums.0[at * LANES..][..LANES]);
            // Adding half of what is shifted away rounds it.
            *sum = (sum.max(0).min(ONE) + (1 << (SPARED_BITS - 1))) >> SPARED_BITS;
        }
        let mut wide = Row([0; WIDE]);
        for at in 0..WIDE / LANES {
            let product = (sums[at] * sums[at + WIDE / LANES]) >> SPARED_BITS;
            product.store_slice(&mut wide.0[at * LANES..][..LANES]);
        }
        wide
    }

    /// One instruction multiplies a pair of wide units by their weights in all the narrow ones.
    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, wide: &Row<WIDE>, phase: usize) -> i32 {
        // With four running sums, no addition has to wait for the one before it.
        let mut parts = [i32x16::splat(simd, 0); 4];
        let pairs = wide.0.as_chunks::<2>().0.as_chunks::<4>().0;
        for (pairs, weights) in pairs.iter().zip(self.weights.second[phase].as_chunks::<4>().0) {
            for ((part, &[low, high]), weights) in parts.iter_mut().zip(pairs).zip(weights) {
                let pair = i32::from(low as u16) | i32::from(high) << 16;
                let in_every_lane: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                *part += in_every_lane.pairwise_dot_product(i16x32::from_slice(simd, &weights.0));
            }
        }
        let sums = parts[0] + parts[1] + parts[2] + parts[3];
        let one = i32::from(ONE);
        let biases = &self.weights.last[2 * phase];
        let weights = &self.weights.last[2 * phase + 1];
        let mut output = 0;
        for unit in 0..NARROW {
            let activation = (sums[unit] / PRODUCT_ONE + i32::from(biases[unit])).max(0);
            output += activation * i32::from(weights[unit]) / one;
        }
        output * UNIT as i32 / one
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::Captures;
    use crate::games::checkers::tests::random_game;

    #[test]
    fn adding_differences_gives_what_starting_afresh_gives() {
        let network = &Network::learned();
        let mut running = Evaluator::new(network);
        for ply in (0..10).flat_map(|seed| random_game(seed, Captures::Forced).plies().to_vec()) {
            assert_eq!(running.judge(&ply.position), Evaluator::new(network).judge(&ply.position));
        }
    }

    #[test]
    fn the_weights_are_whole_and_both_colours_are_judged_alike() {
        assert_eq!(
            include_bytes!("../../../resources/checkers.weights").len(),
            2 * Network::learned().layers().concat().len()
        );
        let mut evaluator = Evaluator::new(&Network::learned());
        let [black, white] = ["B:W21,22,K30,31:B1,2,K7,9,14", "W:W32,31,K26,24,19:B12,11,K3,2"]
            .map(|fen| evaluator.judge(&fen.parse().unwrap()));
        assert!(black == white && black > 50, "{black} {white}");
    }
}
