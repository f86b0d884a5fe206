//! The argument for skipping repeats, checked step by step. A verdict would show a wrongly skipped
//! step only where no other wins, which is once in about 100,000 positions.

use std::time::Instant;

use klondike_rules::Position;

use super::without_shortcuts::{openings, sample};
use crate::compact::{Layout, Play, Stances, State, Talon, Wanted};
use crate::shortcuts::{Mutant, Shortcut, Switches};

fn successors(layout: &Layout, state: &State) -> Vec<State> {
    let (talon, slots) = (Talon::new(layout, state.stock), state.reach(layout).all());
    let mut states = Vec::new();
    Stances::default().walk(layout, state, &talon, Wanted::drawing(slots), |step| {
        states.push(step.next);
    });
    states
}

/// Whether moves of loose cards, foundation cards and free stock cards lead from one to the other.
fn leads_to(layout: &Layout, from: State, to: &State) -> bool {
    let (mut seen, mut open) = (vec![from], vec![from]);
    while let Some(state) = open.pop() {
        if state == *to {
            return true;
        }
        let free = (state.stock - to.stock) & layout.free;
        let home = (state.loose() | free).map(Play::Home);
        let tableau = (state.home.only_if(layout.take_back) | free).map(Play::Tableau);
        for play in home.chain(tableau).filter(|&play| state.allows(state.room(layout), play)) {
            let after = state.after(layout, play);
            if !seen.contains(&after) {
                seen.push(after);
                open.push(after);
            }
        }
        open.sort_by_key(|state| std::cmp::Reverse(state.up.differences(to.up).len()));
    }
    false
}

/// The first position on the way from which a step is skipped that no other step makes up for,
/// and how many skipped steps were checked.
fn lost_step(switches: Switches) -> (Option<Position>, usize) {
    let mut skipped = 0;
    for (number, position) in openings(1).chain(sample(11, 1)).enumerate() {
        let skipping = Layout::new(&position, switches);
        let thorough = Layout::new(&position, Switches::without(&[Shortcut::SkipRepeats]));
        let mut state = State::new(&position, &thorough).settled(&thorough);
        loop {
            let (kept, all) = (successors(&skipping, &state), successors(&thorough, &state));
            for next in all.iter().filter(|next| !kept.contains(next)) {
                skipped += 1;
                let alike = |other: &&State| {
                    other.locked == next.locked && (next.stock - other.stock).is_empty()
                };
                if !kept.iter().filter(alike).any(|&other| leads_to(&thorough, other, next)) {
                    return (Some(position), skipped);
                }
            }
            let Some(next) = all.get(number % all.len().max(1)) else { break };
            state = next.settled(&thorough);
        }
    }
    (None, skipped)
}

#[test]
fn every_skipped_step_follows_from_one_that_is_kept() {
    let (found, skipped) = lost_step(Switches::default());
    println!("{skipped} skipped steps were made up for");
    if let Some(position) = found {
        panic!("a step is lost under {}:\n{position}", position.rules());
    }
    assert!(skipped > 10_000);
}

#[test]
fn skipping_a_step_for_one_without_its_chain_is_caught() {
    let (rule, started) = (Mutant::RepeatWhateverItsChain, Instant::now());
    let (found, skipped) = lost_step(Switches::with(rule));
    println!("{rule:?} was caught after {skipped} skipped steps, in {:.2?}", started.elapsed());
    assert!(found.is_some());
}
