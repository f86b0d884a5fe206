//! Our players.

use std::sync::{Arc, Mutex, PoisonError};

use klondike_bot::{self as bot, Skill};
use klondike_rules::Player;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::convert::{self, fit, parse};
use crate::interrupt::interruptibly;
use crate::table::View;

/// One of our players: "random", "priority", "habits", "varied", "expert" or "master".
///
/// Call it with a view for its move, or for `None` if it gives up. It remembers a game only while
/// that goes on by its own moves, and a copy remembers nothing. `effort` is the master's guesses
/// for each plan.
#[pyclass(frozen, eq, hash, module = "klondike_engine")]
pub struct Bot {
    skill: Skill,
    seed: u64,
    goal: String,
    effort: Option<u32>,
    pub fresh: bot::Bot,
    playing: Arc<Mutex<bot::Bot>>,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, *, seed = 0, goal = "win", effort = None))]
    fn new(name: &str, seed: i128, goal: &str, effort: Option<i128>) -> PyResult<Self> {
        let (skill, seed) = (parse(name)?, fit("seed", seed)?);
        let effort = effort.map(|effort| fit("effort", effort)).transpose()?;
        let fresh = bot::Bot::new(skill).with_seed(seed).with_goal(convert::goal(goal)?);
        let fresh = effort.into_iter().fold(fresh, bot::Bot::with_effort);
        let playing = Arc::new(Mutex::new(fresh.clone()));
        Ok(Self { skill, seed, goal: goal.into(), effort, fresh, playing })
    }

    /// Which of our players this is.
    #[getter]
    fn name(&self) -> String {
        self.skill.to_string()
    }

    fn __call__(&self, py: Python<'_>, view: &View) -> PyResult<Option<String>> {
        let (playing, view) = (Arc::clone(&self.playing), view.0.clone());
        let choose = move || playing.lock().unwrap_or_else(PoisonError::into_inner).choose(&view);
        // Any other bot answers sooner than a thread starts.
        let chosen = py.detach(|| match self.skill {
            Skill::Master => interruptibly(move |_| choose(), |_| Ok(())),
            _ => Ok(choose()),
        })?;
        Ok(chosen.map(|mv| mv.to_string()))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((String,), Bound<'py, PyDict>)> {
        let options = [("seed", Some(self.seed)), ("effort", self.effort.map(u64::from))];
        let options = options.into_py_dict(py)?;
        options.set_item("goal", &self.goal)?;
        Ok(((self.name(),), options))
    }

    fn __repr__(&self) -> String {
        let seed = (self.seed != 0).then(|| format!(", seed={}", self.seed));
        let goal = (self.goal != "win").then(|| format!(", goal='{}'", self.goal));
        let effort = self.effort.map(|effort| format!(", effort={effort}"));
        format!(
            "Bot('{}'{})",
            self.skill,
            String::from_iter([seed, goal, effort].into_iter().flatten())
        )
    }
}

impl PartialEq for Bot {
    fn eq(&self, other: &Self) -> bool {
        self.__repr__() == other.__repr__()
    }
}

impl std::hash::Hash for Bot {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.__repr__().hash(state);
    }
}
