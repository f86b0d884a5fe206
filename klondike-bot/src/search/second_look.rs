//! Weighs the best few plans by what could follow each, one unknown card ahead.
//!
//! Every guess at that card gets a glance. Then the guesses are searched one at a time, which shows
//! by how much the glances are out. A plan is dropped once it has fallen behind, so the searches go
//! where the choice is close.

use super::tuning::{DOUBT, FOREGONE, SEARCHES_TO_HALVE_THE_MARGIN, SecondLook, TRUST};
use super::{Judge, Plan, mean, share_of_stake};
use crate::knowledge::{KnownTable, Reshuffle};

/// A plan that is still in the running.
pub(super) struct Contender {
    pub(super) plan: Plan,
    pub(super) worth: f32,
    /// The table at the plan's end.
    table: KnownTable,
    /// One for each guess.
    glances: Vec<f32>,
    /// The total by which the searches so far have beaten their glances.
    surprises: f32,
}

impl Contender {
    pub(super) fn new(plan: Plan, table: KnownTable) -> Self {
        Self { plan, worth: plan.value, table, glances: Vec::new(), surprises: 0.0 }
    }

    /// The table once the plan has shown what a guess has there.
    pub(super) fn outcome(&self, guess: &Reshuffle) -> KnownTable {
        self.table.revealing(guess, self.plan.pending)
    }

    /// Blends the plan's own value with the mean value of the plan that would follow it.
    fn weigh(&mut self, searched: f32) {
        let unsearched = 1.0 - searched / self.glances.len() as f32;
        let next = mean(&self.glances) + self.surprises / (searched + DOUBT * unsearched);
        self.worth = self.plan.value + TRUST * (next.clamp(0.0, 1.0) - self.plan.value);
    }
}

impl SecondLook {
    /// Leaves the contenders that are still close, the best first. The `guesses` are a whole round.
    pub(super) fn take(
        &self,
        judge: &mut Judge,
        field: &mut Vec<Contender>,
        guesses: &[Reshuffle],
    ) {
        for contender in going_on(field) {
            let Contender { table, plan, .. } = &contender;
            contender.glances = judge.glance_at_outcomes(table, plan.pending, guesses);
            contender.weigh(0.0);
        }
        narrow(field, self.margin_after_glances);

        // Ordered by multiples of the golden ratio, even the first few are spread over the round.
        let mut order = Vec::from_iter(0..guesses.len());
        order.sort_by_key(|&index| (index as u32).wrapping_mul(0x9e37_79b9));
        for (index, searched) in order.into_iter().zip(1..=self.searches) {
            if field.len() == 1 {
                break;
            }
            let searched = f32::from(searched);
            for contender in going_on(field) {
                let next = judge.imagine(&contender.outcome(&guesses[index]), self.size);
                contender.surprises += next.value - contender.glances[index];
                contender.weigh(searched);
            }
            narrow(
                field,
                self.margin_after_glances / (1.0 + searched / SEARCHES_TO_HALVE_THE_MARGIN),
            );
        }
    }
}

/// A plan that ends the game has its exact worth already.
fn going_on(field: &mut [Contender]) -> impl Iterator<Item = &mut Contender> {
    field.iter_mut().filter(|contender| !contender.plan.is_last())
}

/// Puts the best first, and drops those that trail it by a `margin` of what is at stake.
pub(super) fn narrow(field: &mut Vec<Contender>, margin: f32) {
    field.sort_by(|left, right| right.worth.total_cmp(&left.worth));
    let best = field[0].worth;
    let least = best - margin * (share_of_stake(1.0, best) - FOREGONE / 2.0);
    field.truncate(field.partition_point(|other| other.worth > least).max(1));
}
