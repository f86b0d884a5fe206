//! The argument for sleepers, checked step by step: a move could have come before any step that its
//! card sleeps through.

use std::time::Instant;

use klondike_rules::{Card, Column, Position};

use super::sample_size;
use super::without_shortcuts::{every_opening, openings, sample};
use crate::compact::{Layout, Play, Stances, State, Step, Talon, Wanted};
use crate::shortcuts::{Mutant, Sleepers, Switches};

/// The plays of a step, each after the move of a card that sleeps through it.
fn with_a_sleeper_first(
    layout: &Layout,
    state: &State,
    stances: &Stances,
    step: &Step,
) -> impl Iterator<Item = Vec<Play>> {
    let asleep = step.slept_through(layout, state)
        & Sleepers::possible(&step.next, step.next.room(layout).fits);
    let waiting = (state.bases() | (state.stock - layout.free)) - step.play.card().alone();
    (asleep.for_tableau & waiting).map(move |card| {
        let mut plays = vec![Play::Tableau(card)];
        stances.plays_of(step, &mut plays);
        plays
    })
}

/// Such a card can go home and turn up the very place that it took away, which random play seldom meets.
fn has_a_low_card_on_its_twin(position: &Position) -> bool {
    let kind = |card: &Card| (card.rank().number(), card.colour());
    Column::ALL.into_iter().any(|column| {
        let cards = position.face_down(column).iter().chain(position.view().face_up(column));
        let kinds: Vec<_> = cards.map(kind).collect();
        kinds.windows(2).any(|pair| pair[0] == pair[1] && (3..=5).contains(&pair[0].0))
    })
}

/// The first position on the way from which a sleeper is in a step's way, and how many were checked.
fn sleeper_in_the_way(switches: Switches) -> (Option<Position>, usize) {
    let (mut stances, mut checked) = (Stances::default(), 0);
    let with_twins =
        every_opening().filter(has_a_low_card_on_its_twin).take(sample_size(2_000) / 5);
    for (number, position) in with_twins.chain(openings(1)).chain(sample(12, 1)).enumerate() {
        let layout = &Layout::new(&position, switches);
        let mut state = State::new(&position, layout).settled(layout);
        while layout.has_sleepers() {
            let (talon, slots) = (Talon::new(layout, state.stock), state.reach(layout).all());
            let mut steps = Vec::new();
            stances.walk(layout, &state, &talon, Wanted::drawing(slots), |step| steps.push(step));
            let reordered = |step| with_a_sleeper_first(layout, &state, &stances, step);
            for plays in steps.iter().flat_map(reordered) {
                checked += 1;
                if !state.allows_all(layout, plays) {
                    return (Some(position), checked);
                }
            }
            let Some(step) = steps.get(number % steps.len().max(1)) else { break };
            state = step.next.settled(layout);
        }
    }
    (None, checked)
}

#[test]
fn a_sleeper_could_have_moved_first() {
    let (found, checked) = sleeper_in_the_way(Switches::default());
    println!("{checked} sleepers could have moved first");
    if let Some(position) = found {
        panic!("a sleeper is in the way under {}:\n{position}", position.rules());
    }
    assert!(checked > 10_000);
}

#[test]
fn unsound_rules_are_caught() {
    for rule in [Mutant::AsleepWhileItFits, Mutant::KingsSleepThroughKings] {
        let started = Instant::now();
        let (found, checked) = sleeper_in_the_way(Switches::with(rule));
        println!("{rule:?} was caught after {checked} sleepers, in {:.2?}", started.elapsed());
        assert!(found.is_some(), "{rule:?}");
    }
}
