//! What a player remembers of a deal from earlier tries at it.

use std::fmt;

use super::{Column, Position, View};
use crate::cards::{Card, CardSet};

/// The cards of one deal that a player has seen, in any number of tries at it.
///
/// A hidden card never moves, so whoever saw it turn up knows where it lies when they go back. A
/// [`Game`](crate::Game) keeps one of these for you.
///
/// ```
/// use klondike_rules::{Column, Deal, Move, Rules, SeenCards};
///
/// let start = Deal::new(1).position(Rules::default());
/// let mut seen = SeenCards::default();
/// seen.add(start.after(&Move::parse_list("AH-F draw")?)?.view());
///
/// let view = seen.view_of(&start);
/// assert_eq!(view.face_down(Column::ALL[6])[4..], [None, Some("KS".parse()?)]);
/// assert_eq!(view.stock()[..2], [Some("3C".parse()?), None]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SeenCards(pub(crate) CardSet);

impl SeenCards {
    /// Adds every card that a view knows. The last view of a try knows all that the try showed.
    pub fn add(&mut self, view: &View) {
        self.0 = self.0 | view.known_cards();
    }

    /// The view of a position of the same deal, with these cards known wherever they lie.
    pub fn view_of(self, position: &Position) -> View {
        let mut view = position.view().clone();
        let recall = |spots: &mut [Option<Card>], cards: &[Card]| {
            for (spot, &card) in spots.iter_mut().zip(cards) {
                *spot = spot.or(self.0.contains(card).then_some(card));
            }
        };
        for column in Column::ALL {
            recall(&mut view.face_down[column.index()], position.face_down(column));
        }
        recall(&mut view.talon[view.drawn..], position.stock());
        view
    }
}

impl Default for SeenCards {
    /// No card.
    fn default() -> Self {
        Self(CardSet::NONE)
    }
}

impl fmt::Debug for SeenCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.cards()).finish()
    }
}
