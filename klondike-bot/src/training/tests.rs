//! The gradient agrees with finite differences.

use klondike_rules::{Deal, Player, Rules};

use super::gradient::Gradient;
use crate::knowledge::{Aim, KnownTable, Pending, SeededRng};
use crate::network::evaluator::Accumulator;
use crate::network::parameters::{HIDDEN, WINDOWS};
use crate::network::{Features, Network, Parameters, Weights};
use crate::players::{Bot, Skill};

/// A whole number of the steps to which either layer rounds its weights.
const STEP: f32 = 4.0 / 1024.0;
const TARGET: f32 = 0.9;

fn some_states() -> Vec<Features> {
    let aims = [Aim::Win, Aim::MostCards].into_iter().cycle();
    let state = |(number, aim)| {
        let mut position = Deal::new(number).position(Rules::VEGAS_DRAW_3);
        let mut bot = Bot::new(Skill::Priority);
        for _ in 0..10 + 2 * number {
            bot.choose(position.view()).into_iter().for_each(|mv| position.play(mv).unwrap());
        }
        let table = KnownTable::new(position.view(), aim);
        Features::new(&table, table.board.start(), Pending::Nothing)
    };
    (1..=12).zip(aims).map(state).collect()
}

/// The cross-entropy of the part of each value that is not yet banked, with its sign changed.
fn log_likelihood(weights: &Parameters, states: &[Features]) -> f64 {
    let network = Network::new(weights);
    let mut accumulator = Accumulator::new(&network);
    let of_state = |state: &Features| {
        let value = accumulator.layers(&network, state).value;
        let [value, banked, target] = [value, state.banked, TARGET].map(f64::from);
        (target - banked) * (value - banked).ln() + (1.0 - target) * (1.0 - value).ln()
    };
    states.iter().map(of_state).sum()
}

fn slopes(weights: &Parameters, states: &[Features]) -> Parameters {
    let network = Network::new(weights);
    let (mut accumulator, mut gradient) = (Accumulator::new(&network), Gradient::zero());
    for state in states {
        let layers = accumulator.layers(&network, state);
        gradient.move_to(state);
        gradient.spread(&weights.head, &accumulator.sums, &layers, TARGET - layers.value);
    }
    // The second layer's slopes are for pooled units that are measured from their means.
    let means = gradient.finish();
    let head = &mut *gradient.slopes.head;
    for (row, bias) in head.hidden.iter_mut().zip(head.biases) {
        row.iter_mut().zip(means).for_each(|(slope, mean)| *slope += bias * mean);
    }
    gradient.slopes
}

#[test]
fn the_gradient_agrees_with_finite_differences() {
    let (states, mut rng) = (some_states(), SeededRng::new(0));
    let mut weights = Weights::shipped(Rules::VEGAS_DRAW_3).parameters();
    let slopes = slopes(&weights, &states);
    let slopes: Vec<&[f32]> = slopes.rows().collect();
    // Each kind of weight, its rows, and the constant factor that the gradient leaves out.
    let kinds = [
        ("far", weights.first.far.len(), 16.0),
        ("near", 3 * weights.first.near.len(), 16.0),
        ("facts", weights.first.facts.len(), 16.0),
        ("first biases", WINDOWS, 16.0),
        ("second layer", HIDDEN, 4.0),
        ("second biases", 1, 4.0),
        ("outputs", Aim::COUNT, 4.0),
    ];
    let mut first_row = 0;
    for (kind, rows, factor) in kinds {
        let (mut error, mut size) = (0.0, 0.0);
        for _ in 0..200 {
            let row = first_row + rng.below(rows);
            let place = rng.below(slopes[row].len());
            let weight = weights.rows().nth(row).unwrap()[place];
            let [above, below, _] = [weight + STEP, weight - STEP, weight].map(|weight| {
                weights.rows_mut().nth(row).unwrap()[place] = weight;
                log_likelihood(&weights, &states)
            });
            let measured = factor * (above - below) / f64::from(2.0 * STEP);
            error += (measured - f64::from(slopes[row][place])).abs();
            size += measured.abs();
        }
        // A step that takes a unit across 0 measures a blend of two slopes.
        assert!(error < 0.08 * size, "{kind}: out by {error} in {size}");
        first_row += rows;
    }
    assert_eq!(first_row, slopes.len());
}
