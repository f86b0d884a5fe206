//! Moves that an app can make for the player without costing a win.

use super::{Move, Position, View};
use crate::cards::{Card, Suit};

impl View {
    /// A move that sends a card home and never turns a winnable game into a lost one.
    pub fn safe_move(&self) -> Option<Move> {
        let column_tops = self.face_up.iter().filter_map(|run| run.last().copied());
        column_tops.chain(self.waste_top()).map(Move::Home).find(|&mv| self.is_safe(mv))
    }

    /// Whether a legal move is one that [`View::safe_move`] could give.
    pub fn is_safe(&self, mv: Move) -> bool {
        let Move::Home(card) = mv else { return false };
        // Taking a card out of the stock changes which cards later draws bring up.
        let shifts_stock = self.waste_top() == Some(card) && !self.rules.whole_stock_is_in_reach();
        self.is_next_home(card) && self.is_needless_as_parent(card) && !shifts_stock
    }

    /// Whether no win needs to put anything on this card (Blake & Gent, JAIR 85, article 21).
    pub(super) fn is_needless_as_parent(&self, card: Card) -> bool {
        let lowest_home = |same_colour: bool| {
            let suits = Suit::ALL.into_iter();
            let suits = suits.filter(|s| (s.colour() == card.colour()) == same_colour);
            suits.map(|suit| self.home[suit as usize]).min().unwrap_or(0)
        };
        let (rank, own, other) = (card.rank().number(), lowest_home(true), lowest_home(false));
        // Its children could go home instead of on to it, and so could theirs.
        let descendants_can_go_home = other + 2 >= rank && own + 3 >= rank;
        // With take-backs, a child might come down again to hold a card of its own.
        let children_are_home_for_good = other + 1 >= rank && !self.rules.take_back();
        descendants_can_go_home || children_are_home_for_good
    }
}

impl Position {
    /// A win by only drawing and sending cards home, if the player's view shows that there is one.
    pub(crate) fn certain_finish(&self) -> Option<Vec<Move>> {
        let view = self.view();
        // With nothing face down, the lowest card left is uncovered or in the stock. If every stock
        // card can be reached, the finish works in any order; otherwise the order must be known.
        let any_order_wins = self.rules().whole_stock_is_in_reach();
        let order_is_known = view.talon.iter().all(Option::is_some);
        let nothing_face_down = view.face_down.iter().all(|pile| pile.is_empty());
        if nothing_face_down && (any_order_wins || order_is_known) {
            self.clone().send_all_home()
        } else {
            None
        }
    }

    fn send_all_home(mut self) -> Option<Vec<Move>> {
        let (mut moves, mut idle_redeals) = (Vec::new(), 0);
        while !self.is_won() && idle_redeals < 2 {
            // The moves that send a card home are listed first.
            let mv = *self.legal_moves().iter().find(|mv| !matches!(mv, Move::ToColumn(..)))?;
            match mv {
                Move::Home(_) => idle_redeals = 0,
                Move::Redeal => idle_redeals += 1,
                _ => {}
            }
            self.play(mv).ok()?;
            moves.push(mv);
        }
        self.is_won().then_some(moves)
    }
}
