//! What a program that embeds the solver relies on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use klondike_rules::{Budget, Deal, Limit, Position, Rules, Solver, Verdict};
use klondike_solver::{FastSolver, PlainSolver};

fn draw_three(number: u64) -> Position {
    Deal::new(number).position(Rules::default().with_draw(3).unwrap())
}

/// Lost, and only after a million positions.
fn hard() -> Position {
    draw_three(52)
}

fn solvers() -> [Box<dyn Solver>; 2] {
    [Box::new(FastSolver::default()), Box::new(PlainSolver::default())]
}

#[test]
fn a_limit_on_positions_is_exact() {
    for mut solver in solvers() {
        for positions in [0, 1, 17, 5_000] {
            let solution = solver.solve(&hard(), &Budget::default().with_positions(positions));
            assert_eq!(solution.verdict, Verdict::Undecided(Limit::Positions));
            assert_eq!(solution.positions, positions);
            assert_eq!(solution.search_time, None);
        }
    }
}

#[test]
fn a_limit_on_time_is_named() {
    for mut solver in solvers() {
        let budget = Budget::default().with_time(Duration::from_micros(100));
        assert_eq!(solver.solve(&hard(), &budget).verdict, Verdict::Undecided(Limit::Time));
        let best = solver.most_cards(&hard(), &budget);
        assert_eq!((best.limit, best.is_proved()), (Some(Limit::Time), false));
    }
}

#[test]
fn another_thread_can_cancel() {
    let flag = Arc::new(AtomicBool::new(false));
    let budget = Budget::default().with_cancel(flag.clone());
    let searching = std::thread::spawn(move || {
        let mut solver = FastSolver::default();
        std::iter::repeat_with(|| solver.solve(&hard(), &budget).verdict)
            .find(|verdict| *verdict != Verdict::Unwinnable)
    });
    flag.store(true, Ordering::Relaxed);
    assert_eq!(searching.join().unwrap(), Some(Verdict::Undecided(Limit::Cancelled)));
}

#[test]
fn a_tiny_table_changes_no_verdict() {
    let (mut roomy, mut cramped) =
        (FastSolver::default(), FastSolver::default().with_memory(32 << 10));
    let mut slower = 0;
    for position in (1..=300).map(draw_three) {
        let expected = roomy.solve(&position, &Budget::default().with_positions(5_000));
        if !matches!(expected.verdict, Verdict::Undecided(_)) {
            let solution = cramped.solve(&position, &Budget::default());
            assert_eq!(solution.verdict.to_string(), expected.verdict.to_string());
            slower += u32::from(solution.positions > expected.positions);
        }
    }
    assert!(slower > 0, "the table never filled");
}

#[test]
fn the_plain_solver_stops_at_its_memory_cap() {
    let solution = PlainSolver::default().with_memory(1 << 20).solve(&hard(), &Budget::default());
    assert_eq!(solution.verdict, Verdict::Undecided(Limit::Memory));
}

#[test]
fn an_answer_does_not_depend_on_earlier_ones() {
    let (mut reused, budget) = (FastSolver::default(), Budget::default().with_positions(30_000));
    for position in (40..70).map(draw_three) {
        assert_eq!(
            reused.solve(&position, &budget),
            FastSolver::default().solve(&position, &budget)
        );
    }
}

#[test]
fn it_runs_on_a_small_stack() {
    let solve = || {
        let (mut solver, budget) =
            (FastSolver::default(), Budget::default().with_positions(30_000));
        let won = |position: &Position| {
            matches!(solver.solve(position, &budget).verdict, Verdict::Winnable(_))
        };
        (1..=100).map(draw_three).filter(won).count()
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(solve).unwrap();
    assert!(thread.join().unwrap() > 70);
}
