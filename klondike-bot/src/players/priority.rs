//! The published priority list: take the first kind of move that is possible.
//!
//! Every move but a draw or a split lowers the count of cards face down, in the stock, away from
//! home or heading a column, and a split is followed by a card going home. So the bot always stops.

use std::cmp::Reverse;

use klondike_rules::{Card, Column, Move, Player, Rank, View};

#[derive(Clone, Debug, Default)]
pub(super) struct Priority {
    /// Whether this pass began with a redeal and has had nothing but draws since.
    idle_pass: bool,
    moved: bool,
}

impl Player for Priority {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let card_move = send_home(view)
            .or_else(|| turn_card_over(view))
            .or_else(|| empty_column(view))
            .or_else(|| to_tableau(view, view.waste_top()?))
            .or_else(|| split_run(view));
        if !self.moved {
            // A game that is joined midway has not shown its waste cards to this bot.
            self.idle_pass = view.waste().is_empty();
            self.moved = true;
        }
        if card_move.is_some() {
            self.idle_pass = false;
            card_move
        } else if view.check(Move::Draw).is_ok() {
            Some(Move::Draw)
        } else if !self.idle_pass && view.check(Move::Redeal).is_ok() {
            self.idle_pass = true;
            Some(Move::Redeal)
        } else {
            None
        }
    }
}

fn send_home(view: &View) -> Option<Move> {
    let tops = Column::ALL.into_iter().filter_map(|column| view.face_up(column).last().copied());
    view.waste_top().into_iter().chain(tops).find(|&card| is_next_home(view, card)).map(Move::Home)
}

fn turn_card_over(view: &View) -> Option<Move> {
    Column::ALL
        .into_iter()
        .filter(|&column| !view.face_down(column).is_empty())
        .filter_map(|column| Some((column, to_tableau(view, view.face_up(column)[0])?)))
        .min_by_key(|&(column, _)| Reverse(view.face_down(column).len()))
        .map(|(_, mv)| mv)
}

fn empty_column(view: &View) -> Option<Move> {
    Column::ALL
        .into_iter()
        .filter(|&column| view.face_down(column).is_empty())
        .find_map(|column| on_parent(view, *view.face_up(column).first()?))
}

fn split_run(view: &View) -> Option<Move> {
    let pairs = Column::ALL.into_iter().flat_map(|column| view.face_up(column).windows(2));
    pairs.filter(|pair| is_next_home(view, pair[0])).find_map(|pair| to_tableau(view, pair[1]))
}

fn to_tableau(view: &View, card: Card) -> Option<Move> {
    on_parent(view, card).or_else(|| {
        let fills_gap = card.rank() == Rank::King || view.rules().any_card_fills_gap();
        let gap = Column::ALL.into_iter().find(|&to| fills_gap && view.face_up(to).is_empty())?;
        Some(Move::ToColumn(card, gap))
    })
}

fn on_parent(view: &View, card: Card) -> Option<Move> {
    let fits = |&to: &Column| view.face_up(to).last().is_some_and(|&top| card.fits_on(top));
    Column::ALL.into_iter().find(fits).map(|to| Move::ToColumn(card, to))
}

fn is_next_home(view: &View, card: Card) -> bool {
    view.foundation(card.suit()).map_or(0, |top| top.rank().number()) + 1 == card.rank().number()
}
