//! How often can Klondike be won, by a bot and with every card known?

mod common;

use std::fs::File;
use std::io::Read;
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Parser};
use klondike_bot::Skill;
use klondike_rules::{Deals, Rules};
use klondike_stats::{Confidence, Report, Shard, Study, deals_needed, durable};

use common::{BotFlags, MaxPositions, RuleFlags, RunFlags, SolverFlags, parse_deals, print};

/// A file that is written beside the answer.
struct Output {
    noun: &'static str,
    /// Every release has begun such a file with this, and put one of the titles soon after.
    opening: &'static str,
    titles: &'static [&'static str],
    text: fn(&Report) -> String,
}

const PAGE: Output = Output {
    noun: "report",
    opening: "<!DOCTYPE html>",
    titles: &["<title>How often can Klondike be won?</title><style>"],
    text: Report::to_html,
};
const CHART: Output = Output {
    noun: "chart",
    opening: "<svg ",
    titles: &["Win rates: draw ", "Points won by each habit: draw "],
    text: Report::to_svg,
};

/// How often can Klondike be won, by a bot and with every card known?
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    plan: PlanFlags,
    /// Keep a row for each deal in this folder, and resume from it
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Join the folders of a study's shards, instead of running anything
    #[arg(long, value_name = "DIR", num_args = 1..)]
    #[arg(conflicts_with_all = [
        "skills", "bot_deals", "solver_deals", "max_positions", "versus", "shard",
        "habits", "tries", "ceiling",
        "RuleFlags", "BotFlags", "SolverFlags",
    ])]
    merge: Vec<PathBuf>,
    /// Also write a web page with charts
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Also write that page's first chart alone
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// The confidence of every interval, as 0.99 or 99%
    #[arg(long, value_name = "LEVEL", default_value = "95%", value_parser = confidence)]
    confidence: Confidence,
    /// Also say how many deals this margin needs, as 0.001 or 0.1%
    #[arg(long, value_parser = margin)]
    margin: Option<f64>,
    #[command(flatten)]
    run: RunFlags,
}

#[derive(Args)]
struct PlanFlags {
    /// The bots to measure and compare: random, priority, habits, varied, expert or master
    /// [default: priority; and expert and habits on the first few deals]
    #[arg(long = "bot", value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    skills: Vec<Skill>,
    /// Switch each habit of the priority and habits bots on and off, to find what it is worth
    #[arg(long)]
    habits: bool,
    /// Let a bot start again after a loss, remembering the cards it saw, up to this many tries in all
    #[arg(long, value_name = "N", default_value = "1", value_parser = tries)]
    tries: NonZeroU8,
    /// Also prove a ceiling on how often any player can win without seeing hidden cards, on the
    /// solver's deals. It is slow: a fifth of a second for a deal at draw 3
    #[arg(long)]
    ceiling: bool,
    /// The deals that bots play, or none
    #[arg(long, value_name = "DEALS", num_args = 1.., default_value = "1-10000")]
    bot_deals: Vec<String>,
    /// The deals that the solver decides, or none
    #[arg(long, value_name = "DEALS", num_args = 1.., default_value = "1-1000")]
    solver_deals: Vec<String>,
    /// The solver's limit for each deal, or none
    #[arg(long, value_name = "N", default_value = "150000")]
    max_positions: MaxPositions,
    #[command(flatten)]
    rules: RuleFlags,
    /// A second rule set to compare, as all of its flags in quotes: "--draw 3 --no-take-back"
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, value_parser = rule_set)]
    versus: Option<Rules>,
    #[command(flatten)]
    bot: BotFlags,
    #[command(flatten)]
    solver: SolverFlags,
    /// Run only share I of N
    #[arg(long, value_name = "I/N", default_value_t)]
    shard: Shard,
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        flags.check_outputs()?;
        let mut report = flags.results()?.with_confidence(flags.confidence);
        if let Some(margin) = flags.margin {
            report = report.with_margin(margin)?;
        }
        // Neither a closed pipe nor a full disk may cost a long run its other outputs.
        let printed = print(if flags.run.json { report.to_json() } else { report.to_string() });
        for (file, output) in flags.outputs() {
            // The file may have been made since, by this run under another name or by somebody else.
            let write = || {
                flags.check_place(file, output)?;
                anyhow::Ok(durable::replace(file, (output.text)(&report).as_bytes())?)
            };
            write().with_context(|| file.display().to_string())?;
        }
        printed
    })
}

