//! Decides whether deals can be won, with every card known.

mod answer;
#[path = "../common/mod.rs"]
mod common;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Parser};
use klondike_rules::{Budget, Meter, Move, Position, Solver, Verdict};
use klondike_solver::{Count, FastSolver, why_lost_within};
use klondike_stats::checked;

use answer::Answer;
use common::{Input, MaxPositions, RunFlags, SolverFlags, read_text};

/// Decides whether deals can be won, with every card known.
#[derive(Parser, Clone)]
#[command(group = ArgGroup::new("length").args(["shorten", "shortest"]))]
struct Flags {
    #[command(flatten)]
    input: Input,
    /// Moves already played, such as "AH-F draw 7C-3"; the answer is about the game after them
    #[arg(long, value_name = "LIST", group = "played")]
    moves: Option<String>,
    /// The same, read from a file
    #[arg(long, value_name = "PATH", group = "played")]
    moves_file: Option<PathBuf>,
    /// Find the most cards that can be sent home, as in Vegas
    #[arg(long, group = "question")]
    most_cards: bool,
    /// Look for a shorter winning line, with --max-positions more, or a million if no limit is set
    #[arg(long, group = "question")]
    shorten: bool,
    /// Find the win with the fewest moves, and prove that none is shorter
    #[arg(long, group = "question")]
    shortest: bool,
    /// In a line's length, count no move for turning the waste over
    #[arg(long, requires = "length")]
    free_redeals: bool,
    /// If the game is lost, look for a reason that can be checked on the table
    #[arg(long, conflicts_with_all = ["most_cards", "each_move", "review", "check"])]
    why: bool,
    /// Say which of the legal moves keep the win
    #[arg(long, group = "question")]
    each_move: bool,
    /// Say which of the moves played lost the game, and what would have saved it
    #[arg(long, group = "question", requires = "played")]
    review: bool,
    /// Say only whether the moves played are legal, and if not, which one and why
    #[arg(long, group = "question", requires = "played")]
    check: bool,
    #[command(flatten)]
    solver: SolverFlags,
    /// Give up on a deal after this many positions
    #[arg(long, value_name = "N", default_value = "none")]
    max_positions: MaxPositions,
    /// Give up on a deal after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    max_seconds: Option<Duration>,
    #[command(flatten)]
    run: RunFlags,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        let played = flags.played()?;
        ensure!(
            !flags.shortest || flags.solver.name() == "fast",
            "--shortest needs the fast solver"
        );
        flags.input.clone().print_each(flags.run, move || {
            let fast = flags.solver.fast().with_count(flags.count());
            let mut asker = Asker { flags: flags.clone(), played: played.clone(), fast };
            move |name, start| Ok(asker.ask(name, &start)?.write(asker.flags.run))
        })
    })
}

impl Flags {
    fn played(&self) -> Result<Vec<Move>> {
        let list = match &self.moves_file {
            Some(path) => read_text(path).with_context(|| path.display().to_string())?,
            None => self.moves.clone().unwrap_or_default(),
        };
        Ok(Move::parse_list(&list)?)
    }

    fn count(&self) -> Count {
        if self.free_redeals { Count::FreeRedeals } else { Count::EveryMove }
    }

    /// The time for all that is asked about one deal.
    fn start_clock(&self) -> Meter {
        self.max_seconds.into_iter().fold(Budget::default(), Budget::with_time).start()
    }

    /// For one search: its positions, and the time that is left.
    fn budget(&self, clock: &Meter) -> Budget {
        let time_left = clock.remaining().with_stopwatch();
        self.max_positions.0.into_iter().fold(time_left, Budget::with_positions)
    }

    /// Without a limit, the search for the very shortest line might take minutes.
    fn budget_to_shorten(&self, clock: &Meter) -> Budget {
        match (self.max_positions.0, self.max_seconds) {
            (None, None) => Budget::default().with_positions(1_000_000),
            _ => self.budget(clock),
        }
    }

    /// The solver that was asked for. Any but the `fast` one lasts for a single question, so that
    /// two solvers never hold memory at once.
    fn chosen<'a>(&self, fast: &'a mut FastSolver) -> Box<dyn Solver + 'a> {
        if self.solver.name() == "fast" { Box::new(fast) } else { self.solver.solver() }
    }
}

/// Asks one thread's solver the question that the flags choose.
struct Asker {
    flags: Flags,
    played: Vec<Move>,
    fast: FastSolver,
}

impl Asker {
    fn ask(&mut self, name: &str, start: &Position) -> Result<Answer> {
        let Self { flags, played, fast } = self;
        let (answer, clock) = (Answer::about(name), flags.start_clock());
        if flags.check {
            return Ok(answer.legality(start.after(played)));
        }
        let (now, budget) = (start.after(played)?, flags.budget(&clock));
        let (answer, verdict) = if flags.review {
            return Ok(answer.review(&start.review(played, &mut flags.chosen(fast), &budget)?));
        } else if flags.each_move {
            return Ok(answer.each_move(&now.judge_moves(&mut flags.chosen(fast), &budget)));
        } else if flags.most_cards {
            let best = checked::most_cards(&mut flags.chosen(fast), &now, &budget)?;
            return Ok(answer.most_cards(&best));
        } else if flags.shortest {
            let shortest = fast.shortest(&now, &budget);
            (answer.shortest(&shortest, flags.count()), shortest.verdict)
        } else {
            let mut solution = checked::solve(&mut flags.chosen(fast), &now, &budget)?;
            if let (Verdict::Winnable(line), true) = (&mut solution.verdict, flags.shorten) {
                *line = fast.shorten(&now, line, &flags.budget_to_shorten(&clock))?;
                ensure!(now.after(line)?.is_won(), "the shortened line does not win");
            }
            (answer.solution(&solution), solution.verdict)
        };
        if flags.why { explained(answer, &now, &verdict, &clock.remaining()) } else { Ok(answer) }
    }
}

/// Adds the reason for a loss.
fn explained(answer: Answer, now: &Position, verdict: &Verdict, budget: &Budget) -> Result<Answer> {
    if *verdict != Verdict::Unwinnable {
        return Ok(answer.no_reason(""));
    }
    Ok(match why_lost_within(now, budget) {
        Ok(Some(why)) => answer.why(&why, &why.explain(now)?),
        Ok(None) => answer.no_reason("\n  No short reason was found: only the search shows it."),
        Err(limit) => answer.reason_stopped(limit),
    })
}
