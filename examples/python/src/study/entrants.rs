//! Players and a solver that can stop a study with a Python exception.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use klondike_bot::Bot;
use klondike_rules::{
    BestLine, Budget, Limit, Move, Player, Position, Solution, Solver, Status, Verdict, View,
};
use klondike_solver::FastSolver;
use pyo3::exceptions::{PyException, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::interrupt::{GLANCE, interruptibly};
use crate::{convert, table};

/// A study's cancel flag, and the exception that set it.
#[derive(Clone)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl Stop {
    pub fn new(flag: Arc<AtomicBool>) -> Self {
        Self { flag, raised: Arc::default() }
    }

    pub fn raised(&self) -> PyResult<()> {
        self.raised.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }

    fn unless_ok<T>(&self, result: PyResult<T>) -> Option<T> {
        let keep = |error| {
            *self.raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
            self.flag.store(true, Ordering::Relaxed);
        };
        result.map_err(keep).ok()
    }
}

/// The solver for a study on Python's main thread, which a search must not keep from its signals.
pub struct Interruptible(pub Stop);

impl Interruptible {
    fn search<T: Send + 'static>(
        &self,
        search: fn(&mut FastSolver, &Position, &Budget) -> T,
        position: &Position,
        budget: &Budget,
    ) -> Option<T> {
        let (position, budget) = (position.clone(), budget.clone());
        let job =
            move |flag| search(&mut FastSolver::default(), &position, &budget.with_cancel(flag));
        self.0.unless_ok(interruptibly(job, |_| Ok(())))
    }
}

impl Solver for Interruptible {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        self.search(FastSolver::solve, position, budget)
            .unwrap_or_else(|| Solution::new(Verdict::Undecided(Limit::Cancelled), &budget.start()))
    }

    fn most_cards(&mut self, position: &Position, budget: &Budget) -> BestLine {
        self.search(FastSolver::most_cards, position, budget)
            .unwrap_or_else(|| BestLine::new(Vec::new(), 0, &budget.start()))
    }
}

/// A bot that stops between two moves, and not only at the end of its game.
pub struct Heeding {
    bot: Bot,
    stop: Stop,
    glanced: Instant,
}

impl Heeding {
    pub fn new(bot: Bot, stop: Stop) -> Self {
        Self { bot, stop, glanced: Instant::now() }
    }
}

impl Player for Heeding {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if self.stop.flag.load(Ordering::Relaxed) {
            return None;
        } else if self.glanced.elapsed() >= GLANCE {
            self.stop.unless_ok(Python::attach(|py| py.check_signals()))?;
            self.glanced = Instant::now();
        }
        self.bot.choose(view)
    }
}

/// A Python function of the view, or a class that makes one for each game.
pub struct Policy {
    name: String,
    given: Py<PyAny>,
    max_moves: u64,
    stop: Stop,
}

/// A policy's game, which ends as the environment's does: few policies know when to give up.
pub struct PolicyGame {
    policy: Arc<Policy>,
    function: Option<Py<PyAny>>,
    moves: u64,
}

impl Policy {
    pub fn new(name: &str, given: Py<PyAny>, max_moves: u64, stop: Stop) -> Arc<Self> {
        Arc::new(Self { name: name.into(), given, max_moves, stop })
    }

    pub fn new_game(self: &Arc<Self>) -> PolicyGame {
        let function = self.attempt(|py| match self.given.bind(py).is_instance_of::<PyType>() {
            true => self.given.call0(py),
            false => Ok(self.given.clone_ref(py)),
        });
        PolicyGame { policy: Arc::clone(self), function, moves: 0 }
    }

    /// Stops the study if `call` raises. An error is put down to the policy, but Ctrl-C is not.
    fn attempt<T>(&self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        self.stop.unless_ok(Python::attach(|py| {
            call(py).map_err(|error| {
                if !error.is_instance_of::<PyException>(py) {
                    return error;
                }
                let blame = PyRuntimeError::new_err(format!("{} failed with {error}", self.name));
                blame.set_cause(py, Some(error));
                blame
            })
        }))
    }
}

impl Player for PolicyGame {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if self.moves == self.policy.max_moves || view.status() != Status::Playing {
            return None;
        }
        self.moves += 1;
        let function = self.function.as_ref()?;
        self.policy.attempt(|py| {
            let answer = function.bind(py).call1((table::View(view.clone()),))?;
            (!answer.is_none()).then(|| convert::one_move(&answer)).transpose()
        })?
    }
}
