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
        let kings = loose.count_kings();
        let mut has_gap = cleared > kings;
        if has_gap && layout.any_card_fills_gap() {
            // A card lies in a gap only while it has no parent to hop to.
            let one_short = loose.either_twin().parents() - up.either_twin();
            let two_short = loose.both_twins().parents() - up.both_twins();
            let missing = one_short.first_twins() | two_short.first_twins().twins();
            if missing.is_empty() || cleared > kings + missing.len() {
                return Self { fits: CardSet::ALL, uncovered: up };
            }
            has_gap = false;
        }
        let fits = free_parents.children() | CardSet::KINGS.only_if(has_gap);
        Self { fits, uncovered: up & free_parents }
    }
}
