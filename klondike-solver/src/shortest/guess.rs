//! Which states a beam keeps when it can't keep them all. No proof rests on this.

use klondike_rules::Move;

use super::layout::ExactLayout;
use super::state::ExactState;
use crate::compact::{CardId, CardSet};

/// A guess counts in these parts of a move.
const PARTS: u16 = 16;

/// Guesses the length of a win through a state, and favours the states near a known win.
pub(super) struct Guesser {
    /// The cards that the known win has still to move, by how many they are.
    trail: Vec<CardSet>,
    /// The charge for each card that is off the trail, in parts of a move.
    pull: u16,
}

impl Guesser {
    pub(super) fn new(layout: &ExactLayout, start: &ExactState, known: &[Move], pull: u16) -> Self {
        let mut left = start.unmoved(layout);
        let mut trail = vec![left];
        for card in known.iter().filter_map(|mv| mv.card()).map(CardId::from) {
            if left.contains(card) {
                left -= card.alone();
                trail.push(left);
            }
        }
        trail.reverse();
        Self { trail, pull }
    }

    /// `at_least` is the bound on the whole win. The weights were found by trial.
    pub(super) fn guess(&self, layout: &ExactLayout, state: &ExactState, at_least: u16) -> u16 {
        let count = |cards: CardSet| u16::from(cards.len());
        let unmoved = state.unmoved(layout);
        PARTS * at_least
            + 12 * count(state.locked() & layout.over_lower)
            + 4 * count(state.face_down)
            + 2 * count(state.talon)
            + self.pull * count(unmoved - self.trail[usize::from(unmoved.len())])
    }
}
