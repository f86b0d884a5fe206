//! Auto-play, auto-finish and the status, against solvers and brute force.

use std::collections::HashSet;

use klondike_rules::{
    Budget, Column, Deal, Game, Position, Setup, Solver, Status, Verdict, strategies,
};
use klondike_solver::{FastSolver, PlainSolver};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

fn verdict(mut solver: impl Solver, position: &Position) -> Verdict {
    solver.solve(position, &Budget::default().with_positions(2_000)).verdict
}

/// The positions on a winning line at which it does something other than the safe move. If that
/// move could ever lose a game, it would be at one of these.
fn safe_moves_declined(mut position: Position, verdict: Verdict) -> Vec<Position> {
    let Verdict::Winnable(line) = verdict else { return Vec::new() };
    let mut declined = Vec::new();
    for mv in line {
        if position.view().safe_move().is_some_and(|safe| safe != mv) {
            declined.push(position.clone());
        }
        position.play(mv).unwrap();
    }
    assert!(position.is_won());
    declined
}

fn is_progress(from: &Position, to: &Position) -> bool {
    let face_down = |p: &Position| Column::ALL.map(|column| p.face_down(column).len());
    let talon = |p: &Position| p.stock().len() + p.waste().len();
    let unseen = |p: &Position| p.view().stock().iter().filter(|card| card.is_none()).count();
    to.view().cards_home() > from.view().cards_home()
        || face_down(to) != face_down(from)
        || talon(to) < talon(from)
        || unseen(to) < unseen(from)
}

/// Tries every series of moves, the stock's included, unless there are too many.
fn brute_force_status(start: &Position) -> Option<Status> {
    if start.legal_moves().is_empty() {
        return Some(if start.is_won() { Status::Won } else { Status::NoLegalMove });
    }
    let (mut seen, mut to_visit) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = to_visit.pop() {
        for mv in position.legal_moves() {
            let next = position.after(&[mv]).unwrap();
            if is_progress(start, &next) {
                return Some(Status::Playing);
            }
            let Setup { mut face_up, waste, pass, .. } = Setup::from(&next);
            face_up.sort();
            if seen.insert((face_up, waste.len(), start.rules().passes().map(|_| pass))) {
                to_visit.push(next);
            }
        }
        if seen.len() > 3_000 {
            return None;
        }
    }
    Some(Status::NoProgress)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(52),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn auto_play_never_loses_a_winnable_game(rules in strategies::rules(), number: u64) {
        let deal = Deal::new(number).position(rules);
        let plain = verdict(PlainSolver::default(), &deal);
        for line in [plain, verdict(FastSolver::default(), &deal)] {
            for winnable in safe_moves_declined(deal.clone(), line) {
                let mut game = Game::new(winnable);
                prop_assert!(!game.auto_play().is_empty());
                let after = verdict(FastSolver::default(), game.position());
                prop_assert_ne!(after, Verdict::Unwinnable, "{}", game.start());
            }
        }
    }

    #[test]
    fn an_offered_finish_wins_whatever_the_unseen_order(
        position in strategies::position(),
        seed: u64,
    ) {
        let offered = Game::new(position.clone()).can_finish();
        let mut game = Game::new(position.view().guess(seed));
        prop_assert_eq!(!game.act(klondike_rules::Action::Finish)?.is_empty(), offered);
        prop_assert_eq!(game.status() == Status::Won, offered || position.is_won());
    }

    #[test]
    fn the_status_is_what_brute_force_finds(position in strategies::position()) {
        let expected = brute_force_status(&position);
        prop_assume!(expected.is_some());
        prop_assert_eq!(Some(position.view().status()), expected);
    }

    #[test]
    fn a_game_on_its_way_to_a_win_is_never_called_over(rules in strategies::rules(), number: u64) {
        let mut position = Deal::new(number).position(rules);
        let Verdict::Winnable(line) = verdict(FastSolver::default(), &position) else {
            return Err(TestCaseError::reject("no win was found"));
        };
        for mv in line {
            prop_assert_eq!(position.view().status(), Status::Playing, "{}", position);
            position.play(mv)?;
        }
        prop_assert_eq!(position.view().status(), Status::Won);
    }
}

#[test]
fn a_game_without_progress_is_proved_lost() {
    let (mut runner, strategy) = (TestRunner::deterministic(), strategies::position());
    let dead_ends: Vec<Position> = (0..10_000)
        .map(|_| strategy.new_tree(&mut runner).unwrap().current())
        .filter(|position| position.view().status() == Status::NoProgress)
        .take(150)
        .collect();
    assert!(dead_ends.len() >= 100, "only {} dead ends", dead_ends.len());
    let mut by_plain_search = 0;
    for position in &dead_ends {
        assert_eq!(verdict(FastSolver::default(), position), Verdict::Unwinnable, "{position}");
        match verdict(PlainSolver::default(), position) {
            Verdict::Winnable(line) => panic!("{line:?} wins\n{position}"),
            Verdict::Unwinnable => by_plain_search += 1,
            Verdict::Undecided(_) => {}
        }
    }
    assert!(2 * by_plain_search > dead_ends.len(), "{by_plain_search} of {}", dead_ends.len());
}
