//! Auto-play, auto-finish and the status, against searches that take no shortcut.

mod game_endgames;

use std::collections::HashSet;

use game_endgames::{config, endgame};
use klondike_rules::{Budget, Column, Game, Position, Setup, Solver, Status, Verdict, strategies};
use klondike_solver::PlainSolver;
use proptest::prelude::*;

fn verdict(position: &Position) -> Verdict {
    PlainSolver::default().solve(position, &Budget::default().with_positions(20_000)).verdict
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

/// Tries every series of moves, the stock's included.
fn brute_force_status(start: &Position) -> Status {
    if start.legal_moves().is_empty() {
        return if start.is_won() { Status::Won } else { Status::NoLegalMove };
    }
    let (mut seen, mut to_visit) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = to_visit.pop() {
        for mv in position.legal_moves() {
            let next = position.after(&[mv]).unwrap();
            if is_progress(start, &next) {
                return Status::Playing;
            }
            let Setup { face_up, waste, pass, .. } = Setup::from(&next);
            if seen.insert((face_up, waste.len(), start.rules().passes().map(|_| pass))) {
                to_visit.push(next);
            }
        }
    }
    Status::NoProgress
}

fn any_stage() -> impl Strategy<Value = Position> {
    prop_oneof![endgame(), strategies::position()]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_safe_move_never_loses_a_winnable_game(position in endgame()) {
        let mut game = Game::new(position.clone());
        if !game.auto_play().is_empty() && verdict(game.position()) == Verdict::Unwinnable {
            let before = verdict(&position);
            prop_assert!(!matches!(before, Verdict::Winnable(_)), "{}\n{position}", position.rules());
        }
    }

    #[test]
    fn an_offered_finish_wins_whatever_the_unseen_order(position in any_stage(), seed: u64) {
        let offered = Game::new(position.clone()).can_finish();
        let mut game = Game::new(position.view().guess(seed));
        prop_assert_eq!(!game.finish().is_empty(), offered);
        prop_assert_eq!(game.status() == Status::Won, offered || position.is_won());
    }

    #[test]
    fn the_status_is_what_brute_force_finds(position in any_stage()) {
        prop_assert_eq!(position.view().status(), brute_force_status(&position));
    }

    #[test]
    fn a_game_without_progress_cannot_be_won(position in any_stage()) {
        if position.view().status() == Status::NoProgress {
            prop_assert!(!matches!(verdict(&position), Verdict::Winnable(_)));
        }
    }
}
