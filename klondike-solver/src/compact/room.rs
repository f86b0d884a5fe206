//! Counting places, which is all that the columns matter for.
//!
//! A run can hop to its parent's twin whenever that is free, and hop back, so it never matters
//! which of the two it lies on. Each face-up card offers one *place*, and each *loose* card, one
//! that lies on a parent or in a gap, takes one.

use super::{CardSet, Layout};

/// The pairs of twins that have more cards `up` than `children` to lie on them.
#[inline]
pub(crate) fn free_parents(up: CardSet, children: CardSet) -> CardSet {
    let one_free = up.either_twin() - children.either_twin().parents();
    one_free | (up.both_twins() - children.both_twins().parents())
}

/// What the tableau has room for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    /// Cards that would have somewhere to lie.
    pub(crate) fits: CardSet,
    /// Face-up cards that are uncovered, or can be by a hop.
    pub(crate) uncovered: CardSet,
}

impl Room {
    #[inline]
    pub(crate) fn new(layout: &Layout, up: CardSet, loose: CardSet, cleared: u8) -> Self {
        let free_parents = free_parents(up, loose);
        let mut in_gaps = loose.count_kings();
        if layout.any_card_fills_gap() && cleared > in_gaps {
            // Each pair shows twice. A card lies in a gap only while it has no parent to hop to.
            let one_short = loose.either_twin().parents() - up.either_twin();
            let two_short = loose.both_twins().parents() - up.both_twins();
            in_gaps += (one_short.len() + two_short.len()) / 2;
            if cleared > in_gaps {
                return Self { fits: CardSet::ALL, uncovered: up };
            }
        }
        let fits = free_parents.children() | CardSet::KINGS.only_if(cleared > in_gaps);
        Self { fits, uncovered: up & free_parents }
    }
}
