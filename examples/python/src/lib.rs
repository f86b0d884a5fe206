//! The Klondike crates for Python. This only converts: every rule is in the crates.
//!
//! `python/klondike_engine/_native.pyi` has the types of what is exported here.

mod bot;
mod convert;
mod environment;
mod hints;
mod interrupt;
mod report;
mod solver;
mod study;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        bot::Bot,
        convert::{all_rules, cards, moves},
        environment::{Environment, Environments, observation_ranges},
        hints::{advise, review, win_chance},
        report::Report,
        solver::{most_cards, solve, why_lost},
        study::{deal_at, run_study, test_deals},
        table::{Position, View},
    };
}
