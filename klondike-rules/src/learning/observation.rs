//! A view as numbers. Trained networks depend on their order, so it must not change.

use super::actions::{ACTIONS, action_mask};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::table::{Column, View};

// Where each part of an observation starts.
const PILES: usize = 0;
const DEPTHS: usize = PILES + 52;
const FACE_DOWN: usize = DEPTHS + 52;
const STOCK_SIZE: usize = FACE_DOWN + 7;
const WASTE_SIZE: usize = STOCK_SIZE + 1;
const REDEALS: usize = WASTE_SIZE + 1;

/// How many numbers an [`Observation`] has.
pub const OBSERVATION_LENGTH: usize = REDEALS + 1;

// The piles that follow "unknown" and the columns.
const STOCK: u8 = 8;
const WASTE: u8 = 9;
const HOME: u8 = 10;

const LARGEST_PILE: u8 = 24;
/// One for each card of the stock, which is as many as a game can use.
const MOST_REDEALS: u8 = 24;

/// A view as numbers, with the actions that it allows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observation {
    /// Where each card that has been seen lies, and how many have not.
    ///
    /// | numbers | each is |
    /// |---|---|
    /// | 0 to 51 | a card's pile: 0 if unknown or face down, 1 to 7 for a column, 8 for the stock, 9 for the waste, 10 for home |
    /// | 52 to 103 | how many cards lie on that card, or in the stock are drawn before it; 0 if its pile is 0 |
    /// | 104 to 110 | how many cards are face down in a column |
    /// | 111 and 112 | how many cards are in the stock, and in the waste |
    /// | 113 | how many redeals are left; 24 stands for that many or more |
    ///
    /// The cards are in the order of [`Card::all`].
    pub numbers: [u8; OBSERVATION_LENGTH],
    /// Whether each of [`MOVES`](super::MOVES) is legal.
    pub action_mask: [bool; ACTIONS],
}

/// What a learner is shown of a view.
#[inline]
pub fn observe(view: &View) -> Observation {
    let mut in_runs = CardSet::NONE;
    let mut numbers = [0; OBSERVATION_LENGTH];
    let mut place = |card: Card, pile: u8, depth: usize| {
        numbers[PILES + card.index()] = pile;
        numbers[DEPTHS + card.index()] = depth as u8;
    };
    for column in Column::ALL {
        for (depth, &card) in view.face_up(column).iter().rev().enumerate() {
            place(card, column.number(), depth);
            in_runs = in_runs | CardSet::only(card);
        }
    }
    for (depth, card) in view.stock().iter().enumerate() {
        card.inspect(|&card| place(card, STOCK, depth));
    }
    for (depth, card) in view.waste().iter().rev().enumerate() {
        card.inspect(|&card| place(card, WASTE, depth));
    }
    for (suit, height) in Suit::ALL.into_iter().zip(view.home) {
        for (depth, &rank) in Rank::ALL[..height.into()].iter().rev().enumerate() {
            place(Card::new(rank, suit), HOME, depth);
        }
    }
    for column in Column::ALL {
        numbers[FACE_DOWN + column.index()] = view.face_down(column).len() as u8;
    }
    numbers[STOCK_SIZE] = view.stock().len() as u8;
    numbers[WASTE_SIZE] = view.waste().len() as u8;
    let redeals = view.rules().passes().map_or(u32::MAX, |passes| passes - view.pass());
    numbers[REDEALS] = redeals.min(MOST_REDEALS.into()) as u8;
    Observation { numbers, action_mask: action_mask(view, in_runs) }
}

/// How many values each number of an [`Observation`] can have, from 0 up.
pub fn observation_ranges() -> [u8; OBSERVATION_LENGTH] {
    std::array::from_fn(|index| match index {
        PILES..DEPTHS => HOME + 1,
        DEPTHS..FACE_DOWN => LARGEST_PILE,
        FACE_DOWN..STOCK_SIZE => 7,
        STOCK_SIZE | WASTE_SIZE => LARGEST_PILE + 1,
        _ => MOST_REDEALS + 1,
    })
}
