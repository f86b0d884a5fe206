//! The positions that an example is asked about.

use anyhow::{Context, Result, ensure};
use clap::Args;
use klondike_rules::{Deal, Deals, Position};
use klondike_stats::Batch;

use super::{RuleFlags, RunFlags, print};

#[derive(Args, Clone, Debug)]
pub struct Input {
    /// Deal numbers and ranges, such as 17, 1-1000, solvitaire:1-500 or greenfelt:815
    #[arg(value_name = "DEALS", required = true)]
    deals: Vec<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Input {
    /// Prints what a worker says about each position and its name, in order.
    pub fn print_each<W, F>(&self, run: RunFlags, new_worker: F) -> Result<()>
    where
        W: FnMut(&str, Position) -> Result<String>,
        F: Fn() -> W + Send + Sync + 'static,
    {
        let rules = self.rules.rules()?;
        let batch = Batch::new(parse_deals(&self.deals)?).with_threads(run.threads());
        let mut texts = batch.run(move || {
            let mut worker = new_worker();
            move |deal: Deal| {
                let text = worker(&deal.to_string(), deal.position(rules));
                text.with_context(|| format!("deal {deal}"))
            }
        });
        texts.try_for_each(|text| print(text?))
    }
}

/// The deals that some arguments name, of which there must be at least one.
pub fn parse_deals(arguments: &[String]) -> Result<Deals> {
    let deals: Deals = arguments.join(" ").parse()?;
    ensure!(!deals.is_empty(), "no deals: name some, such as 17 or 1-1000");
    Ok(deals)
}
