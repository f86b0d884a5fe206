//! Cuts a proof down to the cases and facts that it needs.

use super::facts::{Facts, Moves, Premises};
use super::size;
use crate::compact::CardSet;

/// The best of several greedy attempts, each of which gives up a different column first.
pub(super) fn smallest(premises: &Premises, cases: &[Facts]) -> Vec<Facts> {
    let attempts = (0..premises.piles.len()).map(|first| shrunk(premises, cases.to_vec(), first));
    attempts.min_by_key(|cases| size(premises, cases)).expect("there are seven columns")
}

fn shrunk(premises: &Premises, mut cases: Vec<Facts>, first_column: usize) -> Vec<Facts> {
    let omissions = omissions(premises, first_column);
    loop {
        let before = cases.clone();
        // Later cases go first, because what they need must be carried through the earlier ones.
        for index in (0..cases.len()).rev() {
            for &omission in &omissions {
                let fewer = cases[index].despite(omission);
                if fewer != cases[index] {
                    cases[index] = repaired(premises, fewer, &cases).unwrap_or(cases[index]);
                }
            }
        }
        cases = in_order_of_need(premises, &cases);
        // The order alone can change for ever, so only a lost fact or case counts as progress.
        if before.iter().all(|case| cases.contains(case)) {
            return cases;
        }
    }
}

/// Sets of facts to try to do without, large ones first. Each is named by the moves that break it.
fn omissions(premises: &Premises, first_column: usize) -> Vec<Moves> {
    let all_about = |cards: CardSet| Moves { to_column: cards, to_home: cards };
    let piles = || premises.piles.iter().cycle().skip(first_column).take(premises.piles.len());
    let whole_piles = piles().map(|pile| pile.iter().copied().collect());
    let tops = piles().flat_map(|pile| (1..pile.len()).map(|depth| &pile[depth..]));
    let tops = tops.map(|cards| cards.iter().copied().collect());
    let others = (CardSet::ALL - (premises.now.unmoved - premises.talon)).map(|card| card.alone());
    let single_facts = CardSet::ALL.flat_map(|card| {
        let none = Moves::default();
        [Moves { to_column: card.alone(), ..none }, Moves { to_home: card.alone(), ..none }]
    });
    let sets = [premises.talon].into_iter().chain(whole_piles).chain(others).chain(tops);
    sets.map(all_about).chain(single_facts).collect()
}

/// Forgets what a move out of the cases would break, until there is no such move.
fn repaired(premises: &Premises, facts: Facts, cases: &[Facts]) -> Option<Facts> {
    let mut facts = premises.consistent(facts);
    while facts.rule_out_a_win() {
        let leaves = |mv: &Moves| !cases.iter().any(|case| facts.after(*mv).include(case));
        let kept = premises.moves(&facts).each().filter(leaves).fold(facts, |f, mv| f.despite(mv));
        if kept == facts {
            return Some(facts);
        }
        facts = kept;
    }
    None
}

/// Leaves out the cases that no move has to lead to.
fn in_order_of_need(premises: &Premises, cases: &[Facts]) -> Vec<Facts> {
    let (mut needed, mut arrivals) = (Vec::<Facts>::new(), vec![premises.now]);
    let mut done = 0;
    while let Some(&arrival) = arrivals.get(done) {
        if !needed.iter().any(|case| arrival.include(case)) {
            // A later case tends to be further on, with fewer moves left to account for.
            let case = *cases.iter().rfind(|case| arrival.include(case)).expect("none is left out");
            arrivals.extend(premises.moves(&case).each().map(|mv| case.after(mv)));
            needed.push(case);
        }
        done += 1;
    }
    needed
}
