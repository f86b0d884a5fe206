//! The *outlook* is a delete relaxation: the most that could happen if no choice ever cost anything
//! (after Bjarnason, Tadepalli and Fern). A card that doesn't get home even then never will.
//!
//! Every set here only grows, and ends up holding all that any real line could reach. One limit is
//! kept: a card that is loose now takes up its place until it could go home.

use super::sleep_sets::Held;
use super::{Shortcut, Sleepers, worth_taking_back};
use crate::compact::{CardSet, Layout, Room, Slots, State, Talon, UNLIMITED};

/// The cards that some line from `state` might get home, if it moves no card while it is `asleep`.
#[inline(always)]
pub(crate) fn might_get_home(
    layout: &Layout,
    state: &State,
    talon: &Talon,
    asleep: Sleepers,
) -> CardSet {
    might_get_home_from(layout, state, (talon, state.reach(layout).all()), asleep)
}

/// The same for the lines whose first talon card, if they play any, is in one of `first_slots`.
#[inline(always)]
pub(crate) fn might_get_home_from(
    layout: &Layout,
    state: &State,
    (talon, first_slots): (&Talon, Slots),
    asleep: Sleepers,
) -> CardSet {
    let start = Start::new(layout, state, talon).drawing_first(first_slots);
    let mut outlook = Outlook::new(state, asleep);
    if state.talon_size == 0 {
        outlook.grow(&start, state.stock);
    } else if state.redeals == UNLIMITED {
        outlook.cycle_stock(&start);
    } else {
        outlook.sweep_stock(&start, |_| ());
    }
    outlook.home
}

/// The same with no sleepers, taken one pass at a time even if passes are unlimited. Whenever another
/// pass is needed, `left_over` is given the cards that no line has played by then.
#[inline(always)]
pub(crate) fn might_get_home_by_passes(
    layout: &Layout,
    state: &State,
    talon: &Talon,
    left_over: impl FnMut(CardSet),
) -> CardSet {
    let mut outlook = Outlook::new(state, Sleepers::NONE);
    outlook.sweep_stock(&Start::new(layout, state, talon), left_over);
    outlook.home
}

/// The real state that an outlook starts from.
pub(super) struct Start<'a> {
    pub(super) layout: &'a Layout,
    pub(super) state: &'a State,
    talon: &'a Talon,
    returnable: CardSet,
    /// The slots of the talon card that a line may play first.
    first_slots: Slots,
}

impl<'a> Start<'a> {
    #[inline]
    pub(super) fn new(layout: &'a Layout, state: &'a State, talon: &'a Talon) -> Self {
        let returnable = worth_taking_back(layout, state.home);
        Self { layout, state, talon, returnable, first_slots: state.reach(layout).all() }
    }

