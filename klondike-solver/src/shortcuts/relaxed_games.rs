//! In a *relaxed game* only the front of the talon has to be drawn. A loss there is a real loss.
//!
//! Whether drawing reaches a card depends only on the cards before it and the one just after it.
//! So every real line also works when the rest of the talon can be played at any time, as long as
//! the last ordered card can always be reached, which the last card of any talon can.

use std::iter::StepBy;
use std::ops::Range;

use super::Shortcut;
use crate::compact::{Layout, State};

/// A relaxed game with more cards in order than this is about as hard as the real one.
const MOST_ORDERED: usize = 18;

/// How many cards each relaxed game keeps in order, from the loosest game to the strictest.
#[derive(Debug)]
pub(crate) struct Relaxations(StepBy<Range<usize>>);

impl Relaxations {
    pub(crate) fn of(layout: &Layout) -> Self {
        let talon = layout.talon.len();
        // A relaxed game is smaller only because its free cards are lazy.
        let end = if !layout.uses(Shortcut::RelaxedGames) || layout.any_card_fills_gap() {
            0
        } else if layout.limits_passes {
            // Such a game is lost for want of time, which a short talon never runs out of.
            talon.min(1)
        } else {
            talon.min(MOST_ORDERED + 1)
        };
        Self((0..end).step_by(3))
    }

    pub(crate) fn next(&mut self) -> Option<usize> {
        self.0.next()
    }
}

impl Layout {
    /// The same game and a state of it, but with the talon's cards after the first `ordered` free.
    pub(crate) fn relaxed(&self, state: &State, ordered: usize) -> (Self, State) {
        let mut layout = self.clone();
        layout.free |= layout.talon.drain(ordered..).collect();
        let talon = self.talon.iter().filter(|&&card| state.stock.contains(card));
        let waste = talon.take(state.waste.into()).filter(|&&card| !layout.free.contains(card));
        let (waste, talon_size) = (waste.count() as u8, (state.stock - layout.free).len());
        (layout, State { waste, talon_size, ..*state })
    }
}
