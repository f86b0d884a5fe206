//! A number for every move. Trained networks depend on these, so they must not change.

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::table::{Column, Move, View};

/// A draw and a redeal come before the moves of cards.
const FIRST_CARD_ACTION: usize = 2;
/// Home, and each of the columns.
const DESTINATIONS: usize = 8;

/// How many moves there are, legal or not.
pub const ACTIONS: usize = FIRST_CARD_ACTION + 52 * DESTINATIONS;

/// Every move: a draw, a redeal, and then each of [`Card::all`] going home and to columns 1 to 7.
pub static MOVES: [Move; ACTIONS] = {
    let mut moves = [Move::Draw; ACTIONS];
    moves[1] = Move::Redeal;
    let mut place = 0;
    while place < 52 * DESTINATIONS {
        let index = place / DESTINATIONS;
        let card = Card::new(Rank::ALL[index % 13], Suit::ALL[index / 13]);
        moves[FIRST_CARD_ACTION + place] = match Column::new((place % DESTINATIONS) as u8) {
            Some(column) => Move::ToColumn(card, column),
            None => Move::Home(card),
        };
        place += 1;
    }
    moves
};

/// A move's place in [`MOVES`].
#[inline]
pub fn action_of(mv: Move) -> usize {
    let going_home = |card: Card| FIRST_CARD_ACTION + DESTINATIONS * card.index();
    match mv {
        Move::Draw => 0,
        Move::Redeal => 1,
        Move::Home(card) => going_home(card),
        Move::ToColumn(card, column) => going_home(card) + usize::from(column.number()),
    }
}

/// [`View::legal_moves`] in no order, which spares most of its branches. `in_runs` is the cards
/// that are face up in the columns.
#[inline]
pub(super) fn action_mask(view: &View, in_runs: CardSet) -> [bool; ACTIONS] {
    let mut mask = [false; ACTIONS];
    if view.is_won() {
        return mask;
    }
    view.uncovered().for_each(|card| mask[action_of(Move::Home(card))] = view.is_next_home(card));
    let movable = in_runs | view.movable_from_above().collect();
    for column in Column::ALL {
        for card in view.taken_by(column).cards() {
            mask[action_of(Move::ToColumn(card, column))] = movable.contains(card);
        }
    }
    for mv in [Move::Draw, Move::Redeal] {
        mask[action_of(mv)] = view.check(mv).is_ok();
    }
    mask
}
