//! Python's plain values, read as the crates' types and written back.

use std::fmt::Display;
use std::str::FromStr;

use klondike_bot::Goal;
use klondike_rules::learning::{ACTIONS, MOVES};
use klondike_rules::{Card, Deal, Move, Rules};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.trim().parse().map_err(value_error)
}

pub fn names<T: Display>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A whole number in the range of its Rust type. PyO3's own refusal would not name it.
pub fn fit<T: TryFrom<i128>>(name: &str, number: i128) -> PyResult<T> {
    let fault = if number < 0 { "cannot be negative" } else { "is too large" };
    T::try_from(number).map_err(|_| value_error(format_args!("{name} {fault}: {number}")))
}

fn wrong_type(wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    let found = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{wanted}, not {found}"))
}

/// `rules`, with the options that are given changed.
pub fn rules_over(mut rules: Rules, options: Option<&Bound<'_, PyDict>>) -> PyResult<Rules> {
    for (name, value) in options.into_iter().flatten() {
        let name = name.to_string();
        let wanted = |kind| wrong_type(&format!("{name} must be {kind}"), &value);
        let number = || value.extract::<i128>().map_err(|_| wanted("an int"));
        let flag = || value.extract::<bool>().map_err(|_| wanted("True or False"));
        let changed = match name.as_str() {
            "draw" => rules.with_draw(fit(&name, number()?)?),
            "passes" if value.is_none() => rules.with_passes(None),
            "passes" => rules.with_passes(Some(fit(&name, number()?)?)),
            "take_back" => Ok(rules.with_take_back(flag()?)),
            "any_card_fills_gap" => Ok(rules.with_any_card_fills_gap(flag()?)),
            _ => {
                return Err(PyTypeError::new_err(format!(
                    "unexpected keyword argument '{name}': \
                     the rules are draw, passes, take_back and any_card_fills_gap"
                )));
            }
        };
        rules = changed.map_err(value_error)?;
    }
    Ok(rules)
}

pub fn rules(options: Option<&Bound<'_, PyDict>>) -> PyResult<Rules> {
    rules_over(Rules::default(), options)
}

pub fn rule_options(py: Python<'_>, rules: Rules) -> PyResult<Bound<'_, PyDict>> {
    let options = PyDict::new(py);
    options.set_item("draw", rules.draw())?;
    options.set_item("passes", rules.passes())?;
    options.set_item("take_back", rules.take_back())?;
    options.set_item("any_card_fills_gap", rules.any_card_fills_gap())?;
    Ok(options)
}

/// Checks some rules, and fills in the rest.
#[pyfunction]
pub fn all_rules<'py>(options: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyDict>> {
    rule_options(options.py(), rules(Some(options))?)
}

pub fn deal(value: &Bound<'_, PyAny>) -> PyResult<Deal> {
    if value.is_instance_of::<PyString>() || value.hasattr("__index__")? {
        parse(&value.to_string())
    } else {
        Err(wrong_type("a deal is an int, or a str such as 'pysol:24'", value))
    }
}

pub fn move_of(action: i64) -> PyResult<Move> {
    let mv = usize::try_from(action).ok().and_then(|action| MOVES.get(action));
    let last = ACTIONS - 1;
    mv.copied().ok_or_else(|| value_error(format_args!("{action} is no action from 0 to {last}")))
}

/// A move, from its text or its action.
pub fn one_move(value: &Bound<'_, PyAny>) -> PyResult<Move> {
    match value.cast::<PyString>() {
        Ok(text) => parse(text.to_str()?),
        Err(_) => move_of(value.extract().map_err(|_| {
            wrong_type("a move is a str such as '7H-3', or an action's int", value)
        })?),
    }
}

/// Moves, from a text that lists them, one action, or an iterable of moves.
pub fn line(value: &Bound<'_, PyAny>) -> PyResult<Vec<Move>> {
    if let Ok(text) = value.cast::<PyString>() {
        Move::parse_list(text.to_str()?).map_err(value_error)
    } else if let Ok(moves) = value.try_iter() {
        moves.map(|mv| one_move(&mv?)).collect()
    } else {
        Ok(vec![one_move(value)?])
    }
}

pub fn goal(name: &str) -> PyResult<Goal> {
    match name.to_lowercase().replace(['-', ' '], "_").as_str() {
        "win" => Ok(Goal::Win),
        "surest_win" => Ok(Goal::SurestWin),
        "most_cards" => Ok(Goal::MostCards),
        "score" => Ok(Goal::Score),
        _ => Err(value_error(format_args!(
            "{name:?} is not a goal: choose from win, surest_win, most_cards, score"
        ))),
    }
}

#[pyfunction]
pub fn cards() -> Vec<String> {
    names(Card::all())
}

#[pyfunction]
pub fn moves() -> Vec<String> {
    names(MOVES)
}
