//! Advice on a position, of which you need only know what a player knows.

mod common;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use klondike_bot::{Advisor, Suggestion};
use klondike_rules::{Deal, Move, View};
use serde_json::json;

use common::{RuleFlags, RunFlags, print, read_position_file, words};

/// Ranks the moves of a position, each with its reason and its chance of winning.
#[derive(Parser)]
struct Flags {
    /// A deal, such as 17 or greenfelt:815, as a player sees it
    #[arg(value_name = "DEAL", required_unless_present = "file")]
    deal: Option<Deal>,
    /// The moves made in that deal so far, such as "AH-F draw draw"
    #[arg(long, value_name = "MOVES", conflicts_with = "file")]
    moves: Option<String>,
    /// A position, with ?? for each card that you don't know; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "deal")]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    run: RunFlags,
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        let view = flags.view()?;
        let advice = Advisor::default().advise(&view);
        match advice.suggestions() {
            all if flags.run.json => {
                let suggestions: Vec<_> = all.iter().map(as_json).collect();
                print(json!({ "won": view.is_won(), "suggestions": suggestions }))
            }
            [] if view.is_won() => print("The game is won."),
            [] => print("No move can make progress."),
            all => all.iter().try_for_each(|suggestion| print(as_text(suggestion))),
        }
    })
}

impl Flags {
    fn view(&self) -> Result<View> {
        if let Some(path) = &self.file {
            let view = read_position_file(path, self.rules)
                .and_then(|(file, rules)| Ok(file.view(rules)?));
            return view.with_context(|| path.display().to_string());
        }
        let start = self.deal.context("name a deal or a file")?.position(self.rules.rules()?);
        let moves = Move::parse_list(self.moves.as_deref().unwrap_or_default())?;
        Ok(start.after(&moves)?.view().clone())
    }
}

fn as_json(suggestion: &Suggestion) -> serde_json::Value {
    json!({
        "moves": words(suggestion.moves()),
        "reason": suggestion.reason(),
        "win_chance": suggestion.win_chance(),
    })
}

fn as_text(suggestion: &Suggestion) -> String {
    let repeated = |run: &[Move]| match run {
        [once] => once.to_string(),
        _ => format!("{} ×{}", run[0], run.len()),
    };
    let moves: Vec<_> = suggestion.moves().chunk_by(Move::eq).map(repeated).collect();
    let percent = 100.0 * suggestion.win_chance();
    format!("{percent:3.0}%  {}\n      {}", moves.join(", "), suggestion.reason())
}
