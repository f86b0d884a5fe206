//! The one way in which a table or a line gets its value.

use std::sync::Arc;

use klondike_rules::{Meter, Move, Solver, Verdict};
use klondike_solver::FastSolver;
use klondike_solver::planning::Snapshot;

use super::planner::{CONSOLATION, Ending, Plan, Planner, SearchSize};
use super::tuning::{ENDGAME_POSITIONS, SOLVER_POSITIONS};
use super::uncertain;
use crate::knowledge::{Aim, KnownTable, Pending, Reshuffle};
use crate::network::{Evaluator, Network};

/// However bad a state looks, playing on beats giving up, so no state is worth less than this.
const LEAST_HOPE: f32 = 100.0 * CONSOLATION;

/// Values tables by one network: at a glance, by a search, or exactly once no card is unknown.
#[derive(Clone, Debug)]
pub(crate) struct Judge {
    /// It holds the plans of the last search.
    pub(crate) planner: Planner,
    evaluator: Evaluator,
}

/// What a [`Judge`] makes of a table.
pub(crate) struct Judgement {
    /// A win is worth 1 only if it is proved.
    pub(crate) value: f32,
    /// Whether it is proved that no win is possible, wherever the unknown cards are.
    pub(crate) is_lost: bool,
    /// The rest of the game, if the solver was the judge.
    pub(crate) solution: Option<Vec<Move>>,
    /// The best plan, if the planner was, and found one.
    pub(crate) plan: Option<Plan>,
}

impl Judge {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        Self { planner: Planner::default(), evaluator: Evaluator::new(network) }
    }

    /// It gives the same answers, and sooner if it meets the same states again and again.
    pub(crate) fn remembering(self) -> Self {
        Self { evaluator: self.evaluator.remembering(), ..self }
    }

    /// Solves a real table if it can, and otherwise searches it. The `meter` pays for both. Once that
    /// is spent, a search opens a single state, so that there is still an answer.
    pub(crate) fn judge(
        &mut self,
        table: &KnownTable,
        size: SearchSize,
        meter: &mut Meter,
    ) -> Judgement {
        if let Some((moves, value)) = solve(table, size.positions, meter) {
            // A count of cards may fall short for want of positions, which proves nothing.
            let is_lost = table.aim == Aim::Win && value == 0.0;
            return Judgement { value, is_lost, solution: Some(moves), plan: None };
        }
        let left = meter.count_position().map_or(Some(0), |()| meter.remaining().positions());
        let (plan, ending) = self.search(table, size.at_most(left.unwrap_or(u64::MAX)));
        // The next use of the meter hears of any limit that this hits.
        meter.count_positions(self.planner.positions).ok();
        let found = Some(plan).filter(|_| ending != Ending::CutShort);
        let value =
            if found.is_some_and(Plan::is_last) { plan.value } else { uncertain(plan.value) };
        Judgement { value, is_lost: ending == Ending::DeadEnd, solution: None, plan: found }
    }

    /// Searches any table, real or imagined.
    pub(crate) fn search(&mut self, table: &KnownTable, size: SearchSize) -> (Plan, Ending) {
        let value = |at: &_, pending| self.evaluator.value(table, at, pending).max(LEAST_HOPE);
        self.planner.search(table, size, value)
    }

    /// The best plan at an imagined table, by a small search.
    pub(super) fn imagine(&mut self, table: &KnownTable, size: SearchSize) -> Plan {
        let positions = if table.unknown.is_empty() { ENDGAME_POSITIONS } else { size.positions };
        self.search(table, SearchSize { positions, ..size }).0
    }

    /// The network's value of a table, with no search.
    pub(crate) fn glance(&mut self, table: &KnownTable) -> f32 {
        self.glance_at(table, *table.board.start(), Pending::Nothing)
    }

    /// A glance at a table on each guess, once what is pending has been shown.
    pub(crate) fn glance_at_outcomes(
        &mut self,
        table: &KnownTable,
        pending: Pending,
        guesses: &[Reshuffle],
    ) -> Vec<f32> {
        guesses.iter().map(|guess| self.glance(&table.revealing(guess, pending))).collect()
    }

    /// The value of some moves, if the last is about to show a card. No search can go past that, so
    /// this is how the planner would value them as a plan.
    pub(crate) fn value_as_plan(&mut self, table: &KnownTable, moves: &[Move]) -> Option<f32> {
        let (table, state, pending) = table.about_to_show(moves)?;
        Some(uncertain(self.glance_at(&table, state, pending)))
    }

    fn glance_at(&mut self, table: &KnownTable, mut state: Snapshot, pending: Pending) -> f32 {
        table.board.settle(&mut state, table.on_unknown, |_| ());
        self.evaluator.value(table, &state, pending).max(LEAST_HOPE)
    }
}

/// The rest of the game and its value, if no card is unknown and the solver can tell.
fn solve(table: &KnownTable, positions: u64, meter: &mut Meter) -> Option<(Vec<Move>, f32)> {
    if !table.unknown.is_empty() {
        return None;
    }
    let (position, mut solver) = (table.board.position(), FastSolver::default());
    let budget = meter.remaining().at_most(positions.min(SOLVER_POSITIONS));
    if table.aim == Aim::MostCards {
        let best = solver.most_cards(position, &budget);
        meter.count_positions(best.positions).ok();
        return Some((best.moves, f32::from(best.cards_home) / 52.0));
    }
    let solution = solver.solve(position, &budget);
    meter.count_positions(solution.positions).ok();
    match solution.verdict {
        Verdict::Winnable(moves) => Some((moves, 1.0)),
        Verdict::Unwinnable => Some((Vec::new(), 0.0)),
        Verdict::Undecided(_) => None,
    }
}
