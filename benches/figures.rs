//! The solver's timings in docs/results.md, on one thread.
//!
//! `cargo bench --bench figures -- NAME...` measures the figures named, and with no name, all.

use std::error::Error;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use klondike_rules::{Budget, Deal, Deals, Limit, Position, Rules, Solver, Verdict};
use klondike_solver::FastSolver;

type Outcome = Result<(), Box<dyn Error>>;
type Figure = (&'static str, fn() -> Outcome);

const FIGURES: [Figure; 5] = [
    ("solvitaire", solvitaire),
    ("rule-sets", rule_sets),
    ("slices", slices),
    ("lines", lines),
    ("limits", limits),
];

/// Nothing was tuned on these deals.
const UNSEEN: RangeInclusive<u64> = 21_000_001..=21_010_000;

fn main() -> Outcome {
    let names: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let known = FIGURES.map(|(name, _)| name);
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!("no figure {name}: choose from {}", known.join(", ")).into());
    }
    let is_wanted = |(name, _): &Figure| names.is_empty() || names.contains(&name.to_string());
    FIGURES.into_iter().filter(is_wanted).try_for_each(|(_, measure)| measure())
}

/// The deals that other solvers are timed on.
fn solvitaire() -> Outcome {
    for draw in [1, 3] {
        verdicts(&"solvitaire:1-1000".parse()?, Rules::default().with_draw(draw)?);
    }
    Ok(())
}

fn rule_sets() -> Outcome {
    let usual = [Rules::default(), draw_3()?];
    let pairs = [
        usual,
        [Rules::default().with_draw(2)?, Rules::default().with_draw(5)?],
        usual.map(|rules| rules.with_take_back(false)),
        usual.map(|rules| rules.with_any_card_fills_gap(true)),
        [Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3],
    ];
    for rules in pairs.into_iter().flatten().chain([Rules::default().with_passes(Some(3))?]) {
        verdicts(&Deals::from(UNSEEN), rules);
    }
    Ok(())
}

/// Counts the wins, and gives the spread of the times to a verdict, and to a line that has been replayed.
fn verdicts(deals: &Deals, rules: Rules) {
    let (mut solver, budget) = (FastSolver::default(), Budget::default().with_stopwatch());
    let (mut to_verdict, mut to_line, mut winnable) = (Vec::new(), Vec::new(), 0);
    for position in deals.iter().map(|deal| deal.position(rules)) {
        let started = Instant::now();
        let solution = solver.solve(&position, &budget);
        to_line.push(started.elapsed());
        to_verdict.extend(solution.search_time);
        winnable += usize::from(matches!(solution.verdict, Verdict::Winnable(_)));
    }
    println!("{deals}, {rules}: {winnable} winnable");
    for (end, mut times) in [("verdict", to_verdict), ("line", to_line)] {
        times.sort();
        let total: Duration = times.iter().sum();
        let [median, high, worst] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!(
            "  to the {end}: total {total:.2?}, median {median:.1?}, 99th percentile {high:.1?}, \
             worst {worst:.1?}"
        );
    }
}

/// What it costs to pause a search every 1,000 positions, on the deals that take longer than that.
fn slices() -> Outcome {
    let (whole, slice) = (Budget::default(), Budget::default().with_positions(1_000));
    let mut solver = FastSolver::default();
    for rules in [draw_3()?, Rules::VEGAS_DRAW_3] {
        let (mut at_once, mut sliced) = (Duration::ZERO, Duration::ZERO);
        for position in UNSEEN.take(2_000).map(|number| Deal::new(number).position(rules)) {
            // This also warms the caches for both.
            if solver.solve(&position, &whole).positions > 1_000 {
                at_once += time_to_decide(&mut solver, &position, &whole);
                sliced += time_to_decide(&mut solver, &position, &slice);
            }
        }
        println!("{rules}: {at_once:.2?} at once, {sliced:.2?} in slices");
    }
    Ok(())
}

fn time_to_decide(solver: &mut FastSolver, position: &Position, slice: &Budget) -> Duration {
    let started = Instant::now();
    while let Verdict::Undecided(_) = solver.resume(position, slice).verdict {}
    started.elapsed()
}

/// What writing out and checking a winning line adds to the time of the verdict.
fn lines() -> Outcome {
    let mut solver = FastSolver::default();
    let budget = Budget::default().with_positions(2_000).with_stopwatch();
    for rules in [Rules::default(), draw_3()?] {
        let (mut wins, mut extra) = (0, Duration::ZERO);
        for position in (1..=10_000).map(|number| Deal::new(number).position(rules)) {
            let started = Instant::now();
            let solution = solver.solve(&position, &budget);
            if let (Verdict::Winnable(_), Some(search)) = (solution.verdict, solution.search_time) {
                extra += started.elapsed() - search;
                wins += 1;
            }
        }
        println!("{rules}: a line adds {:.1?}, the mean of {wins} wins", extra / wins);
    }
    Ok(())
}

/// How far a search runs past a time limit and past a cancellation.
fn limits() -> Outcome {
    const LONGEST: Duration = Duration::from_millis(100);
    let (mut solver, rules) = (FastSolver::default(), Rules::default().with_passes(Some(3))?);
    let is_hard = |deal: &Deal| {
        let budget = Budget::default().with_time(2 * LONGEST);
        matches!(solver.solve(&deal.position(rules), &budget).verdict, Verdict::Undecided(_))
    };
    let deal = (1..=100_000).map(Deal::new).find(is_hard).ok_or("no deal is hard enough")?;
    let position = deal.position(rules);
    for (name, overrun) in
        [("time limit", past_time as Overrun), ("cancellation", past_cancellation)]
    {
        let moments = (1..=40).map(|moment| LONGEST * moment / 40);
        let worst = moments.map(|moment| overrun(&position, moment)).max().unwrap_or_default();
        println!("deal {deal}, {rules}: at most {worst:.2?} past a {name}, at 40 moments");
    }
    Ok(())
}

type Overrun = fn(&Position, Duration) -> Duration;

fn past_time(position: &Position, limit: Duration) -> Duration {
    let (mut solver, started) = (FastSolver::default(), Instant::now());
    let verdict = solver.solve(position, &Budget::default().with_time(limit)).verdict;
    assert_eq!(verdict, Verdict::Undecided(Limit::Time));
    started.elapsed() - limit
}

fn past_cancellation(position: &Position, wait: Duration) -> Duration {
    let (mut solver, flag) = (FastSolver::default(), Arc::new(AtomicBool::new(false)));
    let budget = Budget::default().with_cancel(Arc::clone(&flag));
    let canceller = thread::spawn(move || {
        thread::sleep(wait);
        let cancelled = Instant::now();
        flag.store(true, Ordering::Relaxed);
        cancelled
    });
    let verdict = solver.solve(position, &budget).verdict;
    let stopped = Instant::now();
    assert_eq!(verdict, Verdict::Undecided(Limit::Cancelled));
    stopped - canceller.join().expect("it only sleeps")
}

fn draw_3() -> Result<Rules, Box<dyn Error>> {
    Ok(Rules::default().with_draw(3)?)
}
