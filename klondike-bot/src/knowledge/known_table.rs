//! The table as the player knows it, ready for planning.
//!
//! A board needs a card in every spot, so the unknown ones are filled in with a guess that depends
//! on the view alone. Plans stop before a guessed card would show.

use klondike_rules::{Card, Column, Move, View};
use klondike_solver::planning::{Board, CardId, CardSet, Play, Slots, Snapshot, Step, StockOrder};

use super::unseen::draws_to_unknown;
use super::{Aim, known_out_of_play, stand_in};

/// What the player is about to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pending {
    Nothing,
    /// The top one of this many face-down cards.
    Turn(u8),
    /// The next cards of the stock.
    Draw,
    /// A waste card that a typed position left unknown.
    Uncover,
}

#[derive(Clone, Debug)]
pub(crate) struct KnownTable {
    pub(crate) board: Board,
    pub(crate) aim: Aim,
    /// The cards whose whereabouts are guessed.
    pub(crate) unknown: CardSet,
    /// The cards of the columns that lie directly on an unknown one.
    pub(crate) on_unknown: CardSet,
    pub(super) depths: [u8; 64],
}

/// How far a player can draw on what is known.
pub(crate) struct KnownReach {
    /// The slots that can be played without drawing an unknown card first.
    pub(crate) slots: Slots,
    pub(crate) can_draw_unknown: bool,
}

impl KnownTable {
    pub(crate) fn new(view: &View, aim: Aim) -> Self {
        let board = Board::new(stand_in(view));
        let start = board.start();
        let unknown = CardSet::ALL - start.home() - start.face_up() - known_out_of_play(view);
        // A single unknown card can only be the one that is missing.
        let unknown = unknown.only_if(unknown.len() > 1);
        let on_unknown = (start.bases() | start.face_down())
            .filter(|&card| board.under(card).meets(unknown))
            .collect();
        let mut depths = [0; 64];
        for column in Column::ALL {
            let face_down = board.position().face_down(column);
            let cards = face_down.iter().chain(view.face_up(column).first());
            cards.zip(0..).for_each(|(&card, depth)| depths[CardId::from(card).index()] = depth);
        }
        Self { board, aim, unknown, on_unknown, depths }
    }

    /// The table after moves that show nothing new.
    pub(crate) fn after(&self, moves: &[Move]) -> Self {
        let position = self.board.position().after(moves).expect("a plan is legal");
        Self { board: Board::new(position), ..*self }
    }

    /// If the last of these moves is about to show a card: which kind, and where the cards are
    /// until it does, as a state of the table that is returned with it.
    pub(crate) fn about_to_show(&self, moves: &[Move]) -> Option<(Self, Snapshot, Pending)> {
        let (&last, earlier) = moves.split_last()?;
        let before = self.after(earlier);
        let position = before.board.position();
        let is_unknown = |&card: &Card| self.unknown.contains(card.into());
        let waiting_after = |moves, pending| {
            let table = self.after(moves);
            let state = *table.board.start();
            (table, state, pending)
        };
        let play = match last {
            Move::Home(card) => Play::Home(card.into()),
            Move::ToColumn(card, _) => Play::Tableau(card.into()),
            Move::Redeal => return None,
            Move::Draw => {
                let mut drawn = position.stock().iter().take(position.rules().draw().into());
                let card_moves = moves.iter().rposition(|mv| mv.card().is_some());
                let undrawn = &moves[..card_moves.map_or(0, |last| last + 1)];
                return drawn.any(is_unknown).then(|| waiting_after(undrawn, Pending::Draw));
            }
        };
        if (self.on_unknown & before.board.start().bases()).contains(play.card()) {
            let state = before.board.until_turning(play);
            return Some((before, state, Pending::Turn(self.depth(play.card()))));
        }
        matches!(position.waste(), [.., under, top] if Some(*top) == last.card() && is_unknown(under))
            .then(|| waiting_after(moves, Pending::Uncover))
    }

    /// How many cards lie under a base or a face-down card.
    #[inline]
    pub(crate) fn depth(&self, card: CardId) -> u8 {
        self.depths[card.index()]
    }

    /// What the player is about to learn by a step, and where the cards are until then.
    #[inline]
    pub(crate) fn outcome(
        &self,
        before: &Snapshot,
        order: &StockOrder,
        step: &Step,
    ) -> (Pending, Snapshot) {
        let (card, after) = (step.play().card(), step.after());
        let from_waste = !self.board.stock_is_set() && before.stock().contains(card);
        let waste_top = after.waste_size().checked_sub(1).map(|slot| order.card(slot));
        if from_waste && waste_top.is_some_and(|top| self.unknown.contains(top)) {
            (Pending::Uncover, after)
        } else if (self.on_unknown & (before.bases() | before.face_down())).contains(card) {
            (Pending::Turn(self.depth(card)), step.until_turning(&self.board, before))
        } else {
            (Pending::Nothing, after)
        }
    }

    #[inline]
    pub(crate) fn known_reach(&self, at: &Snapshot, order: &StockOrder) -> KnownReach {
        let unknown = order.slots(at.stock() & self.unknown);
        let unknown_ahead = unknown - Slots::before(at.waste_size());
        let this_pass = (order.reached_now() - unknown) & unknown_ahead.before_all();
        if !unknown_ahead.is_empty() {
            return KnownReach { slots: this_pass, can_draw_unknown: true };
        }
        KnownReach {
            slots: this_pass | (order.reached_later() & unknown.before_all()),
            can_draw_unknown: !unknown.is_empty() && at.redeals() != Some(0),
        }
    }

    /// Leaves out the plays that the last one doesn't need. They can all be made later.
    pub(crate) fn bare(&self, mut plays: Vec<Play>) -> Vec<Play> {
        self.board.tidy(&mut plays);
        // Leaving out an early play can make a later one needless: both may only free a parent.
        let mut length = usize::MAX;
        while plays.len() < length {
            length = plays.len();
            for index in (0..length.saturating_sub(1)).rev() {
                let play = plays.remove(index);
                if !self.board.allows_all(&plays) {
                    plays.insert(index, play);
                }
            }
        }
        plays
    }

    /// The ordinary moves of a plan from the start, and of the draws that end it if one is pending.
    pub(crate) fn moves(&self, plays: Vec<Play>, pending: Pending) -> Vec<Move> {
        // Nothing may follow a guessed card's turning up.
        let (mut moves, end) = self.board.write(plays, matches!(pending, Pending::Turn(_)));
        if pending == Pending::Draw {
            moves.extend(draws_to_unknown(&end, self.unknown));
        }
        moves
    }
}
