//! Telling JavaScript how far a long call has got.

use js_sys::Date;
use klondike_rules::{Budget, Limit, Position, Solution, Solver, Verdict};
use klondike_solver::FastSolver;
use wasm_bindgen::prelude::*;

/// Some hundredths of a second.
const SLICE_POSITIONS: u64 = 50_000;
/// Under some rules, a deal is settled in microseconds.
const MS_BETWEEN_COUNTS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "((positions: number) => void)")]
    pub type OnPositions;

    #[wasm_bindgen(typescript_type = "((deals: number) => void)")]
    pub type OnDeals;

    #[wasm_bindgen(catch, js_namespace = Reflect)]
    fn apply(function: &JsValue, this: JsValue, with: Vec<JsValue>) -> Result<(), JsValue>;
}

/// Refuses a callback that is none at once, and not only if the call is long enough to need it.
pub(super) fn check<T: AsRef<JsValue>>(on_progress: Option<&T>) -> crate::convert::Result<()> {
    if on_progress.is_some_and(|given| !given.as_ref().is_function()) {
        return Err(JsError::new("onProgress is not a function"));
    }
    Ok(())
}

/// Calls a caller's function. The error is whatever it threw.
pub(super) fn call(function: &JsValue, argument: JsValue) -> Result<(), JsValue> {
    apply(function, JsValue::NULL, vec![argument])
}

/// A solver that pauses to report the positions of all its searches so far.
pub(super) struct Reporting {
    solver: FastSolver,
    on_progress: Option<OnPositions>,
    positions: u64,
    thrown: Option<JsValue>,
}

impl Reporting {
    pub(super) fn new(
        solver: FastSolver,
        on_progress: Option<OnPositions>,
    ) -> Result<Self, JsError> {
        check(on_progress.as_ref())?;
        Ok(Self { solver, on_progress, positions: 0, thrown: None })
    }

    /// Passes on what the caller threw to stop the search.
    pub(super) fn finish(self) -> Result<(), JsValue> {
        self.thrown.map_or(Ok(()), Err)
    }
}

impl Solver for Reporting {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        let most = budget.positions().unwrap_or(u64::MAX);
        let mut whole = Solution::new(Verdict::Undecided(Limit::Cancelled), &budget.start());
        while self.thrown.is_none() {
            let slice =
                Budget::default().with_positions(SLICE_POSITIONS.min(most - whole.positions));
            let part = self.solver.resume(position, &slice);
            whole.verdict = part.verdict;
            whole.positions += part.positions;
            self.positions += part.positions;
            if whole.verdict != Verdict::Undecided(Limit::Positions) || whole.positions >= most {
                break;
            }
            if let Some(on_progress) = &self.on_progress {
                self.thrown = call(on_progress, (self.positions as f64).into()).err();
            }
        }
        whole
    }
}

/// A solver that reports how many deals it has been given.
pub(super) struct Counting {
    solver: FastSolver,
    on_progress: Option<OnDeals>,
    deals: u32,
    told_at: f64,
    thrown: Option<JsValue>,
}

impl Counting {
    pub(super) fn new(on_progress: Option<OnDeals>) -> Result<Self, JsError> {
        check(on_progress.as_ref())?;
        let solver = FastSolver::default();
        Ok(Self { solver, on_progress, deals: 0, told_at: 0.0, thrown: None })
    }

    /// Passes on what the caller threw to stop the search.
    pub(super) fn finish(self) -> Result<(), JsValue> {
        self.thrown.map_or(Ok(()), Err)
    }
}

impl Solver for Counting {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        self.deals += 1;
        if let (Some(on_progress), None) = (&self.on_progress, &self.thrown)
            && Date::now() - self.told_at >= MS_BETWEEN_COUNTS
        {
            self.told_at = Date::now();
            self.thrown = call(on_progress, self.deals.into()).err();
        }
        match self.thrown {
            None => self.solver.solve(position, budget),
            Some(_) => Solution::new(Verdict::Undecided(Limit::Cancelled), &budget.start()),
        }
    }
}
