//! Advice on a position, of which you need only know what a player knows, and the review of a game.

mod advice;
#[path = "../common/mod.rs"]
mod common;
mod follow;
mod review;
mod table;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use klondike_bot::{Advisor, Goal};
use klondike_rules::{Deal, Move, Position};

use common::{MaxPositions, RuleFlags, RunFlags, read_position_file};
use table::Table;

/// Ranks the moves of a position, each with its reason and its chance of winning.
#[derive(Parser)]
struct Flags {
    /// A deal, such as 17 or greenfelt:815, as a player sees it
    #[arg(value_name = "DEAL", required_unless_present_any = ["file", "follow"])]
    deal: Option<Deal>,
    /// A position, with ?? for each card that you don't know; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "deal")]
    file: Option<PathBuf>,
    /// The moves made since, such as "AH-F draw"; name each ?? as it shows: "AH-F KS draw 3C"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Judge those moves, and tell luck from skill
    #[arg(long, requires = "moves", conflicts_with_all = ["follow", "goal"])]
    review: bool,
    /// Go on reading moves and cards from standard input, and advise after each line
    #[arg(long)]
    follow: bool,
    /// What to play for
    #[arg(long, value_name = "GOAL", default_value = "win")]
    goal: GoalName,
    /// Positions to search for each answer or a whole review, or none for no limit [default: 12000 for a hint]
    #[arg(long, value_name = "N")]
    max_positions: Option<MaxPositions>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    run: RunFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalName {
    /// A win, in a natural number of moves
    Win,
    /// A win, however many moves it takes
    SurestWin,
    /// The most cards home, as in Vegas
    MostCards,
    /// The standard score
    Score,
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        let (advisor, json) = (flags.advisor(), flags.run.json);
        let entries = Move::parse_list_with_cards(flags.moves.as_deref().unwrap_or_default())?;
        if flags.review {
            let start = flags.whole_position()?;
            Table::dealt(start.clone()).after(&entries)?;
            let moves: Vec<Move> = entries.iter().map(|&(mv, _)| mv).collect();
            common::state_rules(start.rules(), flags.run)?;
            return review::print(&advisor.review(&start, &moves)?, json);
        }
        let mut lines = follow::Lines::new(io::stdin());
        let table = match (flags.deal, flags.file.as_deref()) {
            (Some(deal), _) => Table::dealt(deal.position(flags.rules.rules()?)),
            (_, Some(path)) if !flags.follow || path != Path::new("-") => {
                let table = read_position_file(path, flags.rules).and_then(Table::of_file);
                table.with_context(|| path.display().to_string())?
            }
            _ => lines.table(flags.rules)?,
        };
        let table = table.after(&entries)?;
        common::state_rules(table.view().rules(), flags.run)?;
        match flags.follow {
            true => follow::run(table, lines, &advisor, json),
            false => advice::print(&advisor, table.view(), json),
        }
    })
}

impl Flags {
    fn advisor(&self) -> Advisor {
        let advisor = Advisor::default().with_goal(match self.goal {
            GoalName::Win => Goal::Win,
            GoalName::SurestWin => Goal::SurestWin,
            GoalName::MostCards => Goal::MostCards,
            GoalName::Score => Goal::Score,
        });
        self.max_positions.map(MaxPositions::budget).into_iter().fold(advisor, Advisor::with_budget)
    }

    fn whole_position(&self) -> Result<Position> {
        let Some(path) = &self.file else {
            return Ok(self.deal.context("name a deal or a file")?.position(self.rules.rules()?));
        };
        let position = read_position_file(path, self.rules).and_then(|(file, rules)| {
            let position = file.position(rules);
            let has_unknown = position.as_ref().is_err_and(|error| error.has_unknown_cards());
            ensure!(!has_unknown, "a review needs every card, and some are unknown");
            Ok(position?)
        });
        position.with_context(|| path.display().to_string())
    }
}
