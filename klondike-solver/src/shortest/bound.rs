//! The fewest moves that a win from a state can take.
//!
//! Each card has to go home, and the stock has to be drawn. All else is a *detour*: a card is put
//! on a column, or drawn again. The bound finds cards and pairs of cards that need a detour, with
//! no card counted twice.

use super::layout::{ByCard, ExactLayout};
use super::state::ExactState;
use crate::compact::{CardId, CardSet, Talon};
use crate::shortcuts::{Shortcut, might_get_home_by_passes};

/// A card over a lower one of its own suit has to move twice.
pub(super) fn quick_bound(layout: &ExactLayout, state: &ExactState) -> u16 {
    let detours = (state.locked() & layout.over_own_suit).len();
    let to_draw = state.talon.len() - state.waste;
    u16::from(52 - state.home.len() + detours) + layout.draws_for(to_draw)
}

/// `None` if the state can't be won.
pub(super) fn bound(layout: &ExactLayout, state: &ExactState) -> Option<u16> {
    let talon = Talon::new(layout, state.talon);
    let passes = match layout.uses(Shortcut::Passes) {
        true => Passes::needed(layout, state, &talon)?,
        false => Passes::default(),
    };
    let mut waits = Waits::in_columns(layout, state);
    let count = |waits: &mut Waits| match layout.uses(Shortcut::Deadlocks) {
        true => waits.count_deadlocks(),
        false => 0,
    };
    // A detour in the columns is a whole move, while one draw may serve several cards.
    let in_columns = if layout.draws.size > 1 { count(&mut waits) } else { 0 };
    waits.add_waste((0..state.waste).map(|slot| talon.card(slot)), passes.left_over);
    let with_waste = count(&mut waits);

    let another_pass = |cards: u8| layout.redeal + layout.draws_for(cards);
    let for_the_waste = match passes.left_over.len() {
        0 if state.redeals == 0 => with_waste.into(),
        0 => another_pass(with_waste).min(with_waste.into()),
        left_over => another_pass(left_over + with_waste) + passes.later_moves,
    };
    Some(quick_bound(layout, state) + u16::from(in_columns) + for_the_waste)
}

/// The drawing that no win can avoid after this pass.
#[derive(Default)]
struct Passes {
    /// The cards that can't be played in this pass.
    left_over: CardSet,
    /// The moves that it takes to go through the stock in the passes after the next.
    later_moves: u16,
}

impl Passes {
    /// `None` if some card can never get home.
    fn needed(layout: &ExactLayout, state: &ExactState, talon: &Talon) -> Option<Self> {
        let mut passes = Self::default();
        let home = might_get_home_by_passes(layout, &state.compact(), talon, |left_over| {
            match passes.left_over.is_empty() {
                true => passes.left_over = left_over,
                false => passes.later_moves += layout.redeal + layout.draws_for(left_over.len()),
            }
        });
        (home == CardSet::ALL).then_some(passes)
    }
}

/// Which cards wait for which.
struct Waits {
    /// For each card, those that can go home only after it, unless it makes a detour.
    held_up_by: ByCard,
    /// The cards that lie on others, and whose detour has not been counted.
    uncounted: CardSet,
}

impl Waits {
    fn in_columns(layout: &ExactLayout, state: &ExactState) -> Self {
        let uncounted = state.locked() - layout.over_own_suit;
        let mut waits = Self { held_up_by: layout.held_up_by.clone(), uncounted };
        for child in state.on_parents() {
            if let Some(parent) = state.parent_of(child) {
                waits.add(child, parent.alone());
            }
        }
        waits
    }

    fn add_waste(&mut self, waste: impl Iterator<Item = CardId>, counted: CardSet) {
        let mut under = CardSet::EMPTY;
        for card in waste {
            self.add(card, under);
            under |= card.alone();
        }
        self.uncounted -= counted;
    }

    fn add(&mut self, card: CardId, under: CardSet) {
        self.held_up_by[card] = under.and_higher();
        self.uncounted |= card.alone();
    }

    /// Counts the cards that hold themselves up, and then pairs that hold each other up.
    fn count_deadlocks(&mut self) -> u8 {
        let holds_up = |card: CardId, other: CardId| self.held_up_by[card].contains(other);
        let alone: CardSet = self.uncounted.filter(|&card| holds_up(card, card)).collect();
        let (mut count, mut untried) = (alone.len(), self.uncounted - alone);
        self.uncounted = untried;
        while let Some(card) = untried.next() {
            if let Some(other) = (self.held_up_by[card] & untried).find(|&o| holds_up(o, card)) {
                untried -= other.alone();
                self.uncounted -= card.alone() | other.alone();
                count += 1;
            }
        }
        count
    }
}
