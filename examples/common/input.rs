//! The positions that an example is asked about.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use klondike_rules::{Deal, Deals, Format, Position, PositionFile, Rules};
use klondike_stats::Batch;

use super::{RuleFlags, RunFlags, note, print, state_rules};

#[derive(Args, Clone, Debug)]
pub struct Input {
    /// Deal numbers and ranges, such as 17, 1-1000, solvitaire:1-500, greenfelt:815 or microsoft:N
    #[arg(value_name = "DEALS")]
    pub deals: Vec<String>,
    /// One position, in any format; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "deals")]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

impl Input {
    /// Prints the rules, and then what a worker says about each position and its name, in order.
    pub fn print_each<W, F>(&self, run: RunFlags, new_worker: F) -> Result<()>
    where
        W: FnMut(&str, Position) -> Result<String>,
        F: Fn() -> W + Send + Sync + 'static,
    {
        self.print_each_after(|rules| state_rules(rules, run), run, new_worker)
    }

    /// The same, with another opening. It waits for an answer, so that bad input prints none.
    pub fn print_each_after<W, F>(
        &self,
        opening: impl FnOnce(Rules) -> Result<()>,
        run: RunFlags,
        new_worker: F,
    ) -> Result<()>
    where
        W: FnMut(&str, Position) -> Result<String>,
        F: Fn() -> W + Send + Sync + 'static,
    {
        if let Some(path) = &self.file {
            let name = path.display().to_string();
            let position = self.position_in(path).context(name.clone())?;
            let rules = position.rules();
            let text = new_worker()(&name, position).context(name)?;
            opening(rules)?;
            return print(text);
        }
        let rules = self.rules.rules()?;
        let batch = Batch::new(parse_deals(&self.deals)?).with_threads(run.threads());
        let mut texts = batch.run(move || {
            let mut worker = new_worker();
            move |deal: Deal| {
                let text = worker(&deal.to_string(), deal.position(rules));
                text.with_context(|| format!("deal {deal}"))
            }
        });
        let first = texts.next().context("no deals")??;
        opening(rules)?;
        print(first)?;
        texts.try_for_each(|text| print(text?))
    }

    fn position_in(&self, path: &Path) -> Result<Position> {
        let (file, rules) = read_position_file(path, self.rules)?;
        file.position(rules).map_err(|error| match error.has_unknown_cards() {
            true => anyhow!("{error}: the hint example advises on such a position"),
            false => error.into(),
        })
    }
}

/// The deals that some arguments name, of which there must be at least one.
pub fn parse_deals(arguments: &[String]) -> Result<Deals> {
    let deals: Deals = arguments.join(" ").parse()?;
    ensure!(!deals.is_empty(), "no deals: name some, such as 17 or 1-1000");
    Ok(deals)
}

/// A position file, and the rules that it and the flags give.
pub fn read_position_file(path: &Path, flags: RuleFlags) -> Result<(PositionFile, Rules)> {
    parse_position_file(&read_text(path)?, flags)
}

/// The same from text. Says what the reader had to assume, and if a flag overrides the file.
pub fn parse_position_file(text: &str, flags: RuleFlags) -> Result<(PositionFile, Rules)> {
    let file: PositionFile = text.parse()?;
    file.notice().inspect(|notice| note(format_args!("note: {notice}")));
    let own = file.rules(flags.rules()?);
    let rules = flags.laid_over(own)?;
    if own != rules {
        note(format_args!("note: a flag overrides the file's rules, which are: {own}"));
    }
    Ok((file.with_rules(rules), rules))
}

/// Says which flags bring back the rules that a file in this format cannot hold.
pub fn note_lost_rules(format: Format, rules: Rules) {
    let lost = [
        (rules.draw() != 1).then(|| format!("--draw {}", rules.draw())),
        rules.passes().map(|passes| format!("--passes {passes}")),
        (!rules.take_back()).then(|| "--no-take-back".into()),
        rules.any_card_fills_gap().then(|| "--any-card-fills-gap".into()),
    ];
    if !format.keeps(rules) {
        let flags = lost.into_iter().flatten().collect::<Vec<_>>().join(" ");
        note(format_args!(
            "note: the {format} format cannot hold these rules: read it with {flags}"
        ));
    }
}

/// The text of a file, or of standard input for `-`. An endless one is refused, not read.
pub fn read_text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(PositionFile::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= PositionFile::MAX_BYTES, "the input is over 1 MiB");
    String::from_utf8(bytes).ok().context("this is not UTF-8 text: save it as UTF-8")
}
