//! One learning environment, and many that step together, as numpy arrays.

use klondike_rules::learning::{self, ACTIONS, OBSERVATION_LENGTH, Observation, Step};
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{self, move_of, parse, value_error};
use crate::table::View;

type Row<'py, T> = Bound<'py, PyArray1<T>>;
type Rows<'py, T> = Bound<'py, PyArray2<T>>;

#[pyfunction]
pub fn observation_ranges() -> Vec<i16> {
    learning::observation_ranges().map(i16::from).to_vec()
}

/// The numbers and the mask, in the types that Gymnasium needs. Its `sample` takes only such a
/// mask, and it adds up a space's ranges in the space's own type, which would overflow a byte.
fn observe(game: &learning::Environment) -> ([i16; OBSERVATION_LENGTH], [i8; ACTIONS]) {
    let Observation { numbers, action_mask, .. } = game.observe();
    (numbers.map(i16::from), action_mask.map(i8::from))
}

fn table<T: Element, const N: usize>(py: Python<'_>, rows: Vec<[T; N]>) -> Rows<'_, T> {
    let table = Array2::from_shape_vec((rows.len(), N), rows.into_flattened());
    table.expect("each game has a whole row").into_pyarray(py)
}

#[pyclass(module = "klondike_engine._native")]
pub struct Environment(learning::Environment);

#[pymethods]
impl Environment {
    #[new]
    fn new(rules: &Bound<'_, PyDict>, reward: &str, seed: u64) -> PyResult<Self> {
        Ok(Self(learning::Environment::new(convert::rules(Some(rules))?, parse(reward)?, seed)))
    }

    fn next_game(&mut self) {
        self.0.next_game();
    }

    fn start(&mut self, deal: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.start(convert::deal(deal)?);
        Ok(())
    }

    /// The reward, whether the game is over, and whether the action was illegal.
    fn step(&mut self, action: i64) -> PyResult<(f64, bool, bool)> {
        let Step { reward, was_illegal, .. } = self.0.step(move_of(action)?);
        Ok((reward as f64, self.0.is_over(), was_illegal))
    }

    /// The observation and the mask.
    fn observe<'py>(&self, py: Python<'py>) -> (Row<'py, i16>, Row<'py, i8>) {
        let (numbers, mask) = observe(&self.0);
        (PyArray1::from_slice(py, &numbers), PyArray1::from_slice(py, &mask))
    }

    #[getter]
    fn view(&self) -> View {
        View(self.0.view().clone())
    }

    #[getter]
    fn deal(&self) -> String {
        self.0.deal().to_string()
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyDict>, &str, u64) {
        (PyDict::new(py), "win", 0)
    }

    fn __getstate__(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(value_error)
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        self.0 = serde_json::from_str(state).map_err(value_error)?;
        Ok(())
    }
}

/// A game that has ended starts again on the next step, as Gymnasium's vectors do.
#[pyclass(module = "klondike_engine._native")]
pub struct Environments {
    games: Vec<learning::Environment>,
    max_steps: u64,
}

#[pymethods]
impl Environments {
    #[new]
    fn new(games: Vec<PyRef<'_, Environment>>, max_steps: u64) -> Self {
        Self { games: games.iter().map(|game| game.0.clone()).collect(), max_steps }
    }

    /// A copy of each game.
    fn games(&self) -> Vec<Environment> {
        self.games.iter().cloned().map(Environment).collect()
    }

    /// The rewards, and which games are over, are cut off, and were given an illegal action.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'_, i64>,
    ) -> PyResult<(Row<'py, f64>, [Row<'py, bool>; 3])> {
        let moves = actions.as_array().into_iter().map(|&action| move_of(action));
        let moves = moves.collect::<PyResult<Vec<_>>>()?;
        let is_cut_off = |game: &learning::Environment| game.steps() >= self.max_steps;
        let step = |(game, mv): (&mut learning::Environment, _)| {
            if game.is_over() || is_cut_off(game) {
                game.next_game();
                Step::default()
            } else {
                game.step(mv)
            }
        };
        let steps: Vec<Step> = py.detach(|| self.games.iter_mut().zip(moves).map(step).collect());
        let flags = [
            PyArray1::from_iter(py, self.games.iter().map(learning::Environment::is_over)),
            PyArray1::from_iter(py, self.games.iter().map(is_cut_off)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.was_illegal)),
        ];
        Ok((PyArray1::from_iter(py, steps.iter().map(|step| step.reward as f64)), flags))
    }

    /// The observations and the masks.
    fn observe<'py>(&self, py: Python<'py>) -> (Rows<'py, i16>, Rows<'py, i8>) {
        let (numbers, masks) = py.detach(|| self.games.iter().map(observe).unzip());
        (table(py, numbers), table(py, masks))
    }

    fn __getnewargs__(&self) -> (Vec<Environment>, u64) {
        (self.games(), self.max_steps)
    }
}
