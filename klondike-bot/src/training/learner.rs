//! The network, as it learns: AdamW, a batch of states at a time.

use std::sync::Arc;

use super::axes::Axes;
use super::gradient::Gradient;
use super::matrix::unless_tiny;
use super::stage::Pace;
use crate::network::evaluator::{Accumulator, LARGEST_HIDDEN_WEIGHT};
use crate::network::parameters::{FAR_ROWS, FIRST_LAYER_ROWS, HIDDEN, POOLED};
use crate::network::{Features, Network, Parameters, vectorised};

// These were set by judgement.
/// About how many batches a gradient's mean is taken over.
const MEAN_MEMORY: f32 = 10.0;
/// Keeps a gradient that is only rounding error from being scaled up to a whole step.
const LEAST_GRADIENT: f32 = 1e-3;
/// A far weight serves one rank alone, so it is taught less often and must move less.
const FAR_RATE: f32 = 0.3;

#[derive(Clone, Debug)]
pub(super) struct Learner {
    pub(super) weights: Parameters,
    /// The mean of each weight's gradient, and its mean square.
    pub(super) means: Parameters,
    pub(super) squares: Parameters,
    /// The axes along which those are taken, in the second stage.
    pub(super) axes: Option<Axes>,
    network: Arc<Network>,
    accumulator: Accumulator,
    gradient: Gradient,
}

impl Learner {
    pub(super) fn new(
        weights: Parameters,
        means: Parameters,
        squares: Parameters,
        axes: Option<Axes>,
    ) -> Self {
        let network = Arc::new(Network::new(&weights));
        let accumulator = Accumulator::new(&network);
        Self { weights, means, squares, axes, network, accumulator, gradient: Gradient::zero() }
    }

    /// The network as the last batch left it.
    pub(super) fn network(&self) -> Arc<Network> {
        Arc::clone(&self.network)
    }

    /// Adds a state to the batch, and returns how far its value falls short of the `target`.
    pub(super) fn teach(&mut self, features: &Features, target: f32) -> f32 {
        teach(self, features, target)
    }

    /// Ends the batch, which had `earlier` ones before it, and moves each weight by about `rate`.
    pub(super) fn step(&mut self, earlier: u64, pace: &Pace, rate: f32) {
        step(self, earlier, pace, rate);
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
    fn step(learner: &mut Learner, earlier: u64, pace: &Pace, rate: f32) {
        let Learner { weights, means, squares, axes, gradient, .. } = learner;
        let pooled = gradient.finish();
        let slopes = &mut gradient.slopes;
        if let Some(axes) = axes {
            axes.follow(earlier, slopes, means);
            axes.rotate(slopes);
        }
        let share = 1.0 / (earlier + 1).min(pace.square_memory) as f32;
        // When the axes move, a mean square is out of date for a while.
        let longest = if axes.is_some() { 1.0 } else { f32::INFINITY };
        for (slopes, (means, squares)) in slopes.rows_mut().zip(means.rows_mut().zip(squares.rows_mut())) {
            for (slope, (mean, square)) in slopes.iter_mut().zip(means.iter_mut().zip(squares)) {
                *mean += (*slope - unless_tiny(*mean)) * (1.0 / MEAN_MEMORY);
                *square += (*slope * *slope - unless_tiny(*square)) * share;
                *slope = (*mean / (square.sqrt() + LEAST_GRADIENT)).clamp(-longest, longest);
            }
        }
        if let Some(axes) = axes {
            axes.rotate_back(slopes);
        }

        let before = second_sums(weights, &pooled);
        for (index, (weights, steps)) in weights.rows_mut().zip(slopes.rows_mut()).enumerate() {
            let rate = match index {
                ..FAR_ROWS => FAR_RATE * rate,
                FAR_ROWS..FIRST_LAYER_ROWS => rate,
                _ => pace.head_rate * rate,
            };
            for (weight, step) in weights.iter_mut().zip(steps) {
                *weight += rate * (std::mem::take(step) - pace.decay * *weight);
            }
        }
        for weight in weights.head.hidden.as_flattened_mut() {
            *weight = weight.clamp(-LARGEST_HIDDEN_WEIGHT, LARGEST_HIDDEN_WEIGHT);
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
