//! Trains the expert's networks by self-play.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use indicatif::ProgressBar;
use klondike_bot::{Goal, Progress, Trainer, Training, Weights};
use serde_json::json;

use common::{RuleFlags, RunFlags, print, progress_bar, read_weights};

const CURVE_HEADER: &str = "games,won,strength,error";
/// The curve has at least this many points, and there is a checkpoint at each.
const POINTS: u64 = 20;
const MOST_GAMES_FOR_A_POINT: u64 = 20_000;

/// Trains the expert's networks by self-play, each on one thread.
#[derive(Parser)]
struct Flags {
    /// Which networks, such as draw-one, each on its usual mix of rules [default: all four]
    #[arg(value_name = "NETWORK", conflicts_with_all = ["RuleFlags", "most_cards"])]
    names: Vec<String>,
    /// Train one network, on these rules alone
    #[command(flatten)]
    rules: Option<RuleFlags>,
    /// Train one network, for the most cards home
    #[arg(long)]
    most_cards: bool,
    /// The folder for each network's weights and learning curve. An interrupted run resumes from it
    #[arg(long, value_name = "DIR", default_value = "target/weights")]
    out: PathBuf,
    /// Start from this file of weights, or from each network's file in this folder
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    /// The seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Games for each network [default: 300,000 to 4,000,000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    games: Option<u64>,
    #[command(flatten)]
    run: RunFlags,
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        let runs = flags.trainings()?.into_iter().map(|training| Run::new(training, &flags));
        let runs = runs.collect::<Result<Vec<Run>>>()?;
        fs::create_dir_all(&flags.out).with_context(|| named(&flags.out))?;
        let bar = progress_bar();
        bar.set_length(runs.iter().map(|run| run.trainer.games_left()).sum());
        let threads = flags.run.threads().get().min(runs.len());
        let waiting = Mutex::new(runs.into_iter());
        let work = || {
            let mut mine = std::iter::from_fn(|| waiting.lock().ok()?.next());
            mine.try_for_each(|run| run.finish(flags.run, &bar))
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("training doesn't panic"))
        })
    })
}

impl Flags {
    fn trainings(&self) -> Result<Vec<Training>> {
        let sized = |training| self.games.into_iter().fold(training, Training::with_games);
        if self.rules.is_some() || self.most_cards {
            let rules = self.rules.map(RuleFlags::rules).transpose()?.unwrap_or_default();
            let goal = if self.most_cards { Goal::MostCards } else { Goal::Win };
            return Ok(vec![sized(Training::new(rules, goal))]);
        }
        let known: Vec<_> = Training::all().map(|training| training.name()).collect();
        for name in &self.names {
            ensure!(
                known.contains(&name.as_str()),
                "no network {name:?}: choose from {}",
                known.join(", ")
            );
        }
        let wanted = |training: &Training| {
            self.names.is_empty() || self.names.iter().any(|name| name == training.name())
        };
        Ok(Training::all().filter(wanted).map(sized).collect())
    }

    fn first_weights(&self, training: &Training) -> Result<Option<Weights>> {
        let Some(from) = &self.from else { return Ok(None) };
        let in_folder = from.is_dir().then(|| from.join(training.name()).with_extension("bin"));
        let path = in_folder.as_ref().unwrap_or(from);
        read_weights(path).with_context(|| named(path)).map(Some)
    }
}

/// One network's training, and its files.
struct Run {
    training: Training,
    trainer: Trainer,
    /// The files' path, but for the extension.
    stem: PathBuf,
    /// The rows of the learning curve.
    curve: String,
}

impl Run {
    fn new(training: Training, flags: &Flags) -> Result<Self> {
        let first_weights = flags.first_weights(&training)?;
        let training = first_weights.into_iter().fold(training, Training::with_weights);
        let stem = flags.out.join(training.name());
        let checkpoint = stem.with_extension("checkpoint");
        if !checkpoint.exists() {
            let trainer = training.start(flags.seed);
            return Ok(Self { training, trainer, stem, curve: String::new() });
        }
        let resume = || anyhow::Ok(training.resume(flags.seed, &fs::read(&checkpoint)?)?);
        let trainer = resume()
            .with_context(|| format!("can't resume, so delete or move {}", named(&checkpoint)))?;
        // The curve is written first, so it may be a point ahead.
        let is_kept = |row: &&str| {
            let games = row.split_once(',').and_then(|(games, _)| games.parse().ok());
            games.is_some_and(|games: u64| games <= trainer.games_played())
        };
        let curve = fs::read_to_string(stem.with_extension("csv")).unwrap_or_default();
        let curve = curve.split_inclusive('\n').filter(is_kept).collect();
        Ok(Self { training, trainer, stem, curve })
    }

    fn finish(mut self, run: RunFlags, bar: &ProgressBar) -> Result<()> {
        let (name, games) = (self.training.name(), self.training.games());
        while self.trainer.games_left() > 0 {
            let progress = self.trainer.play(games.div_ceil(POINTS).min(MOST_GAMES_FOR_A_POINT));
            self.record(progress)?;
            bar.inc(progress.games);
        }
        let file = named(&self.write("bin", self.trainer.weights().as_bytes())?);
        let checkpoint = self.stem.with_extension("checkpoint");
        fs::remove_file(&checkpoint).with_context(|| named(&checkpoint))?;
        let (wins, curve) = (self.trainer.wins(), named(&self.stem.with_extension("csv")));
        bar.suspend(|| match run.json {
            true => print(
                json!({ "network": name, "file": file, "games": games, "wins": wins, "curve": curve }),
            ),
            false => print(format_args!("{file}: won {wins} of {games} games while learning")),
        })
    }

    fn record(&mut self, progress: Progress) -> Result<()> {
        let Progress { games, wins, strength, error, .. } = progress;
        let (played, won) = (self.trainer.games_played(), wins as f64 / games as f64);
        self.curve += &format!("{played},{won:.4},{strength:.4},{error:.4}\n");
        self.write("csv", format!("{CURVE_HEADER}\n{}", self.curve).as_bytes())?;
        self.write("checkpoint", &self.trainer.checkpoint()).map(drop)
    }

    /// Replaces a file whole, so that an interruption can't leave half of it.
    fn write(&self, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
        let (path, draft) = (self.stem.with_extension(extension), self.stem.with_extension("part"));
        let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &path));
        written.with_context(|| named(&path))?;
        Ok(path)
    }
}

fn named(path: &Path) -> String {
    path.display().to_string()
}
