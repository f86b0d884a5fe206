//! One thread's share of a study: its players and solvers, and the rows that they fill in.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use klondike_rules::{Budget, Deal, Position, Solver};

use super::{Entrant, Outcome, Plan, Row, StudyError, budget_of};
use crate::checked::{self, Foul};

/// The search for a deal's rival tries hundreds of others, so it gets this many times the budget.
const BUDGETS_FOR_A_RIVAL: u64 = 100;

/// What a player or solver is asked about each deal.
pub(super) struct Question {
    budget: Budget,
    most_cards: bool,
    /// The budget for finding a rival, in a study of the ceiling.
    for_rival: Option<Budget>,
    pub(super) tries: u8,
}

impl Question {
    pub(super) fn put_to(
        &self,
        solver: &mut impl Solver,
        position: &Position,
    ) -> Result<Outcome, Foul> {
        let mut outcome = match self.most_cards {
            true => Outcome::of_line(checked::most_cards(solver, position, &self.budget)?),
            false => Outcome::of_solution(checked::solve(solver, position, &self.budget)?),
        };
        if let Some(budget) = self.for_rival.as_ref().filter(|_| outcome.is_won()) {
            outcome.has_rival = checked::has_rival(solver, position, budget)?.ok();
        }
        Ok(outcome)
    }
}

/// One thread's player or solver.
pub(super) type Runner = Box<dyn FnMut(&Position, &Question) -> Result<Outcome, Foul>>;
pub(super) type NewRunner = Arc<dyn Fn() -> Runner + Send + Sync>;

pub(super) struct Worker {
    plan: Arc<Plan>,
    question: Question,
    cancel: Arc<AtomicBool>,
    /// One for each of the plan's entries, made when it is first needed.
    runners: Vec<(NewRunner, Option<Runner>)>,
}

impl Worker {
    pub(super) fn new(plan: Arc<Plan>, new_runners: &[NewRunner], cancel: Arc<AtomicBool>) -> Self {
        let settings = &plan.settings;
        let budget = |times| {
            let positions = settings.max_positions.map(|positions| positions.saturating_mul(times));
            budget_of(positions).with_cancel(Arc::clone(&cancel))
        };
        let question = Question {
            budget: budget(1),
            most_cards: settings.most_cards,
            for_rival: settings.ceiling.then(|| budget(BUDGETS_FOR_A_RIVAL)),
            tries: settings.tries(),
        };
        let runners = new_runners.iter().map(|new| (Arc::clone(new), None)).collect();
        Self { plan, question, cancel, runners }
    }

    /// Works out a deal's row, or whatever its `earlier` version has left open.
    pub(super) fn complete(&mut self, deal: Deal, earlier: Option<Row>) -> Result<Row, StudyError> {
        let plan = Arc::clone(&self.plan);
        let start = deal.position(plan.settings.rules);
        let mut row =
            earlier.unwrap_or_else(|| Row::new(deal, &start, vec![None; plan.entrants.len()]));
        for (entrant, outcome) in plan.entrants.iter().zip(&mut row.outcomes) {
            if entrant.has(deal) && !outcome.is_some_and(|old| plan.is_settled(entrant.role, old)) {
                let versus = entrant.is_versus.then(|| deal.position(entrant.rules));
                *outcome = Some(self.run(entrant, deal, versus.as_ref().unwrap_or(&start))?);
            }
            // A search that was cut short must not pass for one that spent its budget.
            if self.cancel.load(Ordering::Relaxed) {
                return Err(StudyError::Cancelled);
            }
        }
        plan.check_agreement(&row)?;
        Ok(row)
    }

    fn run(
        &mut self,
        entrant: &Entrant,
        deal: Deal,
        position: &Position,
    ) -> Result<Outcome, StudyError> {
        let (new_runner, runner) = &mut self.runners[entrant.entry];
        let attempt = || runner.get_or_insert_with(|| new_runner())(position, &self.question);
        let name = || entrant.name.clone();
        match catch_unwind(AssertUnwindSafe(attempt)) {
            Ok(result) => result.map_err(|foul| StudyError::Foul { name: name(), deal, foul }),
            Err(panic) => {
                *runner = None;
                Err(StudyError::Panic { name: name(), deal, message: message_of(&*panic) })
            }
        }
    }
}

fn message_of(panic: &dyn Any) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message").to_owned()
}
