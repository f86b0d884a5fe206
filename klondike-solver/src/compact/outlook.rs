//! The most that could happen if no choice ever cost anything (after Bjarnason, Tadepalli and
//! Fern). A card that doesn't get home even then never will.
//!
//! Every set here only grows, and ends up holding all that any real line could reach. One limit is
//! kept: a card that is loose now takes up its place until it could go home.

use super::{CardSet, Layout, Room, State, Talon, UNLIMITED, worth_taking_back};

/// The cards that some line from `state` might get home.
#[inline]
pub fn might_get_home(layout: &Layout, state: &State, talon: &Talon) -> CardSet {
    let mut outlook = Outlook::new(layout, state);
    if layout.stock_is_set {
        outlook.grow(state.stock);
    } else if state.redeals == UNLIMITED {
        outlook.cycle_stock(state, talon);
    } else {
        outlook.sweep_stock(state, talon);
    }
    outlook.home
}

struct Outlook<'a> {
    layout: &'a Layout,
    /// Cards that could be home.
    home: CardSet,
    /// Cards that could be face up.
    up: CardSet,
    /// Bases that could be face up but can't move yet.
    bases: CardSet,
    /// Cards that are certain to be loose, once face up, until they go home.
    loose: CardSet,
    /// Cards that are home now and might be taken back.
    returnable: CardSet,
    cleared: u8,
    /// Cards that could lie on the tableau, as of the last growth.
    fits: CardSet,
}

impl<'a> Outlook<'a> {
    #[inline]
    fn new(layout: &'a Layout, state: &State) -> Self {
        Self {
            layout,
            home: state.home,
            up: state.up,
            bases: state.bases(),
            loose: state.loose(),
            returnable: worth_taking_back(layout, state.home),
            cleared: state.cleared,
            fits: CardSet::EMPTY,
        }
    }

    /// Grows the sets as far as they go, with these stock cards to hand.
    #[inline(always)]
    fn grow(&mut self, stock: CardSet) {
        loop {
            let before = (self.home, self.up, self.bases);
            let room = Room::new(self.layout, self.up, self.loose - self.home, self.cleared);
            let takeable = self.returnable - (self.returnable - self.up).one_lower();
            self.fits = room.fits;
            self.up |= room.fits & (stock | takeable);
            self.home = self.home.built_up_with(room.uncovered | stock);
            for base in self.bases & (room.fits | self.home) {
                let revealed = self.layout.under(base);
                self.up |= revealed;
                self.bases = (self.bases - base.alone()) | (revealed & self.layout.blockers);
                self.loose |= revealed - self.layout.blockers;
                self.cleared += u8::from(!revealed.meets(self.layout.blockers));
            }
            if before == (self.home, self.up, self.bases) {
                return;
            }
        }
    }

    /// With unlimited passes: a stock card that could be played uncovers the one before it, and
    /// shifts those after it.
    #[inline]
    fn cycle_stock(&mut self, state: &State, talon: &Talon) {
        let mut places = state.reach(self.layout).now;
        let mut stock = talon.cards(places);
        let (mut played, mut gone) = (CardSet::EMPTY, 0);
        loop {
            self.grow(stock);
            let newly_played = (stock & (self.up | self.home)) - played;
            played |= newly_played;
            gone |= talon.places(newly_played);
            let reached = gone >> 1 | self.layout.turns.possible_stops(gone, state.stock_size);
            if reached & !places == 0 {
                return;
            }
            stock |= talon.cards(reached & !places);
            places |= reached;
        }
    }

    /// With a pass limit the order counts too. A card that can't be played when it comes up stays
    /// buried until all that were drawn on to it could be played, or until the next pass.
    #[inline]
    fn sweep_stock(&mut self, state: &State, talon: &Talon) {
        let turns = self.layout.turns;
        let mut stops = turns.stops(state.waste, state.stock_size);
        let (mut played, mut gone) = (CardSet::EMPTY, 0_u32);
        self.grow(played);
        for pass in 0..=state.redeals {
            let gone_before = gone;
            while stops != 0 {
                let drawn = stops ^ (stops - 1);
                while let Some(top) = (drawn & !gone).checked_ilog2()
                    && (self.fits | self.home.next_cards()).contains(talon.card(top))
                {
                    gone |= 1 << top;
                    played |= talon.card(top).alone();
                    self.grow(played);
                }
                stops &= stops - 1;
            }
            if pass > 0 && gone == gone_before {
                return;
            }
            stops = turns.possible_stops(gone, state.stock_size);
        }
    }
}
