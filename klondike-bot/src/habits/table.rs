//! What a person sees at a glance, with no planning.

use klondike_rules::{Card, Column, Move, Rank, Suit, View};

use crate::knowledge::hiding_bases;

pub(crate) fn has_unseen_stock(view: &View) -> bool {
    view.stock().contains(&None) || view.waste().contains(&None)
}

/// How many cards of a suit are home.
pub(super) fn height_of(view: &View, suit: Suit) -> u8 {
    view.foundation(suit).map_or(0, |top| top.rank().number())
}

/// The cards that lie directly on a face-down one.
pub(crate) fn covering_cards(view: &View) -> impl Iterator<Item = Card> {
    hiding_bases(view).map(|(_, base)| base)
}

/// The kings that have been seen, and could use a gap.
pub(crate) fn waiting_kings(view: &View) -> impl Iterator<Item = Card> {
    let in_stock = view.waste().iter().chain(view.stock()).flatten().copied();
    covering_cards(view).chain(in_stock).filter(|card| card.rank() == Rank::King)
}

#[inline]
pub(crate) fn is_next_home(view: &View, card: Card) -> bool {
    height_of(view, card.suit()) + 1 == card.rank().number()
}

pub(super) fn fills_gap(view: &View, card: Card) -> bool {
    card.rank() == Rank::King || view.rules().any_card_fills_gap()
}

/// The move of a card to the first parent, or else to the first gap.
#[inline]
pub(crate) fn to_tableau(view: &View, card: Card) -> Option<Move> {
    on_parent(view, card).or_else(|| {
        let may_fill = fills_gap(view, card);
        let gap = Column::ALL.into_iter().find(|&to| may_fill && view.face_up(to).is_empty())?;
        Some(Move::ToColumn(card, gap))
    })
}

fn on_parent(view: &View, card: Card) -> Option<Move> {
    let fits = |&to: &Column| view.face_up(to).last().is_some_and(|&top| card.fits_on(top));
    Column::ALL.into_iter().find(fits).map(|to| Move::ToColumn(card, to))
}

/// A move that leaves a gap.
pub(crate) fn emptying_move(view: &View) -> Option<Move> {
    Column::ALL
        .into_iter()
        .filter(|&column| view.face_down(column).is_empty())
        .find_map(|column| on_parent(view, *view.face_up(column).first()?))
}
