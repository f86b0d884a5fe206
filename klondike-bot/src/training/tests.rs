//! The gradient agrees with finite differences, and the axes with what defines them.

use klondike_rules::{Deal, Player, Rules};

use super::axes::Axes;
use super::gradient::Gradient;
use super::learner::Learner;
use super::matrix::Matrix;
use super::stage::Stage;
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

fn random_matrix(height: usize, width: usize, rng: &mut SeededRng) -> Matrix {
    let mut matrix = Matrix::zero(height, width);
    (0..height).for_each(|row| matrix.row_mut(row)[..width].fill_with(|| rng.signed_fraction()));
    matrix
}

#[test]
fn a_product_is_the_sums_of_rows_times_columns() {
    let rng = &mut SeededRng::new(0);
    let (mut left, mut right) = (random_matrix(70, 33, rng), random_matrix(33, 40, rng));
    for mut product in [left.times(&right), left.transposed().transposed_times(&right)] {
        for (row, column) in (0..70).flat_map(|row| (0..40).map(move |column| (row, column))) {
            let terms = (0..33).map(|k| left.row_mut(row)[k] * right.row_mut(k)[column]);
            let expected: f32 = terms.sum();
            assert_eq!(product.row_mut(row)[column], expected);
        }
    }
}

#[test]
fn the_axes_gather_a_steady_gradient_and_lose_none_of_it() {
    let weights = Weights::shipped(Rules::VEGAS_DRAW_3).parameters();
    let (slopes, mut axes) = (slopes(&weights, &some_states()), Axes::new());
    let numbers = |all: &Parameters| Vec::from_iter(all.rows().flatten().copied());
    let size = |all: &[f32]| all.iter().map(|it| f64::from(*it).powi(2)).sum::<f64>();
    let (mut rotated, mut means) = (slopes.clone(), slopes.clone());
    (0..5).for_each(|earlier| axes.follow(earlier, &mut rotated, &mut means));
    axes.rotate(&mut rotated);

    // Most of it now lies along a few axes.
    let share_of_the_largest = |all: &Parameters| {
        let mut all = numbers(all);
        all.sort_by(|left, right| right.abs().total_cmp(&left.abs()));
        size(&all[..300]) / size(&all)
    };
    let shares = [&slopes, &rotated].map(share_of_the_largest);
    assert!(shares[1] > shares[0] + 0.2, "{shares:?}");

    for mut rotated in [rotated, means] {
        axes.rotate_back(&mut rotated);
        let pairs = numbers(&rotated).into_iter().zip(numbers(&slopes));
        let errors = Vec::from_iter(pairs.map(|(back, slope)| back - slope));
        let lost = size(&errors) / size(&numbers(&slopes));
        // Variances a million to one apart leave the weakest axes a little off square, in `f32`.
        assert!(lost < 0.01, "{lost}");
    }
}

#[test]
fn no_step_takes_a_weight_past_what_the_network_can_hold() {
    let mut weights = Weights::shipped(Rules::VEGAS_DRAW_3).parameters();
    weights.head.hidden[0].fill(7.99);
    let mut learner = Learner::new(weights, Parameters::zero(), Parameters::zero(), None);
    for state in some_states() {
        learner.teach(&state, TARGET);
    }
    learner.step(0, &Stage::First.pace(), 0.5);
    assert!(learner.weights.head.hidden.as_flattened().iter().all(|weight| weight.abs() < 7.5));
}
