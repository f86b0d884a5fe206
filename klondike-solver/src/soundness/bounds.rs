//! The outlook and the bottlenecks against states that are known to work.

use klondike_rules::{Budget, Deal, Rules, Solver};

use super::sample_size;
use super::without_shortcuts::sample;
use crate::FastSolver;
use crate::compact::{CardSet, Layout, Slots, Stances, State, Talon, Wanted};
use crate::search::{Search, Workspace};
use crate::shortcuts::{Bottlenecks, Finding, Sleepers, Switches, might_get_home};

fn suspects() -> Vec<CardSet> {
    let pairs = CardSet::ALL
        .filter(|card| card.suit_index() < 2 && card.rank() < 12)
        .map(|card| card.alone().either_twin());
    pairs.chain([CardSet::KINGS]).collect()
}

/// The search looks for bottlenecks only where it is in trouble. This looks everywhere along lines
/// that are known to work.
#[test]
fn no_bound_falls_short_of_a_real_line() {
    let mut solver = FastSolver::default();
    let suspects = suspects();
    let mut refuted_beyond_the_outlook = 0;
    for (number, start) in sample(9, 1).enumerate() {
        let best = solver.most_cards(&start, &Budget::default().with_positions(1_000));
        let position = start.after(&best.moves[..best.moves.len() * (number % 4) / 8]).unwrap();
        let layout = Layout::new(&position, Switches::default());
        let state = State::new(&position, &layout).settled(&layout);
        let talon = Talon::new(&layout, state.stock);
        let bound = might_get_home(&layout, &state, &talon, Sleepers::NONE).len();
        assert!(bound >= best.cards_home, "{}\n{position}", position.rules());
        if !layout.any_card_fills_gap() {
            let partner = suspects[number % suspects.len()];
            let refutes = |target| {
                let mut bottlenecks = Bottlenecks::new(
                    &layout,
                    &state,
                    (&talon, state.reach(&layout).all()),
                    Sleepers::NONE,
                    target,
                );
                suspects
                    .iter()
                    .flat_map(|&cards| [cards, cards | partner])
                    .any(|cards| bottlenecks.watch(cards) == Finding::Lost)
            };
            assert!(!refutes(best.cards_home), "{}\n{position}", position.rules());
            refuted_beyond_the_outlook += usize::from(bound > best.cards_home && refutes(bound));
        }
    }
    assert!(refuted_beyond_the_outlook >= 20, "{refuted_beyond_the_outlook}");
}

/// Each state that an undecided one stands for.
fn decided(state: State) -> Vec<State> {
    let mut states = vec![State { stand_ins: CardSet::EMPTY, ..state }];
    for card in state.stand_ins {
        for mut other in states.clone() {
            other.swap(card.alone());
            states.push(other);
        }
    }
    states
}

/// A wrong refutation deep in a search is hidden by any other win, so this asks about single states.
#[test]
fn a_state_with_stand_ins_is_lost_only_if_all_that_it_stands_for_are() {
    let (mut space, mut stances) = (Workspace::new(1 << 24), Stances::default());
    let mut wins = |layout: &Layout, state| {
        let budget = Budget::default().with_positions(2_000);
        Search::new(layout.clone(), state, 52, &mut space).run(&mut space, &mut budget.start()).ok()
    };
    let (suspects, mut choice_mattered) = (suspects(), 0);
    for number in 0..sample_size(1_000) {
        let rules = Rules::default().with_take_back(number % 3 > 0);
        let position = Deal::new(number as u64).position(rules);
        let plain = Layout::new(&position, Switches::default());
        let mut layout = plain.clone();
        layout.allow_stand_ins();
        let mut state = State::new(&position, &layout).settled(&layout);
        loop {
            let talon = Talon::new(&layout, state.stock);
            if !state.stand_ins.is_empty() {
                let verdicts: Option<Vec<bool>> =
                    decided(state).into_iter().map(|state| wins(&plain, state)).collect();
                let Some(verdicts) = verdicts else { break };
                let won = verdicts.contains(&true);
                assert_ne!(wins(&layout, state), Some(!won), "deal {number}: {state:?}");
                if !won {
                    break;
                }
                choice_mattered += usize::from(verdicts.contains(&false));
                assert_eq!(
                    might_get_home(&layout, &state, &talon, Sleepers::NONE),
                    CardSet::ALL,
                    "deal {number}"
                );
                let mut bottlenecks = Bottlenecks::new(
                    &layout,
                    &state,
                    (&talon, state.reach(&layout).all()),
                    Sleepers::NONE,
                    52,
                );
                for &cards in &suspects {
                    assert!(bottlenecks.watch(cards) != Finding::Lost, "deal {number}: {state:?}");
                }
            }
            let mut successors = Vec::new();
            stances.walk(&layout, &state, &talon, Wanted::drawing(Slots::NONE), |step| {
                successors.push(step.next)
            });
            if successors.is_empty() {
                break;
            }
            state = successors[number % successors.len()].settled(&layout);
        }
    }
    println!("the choice of twin decided {choice_mattered} states");
    assert!(choice_mattered >= 20);
}
