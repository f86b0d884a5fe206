//! The player of [the method](crate::habits), and what it does instead when told to ignore a tip.

use klondike_rules::{Move, Player, View};
use klondike_solver::planning::has_plenty_of_redeals;

use crate::habits::{Habit, Tip, Tips, Way, emptying_move, has_unseen_stock, next_moves};

#[derive(Clone, Debug)]
pub(super) struct Habits {
    tips: Tips,
    /// The rest of the present way, the next move last.
    moves: Vec<Move>,
    /// The redeals since a card last moved.
    idle_redeals: u32,
}

impl Habits {
    pub(super) fn new(tips: Tips) -> Self {
        Self { tips, moves: Vec::new(), idle_redeals: 0 }
    }

    fn plan(&self, view: &View) -> Option<Vec<Move>> {
        let (habit, moves) = next_moves(view, self.tips).unzip();
        if matches!(habit, Some(Habit::SendSafeCardsHome | Habit::LookThroughTheStock)) {
            return moves;
        }
        let planned = moves.as_deref().unwrap_or_default();
        let is_stuck = habit.is_none_or(|habit| habit == Habit::WhenStuckPlayTheLastCard);
        let turns_a_card_at_once = !is_stuck && matches!(planned, [mv] if mv.card().is_some());
        let draw = || is_stuck && self.may_find_more_by_drawing(view, planned);
        (self.hasty_moves(view, turns_a_card_at_once))
            .or_else(|| draw().then(|| vec![view.stock_move()]))
            .or(moves)
    }

    /// What a player does who won't wait until a move is needed.
    fn hasty_moves(&self, view: &View, turns_a_card_at_once: bool) -> Option<Vec<Move>> {
        let holds_back = self.tips.has(Tip::HoldStockCardsBack) || !has_plenty_of_redeals(view);
        let plays_stock_cards =
            !self.tips.has(Tip::TurnACardOverFirst) || !(holds_back || turns_a_card_at_once);
        let empties = !self.tips.has(Tip::EmptyAColumnOnlyForAKing) && !turns_a_card_at_once;
        let emptying = empties.then(|| emptying_move(view)).flatten();
        (emptying.map(|mv| vec![mv]))
            .or_else(|| plays_stock_cards.then(|| self.first_stock_play(view)).flatten())
    }

    /// Plays the stock card that the fewest draws bring up, of those that fit somewhere.
    fn first_stock_play(&self, view: &View) -> Option<Vec<Move>> {
        let (now, mut plays) = (Way::starting_at(view, self.tips), Vec::new());
        for card in now.playable(None) {
            now.to_move(card, &mut |way| {
                plays.extend((way.card_moves() == 1).then(|| way.moves().to_vec()));
            });
        }
        plays.into_iter().min_by_key(Vec::len)
    }

    /// A player who doesn't know the stock can't tell that there is no way. With no memory, it
    /// takes a whole pass to find that out, and another to find a stock card to play.
    fn may_find_more_by_drawing(&self, view: &View, planned: &[Move]) -> bool {
        if !has_plenty_of_redeals(view) || view.check(view.stock_move()).is_err() {
            return false;
        } else if self.tips.has(Tip::RememberTheStock) {
            return has_unseen_stock(view);
        }
        let ends_reached = self.idle_redeals + u32::from(view.stock().is_empty());
        let plays_the_waste = planned.iter().any(|mv| mv.card() == view.waste_top());
        ends_reached < if plays_the_waste { 2 } else { 3 }
    }
}

impl Player for Habits {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if self.moves.is_empty() {
            self.moves = self.plan(view)?;
            self.moves.reverse();
        }
        let mv = self.moves.pop()?;
        match mv {
            Move::Draw => {}
            Move::Redeal => self.idle_redeals += 1,
            _ => self.idle_redeals = 0,
        }
        Some(mv)
    }
}
