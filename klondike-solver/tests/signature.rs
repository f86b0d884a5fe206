//! Shows whether a change altered the search. The verdicts must never change. The counts of
//! positions may, on purpose: copy the new ones from the failure.

use klondike_rules::{Budget, Deal, Rules, Solver, Verdict};
use klondike_solver::FastSolver;

const SIGNATURE: &str = include_str!("signature.txt");

#[test]
fn the_search_is_unchanged() {
    let draw = |cards| Rules::default().with_draw(cards).unwrap();
    let mut solver = FastSolver::default();
    let mut signature = String::new();
    for rules in [
        draw(1),
        draw(2),
        draw(3),
        draw(7),
        draw(3).with_take_back(false),
        draw(3).with_any_card_fills_gap(true),
        Rules::VEGAS_DRAW_1,
        Rules::VEGAS_DRAW_3,
    ] {
        let (mut verdicts, mut positions) = (String::new(), 0);
        for number in 1..=50 {
            let solution = solver.solve(&Deal::new(number).position(rules), &Budget::default());
            verdicts.push(if solution.verdict == Verdict::Unwinnable { 'L' } else { 'W' });
            positions += solution.positions;
        }
        signature += &format!("{verdicts} {positions:8} {rules}\n");
    }
    assert!(signature.lines().eq(SIGNATURE.lines()), "the signature is now:\n{signature}");
}
