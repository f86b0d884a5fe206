//! Chooses among the best few plans: the expert by a second look, and the master by a race after it.

use super::contender::{Contender, narrow};
use super::tuning::*;
use super::{Judge, Plan, SearchSize};
use crate::knowledge::{KnownTable, SeededRng};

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
            look.take(&mut self.judge, &mut field, &mut self.rng);
            race(table).run(&mut self.judge, &mut field, self.effort, &mut self.rng);
        }
        field[0].plan
    }

    fn look(&self, table: &KnownTable) -> &'static SecondLook {
        match self.effort {
            0 if table.board.stock_is_set() => &EXPERT_WITH_A_SET,
            0 if table.board.start().redeals().is_none() => &EXPERT_WITH_NO_LIMIT,
            0 => &EXPERT_WITH_A_LIMIT,
            _ => &MASTER,
        }
    }
}

fn race(table: &KnownTable) -> &'static Race {
    if table.board.start().stock().meets(table.unknown) {
        &RACE_WITH_AN_UNSEEN_STOCK
    } else if table.board.stock_is_set() {
        &RACE_WITH_A_SET
    } else if table.board.start().redeals().is_some_and(|left| left <= FEW_REDEALS) {
        &RACE_IN_THE_LAST_PASSES
    } else {
        &RACE_WITH_A_KNOWN_ORDER
    }
}
