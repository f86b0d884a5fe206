//! Finding the ways to move a card as a person does, by working backwards from it: this card needs
//! a parent, which is in the stock and needs a gap, which needs that column cleared.

use klondike_rules::{Card, Column, Move, Position, Rank, Suit, View};
use klondike_solver::planning::{CardSet, has_plenty_of_redeals};

use super::table::{fills_gap, height_of, is_next_home};
use super::{Tip, Tips};
use crate::knowledge::stand_in;

/// The most card moves in a way. At draw 1, 6 wins about a point fewer, and 4 about two.
const MOST_CARD_MOVES: usize = 8;
/// Where any card fills a gap, ways multiply: with 8, listing them could take a second.
const MOST_CARD_MOVES_WITH_FREE_GAPS: usize = 5;
/// Above draw 1, each play from the stock shifts the rest, and a person can follow about this many.
const MOST_SHIFTING_PLAYS: usize = 3;

/// A short series of moves, and the table after them. Only its last move may turn a card over, so
/// the stand-ins for the unknown cards never matter.
#[derive(Clone)]
pub(crate) struct Way {
    position: Position,
    moves: Vec<Move>,
    card_moves: usize,
    stock_plays: usize,
    /// The card moves that must still fit after the one that is being looked for.
    moves_owed: usize,
    /// The stock cards that the player may count on. With few passes, that is the waste's top alone.
    at_hand: CardSet,
    tips: Tips,
}

/// What to do with each way that is found.
pub(crate) type Found<'a> = &'a mut dyn FnMut(&Way);

impl Way {
    pub(crate) fn starting_at(view: &View, tips: Tips) -> Self {
        let may_draw = has_plenty_of_redeals(view) && !tips.is_looking_through_the_stock(view);
        let at_hand = if may_draw && tips.has(Tip::RememberTheStock) {
            view.waste().iter().chain(view.stock()).flatten().copied().collect()
        } else {
            view.waste_top().into_iter().collect()
        };
        let (position, moves) = (stand_in(view), Vec::new());
        Self { position, moves, card_moves: 0, stock_plays: 0, moves_owed: 0, at_hand, tips }
    }

    pub(super) fn view(&self) -> &View {
        self.position.view()
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn card_moves(&self) -> usize {
        self.card_moves
    }

    pub(super) fn stock_plays(&self) -> usize {
        self.stock_plays
    }

    /// Finds the ways to move a card from where it is, to a column or home.
    pub(crate) fn to_move(&self, card: Card, found: Found<'_>) {
        self.to_send_home(card, found);
        self.to_place(card, found);
    }

    /// Finds the ways to send a card home: after the lower cards of its suit, and once it is uncovered.
    pub(super) fn to_send_home(&self, card: Card, found: Found<'_>) {
        let height = height_of(self.view(), card.suit());
        let to_go = usize::from(card.rank().number().saturating_sub(height));
        if to_go == 0 || !self.has_room_for(to_go) || !self.may_move(card) {
            return;
        }
        let again: Found<'_> = &mut |way| way.to_send_home(card, found);
        if let Some(lower) = Rank::new(card.rank().number() - 1).filter(|_| to_go > 1) {
            self.first(|way, then| way.to_send_home(Card::new(lower, card.suit()), then), again);
        } else if let Some(cover) = self.cover_of(card) {
            self.first(|way, then| way.to_move(cover, then), again);
        } else {
            self.play(Move::Home(card), found);
        }
    }

    /// Finds the ways to put a card on a column, if need be after freeing a parent or a gap.
    fn to_place(&self, card: Card, found: Found<'_>) {
        if !self.has_room_for(1) || !self.may_move(card) || self.splits_a_run_unbidden(card) {
            return;
        }
        let place: Found<'_> = &mut |way| {
            if let Some(column) = way.place_for(card, None) {
                way.play(Move::ToColumn(card, column), found);
            }
        };
        if self.place_for(card, None).is_some() {
            return place(self);
        }
        let view = self.view();
        for column in Column::ALL.into_iter().filter(|_| fills_gap(view, card)) {
            let bottom = view.face_up(column)[0];
            if view.face_down(column).is_empty() && bottom.rank() != Rank::King && bottom != card {
                self.first(|way, then| way.to_move(bottom, then), place);
            }
        }
        let rank_above = Rank::new(card.rank().number() + 1);
        let above = Suit::ALL.into_iter().filter_map(|suit| Some(Card::new(rank_above?, suit)));
        for parent in above.filter(|&parent| card.fits_on(parent)) {
            match self.cover_of(parent) {
                Some(cover) if cover == card => {}
                Some(cover) => self.first(|way, then| way.to_send_home(cover, then), place),
                None => self.first(|way, then| way.to_place(parent, then), place),
            }
        }
    }