    #[inline]
    pub(super) fn drawing_first(self, first_slots: Slots) -> Self {
        if self.layout.uses(Shortcut::FirstDraws) { Self { first_slots, ..self } } else { self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// Cards that could be home.
    pub(super) home: CardSet,
    /// Cards that could be face up.
    pub(super) up: CardSet,
    /// Bases that could be face up but can't move yet.
    pub(super) bases: CardSet,
    /// Cards that are certain to be loose, once face up, until they go home.
    pub(super) loose: CardSet,
    pub(super) cleared: u8,
    pub(super) held: Held,
}

impl Outlook {
    #[inline]
    pub(super) fn new(state: &State, asleep: Sleepers) -> Self {
        let State { home, up, cleared, .. } = *state;
        Self {
            home,
            up,
            bases: state.bases(),
            loose: state.loose(),
            cleared,
            held: Held::new(asleep),
        }
    }

    /// The cards that are home now and could be on top of their foundation again.
    #[inline(always)]
    pub(super) fn takeable(&self, start: &Start) -> CardSet {
        start.returnable - (start.returnable - self.up).one_lower()
    }

    /// Moves those bases that are `leaving`, and turns up the cards under them.
    #[inline(always)]
    pub(super) fn lift(&mut self, layout: &Layout, leaving: CardSet) {
        let (leaving, mut revealed) = (self.bases & leaving, CardSet::EMPTY);
        for under in leaving.map(|base| layout.under(base)) {
            revealed |= under;
            self.cleared += u8::from(!under.meets(layout.blockers));
        }
        self.up |= revealed;
        self.bases = (self.bases - leaving) | (revealed & layout.blockers);
        self.loose |= revealed - layout.blockers;
    }

    /// Frees the places of the loose cards that could have gone home. A stand-in may get there as
    /// the card in the stock, so its place is freed only once it is `uncovered` too.
    #[inline(always)]
    pub(super) fn vacate(&mut self, start: &Start, uncovered: CardSet) {
        let stand_ins = start.state.stand_ins;
        self.loose -= (self.home - stand_ins) | (stand_ins & uncovered & self.home.either_twin());
    }

    /// Wakes the sleepers that a line could have disturbed, if it could have `placed` these cards.
    /// Says whether there were any.
    #[inline(always)]
    pub(super) fn wake(&mut self, start: &Start, placed: CardSet) -> bool {
        self.held.release(start.layout, start.state, [self.home, self.up, placed])
    }

    /// If so, it has the same room too.
    #[inline(always)]
    pub(super) fn tableau_is_as_in(&self, other: &Self) -> bool {
        let (up, loose) = (self.up.differences(other.up), self.loose.differences(other.loose));
        (up | loose | self.bases.differences(other.bases)).is_empty()
    }

    /// The cards that could go home in their turn: the `uncovered` ones and those of the stock.
    #[inline(always)]
    pub(super) fn at_hand(&self, start: &Start, uncovered: CardSet, stock: CardSet) -> CardSet {
        (uncovered | stock | start.state.stand_ins) - self.held.off_the_foundations()
    }

    /// With nothing out of reach, the lowest card can always go next, so all get home.
    #[inline(always)]
    pub(super) fn is_clear(&self, start: &Start, stock: CardSet) -> bool {
        (self.bases | (start.state.stock - stock)).is_empty()
    }

    /// Grows the sets as far as they go with these stock cards to hand, and returns the cards that
    /// could then lie on the tableau.
    #[inline(always)]
    fn grow(&mut self, start: &Start, stock: CardSet) -> CardSet {
        while !self.is_clear(start, stock) {
            let before = *self;
            let room = Room::new(start.layout, self.up, self.loose, self.cleared);
            let fits = room.fits - self.held.off_the_tableau();
            self.up |= fits & (stock | self.takeable(start));
            self.home = self.home.built_up_with(self.at_hand(start, room.uncovered, stock));
            self.vacate(start, room.uncovered);
            self.lift(start.layout, fits | self.home);
            if self.tableau_is_as_in(&before) && !self.wake(start, fits & self.up) {
                return fits;
            }
        }
        self.home = CardSet::ALL;
        CardSet::ALL
    }

    #[inline(always)]
    fn cycle_stock(&mut self, start: &Start) {
        let mut stock = StockInReach::new(start);
        self.grow(start, stock.cards);
        while stock.widen(start, self) {
            self.grow(start, stock.cards);
        }
    }

    /// With a pass limit the order counts too. A card that can't be played when it comes up stays
    /// buried until all that were drawn on to it could be played, or until the next pass.
    fn sweep_stock(&mut self, start: &Start, mut left_over: impl FnMut(CardSet)) {
        let Start { layout, state, talon, .. } = start;
        let mut stops = layout.draws.stops(state.waste, state.talon_size);
        let (mut played, mut gone) = (state.stock & layout.free, Slots::NONE);
        let mut fits = self.grow(start, played);
        // Growing is put off until a card seems stuck.
        let mut is_stale = false;
        for pass in 0..=state.redeals {
            let gone_before = gone;
            for stop in stops {
                while let Some(top) = (Slots::before(stop + 1) - gone).latest() {
                    let card = talon.card(top).alone();
                    let goes_home = self.home.next_cards() - self.held.off_the_foundations();
                    if (fits | goes_home).meets(card) {
                        gone |= Slots::only(top);
                        played |= card;
                        self.up |= card & fits;
                        self.home |= card & goes_home;
                        is_stale = true;
                    } else if std::mem::take(&mut is_stale) {
                        fits = self.grow(start, played);
                    } else {
                        break;
                    }
                }
            }
            if std::mem::take(&mut is_stale) {
                fits = self.grow(start, played);
            }
            if self.home == CardSet::ALL || pass > 0 && gone == gone_before {
                return;
            }
            left_over(state.stock - played);
            stops = layout.draws.possible_stops(gone, state.talon_size);
        }
    }
}

/// The stock cards that could come up at some time, in whatever order.
#[derive(Clone, Copy)]
pub(super) struct StockInReach {
    pub(super) cards: CardSet,
    slots: Slots,
    played: CardSet,
    gone: Slots,
}

impl StockInReach {
    #[inline(always)]
    pub(super) fn new(&Start { layout, state, talon, first_slots: slots, .. }: &Start) -> Self {
        let cards = (state.stock & layout.free) | talon.cards(slots);
        Self { cards, slots, played: layout.free, gone: Slots::NONE }
    }

    /// A card that could be played uncovers the one before it, and shifts those after it. Says
    /// whether that brings any more into reach.
    #[inline(always)]
    pub(super) fn widen(
        &mut self,
        Start { layout, state, talon, .. }: &Start,
        outlook: &Outlook,
    ) -> bool {
        if self.cards == state.stock {
            return false;
        }
        let newly_played = (self.cards & (outlook.up | outlook.home)) - self.played;
        self.played |= newly_played;
        self.gone |= talon.slots(newly_played);
        if self.gone.is_empty() {
            return false;
        }
        let mut reached = state.reach(layout).all() | self.gone.one_earlier();
        if state.redeals > 0 {
            reached |= layout.draws.possible_stops(self.gone, state.talon_size);
        }
        #[cfg(test)]
        if layout.switches.has(super::Mutant::RefutedSlotsStayShut) {
            reached -= state.reach(layout).all();
        }
        let new_slots = reached - self.slots;
        self.cards |= talon.cards(new_slots);
        self.slots |= new_slots;
        !new_slots.is_empty()
    }
}
