//! Winning lines are ones that a person could follow.

use std::collections::HashSet;

use klondike_rules::{Budget, Deal, Move, Position, PositionFile, Rules, Setup, Solver, Verdict};
use klondike_solver::{Count, FastSolver};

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

/// Whether the line still wins without a card's trip home and back, for any one such trip.
fn has_a_trip_for_nothing(start: &Position, line: &[Move]) -> bool {
    line.iter().enumerate().any(|(left, &mv)| {
        let Move::Home(card) = mv else { return false };
        let is_back = |&later: &Move| matches!(later, Move::ToColumn(moved, _) if moved == card);
        let Some(away) = line[left..].iter().position(is_back) else { return false };
        let stayed =
            [&line[..left], &line[left + 1..left + away], &line[left + away + 1..]].concat();
        start.after(&stayed).is_ok_and(|end| end.is_won())
    })
}

#[test]
fn a_line_never_comes_back_to_a_position_and_seldom_makes_a_trip_for_nothing() {
    for rules in rule_sets() {
        let (mut lengths, mut wasteful) = (Vec::new(), 0);
        for number in 1..=100 {
            let start = Deal::new(number).position(rules);
            let Some(line) = win(&start) else { continue };
            let (mut position, mut seen) = (start.clone(), HashSet::new());
            for &mv in &line {
                position.play(mv).unwrap();
                let mut cards = Setup::from(&position);
                cards.pass = 1;
                assert!(seen.insert(cards.position(rules).unwrap()), "deal {number}, {rules}");
            }
            assert!(position.is_won());
            wasteful += usize::from(has_a_trip_for_nothing(&start, &line));
            lengths.push(line.len());
        }
        // Playing stock cards as they come up can make a trip needless after it has begun.
        assert!(wasteful <= 5, "{rules}: {wasteful} lines");
        let most = if rules.any_card_fills_gap() { 195 } else { 165 };
        let mean = lengths.iter().sum::<usize>() / lengths.len();
        assert!(
            lengths.len() > 50 && mean < most,
            "{rules}: {} wins of {mean} moves",
            lengths.len()
        );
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
fn shortening_ends_at_the_shortest_win_by_either_count() {
    let start = Deal::new(3).position(Rules::default().with_draw(3).unwrap());
    let line = win(&start).unwrap();
    let lengths = [Count::EveryMove, Count::FreeRedeals].map(|count| {
        let mut solver = FastSolver::default().with_count(count);
        let short = solver.shorten(&start, &line, &Budget::default()).unwrap();
        assert_eq!(count.of(&short), solver.shortest(&start, &Budget::default()).lower_bound);
        count.of(&short)
    });
    assert!(lengths[1] < lengths[0]);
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
