//! The network, as it learns: AdamW, a batch of states at a time.

use std::sync::Arc;

use super::gradient::Gradient;
use crate::network::evaluator::Accumulator;
use crate::network::parameters::{FAR_ROWS, HIDDEN, POOLED};
use crate::network::{Features, Network, Parameters, vectorised};

// These were set by judgement.
/// About how many batches a gradient's mean is taken over, and its mean square.
const MEAN_MEMORY: f32 = 10.0;
const SQUARE_MEMORY: u64 = 500;
/// Keeps a gradient that is only rounding error from being scaled up to a whole step.
const LEAST_GRADIENT: f32 = 1e-3;
/// How strongly each weight is drawn to 0.
const DECAY: f32 = 0.02;
/// A far weight serves one rank alone, so it is taught less often and must move less.
const FAR_RATE: f32 = 0.3;

#[derive(Clone, Debug)]
pub(super) struct Learner {
    pub(super) weights: Parameters,
    /// The mean of each weight's gradient, and its mean square.
    pub(super) means: Parameters,
    pub(super) squares: Parameters,
    network: Arc<Network>,
    accumulator: Accumulator,
    gradient: Gradient,
}

impl Learner {
    pub(super) fn new(weights: Parameters, means: Parameters, squares: Parameters) -> Self {
        let network = Arc::new(Network::new(&weights));
        let accumulator = Accumulator::new(&network);
        Self { weights, means, squares, network, accumulator, gradient: Gradient::zero() }
    }

    /// The network as the last batch left it.
    pub(super) fn network(&self) -> Arc<Network> {
        Arc::clone(&self.network)
    }

    /// Adds a state to the batch, and returns how far its value falls short of the `target`.
    pub(super) fn teach(&mut self, features: &Features, target: f32) -> f32 {
        teach(self, features, target)
    }

    /// Ends the batch, which had `earlier` ones before it, and moves each weight by up to `rate`.
    pub(super) fn step(&mut self, earlier: u64, rate: f32) {
        step(self, 1.0 / (earlier + 1).min(SQUARE_MEMORY) as f32, rate);
    }
}

vectorised! {
    fn teach(learner: &mut Learner, features: &Features, target: f32) -> f32 {
        let Learner { weights, network, accumulator, gradient, .. } = learner;
        let layers = accumulator.layers(network, features);
        let error = target - layers.value;
        gradient.move_to(features);
        gradient.spread(&weights.head, &accumulator.sums, &layers, error);
        error
    }
}

vectorised! {
    fn step(learner: &mut Learner, share: f32, rate: f32) {
        let Learner { weights, means, squares, gradient, .. } = learner;
        let pooled = gradient.finish();
        let before = second_sums(weights, &pooled);
        let history = means.rows_mut().zip(squares.rows_mut());
        let rows = weights.rows_mut().zip(gradient.slopes.rows_mut()).zip(history);
        for (index, ((weights, slopes), (means, squares))) in rows.enumerate() {
            let rate = if index < FAR_ROWS { FAR_RATE * rate } else { rate };
            let history = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(history) {
                *mean += (*slope - unless_tiny(*mean)) * (1.0 / MEAN_MEMORY);
                *square += (*slope * *slope - unless_tiny(*square)) * share;
                *weight += rate * (*mean / (square.sqrt() + LEAST_GRADIENT) - DECAY * *weight);
                *slope = 0.0;
            }
        }
        // The slopes took the pooled units from their means, so the biases make up for those.
        let after = second_sums(weights, &pooled);
        (0..HIDDEN).for_each(|unit| weights.head.biases[unit] += before[unit] - after[unit]);
        learner.network = Arc::new(Network::new(weights));
        learner.accumulator = Accumulator::new(&learner.network);
    }
}

fn second_sums(weights: &Parameters, pooled: &[f32; POOLED]) -> [f32; HIDDEN] {
    let sum =
        |row: &[f32; POOLED]| row.iter().zip(pooled).map(|(weight, unit)| weight * unit).sum();
    weights.head.hidden.each_ref().map(sum)
}

/// Keeps an idle weight's history clear of the slow, subnormal numbers.
#[inline(always)]
fn unless_tiny(number: f32) -> f32 {
    if number.abs() > 1e-20 { number } else { 0.0 }
}
