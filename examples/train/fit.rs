//! Fits the network to labelled positions, by Adam on the squared error.

use arcade::games::checkers::Position;
use arcade::games::checkers::engine::{
    INPUTS, NARROW, Network, UNIT, WIDE, inputs, material, phase,
};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Dice;

const BATCH: usize = 512;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.01;
/// The first layer's sums must fit 16 bits.
const LARGEST_WEIGHT: f32 = 2.4;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// From -1, lost, to 1, won.
    pub value: f32,
}

pub fn squash(score: f32) -> f32 {
    libm::tanhf(score / 2.0)
}

pub fn random_network(dice: &mut Dice) -> Network<f32> {
    let mut network = Network::from_fn(|| dice.random_range(-0.1..0.1));
    network.first[INPUTS].fill(0.2);
    network
}

/// Gives the mean squared error of the last pass.
pub fn fit(
    network: &mut Network<f32>,
    samples: &mut [Sample],
    passes: usize,
    dice: &mut Dice,
) -> f32 {
    let [mut gradient, mut mean, mut square] = [(); 3].map(|()| Network::from_fn(|| 0.0_f32));
    let (steps, mut step, mut loss) = (passes * samples.len().div_ceil(BATCH), 0, 0.0);
    for _ in 0..passes {
        samples.shuffle(dice);
        loss = 0.0;
        for batch in samples.chunks(BATCH) {
            loss += batch
                .iter()
                .map(|sample| backpropagate(network, sample, &mut gradient))
                .sum::<f32>();
            step += 1;
            // It rises at first, while the moments are still poor estimates, and then falls to 0.
            let rate = RATE * (step as f32 / 300.0).min(1.0) * (1.0 - step as f32 / steps as f32);
            let [weights, slopes, means, squares] =
                [&mut *network, &mut gradient, &mut mean, &mut square].map(Network::layers);
            for (((weights, slopes), means), squares) in
                weights.into_iter().zip(slopes).zip(means).zip(squares)
            {
                for (((weight, slope), mean), square) in
                    weights.iter_mut().zip(slopes).zip(means).zip(squares)
                {
                    // The small constants keep unused weights' moments from becoming denormal, and slow.
                    let slope = std::mem::take(slope) + 1e-12;
                    *mean += 0.1 * (slope - *mean);
                    *square += 0.005 * (slope * slope - *square);
                    *weight = (*weight - rate * (*mean / (square.sqrt() + 1e-5) + DECAY * *weight))
                        .clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                }
            }
        }
    }
    loss / samples.len() as f32
}

fn add(sum: &mut [f32; WIDE], row: &[f32; WIDE], factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * factor);
}

/// In sixteen lanes, which the compiler may not do for itself with floats.
fn dot(a: &[f32; WIDE], b: &[f32; WIDE]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        (0..16).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

/// Adds one sample's share to `gradient`, and gives its squared error.
fn backpropagate(
    network: &Network<f32>,
    Sample { position, value }: &Sample,
    gradient: &mut Network<f32>,
) -> f32 {
    let phase = phase(position);
    let (biases, weights, rows) = (2 * phase, 2 * phase + 1, phase * NARROW);
    let mut wide = network.first[INPUTS];
    inputs(position, |input| add(&mut wide, &network.first[input], 1.0));
    wide.iter_mut().for_each(|unit| *unit = unit.clamp(0.0, 1.0));
    let narrow: [f32; NARROW] = std::array::from_fn(|unit| {
        (dot(&wide, &network.second[rows + unit]) + network.last[biases][unit]).max(0.0)
    });
    let output: f32 =
        narrow.iter().zip(network.last[weights]).map(|(unit, weight)| unit * weight).sum();
    let guess = squash(output + material(position) as f32 / UNIT);

    let slope = (guess - value) * (1.0 - guess * guess);
    let mut wide_slopes = [0.0; WIDE];
    for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
        let narrow_slope = slope * network.last[weights][unit];
        gradient.last[weights][unit] += slope * narrow[unit];
        gradient.last[biases][unit] += narrow_slope;
        add(&mut gradient.second[rows + unit], &wide, narrow_slope);
        add(&mut wide_slopes, &network.second[rows + unit], narrow_slope);
    }
    wide_slopes
        .iter_mut()
        .zip(wide)
        .for_each(|(slope, unit)| *slope = if (unit > 0.0) & (unit < 1.0) { *slope } else { 0.0 });
    add(&mut gradient.first[INPUTS], &wide_slopes, 1.0);
    inputs(position, |input| add(&mut gradient.first[input], &wide_slopes, 1.0));
    (guess - value) * (guess - value)
}
