//! Arithmetic on values. A *value* is an expected share of an aim, from 0 to 1.

/// Only a proof is worth 0 or 1, so a mere estimate stays between these.
const LEAST: f32 = 1e-9;
const MOST: f32 = 0.9999;

/// A value that has not been proved, kept clear of 0 and 1.
pub(crate) fn uncertain(value: f32) -> f32 {
    value.clamp(LEAST, MOST)
}

/// The chance of a win that has not been proved impossible, kept clear of 0.
pub(crate) fn still_possible(chance: f32) -> f32 {
    chance.max(LEAST)
}

/// A share of what is *at stake*: how much a choice can matter at this value. That is most at evens,
/// and little near either end, so one margin in these terms serves for a whole game.
#[inline]
pub(crate) fn share_of_stake(share: f32, value: f32) -> f32 {
    share * value * (1.0 - value)
}

/// How much better the cards that showed were than all those that might have. It is 0 on average,
/// so taking it from a result removes noise and adds no bias: it is a *control variate*.
pub(crate) fn luck(actual: f32, possible: &[f32]) -> f32 {
    actual - mean(possible)
}

pub(crate) fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

pub(crate) fn variance(values: &[f32]) -> f32 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean) * (value - mean)).sum::<f32>() / values.len() as f32
}
