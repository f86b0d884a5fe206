//! Decides whether deals can be won, with every card known.

mod answer;
#[path = "../common/mod.rs"]
mod common;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use klondike_rules::{Budget, Position, Solver};
use klondike_stats::checked;

use answer::Answer;
use common::{Input, MaxPositions, RunFlags, SolverFlags};

/// Decides whether deals can be won, with every card known.
#[derive(Parser, Clone)]
struct Flags {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    solver: SolverFlags,
    /// Give up on a search after this many positions
    #[arg(long, value_name = "N", default_value = "none")]
    max_positions: MaxPositions,
    /// Give up on a search after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    max_seconds: Option<Duration>,
    /// Find the most cards that can be sent home, as in Vegas
    #[arg(long)]
    most_cards: bool,
    #[command(flatten)]
    run: RunFlags,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        flags.input.clone().print_each(flags.run, move || {
            let (flags, mut solver) = (flags.clone(), flags.solver.solver());
            move |name, position| {
                let answer = flags.answer(&mut solver, name, &position)?;
                Ok(if flags.run.json { answer.json.to_string() } else { answer.text })
            }
        })
    })
}

impl Flags {
    fn budget(&self) -> Budget {
        let budget = self.max_positions.budget().with_stopwatch();
        self.max_seconds.into_iter().fold(budget, Budget::with_time)
    }

    fn answer(&self, solver: &mut impl Solver, name: &str, position: &Position) -> Result<Answer> {
        Ok(if self.most_cards {
            Answer::most_cards(name, &checked::most_cards(solver, position, &self.budget())?)
        } else {
            Answer::verdict(name, &checked::solve(solver, position, &self.budget())?)
        })
    }
}
