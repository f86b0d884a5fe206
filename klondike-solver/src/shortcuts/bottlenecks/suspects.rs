//! Which cards to watch for a bottleneck, and when. Nothing here can change a verdict.

use arrayvec::ArrayVec;

use super::{Bottlenecks, Finding};
use crate::compact::CardSet;

/// Each pair of twins from the twos to the queens, and the kings together.
const SINGLES: usize = 23;

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scrutiny {
    /// The last two suspects that proved a loss: a bottleneck tends to recur.
    Recent,
    /// Every suspect.
    Each,
    /// Also every two that are contested, because each may be waiting for the other.
    Pairs,
}

impl Scrutiny {
    /// What a state deserves once it has cost this many positions.
    pub(crate) fn after(spent: u64) -> Option<Self> {
        match spent {
            0 => None,
            1..250 => Some(Self::Recent),
            250..1000 => Some(Self::Each),
            _ => Some(Self::Pairs),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Suspects {
    /// The last to prove a loss comes first.
    watched: ArrayVec<CardSet, { SINGLES + 9 }>,
    proofs: usize,
}

impl Suspects {
    pub(crate) fn new() -> Self {
        Self { watched: ArrayVec::new(), proofs: 0 }
    }

    pub(crate) fn has_nothing_for(&self, scrutiny: Scrutiny) -> bool {
        scrutiny == Scrutiny::Recent && self.proofs == 0
    }

    pub(crate) fn prove_loss(&mut self, bottlenecks: &mut Bottlenecks, scrutiny: Scrutiny) -> bool {
        if self.watched.is_empty() {
            let pairs =
                CardSet::ALL.filter(|card| card.suit_index() < 2 && (1..12).contains(&card.rank()));
            self.watched
                .extend(pairs.map(|card| card.alone().either_twin()).chain([CardSet::KINGS]));
        }
        let count =
            if scrutiny == Scrutiny::Recent { self.proofs.min(2) } else { self.watched.len() };
        let mut contested = ArrayVec::<CardSet, SINGLES>::new();
        for index in 0..count {
            let cards = self.watched[index];
            match bottlenecks.watch(cards) {
                Finding::Lost => return self.promote(index),
                Finding::Contested if is_single(cards) => contested.push(cards),
                _ => {}
            }
        }
        if scrutiny < Scrutiny::Pairs {
            return false;
        }
        let mut pairs =
            (0..contested.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let both = |(one, other): (usize, usize)| contested[one] | contested[other];
        let Some(cards) =
            pairs.by_ref().map(both).find(|&cards| bottlenecks.watch(cards) == Finding::Lost)
        else {
            return false;
        };
        if self.watched.is_full() {
            let stalest = self.watched.iter().rposition(|&cards| !is_single(cards));
            self.watched.remove(stalest.expect("there is room for all the singles"));
        }
        self.watched.push(cards);
        self.promote(self.watched.len() - 1)
    }

    fn promote(&mut self, index: usize) -> bool {
        self.watched[..=index].rotate_right(1);
        self.proofs += usize::from(index >= self.proofs);
        true
    }
}

fn is_single(cards: CardSet) -> bool {
    cards == CardSet::KINGS || cards.len() == 2
}
