//! Chooses among the best few plans by playing each on, against guesses at the unknown cards.
//!
//! All plans face the same guesses, so that luck cancels out, and a plan is dropped once it has
//! fallen behind. In an imagined game the planner still sees only what has been turned up.

use super::second_look::{Contender, narrow};
use super::tuning::*;
use super::{Judge, Plan, SearchSize, luck, share_of_stake};
use crate::knowledge::{KnownTable, Reshuffle, SeededRng};

#[derive(Clone, Debug)]
pub(crate) struct Lookahead {
    rng: SeededRng,
    /// The most rollouts of each plan.
    effort: usize,
    /// It has its own, so that the plans being weighed outlast its searches.
    judge: Judge,
}

impl Lookahead {
    /// With no effort it is the expert's, whose play no seed changes.
    pub(crate) fn new(judge: Judge, seed: u64, effort: u32) -> Self {
        let (judge, seed) = if effort == 0 { (judge, 0) } else { (judge.remembering(), seed) };
        Self { rng: SeededRng::new(seed), effort: effort as usize, judge }
    }

    /// The search by which to find the plans to choose from.
    pub(crate) fn first_search(&self, table: &KnownTable) -> SearchSize {
        SearchSize::of_breadth(self.look(table).first_breadth)
    }

    /// The best of the plans that a judge has `found` at a table.
    pub(crate) fn choose(&mut self, table: &KnownTable, found: &Judge) -> Plan {
        let look = self.look(table);
        let contender =
            |&plan: &Plan| Contender::new(plan, table.imagined_at(found.planner.end(plan)));
        let mut field: Vec<_> =
            found.planner.plans.iter().take(look.plans).map(contender).collect();
        narrow(&mut field, look.margin);
        if field.len() > 1 {
            let guesses = Reshuffle::round(table.unknown, usize::MAX, &mut self.rng);
            look.take(&mut self.judge, &mut field, &guesses);
        }
        self.race(table, field)
    }

    fn look(&self, table: &KnownTable) -> &'static SecondLook {
        match self.effort {
            0 if table.board.stock_is_set() => &EXPERT_WITH_A_SET,
            0 if table.board.start().redeals().is_none() => &EXPERT_WITH_NO_LIMIT,
            0 => &EXPERT_WITH_A_LIMIT,
            _ => &MASTER,
        }
    }

    /// Rolls the contenders out, a round of guesses at a time, until one is left or the effort is spent.
    fn race(&mut self, table: &KnownTable, mut field: Vec<Contender>) -> Plan {
        // A few unknown cards have few orders, and more guesses would only repeat them.
        let effort = self.effort.min(usize::from(table.unknown.len()).pow(3) / 2);
        let mut tried = 0;
        loop {
            let evidence = HEAD_START + tried as f32;
            narrow(&mut field, ROLLOUT_MARGIN * HEAD_START / evidence);
            if field.len() == 1 || tried >= effort {
                return field[0].plan;
            }
            let guesses = Reshuffle::round(table.unknown, self.effort - tried, &mut self.rng);
            for contender in &mut field {
                let rollouts = guesses.iter().map(|guess| self.roll_out(contender, guess));
                let sum = evidence * contender.worth + rollouts.sum::<f32>();
                contender.worth = sum / (evidence + guesses.len() as f32);
            }
            tried += guesses.len();
        }
    }

    /// Plays on from a contender as if the guess were true, and gives the last plan's value, less
    /// the luck of the cards on the way. The first card's luck cancels out over a round of guesses.
    fn roll_out(&mut self, contender: &Contender, guess: &Reshuffle) -> f32 {
        if contender.plan.is_last() {
            return contender.plan.value;
        }
        let (mut table, mut all_luck) = (contender.outcome(guess), 0.0);
        let mut plan = self.judge.imagine(&table, ROLLOUT_SEARCH);
        let draw = table.board.position().rules().draw();
        let plans = if draw == 1 { ROLLOUT_PLANS_AT_DRAW_1 } else { ROLLOUT_PLANS };
        for _ in 1..plans {
            if plan.is_last() || share_of_stake(1.0, plan.value) < FOREGONE {
                break;
            }
            table.board.skip_to(self.judge.planner.end(plan));
            let others = Reshuffle::round(table.unknown, LUCK_GUESSES, &mut self.rng);
            let possible = self.judge.glance_at_outcomes(&table, plan.pending, &others);
            table.reveal(plan.pending);
            all_luck += luck(self.judge.glance(&table), &possible);
            plan = self.judge.imagine(&table, ROLLOUT_SEARCH);
        }
        plan.value - all_luck
    }
}
