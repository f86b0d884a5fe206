//! Winning lines are ones that a person could follow.

use std::collections::HashSet;

use klondike_rules::{Budget, Deal, Move, Position, PositionFile, Rules, Setup, Solver, Verdict};
use klondike_solver::FastSolver;

fn win(position: &Position) -> Option<Vec<Move>> {
    match FastSolver::default().solve(position, &Budget::default().with_positions(5_000)).verdict {
        Verdict::Winnable(line) => Some(line),
        _ => None,
    }
}

fn rule_sets() -> [Rules; 5] {
    let draw_three = Rules::default().with_draw(3).unwrap();
    [
        Rules::default(),
        draw_three,
        Rules::VEGAS_DRAW_3,
        draw_three.with_take_back(false),
        draw_three.with_any_card_fills_gap(true),
    ]
}

#[test]
fn a_line_never_comes_back_to_a_position_and_makes_no_trip_for_nothing() {
    for rules in rule_sets() {
        for number in 1..=100 {
            let mut position = Deal::new(number).position(rules);
            let Some(line) = win(&position) else { continue };
            let mut seen = HashSet::new();
            for &mv in &line {
                position.play(mv).unwrap();
                let mut cards = Setup::from(&position);
                cards.pass = 1;
                assert!(seen.insert(cards.position(rules).unwrap()), "deal {number}, {rules}");
            }
            assert!(position.is_won());
            assert!(line.len() < 300, "deal {number}, {rules}: {} moves", line.len());
        }
    }
}

#[test]
fn shortening_keeps_the_win_and_saves_moves() {
    for rules in rule_sets() {
        let (mut before, mut after) = (0, 0);
        for position in (3..=8).map(|number| Deal::new(number).position(rules)) {
            let Some(line) = win(&position) else { continue };
            let budget = Budget::default().with_positions(40_000);
            let short = FastSolver::default().shorten(&position, &line, &budget).unwrap();
            assert!(position.after(&short).unwrap().is_won() && short.len() <= line.len());
            (before, after) = (before + line.len(), after + short.len());
        }
        assert!(after < before, "{rules}");
    }
}

#[test]
fn shortening_refuses_an_illegal_line() {
    let position = Deal::new(1).position(Rules::default());
    let refusal =
        FastSolver::default().shorten(&position, &[Move::Draw, Move::Redeal], &Budget::default());
    assert_eq!(refusal.unwrap_err().index, 1);
}

/// A parent has to go home so that its twin can come from the stock, and take a base in its stead.
#[test]
fn a_base_can_wait_for_its_parents_twin() {
    let rules = Rules::default().with_take_back(false);
    let read = |text: &str| text.parse::<PositionFile>().unwrap().position(rules).unwrap();
    let (mut solver, budget) = (FastSolver::default(), Budget::default());
    let to_win = read(include_str!("deals/twin-needed-to-win.txt"));
    assert!(matches!(solver.solve(&to_win, &budget).verdict, Verdict::Winnable(_)));
    let to_score = read(include_str!("deals/twin-needed-to-score.txt"));
    assert_eq!(solver.most_cards(&to_score, &budget).cards_home, 14);
}

#[test]
fn deals_that_broke_other_solvers_are_won() {
    let take_back_needed = include_str!("deals/take-back-needed.txt");
    for (text, draw) in [
        (include_str!("deals/hard-win.txt"), 1),
        (include_str!("deals/hard-win-greenfelt.txt"), 1),
        (take_back_needed, 1),
        (take_back_needed, 3),
    ] {
        let position = text
            .parse::<PositionFile>()
            .unwrap()
            .position(Rules::default().with_draw(draw).unwrap())
            .unwrap();
        let Verdict::Winnable(line) =
            FastSolver::default().solve(&position, &Budget::default()).verdict
        else {
            panic!("{text}")
        };
        assert!(position.after(&line).unwrap().is_won());
    }
    let without = take_back_needed
        .parse::<PositionFile>()
        .unwrap()
        .position(Rules::default().with_take_back(false))
        .unwrap();
    assert_eq!(
        FastSolver::default().solve(&without, &Budget::default()).verdict,
        Verdict::Unwinnable
    );
}
