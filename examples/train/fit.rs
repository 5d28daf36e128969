//! Fits the network to labelled positions, by Adam on the squared error.

use arcade::games::checkers::Rules;
use arcade::games::checkers::engine::{INPUTS, NARROW, Network, SUMS, UNIT, WIDE};
use fearless_simd::{Level, dispatch};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::TrainingRng;
use crate::sample::{Sample, squash};

const BATCH: usize = 2048;
const LEARNING_RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.01;
/// The first layer's sums must fit 16 bits.
const LARGEST_WEIGHT: f32 = 2.4;

pub fn random_network(rules: Rules, rng: &mut TrainingRng) -> Network<f32> {
    let mut network = Network::from_fn(rules, || rng.random_range(-0.1..0.1));
    network.first[INPUTS].fill(0.35);
    network
}

/// Gives the mean squared error of the last pass.
///
/// ```text
/// for each pass: shuffle the samples; for each batch:
///     add up the gradient of its samples
///     update the running means of the gradient and of its square
///     move each weight by mean / sqrt(square), and decay it a little
/// ```
pub fn fit(
    network: &mut Network<f32>,
    samples: &mut [Sample],
    passes: usize,
    rng: &mut TrainingRng,
) -> f64 {
    let mut gradient = Network::from_fn(network.rules, || 0.0_f32);
    let mut mean = gradient.clone();
    let mut square = gradient.clone();
    let steps = passes * samples.len().div_ceil(BATCH);
    let mut step = 0;
    let mut loss = 0.0;
    for _ in 0..passes {
        samples.shuffle(rng);
        loss = 0.0;
        for batch in samples.chunks(BATCH) {
            loss += f64::from(add_gradient(network, batch, &mut gradient));
            step += 1;
            // The rate rises at first, while the moments are poor estimates, and then falls to 0.
            let warm_up = (step as f32 / 300.0).min(1.0);
            let rate = LEARNING_RATE * warm_up * (1.0 - step as f32 / steps as f32);
            let [weights, slopes, means, squares] =
                [&mut *network, &mut gradient, &mut mean, &mut square].map(Network::layers);
            for layer in 0..weights.len() {
                adam_step(weights[layer], slopes[layer], means[layer], squares[layer], rate);
            }
        }
    }
    loss / samples.len() as f64
}

/// Gives the batch's squared error. What this calls is inlined, to run on the widest vectors.
fn add_gradient(network: &Network<f32>, batch: &[Sample], gradient: &mut Network<f32>) -> f32 {
    dispatch!(Level::new(), _simd => {
        let mut error = 0.0;
        for sample in batch {
            error += backpropagate(network, sample, gradient);
        }
        error
    })
}

/// Updates one layer's weights and moments, and clears its slopes for the next batch.
fn adam_step(
    weights: &mut [f32],
    slopes: &mut [f32],
    means: &mut [f32],
    squares: &mut [f32],
    rate: f32,
) {
    let moments = means.iter_mut().zip(squares);
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
        // The small constants keep unused weights' moments from becoming denormal, and slow.
        let slope = std::mem::take(slope) + 1e-12;
        *mean += 0.1 * (slope - *mean);
        *square += 0.005 * (slope * slope - *square);
        let change = *mean / (square.sqrt() + 1e-5) + WEIGHT_DECAY * *weight;
        *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value * factor;
    }
}

/// In sixteen lanes, which the compiler may not do for itself with floats.
#[inline(always)]
fn dot(a: &[f32; WIDE], b: &[f32; WIDE]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}

/// Adds one sample's share to `gradient`, and gives its squared error.
#[inline(always)]
fn backpropagate(
    network: &Network<f32>,
    &Sample { inputs, value }: &Sample,
    gradient: &mut Network<f32>,
) -> f32 {
    let phase = inputs.phase(network.rules);
    // Where this phase's rows are in `network.last` and `network.second`.
    let biases = 2 * phase;
    let weights = 2 * phase + 1;
    let rows = phase * NARROW;
    let mut sums = network.first[INPUTS];
    inputs.for_each(
        #[inline(always)]
        |input| add(&mut sums, &network.first[input], 1.0),
    );
    for sum in &mut sums {
        *sum = sum.clamp(0.0, 1.0);
    }
    let mut wide = [0.0; WIDE];
    for unit in 0..WIDE {
        wide[unit] = sums[unit] * sums[WIDE + unit];
    }
    let mut narrow = network.last[biases];
    for (unit, row) in narrow.iter_mut().zip(&network.second[rows..]) {
        *unit = (*unit + dot(&wide, row)).max(0.0);
    }
    let output: f32 =
        narrow.iter().zip(network.last[weights]).map(|(unit, weight)| unit * weight).sum();
    let guess = squash(output + inputs.material(network.rules) as f32 / UNIT);

    let slope = (guess - value) * (1.0 - guess * guess);
    let mut wide_slopes = [0.0; WIDE];
    for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
        let narrow_slope = slope * network.last[weights][unit];
        gradient.last[weights][unit] += slope * narrow[unit];
        gradient.last[biases][unit] += narrow_slope;
        add(&mut gradient.second[rows + unit], &wide, narrow_slope);
        add(&mut wide_slopes, &network.second[rows + unit], narrow_slope);
    }
    let mut sum_slopes = [0.0; SUMS];
    for unit in 0..WIDE {
        sum_slopes[unit] = wide_slopes[unit] * sums[WIDE + unit];
        sum_slopes[WIDE + unit] = wide_slopes[unit] * sums[unit];
    }
    for (slope, sum) in sum_slopes.iter_mut().zip(sums) {
        // A clipped sum passes no slope back. `&` in place of `&&` lets the loop be vectorised.
        let is_unclipped = (sum > 0.0) & (sum < 1.0);
        *slope = if is_unclipped { *slope } else { 0.0 };
    }
    add(&mut gradient.first[INPUTS], &sum_slopes, 1.0);
    inputs.for_each(
        #[inline(always)]
        |input| add(&mut gradient.first[input], &sum_slopes, 1.0),
    );
    (guess - value) * (guess - value)
}
