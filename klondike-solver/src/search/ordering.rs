//! Which step to try first. Nothing here can change a verdict.
//!
//! The weights are round numbers near those that a search for the fewest positions found, on deals
//! from 2^30 up.

use crate::compact::{CardId, CardSet, Layout, Play, State, Step};
use crate::shortcuts::safe_cards;

/// What each feature of a step adds to its promise.
#[derive(Debug)]
struct Weights {
    base: i32,
    each_card_under_it: i32,
    safe_card_home: i32,
    each_rank_home_unsafely: i32,
    base_home_unsafely: i32,
    to_the_tableau: i32,
    taken_back: i32,
    each_stock_card_used: i32,
    each_card_left_in_the_waste: i32,
    each_card_drawn: i32,
    each_step_earlier_in_the_guide: i32,
    same_place_as_in_the_guide: i32,
    /// The most that chance adds for a card, once the order has been shaken.
    whim: i32,
    /// For a card whose move took up the whole of the last descent.
    blame: i32,
}

/// A card from the back of the talon shifts few others.
const UNLIMITED_PASSES: Weights = Weights {
    base: 150,
    each_card_under_it: 90,
    safe_card_home: 700,
    each_rank_home_unsafely: 0,
    base_home_unsafely: 0,
    to_the_tableau: -130,
    taken_back: -500,
    each_stock_card_used: -100,
    each_card_left_in_the_waste: 30,
    each_card_drawn: 0,
    each_step_earlier_in_the_guide: 60,
    same_place_as_in_the_guide: 300,
    whim: 1000,
    blame: -1200,
};

/// Drawing uses up the passes, so a card is best played as it comes up.
const LIMITED_PASSES: Weights = Weights {
    base: 800,
    each_card_under_it: 300,
    safe_card_home: 850,
    each_rank_home_unsafely: -80,
    base_home_unsafely: -850,
    to_the_tableau: 280,
    taken_back: 0,
    each_stock_card_used: 0,
    each_card_left_in_the_waste: 0,
    each_card_drawn: -250,
    each_step_earlier_in_the_guide: 0,
    same_place_as_in_the_guide: 400,
    whim: 1500,
    blame: -1800,
};

#[derive(Debug)]
pub(super) struct MoveOrdering {
    weights: &'static Weights,
    /// The part of each card's promise that is the same in every descent.
    standing: [i32; 64],
    guide: Guide,
    /// What each card has earned by leading descents astray, the latest counting most.
    blame: [i32; 64],
    /// The part of each card's promise that is the same all through this descent.
    favour: [i32; 64],
    random: u64,
}

/// When and where the wins of relaxed games moved each card, the latest win counting.
#[derive(Debug)]
struct Guide {
    /// How many cards were still waiting to move.
    earliness: [u8; 64],
    sent_home: CardSet,
    placed: CardSet,
}

impl MoveOrdering {
    pub(super) fn new(layout: &Layout, root: &State) -> Self {
        let weights = if layout.limits_passes { &LIMITED_PASSES } else { &UNLIMITED_PASSES };
        let mut standing = [0; 64];
        for card in root.locked {
            let depth = layout.all_under(card).count() as i32;
            standing[card.index()] = weights.base + weights.each_card_under_it * depth;
        }
        let guide = Guide { earliness: [0; 64], sent_home: CardSet::EMPTY, placed: CardSet::EMPTY };
        Self { weights, standing, guide, blame: [0; 64], favour: standing, random: 1 }
    }

    /// Sends the next descent another way than one that ran out of positions. `path` has each card
    /// that it had moved, and how many of its `total` positions came after that.
    pub(super) fn shake(&mut self, path: impl Iterator<Item = (CardId, u64)>, total: u64) {
        self.blame = self.blame.map(|blame| blame / 2);
        for (card, spent) in path {
            self.blame[card.index()] += self.weights.blame * (100 * spent / total) as i32 / 100;
        }
        // A whim is for a card and not for a step, so that a descent keeps to one plan.
        for card in CardSet::ALL {
            self.favour[card.index()] = self.merit(card) + self.whim();
        }
    }

    /// Takes a relaxed game's win as a guide, to be followed closely at first.
    pub(super) fn follow<'a>(
        &mut self,
        layout: &Layout,
        line: impl Iterator<Item = (&'a State, &'a Step)>,
    ) {
        let guide = &mut self.guide;
        for (state, next) in line.map(|(state, step)| (state, step.next.settled(layout))) {
            let waiting = state.locked | state.stock;
            let moved = waiting - next.locked - next.stock;
            moved.for_each(|card| guide.earliness[card.index()] = waiting.len());
            guide.sent_home = (guide.sent_home - moved) | (moved & next.home);
            guide.placed = (guide.placed - moved) | (moved - next.home);
        }
        self.blame = [0; 64];
        CardSet::ALL.for_each(|card| self.favour[card.index()] = self.merit(card));
    }

    /// Higher is tried sooner.
    #[inline(always)]
    pub(super) fn promise(&self, layout: &Layout, state: &State, step: &Step) -> i32 {
        let (weights, card, next) = (self.weights, step.play.card(), &step.next);
        let drawing = match state.locked.contains(card) {
            true => 0,
            false => {
                weights.each_card_left_in_the_waste * i32::from(next.waste)
                    + weights.each_card_drawn * cards_drawn(state, next)
            }
        };
        let (destination, guided) = match step.play {
            Play::Tableau(_) => (weights.to_the_tableau, self.guide.placed),
            Play::Home(_) if safe_cards(layout, next.home).contains(card) => {
                (weights.safe_card_home, self.guide.sent_home)
            }
            Play::Home(_) => {
                let risk = weights.each_rank_home_unsafely * i32::from(card.rank())
                    + weights.base_home_unsafely * i32::from(state.locked.contains(card));
                (risk, self.guide.sent_home)
            }
        };
        self.favour[card.index()]
            + drawing
            + weights.taken_back * i32::from(state.home.contains(card))
            + destination
            + weights.each_stock_card_used * i32::from(state.stock_size - next.stock_size)
            + weights.same_place_as_in_the_guide * i32::from(guided.contains(card))
    }

    fn merit(&self, card: CardId) -> i32 {
        let earliness = i32::from(self.guide.earliness[card.index()]);
        self.standing[card.index()]
            + self.weights.each_step_earlier_in_the_guide * earliness
            + self.blame[card.index()]
    }

    /// From Knuth's linear congruential generator, which is the same on every platform.
    fn whim(&mut self) -> i32 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((self.random >> 48) as i32 * self.weights.whim) >> 16
    }
}

/// Under a pass limit, how far a step goes through the talon. Playing the waste's top counts -1.
#[inline]
fn cards_drawn(state: &State, next: &State) -> i32 {
    i32::from(state.redeals - next.redeals) * i32::from(state.talon_size) + i32::from(next.waste)
        - i32::from(state.waste)
}
