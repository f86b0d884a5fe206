//! The figures that a study's lines add up to.

use klondike_bot::{Bot, Skill};
use klondike_rules::Deals;
use klondike_solver::FastSolver;
use klondike_stats::{self as stats, Confidence};
use pyo3::prelude::*;

use crate::convert::{parse, value_error};
use crate::study::Plan;

/// The fields of the Python class `Estimate`.
type Estimate = (f64, f64, f64, u64, f64);

fn fields(stats::Estimate { deals, observed, interval, .. }: stats::Estimate) -> Estimate {
    (observed.low, interval.low, interval.high, deals, observed.high)
}

#[pyclass(frozen, module = "klondike_engine._native")]
pub struct Report {
    report: stats::Report,
    #[pyo3(get)]
    headings: Vec<String>,
}

#[pymethods]
impl Report {
    #[new]
    fn new(py: Python<'_>, plan: Plan<'_>, lines: Vec<String>, confidence: f64) -> PyResult<Self> {
        let confidence = Confidence::new(confidence).map_err(value_error)?;
        let deals: Deals = parse(&plan.deals)?;
        // Nobody plays here, so only each entrant's role matters.
        let study = plan.entrants.iter().fold(plan.study()?, |study, (name, kind)| match &**kind {
            "solver" => study.with_solver(name, deals.clone(), FastSolver::default),
            _ => study.with_player(name, deals.clone(), || Bot::new(Skill::Random)),
        });
        let report = py.detach(|| study.report_on(lines)).map_err(value_error)?;
        let headings = study.headings().map_err(value_error)?;
        Ok(Self { report: report.with_confidence(confidence), headings })
    }

    fn win_rate(&self, name: &str) -> Option<Estimate> {
        self.report.win_rate(name).map(fields)
    }

    fn difference(&self, name: &str, baseline: &str) -> Option<Estimate> {
        self.report.difference(name, baseline).map(fields)
    }

    fn vegas_score(&self, name: &str) -> Option<Estimate> {
        self.report.vegas_score(name).map(fields)
    }

    fn to_json(&self) -> String {
        self.report.to_json()
    }

    fn text(&self) -> String {
        self.report.to_string()
    }
}
