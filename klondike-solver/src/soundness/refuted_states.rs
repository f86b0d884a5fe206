//! A wrong refutation deep in a search is hidden by any other win, so this asks again about each
//! state that a search refuted, in a search that does without the rules that cut most finely.

use std::time::Instant;

use klondike_rules::{Budget, Position, Solver};

use super::without_shortcuts::{openings, sample};
use crate::FastSolver;
use crate::compact::{Layout, State};
use crate::search::{Search, Workspace};
use crate::shortcuts::{Mutant, Shortcut, Switches};

/// A win, and if there is none, the most cards that a short search gets home.
fn with_targets(position: Position) -> impl Iterator<Item = (Position, u8)> {
    let best = FastSolver::default().most_cards(&position, &Budget::default().with_positions(200));
    let fewer = (best.cards_home < 52 && !best.moves.is_empty()).then_some(best.cards_home);
    [52].into_iter().chain(fewer).map(move |target| (position.clone(), target))
}

/// The first position whose search refutes a state that can be won, and how many states were checked.
fn false_refutation(switches: Switches) -> (Option<Position>, usize) {
    let doubted = [
        Shortcut::SleepSets,
        Shortcut::SkipRepeats,
        Shortcut::Demand,
        Shortcut::Bottlenecks,
        Shortcut::FirstDraws,
        Shortcut::SureCards,
        Shortcut::RelaxedGames,
    ];
    let cautious = Switches::without(&doubted);
    let (mut space, mut checker) = (Workspace::new(1 << 24), Workspace::new(1 << 24));
    let wins = |layout, state, target, space: &mut Workspace, positions| {
        let mut meter = Budget::default().with_positions(positions).start();
        Search::new(layout, state, target, space).run(space, &mut meter)
    };
    let mut checked = 0;
    space.take_refuted();
    for (position, target) in openings(1).chain(sample(10, 1)).flat_map(with_targets) {
        let mut layout = Layout::new(&position, switches);
        if target == 52 {
            layout.allow_stand_ins();
        }
        let root = State::new(&position, &layout);
        let _ = wins(layout, root, target, &mut space, 1_000);
        // The last to be refuted are the nearest to a win.
        for (mut layout, state) in space.take_refuted().into_iter().rev().take(60) {
            layout.switches = cautious;
            match wins(layout, state, target, &mut checker, 200) {
                Ok(true) => return (Some(position), checked),
                Ok(false) => checked += 1,
                Err(_) => {}
            }
        }
    }
    (None, checked)
}

#[test]
fn stay_refuted_in_a_more_cautious_search() {
    let (found, checked) = false_refutation(Switches::default());
    println!("{checked} refuted states were refuted again");
    if let Some(position) = found {
        panic!("a false refutation under {}:\n{position}", position.rules());
    }
    assert!(checked > 10_000);
}

#[test]
fn unsound_rules_are_caught() {
    for rule in [
        Mutant::SafeTooSoon,
        Mutant::SafeWhateverItsTwin,
        Mutant::AsleepAtAnyDraw,
        Mutant::KingsSleepThroughKings,
        Mutant::NoDemandForATwin,
        Mutant::NoGapForAFreeKing,
        Mutant::RefutedSlotsStayShut,
    ] {
        let started = Instant::now();
        let (found, checked) = false_refutation(Switches::with(rule));
        println!(
            "{rule:?} was caught after {checked} refuted states, in {:.2?}",
            started.elapsed()
        );
        assert!(found.is_some(), "{rule:?}");
    }
}