    /// Looks for moves that prepare another, and keeps room for that one.
    fn first(&self, search: impl FnOnce(&Self, Found<'_>), then: Found<'_>) {
        if self.has_room_for(2) {
            let moves_owed = self.moves_owed;
            let owing = Self { moves_owed: moves_owed + 1, ..self.clone() };
            search(&owing, &mut |way| then(&Self { moves_owed, ..way.clone() }));
        }
    }

    /// Makes a move. If drawing can't reach its card, other stock cards may be played to shift it.
    pub(crate) fn play(&self, mv: Move, found: Found<'_>) {
        let card = mv.card().expect("drawing is part of playing a card");
        let Some(slot) = self.slot_of(card) else { return self.clone().make(mv, found) };
        let is_draw_1 = self.view().rules().draw() == 1;
        let plays_left = if is_draw_1 { 1 } else { MOST_SHIFTING_PLAYS - self.stock_plays };
        if plays_left == 0 {
            return;
        }
        if let Some(way) = self.drawing_to(card) {
            return Self { stock_plays: self.stock_plays + 1, ..way }.make(mv, found);
        }
        let shifts_it = |&other: &Card| plays_left > 1 && self.slot_of(other) <= Some(slot + 1);
        for other in self.stock_in_reach().filter(shifts_it) {
            let home = is_next_home(self.view(), other).then_some(Move::Home(other));
            let placed = self.place_for(other, None).map(|column| Move::ToColumn(other, column));
            for shift in home.into_iter().chain(placed) {
                self.first(|way, then| way.play(shift, then), &mut |way| way.play(mv, found));
            }
        }
    }

    fn make(mut self, mv: Move, found: Found<'_>) {
        let is_allowed = self.has_room_for(1) && self.tips.allow(self.view(), mv);
        if is_allowed && self.position.play(mv).is_ok() {
            self.moves.push(mv);
            self.card_moves += 1;
            found(&self);
        }
    }

    fn has_room_for(&self, card_moves: usize) -> bool {
        let most = match self.view().rules().any_card_fills_gap() {
            true => MOST_CARD_MOVES_WITH_FREE_GAPS,
            false => MOST_CARD_MOVES,
        };
        self.card_moves + card_moves + self.moves_owed <= most
    }

    /// Whether a card is within the player's grasp, and would turn none over too soon.
    fn may_move(&self, card: Card) -> bool {
        let view = self.view();
        match Column::ALL.into_iter().find(|&column| view.face_up(column).contains(&card)) {
            Some(column) => {
                let turns_one =
                    view.face_up(column)[0] == card && !view.face_down(column).is_empty();
                !turns_one || self.moves_owed == 0
            }
            None if view.is_home(card) => {
                self.tips.has(Tip::TakeACardBack) && view.foundation(card.suit()) == Some(card)
            }
            None => self.at_hand.contains(card.into()),
        }
    }

    fn splits_a_run_unbidden(&self, card: Card) -> bool {
        let is_inside = |column| self.view().face_up(column)[0] != card;
        !self.tips.has(Tip::SplitARun) && self.view().column_of(card).is_some_and(is_inside)
    }

    /// The card that lies directly on a face-up one.
    fn cover_of(&self, card: Card) -> Option<Card> {
        let mut pairs = Column::ALL.into_iter().flat_map(|it| self.view().face_up(it).windows(2));
        pairs.find(|pair| pair[0] == card).map(|pair| pair[1])
    }

    /// A parent for a card, or else a gap.
    fn place_for(&self, card: Card, except: Option<Column>) -> Option<Column> {
        let top = |column| self.view().face_up(column).last().copied();
        let mut columns = Column::ALL.into_iter().filter(|&column| Some(column) != except);
        (columns.clone().find(|&column| top(column).is_some_and(|top| card.fits_on(top)))).or_else(
            || columns.find(|&column| top(column).is_none() && fills_gap(self.view(), card)),
        )
    }

    /// The stock cards that could be played now, in the stock's order, but not to one column.
    pub(crate) fn playable(&self, except: Option<Column>) -> impl Iterator<Item = Card> {
        let can_play = move |&card: &Card| {
            is_next_home(self.view(), card) || self.place_for(card, except).is_some()
        };
        self.stock_in_reach().filter(can_play)
    }

    /// How many stock cards could be played next, leaving out the column with the unseen new card.
    pub(crate) fn playable_stock_cards(&self, turned: Column) -> usize {
        self.playable(Some(turned)).count()
    }

    /// The stock cards that drawing alone brings to the top of the waste, in the stock's order.
    pub(super) fn stock_in_reach(&self) -> impl DoubleEndedIterator<Item = Card> {
        let (waste, stock) = (self.position.waste(), self.position.stock());
        let (draw, size) = (usize::from(self.view().rules().draw()), waste.len() + stock.len());
        let stops = (1..=size).filter(move |&count| {
            let in_this_pass = count.checked_sub(waste.len()).is_some_and(|it| it % draw == 0);
            in_this_pass || count % draw == 0 || count == size
        });
        let card_at = |slot: usize| waste.get(slot).unwrap_or_else(|| &stock[slot - waste.len()]);
        stops
            .map(move |count| *card_at(count - 1))
            .filter(|&card| self.at_hand.contains(card.into()))
    }

    /// This way, and then the draws that bring up a stock card.
    pub(super) fn drawing_to(&self, card: Card) -> Option<Self> {
        self.stock_in_reach().find(|&other| other == card)?;
        let mut way = self.clone();
        while way.view().waste_top() != Some(card) {
            let mv = way.view().stock_move();
            way.position.play(mv).ok()?;
            way.moves.push(mv);
        }
        Some(way)
    }

    fn slot_of(&self, card: Card) -> Option<usize> {
        self.position.waste().iter().chain(self.position.stock()).position(|&other| other == card)
    }
}
