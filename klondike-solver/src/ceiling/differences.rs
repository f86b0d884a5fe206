//! Where two games that look the same differ. They *part* when a difference shows.

use super::oracle::Game;
use crate::compact::{CardSet, Layout, Slots, State};

/// Until two games part, a state of the first says all about both.
#[derive(Debug)]
pub(super) struct Differences {
    /// The cards whose move would turn up a different card in each game.
    pub(super) covers: CardSet,
    /// The cards that are face down in one game, and in the stock in the other.
    displaced: CardSet,
    /// The talon's cards before the first that differs, if one does.
    alike: Option<CardSet>,
}

impl Differences {
    pub(super) fn between(first: &Game, second: &Game) -> Self {
        let (one, other) = (&first.layout, &second.layout);
        let covers = first.root.locked.filter(|&card| one.under(card) != other.under(card));
        let unlike = one.talon.iter().zip(&other.talon).position(|(one, other)| one != other);
        Self {
            covers: covers.collect(),
            displaced: first.root.stock.differences(second.root.stock),
            alike: unlike.map(|slot| one.talon[..slot].iter().copied().collect()),
        }
    }

    /// The states of both games, when the first is in `state` and has shown no differing column.
    pub(super) fn both(&self, state: State) -> [State; 2] {
        let [locked, stock] = [state.locked, state.stock].map(|it| it.differences(self.displaced));
        [state, State { locked, stock, ..state }]
    }

    /// The slots whose cards can be played before drawing shows a difference.
    pub(super) fn slots_in_step(&self, layout: &Layout, state: &State) -> Slots {
        let reach = state.reach(layout);
        self.slots_alike(state).map_or(reach.all(), |alike| reach.now & alike)
    }

    /// The state after drawing until a difference shows, if the talons have one.
    pub(super) fn drawn_until_parted(&self, layout: &Layout, state: &State) -> Option<State> {
        let stop = (state.reach(layout).now - self.slots_alike(state)?).next();
        Some(State { waste: stop.expect("drawing reaches the last card") + 1, ..*state })
    }

    fn slots_alike(&self, state: &State) -> Option<Slots> {
        self.alike.map(|cards| Slots::before((cards & state.stock).len()))
    }
}
