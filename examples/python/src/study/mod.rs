//! Running part of a study, which hands over a line of CSV for each deal.

mod entrants;

use std::sync::{Arc, mpsc};
use std::thread;

use klondike_bot::Skill;
use klondike_rules::{Deal, Deals};
use klondike_solver::FastSolver;
use klondike_stats::{Study, StudyError};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::bot::Bot;
use crate::convert::{self, fit, parse, value_error};
use crate::interrupt::{CancelOnDrop, receive};
use crate::solver::limit;
use entrants::{Heeding, Interruptible, Policy, Stop};

/// The fields of the Python class of this name.
#[derive(FromPyObject)]
pub struct Plan<'py> {
    pub deals: String,
    rules: Bound<'py, PyDict>,
    /// Each name, with "solver", "policy" or a bot's `repr`.
    pub entrants: Vec<(String, String)>,
    max_moves: i128,
    max_positions: Option<i128>,
    most_cards: bool,
}

impl Plan<'_> {
    /// The study, with nobody entered yet.
    pub fn study(&self) -> PyResult<Study> {
        let study = Study::new(convert::rules(Some(&self.rules))?)
            .with_max_positions(limit(self.max_positions)?)
            .with_most_cards(self.most_cards);
        let max_moves: u64 = fit("max_moves", self.max_moves)?;
        Ok(self.entrants.iter().fold(study, |study, (name, kind)| match kind.as_str() {
            "solver" => study,
            "policy" => study.with_note("max_moves", max_moves),
            bot if bot.starts_with(&format!("Bot('{}'", Skill::Priority)) => {
                study.with_published_priority(name)
            }
            bot if bot == format!("Bot('{name}')") => study,
            bot => study.with_note(name, bot),
        }))
    }
}

/// A list of deals in order with none twice, and its length. No training deal may be in it.
#[pyfunction]
pub fn test_deals(text: &str) -> PyResult<(String, u64)> {
    let deals = Deals::union([&parse(text)?]);
    // A range has one numbering, and the training deals are the last of ours.
    match deals.ranges().map(|range| *range.end()).find(|deal| deal.is_for_training()) {
        Some(deal) => Err(value_error(format_args!(
            "deal {deal} is kept for training: test on deals below 2**40"
        ))),
        None => Ok((deals.to_string(), deals.len())),
    }
}

#[pyfunction]
pub fn deal_at(deals: &str, index: u64) -> PyResult<Option<String>> {
    Ok(parse::<Deals>(deals)?.get(index).as_ref().map(Deal::to_string))
}

/// Works on the plan's deals whose indices are in `span`, while `on_line` returns true.
///
/// `players` has a bot, a policy or `None` for each entrant. If one of them is at fault, this raises
/// `RuntimeError`.
#[pyfunction]
pub fn run_study(
    py: Python<'_>,
    plan: Plan<'_>,
    players: Vec<Option<Bound<'_, PyAny>>>,
    span: (u64, u64),
    threads: Option<std::num::NonZeroUsize>,
    on_line: Py<PyAny>,
) -> PyResult<()> {
    let all: Deals = parse(&plan.deals)?;
    let deals: Deals = (span.0..span.1).map_while(|index| all.get(index)).collect();
    let has_policy = players.iter().flatten().any(|player| !player.is_instance_of::<Bot>());
    let cancel = CancelOnDrop::default();
    let stop = Stop::new(Arc::clone(&cancel.0));
    let mut study = plan.study()?.with_cancel(Arc::clone(&cancel.0));
    for ((name, _), player) in plan.entrants.iter().zip(players) {
        let (deals, stop) = (deals.clone(), stop.clone());
        study = match player.map(Bound::cast_into::<Bot>) {
            None if has_policy => {
                study.with_solver(name, deals, move || Interruptible(stop.clone()))
            }
            None => study.with_solver(name, deals, FastSolver::default),
            Some(Ok(bot)) => {
                let bot = bot.get().fresh.clone();
                study.with_player(name, deals, move || Heeding::new(bot.clone(), stop.clone()))
            }
            Some(Err(other)) => {
                let max_moves = fit("max_moves", plan.max_moves)?;
                let policy = Policy::new(name, other.into_inner().unbind(), max_moves, stop);
                study.with_player(name, deals, move || policy.new_game())
            }
        };
    }
    let hand_over = |line: Result<String, StudyError>| {
        stop.raised()?;
        let line = line.map_err(fault)?;
        Python::attach(|py| on_line.call1(py, (line,))?.is_truthy(py))
    };
    py.detach(|| match has_policy {
        true => run_here(study, hand_over),
        false => run_aside(threads.into_iter().fold(study, Study::with_threads), hand_over),
    })
}

/// A policy stays on the caller's thread, which has its debugger and its library's settings.
fn run_here(
    study: Study,
    hand_over: impl Fn(Result<String, StudyError>) -> PyResult<bool>,
) -> PyResult<()> {
    for line in study.with_threads(std::num::NonZeroUsize::MIN).lines().map_err(fault)? {
        if !hand_over(line)? {
            break;
        }
    }
    Ok(())
}

fn run_aside(
    study: Study,
    hand_over: impl Fn(Result<String, StudyError>) -> PyResult<bool>,
) -> PyResult<()> {
    let (sender, lines) = mpsc::channel();
    thread::Builder::new().spawn(move || match study.lines() {
        Ok(mut lines) => lines.try_for_each(|line| sender.send(line).ok()),
        Err(error) => sender.send(Err(error)).ok(),
    })?;
    while let Some(line) = receive(&lines, |_| Ok(()))? {
        if !hand_over(line)? {
            break;
        }
    }
    Ok(())
}

fn fault(error: StudyError) -> PyErr {
    PyRuntimeError::new_err(match error {
        StudyError::Foul { name, foul, .. } => format!("{name}'s {foul}"),
        error => error.to_string(),
    })
}
