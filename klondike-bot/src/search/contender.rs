//! The plans among which a player is choosing, and what has been found out about each.

use super::tuning::FOREGONE;
use super::{Plan, share_of_stake};
use crate::knowledge::{KnownTable, Reshuffle};

/// A plan that is still in the running.
pub(super) struct Contender {
    pub(super) plan: Plan,
    pub(super) worth: f32,
    /// The table at the plan's end.
    pub(super) table: KnownTable,
    /// The second look's tables, one for each card that the plan could show, and a glance at each.
    pub(super) outcomes: Vec<KnownTable>,
    pub(super) glances: Vec<f32>,
    /// The total by which the second look's searches have beaten their glances.
    pub(super) surprises: f32,
    /// The race's results: one for each guess so far.
    pub(super) rollouts: Vec<f32>,
}

impl Contender {
    pub(super) fn new(plan: Plan, table: KnownTable) -> Self {
        let (outcomes, glances, rollouts) = Default::default();
        Self { plan, worth: plan.value, table, outcomes, glances, surprises: 0.0, rollouts }
    }

    /// The table once the plan has shown what a guess has there.
    pub(super) fn outcome(&self, guess: &Reshuffle) -> KnownTable {
        self.table.revealing(guess, self.plan.pending)
    }
}

pub(super) fn best_first(field: &mut [Contender]) {
    field.sort_by(|left, right| right.worth.total_cmp(&left.worth));
}

/// Puts the best first, and drops those that trail it by a `margin` of what is at stake.
pub(super) fn narrow(field: &mut Vec<Contender>, margin: f32) {
    best_first(field);
    let best = field[0].worth;
    let least = best - margin * (share_of_stake(1.0, best) - FOREGONE / 2.0);
    field.truncate(field.partition_point(|other| other.worth > least).max(1));
}
