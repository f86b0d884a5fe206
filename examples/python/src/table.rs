//! Positions and views. Both are immutable, and pickle as our notation.

use std::ffi::CString;
use std::fmt::{self, Display};

use klondike_rules::{self as rules, Card, Column, Format, PositionFile, Rules, Suit, learning};
use numpy::PyArray1;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{self, fit, names, parse, value_error};

/// A moment in a game, with its rules and every card. It never changes.
///
/// `Position(text)` reads our notation or another program's file. Rules that are given as keywords
/// replace the file's. `str(position)` is our notation.
#[pyclass(frozen, eq, hash, str, module = "klondike_engine")]
#[derive(PartialEq, Hash)]
pub struct Position(pub rules::Position);

/// What a player with a perfect memory knows. It never changes, and an unknown card is `None`.
///
/// `View(text)` reads what `Position` does, and also `??` for an unknown card.
#[pyclass(frozen, eq, hash, str, module = "klondike_engine")]
#[derive(PartialEq, Hash)]
pub struct View(pub rules::View);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text, **rules))]
    fn new(py: Python<'_>, text: &str, rules: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        read(py, text, rules)?.position(Rules::default()).map(Self).map_err(value_error)
    }

    /// A numbered deal, such as 17 or "solvitaire:22", before any move.
    #[staticmethod]
    #[pyo3(signature = (number, **rules))]
    fn deal(number: &Bound<'_, PyAny>, rules: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Ok(Self(convert::deal(number)?.position(convert::rules(rules)?)))
    }

    /// The position after a move or a list of them. An illegal one raises `ValueError`.
    fn after(&self, moves: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.after(&convert::line(moves)?).map(Self).map_err(value_error)
    }

    /// The text of a file in the format "native", "solvitaire", "digits", "pysol" or "sigoden".
    fn write(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let (format, rules) = (parse::<Format>(format)?, self.0.rules());
        let text = format.write(&self.0).map_err(value_error)?;
        if !format.keeps(rules) {
            warn(py, &format!("the {format} format does not keep these rules: {rules:#}"))?;
        }
        Ok(text)
    }

    /// What the player can see.
    #[getter]
    fn view(&self) -> View {
        View(self.0.view().clone())
    }

    /// Each column's face-down cards, the deepest first.
    #[getter]
    fn face_down(&self) -> [Vec<String>; 7] {
        Column::ALL.map(|column| names(self.0.face_down(column)))
    }

    /// The cards still to be drawn in this pass, the next one first.
    #[getter]
    fn stock(&self) -> Vec<String> {
        names(self.0.stock())
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.to_string(),)
    }

    fn _repr_svg_(&self) -> String {
        self.0.view().to_svg()
    }

    fn __repr__(&self) -> String {
        format!("Position(\"\"\"\n{self}\n\"\"\")")
    }
}

#[pymethods]
impl View {
    #[new]
    #[pyo3(signature = (text, **rules))]
    fn new(py: Python<'_>, text: &str, rules: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        read(py, text, rules)?.view(Rules::default()).map(Self).map_err(value_error)
    }

    /// Every legal move: those that send a card home, those on to a column, then a draw or redeal.
    fn legal_moves(&self) -> Vec<String> {
        names(self.0.legal_moves())
    }

    /// One of the positions that look like this, with the unknown cards shuffled by `seed`.
    fn guess(&self, seed: i128) -> PyResult<Position> {
        Ok(Position(self.0.guess(fit("seed", seed)?)))
    }

    /// The environment's observation of this view.
    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i16>> {
        PyArray1::from_slice(py, &learning::observe(&self.0).numbers.map(i16::from))
    }

    /// Whether each of the environment's actions is legal.
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_slice(py, &learning::observe(&self.0).action_mask)
    }

    /// The rules, as keywords for any call that takes them.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        convert::rule_options(py, self.0.rules())
    }

    /// "playing", "won", "no_legal_move" or "no_progress". The last two prove a loss.
    #[getter]
    fn status(&self) -> &'static str {
        match self.0.status() {
            rules::Status::Playing => "playing",
            rules::Status::Won => "won",
            rules::Status::NoLegalMove => "no_legal_move",
            rules::Status::NoProgress => "no_progress",
        }
    }

    /// Each column's face-down cards, the deepest first.
    #[getter]
    fn face_down(&self) -> [Vec<Option<String>>; 7] {
        Column::ALL.map(|column| names_if_known(self.0.face_down(column)))
    }

    /// Each column's face-up cards, the deepest first.
    #[getter]
    fn face_up(&self) -> [Vec<String>; 7] {
        Column::ALL.map(|column| names(self.0.face_up(column)))
    }

    /// The top cards of the foundations of clubs, diamonds, hearts and spades. `None` is no card.
    #[getter]
    fn foundations(&self) -> Vec<Option<String>> {
        names_if_known(&Suit::ALL.map(|suit| self.0.foundation(suit)))
    }

    /// The cards still to be drawn in this pass, the next one first.
    #[getter]
    fn stock(&self) -> Vec<Option<String>> {
        names_if_known(self.0.stock())
    }

    /// The waste, the playable card last.
    #[getter]
    fn waste(&self) -> Vec<Option<String>> {
        names_if_known(self.0.waste())
    }

    /// Which trip through the stock this is, from 1.
    #[getter]
    fn pass_number(&self) -> u32 {
        self.0.pass()
    }

    /// How many cards are on the foundations.
    #[getter]
    fn cards_home(&self) -> u8 {
        self.0.cards_home()
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.to_string(),)
    }

    fn _repr_svg_(&self) -> String {
        self.0.to_svg()
    }

    fn __repr__(&self) -> String {
        format!("View(\"\"\"\n{self}\n\"\"\")")
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn read(py: Python<'_>, text: &str, options: Option<&Bound<'_, PyDict>>) -> PyResult<PositionFile> {
    let file: PositionFile = text.parse().map_err(value_error)?;
    file.notice().map(|notice| warn(py, notice)).transpose()?;
    let rules = convert::rules_over(file.rules(Rules::default()), options)?;
    Ok(file.with_rules(rules))
}

fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message)?, 1)
}

fn names_if_known(cards: &[Option<Card>]) -> Vec<Option<String>> {
    cards.iter().map(|card| card.map(|card| card.to_string())).collect()
}
