//! Remakes the expert's weights from a seed.

mod common;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use indicatif::ProgressBar;
use klondike_bot::Training;
use serde_json::json;

use common::{RunFlags, print, progress_bar};

/// Trains the expert's networks by self-play, each on one thread.
#[derive(Parser)]
struct Flags {
    /// Which networks, such as draw-one [default: all four]
    #[arg(value_name = "NETWORK")]
    names: Vec<String>,
    /// The folder to write to. The crate is built with those in klondike-bot/weights
    #[arg(long, value_name = "DIR", default_value = "target/weights")]
    out: PathBuf,
    /// The seed. The shipped weights come from the default
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Games for each network [default: as many as the shipped weights had]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    games: Option<u64>,
    #[command(flatten)]
    run: RunFlags,
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        let trainings = flags.trainings()?;
        std::fs::create_dir_all(&flags.out).with_context(|| flags.out.display().to_string())?;
        let bar = progress_bar();
        bar.set_length(trainings.iter().map(Training::games).sum());
        let threads = flags.run.threads().get().min(trainings.len());
        let waiting = Mutex::new(trainings.into_iter());
        let work = || {
            let mut mine = std::iter::from_fn(|| waiting.lock().ok()?.next());
            mine.try_for_each(|training| train(&training, &flags, &bar))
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
        let sized =
            |training: Training| self.games.into_iter().fold(training, Training::with_games);
        Ok(Training::all().filter(wanted).map(sized).collect())
    }
}

fn train(training: &Training, flags: &Flags, bar: &ProgressBar) -> Result<()> {
    let mut wins = 0_u64;
    let weights = training.run(flags.seed, |won| {
        wins += u64::from(won);
        bar.inc(1);
    });
    let path = flags.out.join(training.name()).with_extension("bin");
    let (file, games) = (path.display().to_string(), training.games());
    std::fs::write(&path, weights).context(file.clone())?;
    bar.suspend(|| match flags.run.json {
        true => {
            print(json!({ "network": training.name(), "file": file, "games": games, "wins": wins }))
        }
        false => print(format_args!("{file}: won {wins} of {games} games while learning")),
    })
}
