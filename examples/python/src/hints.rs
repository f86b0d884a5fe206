//! Hints, chances and reviews. Each answer is a dict of its dataclass's fields.

use klondike_bot::{self as bot, Advisor};
use pyo3::prelude::*;

use crate::convert::{self, names, value_error};
use crate::interrupt::interruptibly;
use crate::table::{Position, View};

#[derive(IntoPyObject)]
pub struct Lesson {
    habit: Option<String>,
    text: String,
}

#[derive(IntoPyObject)]
pub struct Suggestion {
    moves: Vec<String>,
    reason: String,
    lesson: Option<Lesson>,
    win_chance: f64,
    cards_home: Option<f64>,
}

#[derive(IntoPyObject)]
pub struct ReviewedMove {
    r#move: String,
    before: f64,
    after: f64,
    luck: f64,
    mark: Option<String>,
    fault: Option<String>,
    lesson: Option<Lesson>,
    better: Option<Suggestion>,
}

#[derive(IntoPyObject)]
pub struct Review {
    moves: Vec<ReviewedMove>,
    luck: f64,
    skill: f64,
    costliest_habit: Option<String>,
    verdict: String,
}

impl From<&bot::Lesson> for Lesson {
    fn from(lesson: &bot::Lesson) -> Self {
        let habit = serde_json::json!(lesson.habit).as_str().map(String::from);
        Self { habit, text: lesson.text.clone() }
    }
}

impl From<&bot::Suggestion> for Suggestion {
    fn from(suggestion: &bot::Suggestion) -> Self {
        Self {
            moves: names(suggestion.moves()),
            reason: suggestion.reason().into(),
            lesson: suggestion.lesson().map(Into::into),
            win_chance: suggestion.win_chance(),
            cards_home: suggestion.cards_home(),
        }
    }
}

impl From<&bot::ReviewedMove> for ReviewedMove {
    fn from(played: &bot::ReviewedMove) -> Self {
        Self {
            r#move: played.mv.to_string(),
            before: played.before,
            after: played.after,
            luck: played.luck,
            mark: played.mark.map(|mark| mark.to_string()),
            fault: played.fault_text(),
            lesson: played.lesson.as_ref().map(Into::into),
            better: played.better.as_ref().map(Into::into),
        }
    }
}

#[pyfunction]
pub fn advise(py: Python<'_>, view: &View, goal: &str) -> PyResult<Vec<Suggestion>> {
    let advisor = Advisor::default().with_goal(convert::goal(goal)?);
    Ok(py.detach(|| advisor.advise(&view.0)).suggestions().iter().map(Into::into).collect())
}

/// The chance of a win with good play, without seeing hidden cards. It is 0 or 1 only if certain.
#[pyfunction]
pub fn win_chance(py: Python<'_>, view: &View) -> f64 {
    py.detach(|| Advisor::default().win_chance(&view.0))
}

#[pyfunction]
pub fn review(
    py: Python<'_>,
    start: &Position,
    moves: &Bound<'_, PyAny>,
    on_glance: Py<PyAny>,
) -> PyResult<Review> {
    let (start, moves) = (start.0.clone(), convert::line(moves)?);
    // A budget with the flag in it would replace the default one, and change the answer.
    let job = move |_| Advisor::default().review(&start, &moves);
    let review = py.detach(|| interruptibly(job, |py| on_glance.call0(py).map(drop)))?;
    let review = review.map_err(value_error)?;
    Ok(Review {
        moves: review.moves.iter().map(Into::into).collect(),
        luck: review.luck,
        skill: review.skill,
        costliest_habit: review.habit_text(),
        verdict: review.verdict_text(),
    })
}
