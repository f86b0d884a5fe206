//! Answers with every card known. Each line is replayed through the rules.

use klondike_rules::{Budget, Limit, Solution, Solver, Verdict};
use klondike_solver::FastSolver;
use klondike_stats::checked;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::convert::{fit, names};
use crate::interrupt::interruptibly;
use crate::table::Position;

/// Some hundredths of a second.
const SLICE_POSITIONS: u64 = 20_000;

pub fn limit(max_positions: Option<i128>) -> PyResult<Option<u64>> {
    max_positions.map(|most| fit("max_positions", most)).transpose()
}

fn fault(foul: checked::Foul) -> PyErr {
    PyRuntimeError::new_err(format!("the solver is wrong: {foul}"))
}

/// A solver that pauses to look for Ctrl-C and to say how far it has got.
struct Pausing<'a> {
    on_positions: &'a Py<PyAny>,
    raised: PyResult<()>,
}

impl Solver for Pausing<'_> {
    fn solve(&mut self, position: &klondike_rules::Position, budget: &Budget) -> Solution {
        let (mut solver, mut meter) = (FastSolver::default(), budget.start());
        loop {
            let slice = solver.resume(position, &meter.remaining().at_most(SLICE_POSITIONS));
            let is_spent = meter.count_positions(slice.positions).is_err()
                || meter.remaining().positions() == Some(0);
            if is_spent || slice.verdict != Verdict::Undecided(Limit::Positions) {
                return Solution::new(slice.verdict, &meter);
            }
            self.raised = Python::attach(|py| {
                py.check_signals()?;
                self.on_positions.call1(py, (slice.positions,)).map(drop)
            });
            if self.raised.is_err() {
                return Solution::new(Verdict::Undecided(Limit::Cancelled), &meter);
            }
        }
    }
}

fn budget(max_positions: Option<i128>) -> PyResult<Budget> {
    Ok(limit(max_positions)?.into_iter().fold(Budget::default(), Budget::with_positions))
}

/// The verdict, any winning line, and the positions searched.
#[pyfunction]
pub fn solve(
    py: Python<'_>,
    position: &Position,
    max_positions: Option<i128>,
    on_positions: Py<PyAny>,
) -> PyResult<(String, Vec<String>, u64)> {
    let budget = budget(max_positions)?;
    let mut solver = Pausing { on_positions: &on_positions, raised: Ok(()) };
    let solution = py.detach(|| checked::solve(&mut solver, &position.0, &budget));
    solver.raised?;
    let Solution { verdict, positions, .. } = solution.map_err(fault)?;
    let moves = if let Verdict::Winnable(moves) = &verdict { names(moves) } else { Vec::new() };
    Ok((verdict.to_string(), moves, positions))
}

/// The line, its cards home, their upper bound, and the positions searched.
#[pyfunction]
pub fn most_cards(
    py: Python<'_>,
    position: &Position,
    max_positions: Option<i128>,
    on_glance: Py<PyAny>,
) -> PyResult<(Vec<String>, u8, u8, u64)> {
    let (position, budget) = (position.0.clone(), budget(max_positions)?);
    let search = move |cancel| {
        checked::most_cards(&mut FastSolver::default(), &position, &budget.with_cancel(cancel))
    };
    let line = py.detach(|| interruptibly(search, |py| on_glance.call0(py).map(drop)))?;
    let line = line.map_err(fault)?;
    Ok((names(line.moves), line.cards_home, line.upper_bound, line.positions))
}

/// A short proof, in words, that the position cannot be won. `None` proves nothing.
#[pyfunction]
pub fn why_lost(py: Python<'_>, position: &Position) -> Option<String> {
    py.detach(|| {
        Some(klondike_solver::why_lost(&position.0)?.explain(&position.0).ok()?.to_string())
    })
}
