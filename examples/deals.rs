//! Finds winnable deals, grades them, and converts deals between formats.

mod common;

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Deal, Deals, Format, Rules};
use klondike_solver::FastSolver;
use klondike_stats::{Grade, Grader, Study, WinnableDeal, WinnableDeals};
use serde_json::json;

use common::{
    Input, MaxPositions, RunFlags, counted, line_of_play, note_lost_rules, parse_deals, print,
    state_rules, words,
};

/// Finds winnable deals, from a seed or among DEALS, and grades them; or converts deals.
#[derive(Parser)]
#[command(mut_arg("file", |file| file.requires("convert")))]
struct Flags {
    #[command(flatten)]
    input: Input,
    /// How many deals to find [default: 10, or all among DEALS]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Picks the deals to try
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "deals")]
    seed: u64,
    /// Give the winnable deal of this day, which is the same for everyone
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    #[arg(conflicts_with_all = [
        "deals", "count", "seed", "graded", "grade", "check_grades", "max_positions", "convert",
    ])]
    day: Option<(u32, u32, u32)>,
    /// Grade each deal by how often varied blind play wins it
    #[arg(long)]
    graded: bool,
    /// Find only deals of this grade: easy, medium, hard or very-hard
    #[arg(long)]
    grade: Option<Grade>,
    /// Instead of listing the deals, show how often this bot wins those of each grade
    #[arg(long, value_name = "BOT")]
    check_grades: Option<Skill>,
    /// Pass over a deal that takes the solver more positions than this, or none
    #[arg(long, value_name = "N", default_value = "150000")]
    max_positions: MaxPositions,
    /// Write DEALS or --file in this format: native, solvitaire, digits, pysol or sigoden
    #[arg(long, value_name = "FORMAT")]
    #[arg(conflicts_with_all = ["count", "seed", "graded", "grade", "check_grades"])]
    convert: Option<Format>,
    #[command(flatten)]
    run: RunFlags,
}

fn main() -> ExitCode {
    common::main(|flags: Flags| match (flags.convert, flags.check_grades, flags.day) {
        (Some(format), ..) => flags.convert(format),
        (_, Some(skill), _) => flags.check_grades(skill),
        (.., Some(date)) => flags.daily(date),
        _ => flags.find(|found| print(flags.describe(&found))),
    })
}

fn date(text: &str) -> Result<(u32, u32, u32)> {
    let numbers: Option<Vec<u32>> = text.split('-').map(|number| number.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[year @ 1000..=9999, month, day]) => Ok((year, month, day)),
        _ => bail!("write the year, the month and the day, as in 2027-01-31"),
    }
}

impl Flags {
    fn convert(&self, format: Format) -> Result<()> {
        let as_json = self.run.json;
        let opening = |rules| {
            note_lost_rules(format, rules);
            Ok(())
        };
        self.input.print_each_after(opening, self.run, move || {
            move |name, position| {
                let text = format.write(&position)?;
                let line = json!({ "deal": name, "text": text });
                Ok(if as_json { line.to_string() } else { text.trim_end().into() })
            }
        })
    }

    fn daily(&self, date: (u32, u32, u32)) -> Result<()> {
        let rules = self.input.rules.rules()?;
        let found =
            WinnableDeal::of_the_day(date, rules, FastSolver::default(), &Budget::default())?;
        state_rules(rules, self.run)?;
        print(self.describe(&found))
    }

    fn find(&self, mut each: impl FnMut(WinnableDeal) -> Result<()>) -> Result<()> {
        let rules = self.input.rules.rules()?;
        let mut search = WinnableDeals::new(rules)
            .with_seed(self.seed)
            .with_max_positions(self.max_positions.0)
            .with_threads(self.run.threads());
        if self.graded || self.grade.is_some() || self.check_grades.is_some() {
            search = search.with_grader(Grader::new(Bot::for_grading), self.grade);
        }
        let mut wanted = self.count.or(Some(10));
        if !self.input.deals.is_empty() {
            (search, wanted) = (search.with_deals(parse_deals(&self.input.deals)?), self.count);
        }
        state_rules(rules, self.run)?;
        let mut deals = search.find(FastSolver::default).take(wanted.unwrap_or(usize::MAX));
        let found = deals.try_fold(0, |found, deal| each(deal?).map(|()| found + 1))?;
        ensure!(
            wanted.is_none_or(|wanted| wanted == found),
            "found only {}",
            counted(found, "such deal")
        );
        Ok(())
    }

    fn describe(&self, WinnableDeal { deal, moves, rating, .. }: &WinnableDeal) -> String {
        let mut line = json!({ "deal": deal.to_string(), "verdict": "winnable" });
        let mut text = format!("{deal}: winnable");
        if let Some(rating) = rating {
            line["grade"] = rating.grade().to_string().into();
            line["blind_wins"] = rating.wins.into();
            line["blind_games"] = rating.games.into();
            let (grade, wins, games) = (rating.grade(), rating.wins, rating.games);
            let but = if rating.lost_decider { ", but not by the hints" } else { "" };
            text += &format!(", {grade} (won blind {wins} of {games}{but})");
        }
        if self.run.json {
            line["moves"] = words(moves).into();
            return line.to_string();
        }
        text + &line_of_play(moves)
    }

    fn check_grades(&self, skill: Skill) -> Result<()> {
        let mut by_grade = BTreeMap::<Grade, Vec<Deal>>::new();
        self.find(|found| {
            let grade = found.rating.context("a deal came without its grade")?.grade();
            by_grade.entry(grade).or_default().push(found.deal);
            Ok(())
        })?;
        let rules = self.input.rules.rules()?;
        by_grade.into_iter().try_for_each(|(grade, deals)| {
            print(self.measure(skill, rules, grade, deals.into_iter().collect())?)
        })
    }

    fn measure(&self, skill: Skill, rules: Rules, grade: Grade, deals: Deals) -> Result<String> {
        let study = Study::new(rules).with_player("bot", deals, move || Bot::new(skill));
        let report = study.with_threads(self.run.threads()).run()?;
        let (count, rate) = report.count("bot").zip(report.win_rate("bot")).context("no deals")?;
        let (wins, games, interval) =
            (count.won, rate.deals, [rate.interval.low, rate.interval.high]);
        if self.run.json {
            let grade = grade.to_string();
            return Ok(
                json!({ "grade": grade, "games": games, "wins": wins, "interval": interval })
                    .to_string(),
            );
        }
        let [won, low, high] =
            [rate.observed.low, interval[0], interval[1]].map(|rate| 100.0 * rate);
        Ok(format!("{grade:9}  {skill} wins {won:.1}% of {games} ({low:.1}% to {high:.1}%)"))
    }
}
