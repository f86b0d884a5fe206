//! The search over compact states: many short depth-first attempts that share one table.

mod attempt;
mod knowledge;
mod ordering;
mod suspects;
mod table;

use klondike_rules::{Limit, Meter};

use crate::compact::{Layout, Shortcut, Stances, State};
use attempt::{Attempt, Doubts, Pause};
use ordering::Ordering;
use suspects::Suspects;
use table::Table;

/// The positions that the first attempt gets. Each later one gets an eighth more.
const FIRST_SHARE: u64 = 300;
/// Memory set aside for all but the table.
const OVERHEAD: usize = 2 << 20;

/// The memory of a search, kept for the next one.
#[derive(Debug)]
pub(crate) struct Workspace {
    table: Table,
    pub(crate) stances: Stances,
    /// The successors of every state on the path, not yet settled.
    successors: Vec<State>,
    /// For each of those, its promise and then its index. Each state's own are sorted.
    order: Vec<i64>,
    /// The states of the line found, the last one first.
    pub(crate) found: Vec<State>,
}

impl Workspace {
    pub(crate) fn new(memory: usize) -> Self {
        Self {
            table: Table::new(memory - OVERHEAD.min(memory / 2)),
            stances: Stances::default(),
            successors: Vec::new(),
            order: Vec::new(),
            found: Vec::new(),
        }
    }

    fn keep_successors(&mut self, count: usize) {
        self.successors.truncate(count);
        self.order.truncate(count);
    }
}

pub(crate) struct Search<'a> {
    layout: &'a Layout,
    /// The same cards with the stock as a set, if that is a smaller game to refute.
    relaxed: Option<Layout>,
    root: State,
    ordering: Ordering,
    suspects: Suspects,
    pub(crate) space: &'a mut Workspace,
}

impl<'a> Search<'a> {
    pub(crate) fn new(layout: &'a Layout, root: State, space: &'a mut Workspace) -> Self {
        space.table.clear();
        let may_relax = !layout.stock_is_set && layout.uses(Shortcut::RelaxedStock);
        let relaxed = may_relax.then(|| layout.with_stock_as_set()).filter(Layout::stock_is_lazy);
        let root = root.settled(layout);
        Self {
            layout,
            relaxed,
            root,
            ordering: Ordering::new(layout, &root),
            suspects: Suspects::new(),
            space,
        }
    }

    /// Whether `target` cards can get home. A later call may ask for more, but not for fewer.
    ///
    /// One bad early choice can bury a depth-first search for good, so it starts again and again,
    /// each time in another order. What it has refuted stays refuted.
    pub(crate) fn reaches(&mut self, target: u8, meter: &mut Meter) -> Result<bool, Limit> {
        let (mut share, mut doubts) = (FIRST_SHARE, Doubts::new(meter));
        loop {
            self.space.keep_successors(0);
            self.space.found.clear();
            let mut attempt = Attempt {
                relaxed: self.relaxed.as_ref(),
                ordering: &mut self.ordering,
                suspects: &mut self.suspects,
                space: self.space,
                deadline: meter.positions() + share,
                meter,
                target,
            };
            let outcome = attempt.run(self.layout, &self.root, &mut doubts);
            match outcome {
                Ok(reached) => return Ok(reached),
                Err(Pause::Stop(limit)) => return Err(limit),
                Err(Pause::Restart) => self.ordering.shake(),
            }
            share += share / 8;
        }
    }
}
