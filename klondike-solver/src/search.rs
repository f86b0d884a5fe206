//! The search over compact states: many short descents, in the real game and in relaxed ones.
//!
//! One bad early choice can bury a depth-first search for good, so it starts again and again, each
//! time in another order, and what it has refuted stays refuted. A loss in a relaxed game is a real
//! loss. A win there shows the real search what to try first, and the next relaxed game is stricter.

mod descent;
mod ordering;
mod successors;
mod transpositions;
mod variant;

use klondike_rules::{Limit, Meter};

use crate::compact::{Layout, State, Step};
use crate::shortcuts::{Relaxations, Suspects};
use descent::{Context, Descent, Outcome};
use ordering::MoveOrdering;
use transpositions::{PagePool, TranspositionTable};
use variant::Variant;

/// While there are relaxed games to try, they get this many positions for each of the real game's.
const RELAXED_FOR_EACH_REAL: i64 = 12;
/// Memory set aside for all but the tables.
const OVERHEAD: usize = 2 << 20;

/// The memory of a search, kept for the next one.
#[derive(Debug)]
pub(crate) struct Workspace {
    pool: PagePool,
    real: TranspositionTable,
    relaxed: TranspositionTable,
    descent: Descent,
}

impl Workspace {
    pub(crate) fn new(memory: usize) -> Self {
        Self {
            pool: PagePool::new(memory - OVERHEAD.min(memory / 2)),
            real: TranspositionTable::default(),
            relaxed: TranspositionTable::default(),
            descent: Descent::default(),
        }
    }

    /// The line last found: each settled state from the root on, and the step from it.
    pub(crate) fn found(&self) -> impl Iterator<Item = (&State, &Step)> {
        self.descent.line()
    }

    /// Every state refuted since the last call, with the game that it was in.
    #[cfg(test)]
    pub(crate) fn take_refuted(&mut self) -> Vec<(Layout, State)> {
        self.descent.refuted.replace(Vec::new()).unwrap_or_default()
    }
}

/// A search of one position. It can be stopped by a limit and run again, in the same [`Workspace`].
#[derive(Debug)]
pub(crate) struct Search {
    real: Variant,
    /// The loosest relaxed game that has not been won, once the real one has proved hard.
    relaxed: Option<Variant>,
    stricter: Relaxations,
    is_relaxed_turn: bool,
    /// The positions that the relaxed games may have before the real one's next turn.
    relaxed_credit: i64,
    /// How many cards must get home.
    target: u8,
    ordering: MoveOrdering,
    suspects: Suspects,
}

impl Search {
    pub(crate) fn new(layout: Layout, root: State, target: u8, space: &mut Workspace) -> Self {
        space.real.clear(&mut space.pool);
        space.relaxed.clear(&mut space.pool);
        let mut real = Variant::new(layout, root);
        space.descent.restart(real.next_share());
        Self {
            relaxed: None,
            stricter: Relaxations::of(&real.layout),
            is_relaxed_turn: false,
            relaxed_credit: 0,
            target,
            ordering: MoveOrdering::new(&real.layout, &real.root),
            suspects: Suspects::new(),
            real,
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.real.layout
    }

    /// Asks for more cards. What can't reach one target can't reach a higher one, so the real
    /// game's table is kept.
    pub(crate) fn raise_target(&mut self, target: u8, space: &mut Workspace) {
        self.target = target;
        (self.relaxed, self.stricter) = (None, Relaxations::of(&self.real.layout));
        self.real.forget_shares();
        self.begin_turn(false, space);
    }

    /// Asks about another state of the same game. What has been refuted stays refuted.
    pub(crate) fn start_from(&mut self, state: State, space: &mut Workspace) {
        (self.real.root, self.relaxed_credit) = (state.settled(&self.real.layout), 0);
        self.raise_target(self.target, space);
    }

    /// How soon this search would try a step. Higher is sooner.
    pub(crate) fn promise(&self, state: &State, step: &Step) -> i32 {
        self.ordering.promise(&self.real.layout, state, step)
    }

    /// Whether the target can be reached.
    pub(crate) fn run(&mut self, space: &mut Workspace, meter: &mut Meter) -> Result<bool, Limit> {
        loop {
            let outcome = self.descend(space, meter)?;
            let spent = space.descent.positions() as i64;
            self.relaxed_credit +=
                if self.is_relaxed_turn { -spent } else { spent * RELAXED_FOR_EACH_REAL };
            match outcome {
                Outcome::Refuted => return Ok(false),
                Outcome::Reached if !self.is_relaxed_turn => return Ok(true),
                Outcome::Reached => {
                    let relaxed = self.relaxed.as_ref().expect("it is a relaxed game's turn");
                    self.ordering.follow(&relaxed.layout, space.found());
                    self.tighten(space);
                    self.begin_turn(true, space);
                }
                Outcome::OutOfShare => {
                    self.ordering.shake(space.descent.spent_on_cards(), space.descent.positions());
                    if self.relaxed.is_none() {
                        self.tighten(space);
                    }
                    self.begin_turn(self.relaxed_credit > 0, space);
                }
            }
        }
    }

    fn descend(&mut self, space: &mut Workspace, meter: &mut Meter) -> Result<Outcome, Limit> {
        let (game, table) = match &self.relaxed {
            Some(relaxed) if self.is_relaxed_turn => (relaxed, &mut space.relaxed),
            _ => (&self.real, &mut space.real),
        };
        let mut context = Context {
            layout: &game.layout,
            table,
            pool: &mut space.pool,
            ordering: &self.ordering,
            suspects: &mut self.suspects,
            target: self.target,
            meter,
        };
        space.descent.run(&mut context, &game.root)
    }

    /// Moves on to the next relaxed game, if there is one.
    fn tighten(&mut self, space: &mut Workspace) {
        self.relaxed = self.stricter.next().map(|ordered| self.real.relaxed(ordered, self.target));
        space.relaxed.clear(&mut space.pool);
    }

    fn begin_turn(&mut self, prefer_relaxed: bool, space: &mut Workspace) {
        let relaxed = self.relaxed.as_mut().filter(|_| prefer_relaxed);
        self.is_relaxed_turn = relaxed.is_some();
        space.descent.restart(relaxed.unwrap_or(&mut self.real).next_share());
    }
}
