//! The published priority list: take the first kind of move that is possible. Its own tips leave it
//! as published, and a study may add or drop any.
//!
//! Every move but a draw lowers the count of cards face down, in the stock, away from home or
//! heading a column, or is followed by one that does. So the bot always stops.

use std::cmp::Reverse;

use klondike_rules::{Card, Column, Move, Player, Suit, View};

use crate::habits::{
    Tip, Tips, Way, covering_cards, emptying_move, is_next_home, to_tableau, waiting_kings,
};

#[derive(Clone, Debug)]
pub(super) struct Priority {
    tips: Tips,
    /// Whether this pass began with a redeal and has had nothing but draws since.
    idle_pass: bool,
    moved: bool,
    /// Whether its tips have left it no move, so that it bends them to make one.
    is_stuck: bool,
    /// What the last move was made for.
    follow_up: Option<Move>,
}

impl Priority {
    pub(super) fn new(tips: Tips) -> Self {
        Self { tips, idle_pass: false, moved: false, is_stuck: false, follow_up: None }
    }

    fn card_move(&mut self, view: &View) -> Option<Move> {
        let tips = if self.is_stuck { self.tips.when_stuck() } else { self.tips };
        let turn_card_over = |is_due: bool| is_due.then(|| turn_card_over(view, tips)).flatten();
        (self.follow_up.take())
            .or_else(|| send_home(view, tips))
            .or_else(|| turn_card_over(tips.has(Tip::TurnACardOverFirst)))
            .or_else(|| empty_column(view, tips))
            .or_else(|| play_the_waste(view, tips))
            .or_else(|| turn_card_over(!tips.has(Tip::TurnACardOverFirst)))
            .or_else(|| {
                let [first, second] = split_run(view, tips).or_else(|| take_back(view, tips))?;
                self.follow_up = Some(second);
                Some(first)
            })
    }
}

impl Player for Priority {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if !self.moved {
            // A game that is joined midway has not shown its waste cards to this bot.
            self.idle_pass = view.waste().is_empty();
            self.moved = true;
        }
        if let Some(card_move) = self.card_move(view) {
            (self.idle_pass, self.is_stuck) = (false, false);
            Some(card_move)
        } else if view.check(Move::Draw).is_ok() {
            Some(Move::Draw)
        } else if !self.idle_pass && view.check(Move::Redeal).is_ok() {
            self.idle_pass = true;
            Some(Move::Redeal)
        } else if !self.is_stuck && self.tips.when_stuck() != self.tips {
            (self.idle_pass, self.is_stuck) = (false, true);
            self.choose(view)
        } else {
            None
        }
    }
}

fn send_home(view: &View, tips: Tips) -> Option<Move> {
    let is_due = |&card: &Card| {
        is_next_home(view, card) && tips.is_prompt_with(card) && tips.allow(view, Move::Home(card))
    };
    if tips.has(Tip::SendSafeCardsHome) {
        return view.safe_move()?.card().filter(is_due).map(Move::Home);
    }
    let tops = Column::ALL.into_iter().filter_map(|column| view.face_up(column).last().copied());
    waste_card(view, tips).into_iter().chain(tops).find(is_due).map(Move::Home)
}

fn turn_card_over(view: &View, tips: Tips) -> Option<Move> {
    let turning = tips.columns_to_dig(view).filter_map(|(column, height)| {
        let card = view.face_up(column)[0];
        // A card that a tip has kept from going home may go now.
        let home = (is_next_home(view, card) && view.face_up(column).len() == 1)
            .then_some(Move::Home(card));
        let mv = to_tableau(view, card).into_iter().chain(home).find(|&mv| tips.allow(view, mv))?;
        Some((mv, height + stock_points(view, tips, column, mv)))
    });
    turning.min_by_key(|&(_, points)| Reverse(points)).map(|(mv, _)| mv)
}

/// What the method gives a move for the stock cards that could be played after it.
fn stock_points(view: &View, tips: Tips, column: Column, mv: Move) -> usize {
    let mut points = 0;
    if tips.has(Tip::ChooseTheBestWay) {
        let now = Way::starting_at(view, tips.with(Tip::RememberTheStock));
        now.play(mv, &mut |way| points = way.playable_stock_cards(column));
    }
    points
}

fn empty_column(view: &View, tips: Tips) -> Option<Move> {
    let may_empty =
        |_: &Move| !tips.has(Tip::EmptyAColumnOnlyForAKing) || waiting_kings(view).next().is_some();
    emptying_move(view).filter(may_empty)
}

fn play_the_waste(view: &View, tips: Tips) -> Option<Move> {
    let card = waste_card(view, tips)?;
    let mv = to_tableau(view, card).filter(|&mv| tips.allow(view, mv))?;
    let is_needed = || covering_cards(view).any(|child| child.fits_on(card));
    let is_last = || {
        let now = Way::starting_at(view, tips.with(Tip::RememberTheStock));
        now.playable(None).last() == Some(card)
    };
    let is_held_back = tips.holds_stock_cards_back(view) && !is_needed();
    (!is_held_back && (!tips.has(Tip::PlayTheLastStockCard) || is_last())).then_some(mv)
}

fn waste_card(view: &View, tips: Tips) -> Option<Card> {
    view.waste_top().filter(|_| !tips.is_looking_through_the_stock(view))
}

/// Moves part of a run, and sends home the card that it covered.
fn split_run(view: &View, tips: Tips) -> Option<[Move; 2]> {
    if !tips.has(Tip::SplitARun) || tips.has(Tip::SendSafeCardsHome) {
        return None;
    }
    let pairs = Column::ALL.into_iter().flat_map(|column| view.face_up(column).windows(2));
    (pairs.filter(|pair| is_next_home(view, pair[0]) && tips.allow(view, Move::Home(pair[0]))))
        .find_map(|pair| Some([to_tableau(view, pair[1])?, Move::Home(pair[0])]))
}

/// Takes a card back from home, and puts on it one that covers a face-down card.
fn take_back(view: &View, tips: Tips) -> Option<[Move; 2]> {
    if !tips.has(Tip::TakeACardBack) || !view.rules().take_back() {
        return None;
    }
    Suit::ALL.into_iter().filter_map(|suit| view.foundation(suit)).find_map(|parent| {
        let child = covering_cards(view).find(|child| child.fits_on(parent))?;
        let back @ Move::ToColumn(_, column) = to_tableau(view, parent)? else { return None };
        Some([back, Move::ToColumn(child, column)])
    })
}
