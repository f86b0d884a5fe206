//! The search over compact states: many short depth-first attempts that share one table.

mod attempt;
mod knowledge;
mod ordering;
mod table;

use klondike_rules::{Limit, Meter};

use crate::compact::{Layout, Shortcut, Stances, State};
use attempt::{Attempt, Pause};
use ordering::Ordering;
use table::Table;

/// The memory of a search, kept for the next one.
#[derive(Debug)]
pub(crate) struct Workspace {
    table: Table,
    pub(crate) stances: Stances,
    /// The untried successors of every state on the path, the most promising last.
    untried: Vec<(i32, State)>,
    /// The states of the line found, the last one first.
    pub(crate) found: Vec<State>,
}

impl Workspace {
    pub(crate) fn new(memory: usize) -> Self {
        let table = Table::new(memory);
        Self { table, stances: Stances::default(), untried: Vec::new(), found: Vec::new() }
    }
}

pub(crate) struct Search<'a> {
    layout: &'a Layout,
    /// The same cards with the stock as a set, if that is a smaller game to refute.
    relaxed: Option<Layout>,
    root: State,
    ordering: Ordering,
    started: bool,
}

impl<'a> Search<'a> {
    pub(crate) fn new(layout: &'a Layout, root: State) -> Self {
        let may_relax = !layout.stock_is_set && layout.uses(Shortcut::RelaxedStock);
        let relaxed = may_relax.then(|| layout.with_stock_as_set()).filter(Layout::stock_is_lazy);
        Self { layout, relaxed, root, ordering: Ordering::new(layout, &root), started: false }
    }

    /// Whether `target` cards can get home. A later call may ask for more, with the same workspace.
    ///
    /// One bad early choice can bury a depth-first search for good, so it starts again and again,
    /// in a slightly different order. What it has refuted stays refuted.
    pub(crate) fn reaches(
        &mut self,
        target: u8,
        space: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<bool, Limit> {
        if !std::mem::replace(&mut self.started, true) {
            space.table.clear();
        }
        let mut share = 300_u64;
        let mut first = true;
        loop {
            space.untried.clear();
            space.found.clear();
            let deadline = meter.positions() + share;
            let relaxed = self.relaxed.as_ref();
            let mut attempt =
                Attempt { relaxed, ordering: &mut self.ordering, space, meter, target, deadline };
            let outcome = match attempt
                .relaxed_loses(&self.root, if first { 0 } else { share * 5_u64 / 16 })
            {
                Ok(true) => Ok(false),
                Ok(false) => attempt.visit::<false>(self.layout, &self.root),
                Err(pause) => Err(pause),
            };
            match outcome {
                Ok(reached) => return Ok(reached),
                Err(Pause::Stop(limit)) => return Err(limit),
                Err(Pause::Restart) => self.ordering.shake(),
            }
            first = false;
            share += share * 8_u64 / 64;
        }
    }
}
