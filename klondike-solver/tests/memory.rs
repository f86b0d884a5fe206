//! A search takes only the memory that it needs, for a phone has to run it.

use klondike_rules::{Budget, Deal, Move, Rules, Solver, Verdict};
use klondike_solver::{FastSolver, PlainSolver};

/// The most bytes held at once, and the positions searched, by a search of a hard deal.
fn peak<S: Solver>(solver: impl FnOnce() -> S, positions: u64) -> (u64, u64) {
    let position = Deal::new(888).position(Rules::VEGAS_DRAW_1);
    let budget = Budget::default().with_positions(positions);
    let mut searched = 0;
    let used =
        allocation_counter::measure(|| searched = solver().solve(&position, &budget).positions);
    (used.bytes_max, searched)
}

#[test]
fn ten_thousand_positions_take_little() {
    let (bytes, searched) = peak(FastSolver::default, 10_000);
    assert_eq!(searched, 10_000);
    assert!(bytes < 1 << 20, "{bytes} bytes");
    let (bytes, searched) = peak(PlainSolver::default, 10_000);
    assert_eq!(searched, 10_000);
    assert!(bytes < 16 << 20, "{bytes} bytes");
}

#[test]
fn a_cap_holds() {
    let cap = 512 << 10;
    assert!(peak(FastSolver::default, 30_000).0 > cap);
    assert!(peak(|| FastSolver::default().with_memory(cap as usize), 30_000).0 <= cap);
    assert!(peak(|| PlainSolver::default().with_memory(cap as usize), 30_000).0 <= cap);
}

fn peak_of(call: impl FnOnce()) -> usize {
    allocation_counter::measure(call).bytes_max as usize
}

#[test]
fn a_cap_covers_a_verdict_and_the_search_for_a_shorter_win() {
    let any_card = Rules::default().with_any_card_fills_gap(true);
    let draw_three = Rules::default().with_draw(3).unwrap();
    for position in [Deal::new(2).position(any_card), Deal::new(1).position(draw_three)] {
        for cap in [512 << 10, 700_000, 1 << 20] {
            let budget = Budget::default().with_positions(200_000);
            let mut line = Vec::new();
            let shortest = peak_of(|| {
                let answer = FastSolver::default().with_memory(cap).shortest(&position, &budget);
                let Verdict::Winnable(win) = answer.verdict else { panic!("{answer:?}") };
                line = win;
            });
            let shorten = peak_of(|| {
                let mut solver = FastSolver::default().with_memory(cap);
                solver.solve(
                    &Deal::new(888).position(Rules::VEGAS_DRAW_1),
                    &budget.clone().at_most(30_000),
                );
                solver.shorten(&position, &line, &budget).unwrap();
            });
            assert!(shortest.max(shorten) <= cap, "{shortest} and {shorten} of {cap} bytes");
        }
    }
}

#[test]
fn a_cap_covers_questions_of_many_searches() {
    let (position, cap) = (Deal::new(888).position(Rules::VEGAS_DRAW_1), 512 << 10);
    let budget = Budget::default().with_positions(60_000);
    let ask_all = |solver: &mut dyn Solver| {
        position.judge_moves(solver, &budget);
        position.review(&[Move::Draw; 10], solver, &budget).unwrap();
        solver.most_cards(&position, &budget);
    };
    assert!(peak_of(|| ask_all(&mut FastSolver::default())) > cap);
    assert!(peak_of(|| ask_all(&mut FastSolver::default().with_memory(cap))) <= cap);
    assert!(peak_of(|| ask_all(&mut PlainSolver::default().with_memory(cap))) <= cap);
}
