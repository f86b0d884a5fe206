//! The gradient of the cross-entropy over a batch of states.
//!
//! A first-layer row's gradient is the sum of the errors while its feature held. So the errors are
//! totalled, and a row is touched only when its feature comes or goes. Constant factors are left
//! out, since the learner scales each weight's step.

use super::matrix::add;
use crate::network::evaluator::{Layers, POOLED_ONE, slope};
use crate::network::parameters::{BAND, CHANNELS, FAR, HIDDEN, Head, NEAR_ROW, POOLED, WINDOWS};
use crate::network::sums::{Sums, colour_part, parts, window, window_mut};
use crate::network::{Features, Parameters};

/// How hard a pooled unit above 1 is pushed back. Left alone, some would drift until they overflowed.
/// Set by judgement.
const RESTRAINT: f32 = 3e-4;

#[derive(Clone, Debug)]
pub(super) struct Gradient {
    /// Whole only once the batch is finished.
    pub(super) slopes: Parameters,
    errors: Box<Sums<f32>>,
    last: Features,
    /// The pooled units, totalled over the batch's states.
    pooled: [f32; POOLED],
    states: f32,
}

impl Gradient {
    pub(super) fn zero() -> Self {
        let (slopes, errors) = (Parameters::zero(), Box::new(Sums::zero()));
        Self { slopes, errors, last: Features::NONE, pooled: [0.0; POOLED], states: 0.0 }
    }

    /// Goes on to another state.
    #[inline(always)]
    pub(super) fn move_to(&mut self, features: &Features) {
        let (first, errors) = (&mut self.slopes.first, &*self.errors);
        let sign = |has_come: bool| if has_come { -1.0 } else { 1.0 };
        let changes = features.card_changes(&self.last);
        for card in changes.cards {
            let rank = usize::from(card.rank());
            for (row, part) in parts(card).into_iter().enumerate() {
                let (near, far) =
                    (*window::<_, NEAR_ROW>(&errors.near[part], rank), errors.far[part]);
                for (plane, joined) in changes.for_row(card, row) {
                    add(&mut first.near[plane].0[row], &near, sign(joined));
                    add(&mut first.far[13 * plane + rank].0[row], &far, sign(joined));
                }
            }
        }
        features.fact_changes(
            &self.last,
            #[inline(always)]
            |fact, holds| add(&mut first.facts[fact].0, &errors.facts, sign(holds)),
        );
        self.last.clone_from(features);
    }

    /// Passes the present state's error back through the layers.
    #[inline(always)]
    pub(super) fn spread(
        &mut self,
        head: &Head<f32>,
        sums: &Sums<i16>,
        layers: &Layers,
        error: f32,
    ) {
        let (aim, slopes) = (self.last.aim as usize, &mut *self.slopes.head);
        let (mut pooled, mut pooled_errors) = ([0.0; POOLED], [0.0; POOLED]);
        for (unit, &whole) in pooled.iter_mut().zip(&layers.pooled) {
            *unit = f32::from(whole) / POOLED_ONE;
        }
        add(&mut self.pooled, &pooled, 1.0);
        self.states += 1.0;
        for (error, unit) in pooled_errors.iter_mut().zip(&pooled) {
            *error = if *unit > 1.0 { RESTRAINT * (1.0 - unit) } else { 0.0 };
        }
        add(&mut slopes.outputs[aim], &layers.hidden, error);
        for unit in 0..HIDDEN {
            let error = error * head.outputs[aim][unit] * slope(layers.hidden[unit]);
            slopes.biases[unit] += error;
            add(&mut slopes.hidden[unit], &pooled, error);
            add(&mut pooled_errors, &head.hidden[unit], error);
        }

        let Sums { near, far, facts } = &mut *self.errors;
        let mut in_all_windows = [0.0; CHANNELS];
        for suit in 0..4 {
            for index in 0..WINDOWS {
                let errors = window(&pooled_errors, index / BAND);
                let errors = where_active(errors, sums.near_units(suit, index));
                add(window_mut(&mut near[suit], index), &errors, 1.0);
                add(window_mut(&mut near[colour_part(suit)], index), &errors, 1.0);
                add(&mut in_all_windows, &errors, 1.0);
            }
            let errors = window::<_, FAR>(&pooled_errors, WINDOWS / BAND);
            let errors = where_active(errors, sums.far_units(suit));
            add(&mut far[suit], &errors, 1.0);
            add(&mut far[colour_part(suit)], &errors, 1.0);
            add(window_mut(facts, 1), &errors, 1.0);
        }
        add(window_mut(facts, 0), &in_all_windows, 1.0);
    }

    /// Completes the slopes, as if each pooled unit were measured from its mean, and returns those
    /// means. The units are never negative, so their common part would otherwise drown the rest.
    #[inline(always)]
    pub(super) fn finish(&mut self) -> [f32; POOLED] {
        self.move_to(&Features::NONE);
        for colour in &self.errors.near[colour_part(0)..] {
            add(&mut self.slopes.first.biases.0, colour, 1.0);
        }
        let means = self.pooled.map(|total| total / self.states.max(1.0));
        let Head { hidden, biases, .. } = &mut *self.slopes.head;
        hidden.iter_mut().zip(biases).for_each(|(row, bias)| add(row, &means, -*bias));
        (*self.errors, self.pooled, self.states) = (Sums::zero(), [0.0; POOLED], 0.0);
        means
    }
}

#[inline(always)]
fn where_active<const N: usize>(errors: &[f32; N], units: [i16; N]) -> [f32; N] {
    let mut errors = *errors;
    for unit in 0..N {
        errors[unit] = if units[unit] > 0 { errors[unit] } else { 0.0 };
    }
    errors
}
