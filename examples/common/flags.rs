//! Flags that mean the same in every example.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::Path;

use clap::{Args, ValueEnum};
use klondike_bot::{Bot, Goal, Skill, Weights};
use klondike_rules::{Budget, Rules, RulesError, Solver};
use klondike_solver::{FastSolver, PlainSolver};

#[derive(Args, Clone, Copy, Debug)]
pub struct RuleFlags {
    /// Cards turned at a time, from 1 to 7 [default: 1]
    #[arg(long, value_name = "N")]
    draw: Option<u8>,
    /// Trips through the stock, the first included [default: unlimited]
    #[arg(long, value_name = "N")]
    passes: Option<u32>,
    /// Forbid moving a card back from its foundation
    #[arg(long)]
    no_take_back: bool,
    /// Let any card into an empty column, not only a king
    #[arg(long)]
    any_card_fills_gap: bool,
}

impl RuleFlags {
    pub fn rules(self) -> Result<Rules, RulesError> {
        self.laid_over(Rules::default())
    }

    /// These rules, such as a file's own, except for those that a flag sets.
    pub(super) fn laid_over(self, rules: Rules) -> Result<Rules, RulesError> {
        rules
            .with_take_back(rules.take_back() && !self.no_take_back)
            .with_any_card_fills_gap(rules.any_card_fills_gap() || self.any_card_fills_gap)
            .with_draw(self.draw.unwrap_or(rules.draw()))?
            .with_passes(self.passes.or(rules.passes()))
    }
}

#[derive(Args, Clone, Copy, Debug)]
pub struct RunFlags {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl RunFlags {
    pub fn threads(self) -> NonZeroUsize {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        asked.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

#[derive(Args, Clone, Copy, Debug)]
pub struct BotFlags {
    /// The bot's seed, which is the same for every deal
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Guesses at the hidden cards that the master may try for each plan that it weighs
    #[arg(long, value_name = "N")]
    pub effort: Option<u32>,
    /// Play for the most cards home, as in Vegas
    #[arg(long)]
    pub most_cards: bool,
    /// Judge by this file from the train example [default: the shipped weights]
    #[arg(long, value_name = "PATH", value_parser = lasting_weights)]
    pub weights: Option<&'static Weights>,
}

impl BotFlags {
    pub fn bot(self, skill: Skill) -> Bot {
        let goal = if self.most_cards { Goal::MostCards } else { Goal::Win };
        let bot = Bot::new(skill).with_seed(self.seed).with_goal(goal);
        let bot = self.weights.cloned().into_iter().fold(bot, Bot::with_weights);
        self.effort.into_iter().fold(bot, Bot::with_effort)
    }

    /// Refuses weights that were trained for another kind of game.
    pub fn check_weights(self, rules: Rules) -> anyhow::Result<()> {
        let Some(weights) = self.weights.filter(|weights| !weights.are_trained_for(rules)) else {
            return Ok(());
        };
        anyhow::bail!("--weights: {weights} was not trained for this game ({rules})")
    }
}

/// They are needed until the example ends, by every thread.
fn lasting_weights(path: &str) -> anyhow::Result<&'static Weights> {
    Ok(Box::leak(Box::new(read_weights(path.as_ref())?)))
}

pub fn read_weights(path: &Path) -> anyhow::Result<Weights> {
    // No file of weights is as long, and an endless one must not be read to its end.
    let mut bytes = Vec::new();
    File::open(path)?.take(1 << 20).read_to_end(&mut bytes)?;
    Ok(Weights::from_bytes(&bytes)?)
}

#[derive(Args, Clone, Copy, Debug)]
pub struct SolverFlags {
    /// Which solver
    #[arg(long, value_name = "NAME", default_value = "fast")]
    solver: SolverKind,
    /// Memory for each thread's solver [default: 256]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    pub max_memory: Option<u32>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum SolverKind {
    Fast,
    Plain,
}

impl SolverFlags {
    pub const DEFAULT_MIB: u64 = 256;

    pub fn name(self) -> &'static str {
        match self.solver {
            SolverKind::Fast => "fast",
            SolverKind::Plain => "plain",
        }
    }

    pub fn solver(self) -> Box<dyn Solver> {
        match self.solver {
            SolverKind::Fast => Box::new(self.fast()),
            SolverKind::Plain => Box::new(self.capped(PlainSolver::with_memory)),
        }
    }

    pub fn fast(self) -> FastSolver {
        self.capped(FastSolver::with_memory)
    }

    fn capped<S: Default>(self, with_memory: fn(S, usize) -> S) -> S {
        match self.max_memory {
            Some(mib) => with_memory(S::default(), (mib as usize).saturating_mul(1 << 20)),
            None => S::default(),
        }
    }
}

/// The value of `--max-positions`: a number, or `none`.
#[derive(Clone, Copy, Debug)]
pub struct MaxPositions(pub Option<u64>);

impl MaxPositions {
    pub fn budget(self) -> Budget {
        self.0.into_iter().fold(Budget::default(), Budget::with_positions)
    }
}

impl std::str::FromStr for MaxPositions {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(positions) => Ok(Self(Some(positions))),
            Err(_) if text == "none" => Ok(Self(None)),
            Err(_) => Err("write a whole number, or none for no limit"),
        }
    }
}
