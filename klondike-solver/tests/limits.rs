//! What a program that embeds the solver relies on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use klondike_rules::{Budget, Deal, Limit, Move, Position, Review, Rules, Solver, Verdict};
use klondike_solver::{FastSolver, PlainSolver, why_lost_within};

fn draw_three(number: u64) -> Position {
    Deal::new(number).position(Rules::default().with_draw(3).unwrap())
}

/// Lost with one pass at draw 1, and only after tens of thousands of positions.
const HARD: u64 = 888;

fn hard() -> Position {
    Deal::new(HARD).position(Rules::VEGAS_DRAW_1)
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
fn a_cancelled_search_stops_short_of_its_verdict() {
    let flag = Arc::new(AtomicBool::new(false));
    let budget = Budget::default().with_cancel(flag.clone());
    let mut solver = FastSolver::default();
    let whole = solver.solve(&hard(), &budget);
    assert_eq!(whole.verdict, Verdict::Unwinnable);

    let before = solver.solve(&hard(), &budget.clone().with_positions(whole.positions / 2));
    std::thread::spawn(move || flag.store(true, Ordering::Relaxed)).join().unwrap();
    let after = solver.resume(&hard(), &budget);
    assert_eq!(after.verdict, Verdict::Undecided(Limit::Cancelled));
    assert!(after.positions <= 1_024, "it went on for {} positions", after.positions);

    let rest = solver.resume(&hard(), &Budget::default());
    assert_eq!(rest.verdict, Verdict::Unwinnable);
    assert_eq!(before.positions + after.positions + rest.positions, whole.positions);
}

#[test]
fn no_part_of_any_question_goes_on_past_a_limit() {
    let (won, lost) = (draw_three(1), draw_three(33));
    let mut solver = FastSolver::default();
    let Verdict::Winnable(line) = solver.solve(&won, &Budget::default()).verdict else { panic!() };
    for (budget, limit) in [
        (Budget::default().with_cancel(Arc::new(AtomicBool::new(true))), Limit::Cancelled),
        (Budget::default().with_time(Duration::ZERO), Limit::Time),
        (Budget::default().with_positions(0), Limit::Positions),
    ] {
        let shortest = solver.shortest(&won, &budget);
        assert_eq!((shortest.limit, shortest.positions), (Some(limit), 0));
        assert_eq!(solver.shorten(&won, &line, &budget).as_ref(), Ok(&line));
        assert_eq!(solver.most_cards(&won, &budget).limit, Some(limit));
        assert_eq!(why_lost_within(&lost, &budget), Err(limit));
        for (mv, verdict) in won.judge_moves(&mut solver, &budget) {
            assert_eq!(verdict, Verdict::Undecided(limit), "{mv}");
        }
        let nothing_known = Review::Undecided { limit, winnable_after: None, lost_after: None };
        assert_eq!(won.review(&[Move::Draw; 3], &mut solver, &budget), Ok(nothing_known));
    }
}

#[test]
fn a_search_in_slices_is_the_same_search() {
    let draw_three = Rules::default().with_draw(3).unwrap();
    let (mut whole, mut sliced) = (FastSolver::default(), FastSolver::default());
    for rules in [Rules::default(), draw_three, Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3] {
        for (number, size) in (1..=60).zip([1, 7, 1_000].into_iter().cycle()) {
            let position = Deal::new(number).position(rules);
            let expected = whole.solve(&position, &Budget::default());
            let mut positions = 0;
            let verdict = loop {
                let slice = sliced.resume(&position, &Budget::default().with_positions(size));
                positions += slice.positions;
                if !matches!(slice.verdict, Verdict::Undecided(_)) {
                    break slice.verdict;
                }
            };
            assert_eq!((verdict, positions), (expected.verdict, expected.positions));
        }
    }
}

#[test]
fn a_paused_search_is_resumed_only_for_its_own_position() {
    let (mut solver, unlimited) = (FastSolver::default(), Budget::default());
    for other in [draw_three(1), Deal::new(HARD).position(Rules::default())] {
        solver.solve(&hard(), &Budget::default().with_positions(2_000));
        assert_eq!(
            solver.resume(&other, &unlimited),
            FastSolver::default().solve(&other, &unlimited)
        );
    }
    solver.solve(&hard(), &Budget::default().with_positions(2_000));
    solver.most_cards(&draw_three(1), &unlimited);
    assert_eq!(
        solver.resume(&hard(), &unlimited),
        FastSolver::default().solve(&hard(), &unlimited)
    );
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
