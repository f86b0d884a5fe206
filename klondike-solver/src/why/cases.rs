//! Looks for cases that the game can't leave, telling them apart only by a few watched moves.

use super::facts::{Facts, Moves, Premises};
use crate::compact::CardSet;

/// Shrinking merges many cases, but seldom more than this many into a few.
const MOST_EXPLORED: usize = 24;

/// The moves that start a new case.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    moves: Moves,
    /// The number of the last place that was added, so that each set of places is made once.
    last: usize,
}

impl Watch {
    pub(super) const NOTHING: Self =
        Self { moves: Moves { to_column: CardSet::EMPTY, to_home: CardSet::EMPTY }, last: 0 };

    /// The gaps, and each pair of parents. A place is lost when a card takes it, or when its parent
    /// goes home so that a card of a pile can follow.
    pub(super) fn each_place(premises: &Premises) -> impl Iterator<Item = Self> {
        let pairs = (1..12).flat_map(|rank| CardSet::ALL.first_twins_of_rank(rank));
        let rivals = pairs.map(|card| card.alone().either_twin()).chain([CardSet::KINGS]);
        let in_piles = premises.now.unmoved - premises.talon;
        rivals.zip(1..).map(move |(to_column, last)| {
            let to_home = in_piles - to_column.parents().below_all();
            Self { moves: Moves { to_column, to_home }, last }
        })
    }

    pub(super) fn and(self, more: Self) -> Option<Self> {
        let to_column = self.moves.to_column | more.moves.to_column;
        let to_home = self.moves.to_home | more.moves.to_home;
        (more.last > self.last).then_some(Self { moves: Moves { to_column, to_home }, ..more })
    }
}

/// Cases that include the position, hold every move from them, and rule out a win.
pub(super) fn explore(premises: &Premises, watch: Watch) -> Option<Vec<Facts>> {
    let mut cases = vec![settled(premises, premises.now, watch)?];
    let mut done = 0;
    while let Some(&case) = cases.get(done) {
        for after in premises.moves(&case).each().map(|mv| case.after(mv)) {
            if !cases.iter().any(|known| after.include(known)) {
                cases.push(settled(premises, after, watch)?);
            }
        }
        if cases.len() > MOST_EXPLORED {
            return None;
        }
        done += 1;
    }
    Some(cases)
}

/// Also makes the watched moves that turn out to teach nothing. `None` if that allows a win.
fn settled(premises: &Premises, facts: Facts, watch: Watch) -> Option<Facts> {
    let mut facts = despite_unwatched(premises, facts, watch);
    while facts.rule_out_a_win() {
        let mut outcomes = premises
            .moves(&facts)
            .each()
            .map(|mv| despite_unwatched(premises, facts.after(mv), watch));
        let Some(weaker) = outcomes.find(|outcome| facts.include(outcome)) else {
            return Some(facts);
        };
        drop(outcomes);
        facts = weaker;
    }
    None
}

fn despite_unwatched(premises: &Premises, mut facts: Facts, watch: Watch) -> Facts {
    loop {
        let Moves { to_column, to_home } = premises.moves(&facts);
        let unwatched = Moves {
            to_column: to_column - watch.moves.to_column,
            to_home: to_home - (watch.moves.to_home & facts.unmoved),
        };
        if unwatched.is_empty() {
            return facts;
        }
        facts = facts.despite(unwatched);
    }
}
