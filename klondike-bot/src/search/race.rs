//! Tells close plans apart by *rollouts*: imagined games, each on one guess at the unknown cards.
//!
//! All plans face the same guesses, so that luck cancels out. Two plans whose rollouts differ little
//! lead to much the same game, and it hardly matters which is played. Where they differ widely, the
//! network is often far out too. So a plan stays in the race while it could gain enough on the
//! leader to pay for more rollouts.

use super::contender::{Contender, best_first};
use super::tuning::{FOREGONE, ROLLOUT_SEARCH, Race, SURPRISE};
use super::{Judge, luck, share_of_stake, variance};
use crate::knowledge::{Reshuffle, SeededRng};

impl Race {
    /// Leaves the best contender first. None gets more rollouts than the `effort`.
    pub(super) fn run(
        &self,
        judge: &mut Judge,
        field: &mut Vec<Contender>,
        effort: usize,
        rng: &mut SeededRng,
    ) {
        let unknown = field[0].table.unknown;
        // A few unknown cards have few orders, and more guesses would only repeat them.
        let most = effort.min(usize::from(unknown.len()).pow(3) / 2);
        let mut guesses = Vec::new();
        for done in (0..most).step_by(self.lap) {
            if field.len() == 1 {
                break;
            }
            let tried = most.min(done + self.lap);
            while guesses.len() < tried {
                guesses.extend(Reshuffle::round(unknown, effort, rng));
            }
            let evidence = self.head_start + tried as f32;
            for contender in &mut *field {
                let before = contender.worth;
                for guess in &guesses[done..tried] {
                    let result = self.roll_out(judge, contender, guess, rng);
                    contender.worth += (result - before) / evidence;
                    contender.rollouts.push(result);
                }
            }
            drop_the_hopeless(field, evidence, self.price * evidence / effort as f32);
        }
    }

    /// Plays on from a contender as if the guess were true, and gives the last plan's value, less
    /// the luck of the cards on the way. The planner still sees only what has been turned up.
    fn roll_out(
        &self,
        judge: &mut Judge,
        contender: &Contender,
        guess: &Reshuffle,
        rng: &mut SeededRng,
    ) -> f32 {
        if contender.plan.is_last() {
            return contender.plan.value;
        }
        let mut table = contender.outcome(guess);
        let mut all_luck = luck(judge.glance(&table), &contender.glances);
        let mut plan = judge.imagine(&table, ROLLOUT_SEARCH);
        for _ in 1..self.plans {
            if plan.is_last() || share_of_stake(1.0, plan.value) < FOREGONE {
                break;
            }
            table.board.skip_to(judge.planner.end(plan));
            let possible = self.weighs_later_luck.then(|| {
                let others = Reshuffle::round(table.unknown, usize::MAX, rng);
                judge.glance_at_outcomes(&table, plan.pending, &others)
            });
            table.reveal(plan.pending);
            all_luck += possible.map_or(0.0, |possible| luck(judge.glance(&table), &possible));
            plan = judge.imagine(&table, ROLLOUT_SEARCH);
        }
        plan.value - all_luck
    }
}

/// Puts the best first, and keeps those that could yet pass it by more than the `cost` of finding out.
/// Each worth is as sure as the mean of so many rollouts as the `evidence`.
pub(super) fn drop_the_hopeless(field: &mut Vec<Contender>, evidence: f32, cost: f32) {
    best_first(field);
    let leader = field.remove(0);
    field.retain(|other| {
        let pairs = leader.rollouts.iter().zip(&other.rollouts);
        let leads = Vec::from_iter(pairs.map(|(leader, other)| leader - other));
        let standard_error = (variance(&leads) / evidence).sqrt();
        other.worth + SURPRISE * standard_error > leader.worth + cost
    });
    field.insert(0, leader);
}
