//! Trains the expert's networks by self-play.
//!
//! A run may be killed anywhere and repeated. So every network keeps its checkpoint until the last
//! one is done, and weights that the run both starts from and replaces are first copied aside.

mod common;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use indicatif::ProgressBar;
use klondike_bot::{Goal, Progress, Trainer, Training, Weights};
use klondike_stats::durable;
use serde_json::json;

use common::{RuleFlags, RunFlags, print, progress_bar, read_weights};

const LOCK: &str = "train.lock";
// The extensions of a network's files.
const WEIGHTS: &str = "bin";
const CURVE: &str = "csv";
const CHECKPOINT: &str = "checkpoint";
const FIRST_WEIGHTS: &str = "start";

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
    /// Run the second stage, from this file of weights or from each network's file in this folder
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    /// Replace weights that are in the folder already
    #[arg(long)]
    replace: bool,
    /// The seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Games for each network [default: the usual number for the network and the stage]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    games: Option<u64>,
    #[command(flatten)]
    run: RunFlags,
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        let trainings = flags.trainings()?;
        let _lock = flags.lock()?;
        let runs = trainings.iter().map(|training| Run::new(training, &trainings, &flags));
        let runs = runs.collect::<Result<Vec<Run>>>()?;
        runs.iter().try_for_each(Run::keep_first_weights)?;
        finish_all(runs, flags.run)?;
        // In this order, a kill leaves a checkpoint that refuses to train on the new weights again.
        for extension in [FIRST_WEIGHTS, CHECKPOINT] {
            for path in flags.files(&trainings, extension) {
                durable::remove(&path).with_context(|| named(&path))?;
            }
        }
        Ok(())
    })
}

fn finish_all(runs: Vec<Run>, flags: RunFlags) -> Result<()> {
    let bar = progress_bar();
    bar.set_length(runs.iter().map(|run| run.trainer.games_left()).sum());
    let threads = flags.threads().get().min(runs.len());
    let waiting = Mutex::new(runs.into_iter());
    let work = || {
        let mut mine = std::iter::from_fn(|| waiting.lock().ok()?.next());
        mine.try_for_each(|run| run.finish(flags, &bar))
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("training doesn't panic"))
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

    fn lock(&self) -> Result<File> {
        match fs::create_dir_all(&self.out).and_then(|()| durable::try_lock(&self.out.join(LOCK))) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                bail!("{} is in use by another run", named(&self.out))
            }
            lock => lock.with_context(|| named(&self.out)),
        }
    }

    fn files(&self, all: &[Training], extension: &str) -> impl Iterator<Item = PathBuf> {
        all.iter().map(move |training| self.out.join(training.name()).with_extension(extension))
    }

    /// What `--from` gave this network when the run first began, and whether the run replaces it.
    fn first_weights(&self, name: &str, all: &[Training]) -> Result<Option<(Weights, bool)>> {
        let Some(from) = &self.from else { return Ok(None) };
        let file = if from.is_dir() { &from.join(name).with_extension(WEIGHTS) } else { from };
        let real = file.canonicalize().ok();
        let is_replaced =
            real.is_some() && self.files(all, WEIGHTS).any(|ours| ours.canonicalize().ok() == real);
        let is_resumed = self.files(all, CHECKPOINT).any(|checkpoint| checkpoint.exists());
        let copy = self.out.join(name).with_extension(FIRST_WEIGHTS);
        let path = if is_replaced && is_resumed && copy.exists() { &copy } else { file };
        Ok(Some((read_weights(path).with_context(|| named(path))?, is_replaced)))
    }
}

/// One network's training, and its files.
struct Run {
    name: &'static str,
    trainer: Trainer,
    /// The files' path, but for the extension.
    stem: PathBuf,
    /// The weights that it starts from, if this run replaces their file.
    weights_to_keep: Option<Weights>,
    /// The learning curve.
    curve: String,
}

