//! How often can Klondike be won?

use js_sys::{Date, Number};
use klondike_bot::{Bot, Skill};
use klondike_solver::FastSolver;
use klondike_stats::{Confidence, Interval, Report, Study, wilson};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::progress::{call, check};
use crate::convert::{Result, read_number, read_options, write};
use crate::rules::RuleOptions;

const PROGRESS_EVERY_MS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "((soFar: StudyReport) => void)")]
    pub type OnProgress;
}

/// What to study.
#[derive(Tsify, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StudyOptions {
    /// The deals numbered from 1 to this.
    deals: u32,
    #[serde(default)]
    rules: RuleOptions,
}

/// What a study has found.
#[derive(Tsify, Serialize)]
pub struct StudyReport {
    /// How many deals are done.
    deals: u32,
    /// The finding in a sentence.
    answer: String,
    /// From the weakest player up to every card known.
    ladder: Vec<Rung>,
}

/// A win rate that was measured, or that somebody published, or both.
#[derive(Tsify, Serialize)]
pub struct Rung {
    label: String,
    /// The share won. It is a range if some deals were undecided.
    observed: Option<(f64, f64)>,
    /// Its 95% interval.
    interval: Option<(f64, f64)>,
    published: Option<Published>,
}

/// Somebody else's figure.
#[derive(Tsify, Serialize)]
pub struct Published {
    rate: f64,
    margin: Option<f64>,
    source: String,
}

impl From<klondike_stats::Rung> for Rung {
    fn from(rung: klondike_stats::Rung) -> Self {
        let ends = |interval: Interval| (interval.low, interval.high);
        Self {
            observed: rung.measured.as_ref().map(|measured| ends(measured.observed)),
            interval: rung.measured.as_ref().map(|measured| ends(measured.interval)),
            published: rung.published.map(|figure| Published {
                rate: figure.rate(),
                margin: figure.margin(),
                source: figure.source().to_string(),
            }),
            label: rung.label,
        }
    }
}

impl StudyReport {
    fn of(report: &Report, deals: u32) -> Result<Ts<Self>> {
        let ladder = report.ladder().into_iter().map(Into::into).collect();
        write(Self { deals, answer: report.answer(), ladder })
    }
}

/// Gives the same deals to the priority, habits and expert bots and the solver. `onProgress` is
/// called about ten times a second, and can stop the study by throwing.
#[wasm_bindgen]
pub fn study(
    options: Ts<StudyOptions>,
    #[wasm_bindgen(js_name = onProgress)] on_progress: Option<OnProgress>,
) -> std::result::Result<Ts<StudyReport>, JsValue> {
    let StudyOptions { deals, rules } = read_options(options)?;
    check(on_progress.as_ref())?;
    let numbers = || 1..=u64::from(deals);
    let mut run = Study::new(rules.0)
        .with_player("priority", numbers(), || Bot::new(Skill::Priority))
        .with_player("habits", numbers(), || Bot::new(Skill::Habits))
        .with_player("expert", numbers(), || Bot::new(Skill::Expert))
        .with_solver("fast", numbers(), FastSolver::default)
        .with_published_priority("priority")
        .start()
        .map_err(JsError::from)?;
    let mut reported_at = Date::now();
    for done in 1..=deals {
        run.next().transpose().map_err(JsError::from)?;
        if let Some(on_progress) = &on_progress
            && Date::now() - reported_at >= PROGRESS_EVERY_MS
        {
            call(on_progress, StudyReport::of(run.report(), done)?.into())?;
            reported_at = Date::now();
        }
    }
    Ok(StudyReport::of(run.report(), deals)?)
}

/// Wilson's 95% interval for a win rate, as its low and high ends.
#[wasm_bindgen(js_name = winRateInterval, unchecked_return_type = "[number, number]")]
pub fn win_rate_interval(wins: &Number, games: &Number) -> Result<Vec<JsValue>> {
    let (wins, games) = (read_number(wins, "wins")?, read_number(games, "games")?);
    let interval = wilson(wins, games, Confidence::default())?;
    Ok(vec![interval.low.into(), interval.high.into()])
}
