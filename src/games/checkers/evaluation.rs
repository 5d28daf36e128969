//! How good a position is: material, plus what the network adds.
//!
//! It counts in 16-bit integers on the processor's widest vectors, and gives the same score on all.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::network::{INPUTS, Inputs, NARROW, Network, ONE, SUMS, UNIT, WIDE, material};
use super::{Colour, Position};

/// Two activations lose this many bits each before they are multiplied, so that the product fits
/// 16 bits. The product then loses as many, which leaves 1 at `PRODUCT_ONE`.
const SPARED_BITS: u32 = 2;
const PRODUCT_ONE: i32 = (ONE as i32 * ONE as i32) >> (3 * SPARED_BITS);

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
    /// Whether the network adds nothing.
    is_blank: bool,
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
        let empty_board = Accumulator { inputs: Inputs::default(), sums: weights.first[INPUTS] };
        Self {
            weights,
            is_blank: network.is_blank(),
            vectors: Level::new(),
            accumulators: [empty_board; 2],
            last: None,
        }
    }

    /// In points, for the side to move. It is the same on every processor.
    pub fn judge(&mut self, position: &Position) -> i32 {
        let score = match self.last {
            Some((last, score)) if last == *position => return score,
            _ if self.is_blank => material(position),
            _ => self.judge_by_network(position),
        };
        self.last = Some((*position, score));
        score
    }

    fn judge_by_network(&mut self, position: &Position) -> i32 {
        dispatch!(self.vectors, simd => {
            let inputs = Inputs::of(position);
            let wide = self.wide_layer(simd, inputs, position.turn);
            inputs.material(position.rules) + self.output(simd, &wide, inputs.phase(position.rules))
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
        new.without(old).for_each(
            #[inline(always)]
            |input| {
                for (at, sum) in sums.iter_mut().enumerate() {
                    *sum += vector(&self.weights.first[input], at);
                }
            },
        );
        old.without(new).for_each(
            #[inline(always)]
            |input| {
                for (at, sum) in sums.iter_mut().enumerate() {
                    *sum -= vector(&self.weights.first[input], at);
                }
            },
        );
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
    use crate::games::checkers::tests::random_game;
    use crate::games::checkers::{Captures, Rules};

    #[test]
    fn adding_differences_gives_what_starting_afresh_gives() {
        let network = &Network::learned(Rules::English);
        let mut running = Evaluator::new(network);
        for ply in (0..10).flat_map(|seed| random_game(seed, Captures::Forced).plies().to_vec()) {
            assert_eq!(running.judge(&ply.position), Evaluator::new(network).judge(&ply.position));
        }
    }

    #[test]
    fn every_set_of_rules_has_weights_that_survive_the_trainer_and_find_the_start_level() {
        for &rules in <Rules as strum::VariantArray>::VARIANTS {
            let network = Network::learned(rules);
            assert!(!network.is_blank(), "{rules}");
            let again = Network::from_bytes(rules, &network.to_floats().to_bytes()).unwrap();
            assert!(again.first == network.first && again.last == network.last);
            assert!(Evaluator::new(&network).judge(&Position::start(rules)).abs() < 40, "{rules}");
        }
        assert!(Network::from_bytes(Rules::English, &[0; 100]).is_err());
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let mut evaluator = Evaluator::new(&Network::learned(Rules::English));
        let [black, white] = ["B:W21,22,K30,31:B1,2,K7,9,14", "W:W32,31,K26,24,19:B12,11,K3,2"]
            .map(|fen| evaluator.judge(&fen.parse().unwrap()));
        assert!(black == white && black > 50, "{black} {white}");
    }
}