impl Flags {
    fn results(&self) -> Result<Report> {
        if !self.merge.is_empty() {
            return Ok(match &self.out {
                Some(folder) => Report::merge_in(&self.merge, folder),
                None => Report::merge(&self.merge),
            }?);
        }
        let bar = common::progress_bar();
        let study = self.plan.study()?.with_threads(self.run.threads());
        let study = study.with_progress(move |done, total| common::advance(&bar, done, total));
        Ok(match &self.out {
            Some(folder) => study.run_in(folder),
            None => study.run(),
        }?)
    }

    fn outputs(&self) -> impl Iterator<Item = (&Path, &Output)> {
        let both = [(&self.report, &PAGE), (&self.chart, &CHART)];
        both.into_iter().filter_map(|(file, output)| Some((file.as_deref()?, output)))
    }

    /// Finds a mistyped path before the run, not after it.
    fn check_outputs(&self) -> Result<()> {
        let [report, chart] = [&self.report, &self.chart].map(|path| path.as_deref().map(resolved));
        ensure!(report.is_none() || report != chart, "--report and --chart name the same file");
        self.outputs().try_for_each(|(file, output)| {
            self.check_place(file, output).with_context(|| file.display().to_string())
        })
    }

    fn check_place(&self, file: &Path, output: &Output) -> Result<()> {
        let (file, out) = (resolved(file), self.out.as_deref().map(resolved));
        let will_be_folder =
            |path: &Path| path.is_dir() || out.as_ref().is_some_and(|out| out.starts_with(path));
        ensure!(!will_be_folder(&file), "this is a folder, not a file");
        ensure!(file.parent().is_some_and(will_be_folder), "its folder does not exist");
        let name = file.file_name().unwrap_or_default();
        ensure!(
            !Study::FOLDER_FILES.iter().any(|own| name.eq_ignore_ascii_case(own)),
            "a study keeps its work in {}, so choose another name",
            name.display()
        );
        ensure!(
            !file.exists() || (file.is_file() && output.may_replace(&file)?),
            "it exists already and is not an earlier {}, so choose another name",
            output.noun
        );
        Ok(())
    }
}

impl Output {
    /// Whether the file is empty, or an earlier one of this kind.
    fn may_replace(&self, file: &Path) -> Result<bool> {
        let mut start = Vec::new();
        File::open(file)?.take(1024).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let has_title = self.titles.iter().any(|title| start.contains(title));
        Ok(start.is_empty() || (start.starts_with(self.opening) && has_title))
    }
}

impl PlanFlags {
    fn study(&self) -> Result<Study> {
        let Self { bot, solver, .. } = *self;
        let rules = self.rules.rules()?;
        let mut study = Study::new(rules)
            .with_max_positions(self.max_positions.0)
            .with_most_cards(bot.most_cards)
            .with_tries(self.tries)
            .with_ceiling(self.ceiling)
            .with_shard(self.shard)
            .with_engine(env!("KLONDIKE_ENGINE"))
            .with_published_priority(Skill::Priority.to_string())
            .with_limit_note(
                "max-memory",
                solver.max_memory.map(u64::from),
                SolverFlags::DEFAULT_MIB,
            )
            .with_note("seed", bot.seed);
        study = self.versus.into_iter().fold(study, Study::with_versus);
        study =
            bot.effort.into_iter().fold(study, |study, effort| study.with_note("effort", effort));
        self.versus.iter().chain([&rules]).try_for_each(|&rules| bot.check_weights(rules))?;
        study = bot.weights.into_iter().fold(study, |study, own| study.with_note("weights", own));
        let bots = self.bots(rules)?;
        for (skill, deals) in bots.iter().cloned() {
            study = study.with_player(skill.to_string(), deals, move || bot.bot(skill));
        }
        if self.habits {
            study = self.with_habits(study, bots.into_iter().map(|(skill, _)| skill), rules)?;
        }
        if let Some(deals) = deals_or_none(&self.solver_deals).context("--solver-deals")? {
            study = study.with_solver(solver.name(), deals, move || solver.solver());
        }
        Ok(study)
    }

