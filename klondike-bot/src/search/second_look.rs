//! Weighs the best few plans by what could follow each, one unknown card ahead.
//!
//! Every guess at that card gets a glance. Then the guesses are searched one at a time, which shows
//! by how much the glances are out. A plan is dropped once it has fallen behind, so the searches go
//! where the choice is close.

use super::contender::{Contender, narrow};
use super::tuning::{DOUBT, SEARCHES_TO_HALVE_THE_MARGIN, SecondLook, TRUST};
use super::{Judge, mean};
use crate::knowledge::{Reshuffle, SeededRng};

impl SecondLook {
    /// Leaves the contenders that are still close, the best first.
    pub(super) fn take(&self, judge: &mut Judge, field: &mut Vec<Contender>, rng: &mut SeededRng) {
        let guesses = Reshuffle::round(field[0].table.unknown, usize::MAX, rng);
        for contender in going_on(field) {
            contender.outcomes = guesses.iter().map(|guess| contender.outcome(guess)).collect();
            // A glance errs in much the same way after the same card, whichever plan showed it.
            // In this order every plan is searched after the same cards, and that error cancels.
            contender.outcomes.sort_by_cached_key(|outcome| outcome.unknown.bits());
            contender.glances = contender.outcomes.iter().map(|it| judge.glance(it)).collect();
            weigh(contender, 0.0);
        }
        narrow(field, self.margin_after_glances);

        for (index, searched) in spread(guesses.len(), rng).into_iter().zip(1..=self.searches) {
            if field.len() == 1 {
                break;
            }
            let searched = f32::from(searched);
            for contender in going_on(field) {
                let next = judge.imagine(&contender.outcomes[index], self.size);
                contender.surprises += next.value - contender.glances[index];
                weigh(contender, searched);
            }
            narrow(
                field,
                self.margin_after_glances / (1.0 + searched / SEARCHES_TO_HALVE_THE_MARGIN),
            );
        }
    }
}

/// The numbers below `count`, ordered by multiples of the golden ratio, so that even the first few
/// are far apart.
fn spread(count: usize, rng: &mut SeededRng) -> Vec<usize> {
    let (mut order, first) = (Vec::from_iter(0..count), rng.below(count));
    order.sort_by_key(|&index| (((index + first) % count) as u32).wrapping_mul(0x9e37_79b9));
    order
}

/// A plan that ends the game has its exact worth already.
fn going_on(field: &mut [Contender]) -> impl Iterator<Item = &mut Contender> {
    field.iter_mut().filter(|contender| !contender.plan.is_last())
}

/// Blends a plan's own value with the mean value of the plan that would follow it.
fn weigh(contender: &mut Contender, searched: f32) {
    let Contender { plan, glances, surprises, .. } = &*contender;
    let unsearched = 1.0 - searched / glances.len() as f32;
    let next = mean(glances) + surprises / (searched + DOUBT * unsearched);
    contender.worth = plan.value + TRUST * (next.clamp(0.0, 1.0) - plan.value);
}
