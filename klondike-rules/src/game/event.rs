//! What a move does to the table, for a screen to animate.

use crate::cards::Card;
use crate::table::{Column, Move, Pile, Position};

/// One thing that [`Game::act`](crate::Game::act) did.
///
/// A move gives `Moved`, then any `TurnedUp`, then any `Scored`. Undoing it gives any `TurnedDown`,
/// then `Moved`, then any `Scored`. No event names a card that the player has not seen.
///
/// ```
/// use klondike_rules::{Action, Deal, Event, Game, Rules};
///
/// let mut game = Game::from_deal(Deal::new(1), Rules::default());
/// let events = game.act(Action::Play(vec!["AH-F".parse()?]))?;
/// assert!(matches!(events[..], [Event::Moved { .. }, Event::TurnedUp { .. }, _]));
/// assert_eq!(events[2], Event::Scored { points: 15 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// Cards left the top of one pile for the top of another. They lie face down on the stock, and
    /// face up anywhere else.
    Moved {
        /// The move that was made or undone.
        mv: Move,
        /// The cards as they now lie, the deepest first.
        cards: Vec<Card>,
        /// Where they were.
        from: Pile,
        /// Where they are.
        to: Pile,
    },
    /// A column's top card turned face up.
    TurnedUp {
        /// The card.
        card: Card,
        /// Its column.
        column: Column,
    },
    /// A column's top card turned face down again.
    TurnedDown {
        /// The card.
        card: Card,
        /// Its column.
        column: Column,
    },
    /// The score changed, under the game's own scoring.
    Scored {
        /// The change, which is never 0.
        points: i64,
    },
}

/// What a legal move does to the table.
pub(super) struct Effect {
    mv: Move,
    /// As they lie after the move, the deepest first.
    cards: Vec<Card>,
    from: Pile,
    uncovered: Option<(Card, Column)>,
}

impl Effect {
    pub(super) fn new(before: &Position, mv: Move) -> Self {
        let view = before.view();
        let (cards, from) = match mv {
            Move::Draw => {
                let drawn = before.stock().iter().take(view.rules().draw().into());
                (drawn.copied().collect(), Pile::Stock)
            }
            Move::Redeal => (before.waste().iter().rev().copied().collect(), Pile::Waste),
            Move::Home(card) | Move::ToColumn(card, _) => {
                (view.pick_up(card), view.pile_of(card).expect("a card that can move is in sight"))
            }
        };
        let uncovered = match from {
            Pile::Column(column) if view.turns_a_card_up(mv) => {
                before.face_down(column).last().map(|&card| (card, column))
            }
            _ => None,
        };
        Self { mv, cards, from, uncovered }
    }

    pub(super) fn made(self) -> impl Iterator<Item = Event> {
        let Self { mv, cards, from, uncovered } = self;
        let turned = uncovered.map(|(card, column)| Event::TurnedUp { card, column });
        [Event::Moved { mv, cards, from, to: mv.destination() }].into_iter().chain(turned)
    }

    pub(super) fn undone(self) -> impl Iterator<Item = Event> {
        let Self { mv, mut cards, from, uncovered } = self;
        if matches!(mv, Move::Draw | Move::Redeal) {
            // The packet is turned over on its way back.
            cards.reverse();
        }
        let turned = uncovered.map(|(card, column)| Event::TurnedDown { card, column });
        turned.into_iter().chain([Event::Moved { mv, cards, from: mv.destination(), to: from }])
    }
}