    /// Enters each bot again for each tip, doing the opposite of what it usually does.
    fn with_habits(
        &self,
        mut study: Study,
        skills: impl Iterator<Item = Skill>,
        rules: Rules,
    ) -> Result<Study> {
        let (flags, mut tips) = (self.bot, Vec::new());
        for skill in skills {
            for rules in [rules].into_iter().chain(self.versus) {
                let own = flags.bot(skill).tips(rules).into_iter().map(|tip| (skill, tip));
                tips.extend(own.filter(|tip| !tips.contains(tip)).collect::<Vec<_>>());
            }
        }
        ensure!(
            !tips.is_empty(),
            "--habits needs the priority bot or the habits bot, with some deals"
        );
        for (skill, (tip, is_followed)) in tips {
            study = match is_followed {
                true => {
                    study.with_habit_dropped(skill, tip, move || flags.bot(skill).without_tip(tip))
                }
                false => study.with_habit_added(skill, tip, move || flags.bot(skill).with_tip(tip)),
            };
        }
        Ok(study)
    }

    fn bots(&self, rules: Rules) -> Result<Vec<(Skill, Deals)>> {
        let Some(deals) = deals_or_none(&self.bot_deals).context("--bot-deals")? else {
            return Ok(Vec::new());
        };
        let skills: &[Skill] = match &self.skills[..] {
            [] if self.habits => &[Skill::Habits, Skill::Priority],
            [] if self.tries.get() > 1 => &[Skill::Expert],
            named => named,
        };
        if !skills.is_empty() {
            return Ok(skills.iter().map(|&skill| (skill, deals.clone())).collect());
        }
        // The others are far slower than the priority bot, and the expert more so above draw 1.
        let is_draw_1 = self.versus.iter().chain([&rules]).all(|rules| rules.draw() == 1);
        let few = if is_draw_1 { 1000 } else { 300 };
        let first_few: Deals = deals.iter().take(few).collect();
        Ok(vec![
            (Skill::Priority, deals),
            (Skill::Expert, first_few.clone()),
            (Skill::Habits, first_few),
        ])
    }
}

fn deals_or_none(arguments: &[String]) -> Result<Option<Deals>> {
    (arguments != ["none"]).then(|| parse_deals(arguments)).transpose()
}

fn rule_set(text: &str) -> Result<Rules> {
    #[derive(Parser)]
    #[command(no_binary_name = true, disable_help_flag = true)]
    struct Versus {
        #[command(flatten)]
        rules: RuleFlags,
    }
    let flags = Versus::try_parse_from(text.split_whitespace());
    Ok(flags.map_err(|error| anyhow!(common::one_line(&error)))?.rules.rules()?)
}

fn tries(text: &str) -> Result<NonZeroU8> {
    text.parse().map_err(|_| anyhow!("write a whole number from 1 to 255"))
}

fn fraction(text: &str) -> Result<f64> {
    // Shifting the point in the text keeps 99.9% exactly 0.999.
    Ok(text.strip_suffix('%').map_or(text.into(), |percent| format!("{percent}e-2")).parse()?)
}

fn confidence(text: &str) -> Result<Confidence> {
    Ok(Confidence::new(fraction(text)?)?)
}

fn margin(text: &str) -> Result<f64> {
    let margin = fraction(text)?;
    deals_needed(margin, 0.5, Confidence::default())?;
    Ok(margin)
}

/// Where a path leads, through any links, or will lead once its folders are made.
fn resolved(path: &Path) -> PathBuf {
    let path = durable::behind_links(&Path::new(".").join(path));
    let from = |start: &Path| {
        let rest = path.strip_prefix(start).ok()?;
        Some(start.canonicalize().ok()?.components().chain(rest.components()).collect())
    };
    path.ancestors().find_map(from).unwrap_or_else(|| path.clone())
}
