//! The piles of the table, and which one a card is in.

use super::{Column, Move, View};
use crate::cards::{Card, Suit};

/// One of the table's thirteen piles.
///
/// ```
/// use klondike_rules::{Column, Deal, Move, Pile, Rules};
///
/// let (position, eight) = (Deal::new(1).position(Rules::default()), "8H".parse()?);
/// assert_eq!(position.view().pile_of(eight), Some(Pile::Column(Column::ALL[0])));
///
/// let third = Pile::Column(Column::ALL[2]);
/// assert_eq!(Move::to(eight, third), Some("8H-3".parse()?));
/// assert_eq!(Move::to(eight, Pile::Waste), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Pile {
    /// The face-down cards still to be drawn.
    Stock,
    /// The cards that have been drawn.
    Waste,
    /// A suit's foundation.
    Foundation(Suit),
    /// A column.
    Column(Column),
}

impl Move {
    /// The move, legal or not, that a card dropped on a pile stands for. Any foundation means the
    /// card's own, and no card can be dropped on the stock or the waste.
    pub const fn to(card: Card, pile: Pile) -> Option<Self> {
        match pile {
            Pile::Foundation(_) => Some(Self::Home(card)),
            Pile::Column(column) => Some(Self::ToColumn(card, column)),
            Pile::Stock | Pile::Waste => None,
        }
    }

    /// The pile that the move puts cards on.
    pub const fn destination(self) -> Pile {
        match self {
            Self::Draw => Pile::Waste,
            Self::Redeal => Pile::Stock,
            Self::Home(card) => Pile::Foundation(card.suit()),
            Self::ToColumn(_, column) => Pile::Column(column),
        }
    }
}

impl View {
    /// The pile that a card is in, if the player knows.
    pub fn pile_of(&self, card: Card) -> Option<Pile> {
        let is_in = |cards: &[Option<Card>]| cards.contains(&Some(card));
        if self.is_home(card) {
            Some(Pile::Foundation(card.suit()))
        } else if is_in(self.waste()) {
            Some(Pile::Waste)
        } else if is_in(self.stock()) {
            Some(Pile::Stock)
        } else {
            let face_down =
                || Column::ALL.into_iter().find(|&column| is_in(self.face_down(column)));
            self.column_of(card).or_else(face_down).map(Pile::Column)
        }
    }

    /// The waste cards to spread out: as many as a draw turns, the playable one last.
    ///
    /// When one is played, the next card under the fan joins it.
    pub fn waste_fan(&self) -> Vec<Card> {
        let from_the_top = self.waste().iter().rev().take(self.rules.draw().into());
        let mut fan: Vec<Card> = from_the_top.map_while(|&card| card).collect();
        fan.reverse();
        fan
    }
}