impl Run {
    /// Writes nothing, so that a refusal for any network leaves the folder as it was.
    fn new(training: &Training, all: &[Training], flags: &Flags) -> Result<Self> {
        let (name, stem) = (training.name(), flags.out.join(training.name()));
        let (first, is_replaced) = flags.first_weights(name, all)?.unzip();
        let training = first.iter().cloned().fold(training.clone(), Training::with_weights);
        let checkpoint = stem.with_extension(CHECKPOINT);
        let resume = |bytes: Vec<u8>| {
            let advice = || format!("can't resume, so delete or move {}", named(&checkpoint));
            training.resume(flags.seed, &bytes).with_context(advice)
        };
        let trainer = read(&checkpoint)?.map_or_else(|| Ok(training.start(flags.seed)), resume)?;
        let weights_to_keep = first.filter(|_| is_replaced == Some(true));
        let mut run = Self { name, trainer, stem, weights_to_keep, curve: String::new() };
        let curve = read(&run.stem.with_extension(CURVE))?.unwrap_or_default();
        if !flags.replace {
            run.check_nothing_is_lost(&curve)?;
        }
        // The curve is written first, so it may be a point ahead of the checkpoint.
        let is_kept = |row: &&str| {
            let games = row.split_once(',').and_then(|(games, _)| games.parse().ok());
            games.is_some_and(|games: u64| games <= run.trainer.games_played())
        };
        run.curve = String::from_utf8_lossy(&curve).split_inclusive('\n').filter(is_kept).collect();
        Ok(run)
    }

    /// The only weights that may go unasked are those that it goes on from, or has made itself.
    fn check_nothing_is_lost(&self, curve: &[u8]) -> Result<()> {
        let made = (self.trainer.games_left() == 0).then(|| self.trainer.weights());
        let are_ours = |file: Vec<u8>| {
            self.weights_to_keep.iter().chain(&made).any(|weights| weights.as_bytes() == file)
        };
        let may_replace_weights = read(&self.stem.with_extension(WEIGHTS))?.is_none_or(are_ours);
        let may_replace_curve = curve.is_empty() || curve.starts_with(CURVE_HEADER.as_bytes());
        for (extension, may_replace) in [(WEIGHTS, may_replace_weights), (CURVE, may_replace_curve)]
        {
            let file = named(&self.stem.with_extension(extension));
            ensure!(may_replace, "{file} exists already: choose another --out, or add --replace");
        }
        Ok(())
    }

    fn keep_first_weights(&self) -> Result<()> {
        self.weights_to_keep.iter().try_for_each(|kept| self.write(FIRST_WEIGHTS, kept.as_bytes()))
    }

    fn finish(mut self, flags: RunFlags, bar: &ProgressBar) -> Result<()> {
        let games = self.trainer.games_played() + self.trainer.games_left();
        while self.trainer.games_left() > 0 {
            let progress = self.trainer.play(games.div_ceil(POINTS).min(MOST_GAMES_FOR_A_POINT));
            self.record(progress)?;
            bar.inc(progress.games);
        }
        self.write(WEIGHTS, self.trainer.weights().as_bytes())?;
        let [file, curve] = [WEIGHTS, CURVE].map(|end| named(&self.stem.with_extension(end)));
        let (name, wins) = (self.name, self.trainer.wins());
        bar.suspend(|| match flags.json {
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
        self.write(CURVE, format!("{CURVE_HEADER}\n{}", self.curve).as_bytes())?;
        self.write(CHECKPOINT, &self.trainer.checkpoint())
    }

    fn write(&self, extension: &str, bytes: &[u8]) -> Result<()> {
        let path = self.stem.with_extension(extension);
        durable::replace(&path, bytes).with_context(|| named(&path))
    }
}

/// `None` if there is no such file.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).with_context(|| named(path)),
    }
}

fn named(path: &Path) -> String {
    path.display().to_string()
}
