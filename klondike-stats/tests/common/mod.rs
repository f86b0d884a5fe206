//! A player and a solver whose results never change, so that a test can know them.

use klondike_rules::{Budget, Limit, Move, Player, Position, Solution, Solver, Verdict, View};

/// Sends home what it can, in one trip through the stock.
pub struct OnePass;

impl Player for OnePass {
    fn choose(&mut self, view: &View) -> Option<Move> {
        view.legal_moves().into_iter().find(|mv| matches!(mv, Move::Home(_) | Move::Draw))
    }
}

/// Calls every deal lost, after as many positions as the rank of the first stock card.
pub struct Pessimist;

impl Solver for Pessimist {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        let mut meter = budget.start();
        let cost = position.stock()[0].rank().number();
        let paid: Result<(), Limit> = (0..cost).try_for_each(|_| meter.count_position());
        Solution::new(paid.map_or_else(Verdict::Undecided, |()| Verdict::Unwinnable), &meter)
    }
}
