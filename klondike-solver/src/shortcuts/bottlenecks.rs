//! An outlook in which a few chosen places are really contested.
//!
//! A lost game often turns on one pair of parents: whichever card uses them first shuts out
//! another. The search would rediscover that under every unrelated choice. Here all other choices
//! are costless, as in the plain outlook. Only those that touch the *watched* cards are tried both
//! ways, so the proof takes a handful of cases.
//!
//! Two moves have a cost. Placing a watched card makes it loose. Sending home a card that has
//! no place to come back to *pins* it, and with it every lower card of its suit, off the tableau.
//! Any real line can be followed case by case with at least as much room, so if every case falls
//! short, so does every line. The count of places assumes that only kings fill gaps.

mod suspects;

use arrayvec::ArrayVec;

use super::outlook::{Outlook, Start, StockInReach};
use super::{Shortcut, Sleepers};
use crate::compact::{CardSet, Layout, Play, Room, Slots, State, Talon};
pub(crate) use suspects::{Scrutiny, Suspects};

impl Layout {
    #[inline]
    pub(crate) fn has_bottlenecks(&self) -> bool {
        self.uses(Shortcut::Bottlenecks) && !self.any_card_fills_gap()
    }
}

/// What watching some cards showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// No line reaches the target.
    Lost,
    /// The watched cards had choices to make, but nothing was proved.
    Contested,
    /// They made no difference.
    Irrelevant,
}

/// Tests one state for bottlenecks.
pub(crate) struct Bottlenecks<'a> {
    start: Start<'a>,
    first: Case,
    target: u8,
    /// How many cases have been tried in all.
    cases: u64,
}

/// A test is given up after this many cases. Nearly all that succeed need fewer than ten.
const MOST_CASES: u64 = 40;

impl<'a> Bottlenecks<'a> {
    pub(crate) fn new(
        layout: &'a Layout,
        state: &'a State,
        (talon, first_slots): (&'a Talon, Slots),
        asleep: Sleepers,
        target: u8,
    ) -> Self {
        let start = Start::new(layout, state, talon).drawing_first(first_slots);
        let (outlook, stock) = (Outlook::new(state, asleep), StockInReach::new(&start));
        let none = CardSet::EMPTY;
        let first = Case {
            outlook,
            stock,
            placed: state.loose(),
            pins: none,
            to_place: none,
            to_pin: none,
        };
        Self { start, first, target, cases: 0 }
    }

    /// `watched` is at most two pairs of twins, or one and the kings.
    pub(crate) fn watch(&mut self, watched: CardSet) -> Finding {
        let (before, case) = (self.cases, self.first.grown(&self.start, watched));
        if !self.might_reach(&case, watched, before + MOST_CASES) {
            Finding::Lost
        } else if self.cases > before {
            Finding::Contested
        } else {
            Finding::Irrelevant
        }
    }

    fn might_reach(&mut self, case: &Case, watched: CardSet, give_up_at: u64) -> bool {
        if case.outlook.home.has_at_least(self.target) || self.cases == give_up_at {
            return true;
        }
        self.cases += 1;
        let (bases, others) =
            (case.to_place & case.outlook.bases, case.to_place - case.outlook.bases);
        let plays = bases
            .map(Play::Tableau)
            .chain(case.to_pin.map(Play::Home))
            .chain(others.map(Play::Tableau));
        let mut choices = ArrayVec::<Case, 10>::new();
        for next in plays.filter_map(|play| case.after(&self.start, play)) {
            let next = next.grown(&self.start, watched);
            if next.costs_no_more_than(case) {
                return self.might_reach(&next, watched, give_up_at);
            }
            choices.push(next);
        }
        choices.iter().any(|next| self.might_reach(next, watched, give_up_at))
    }
}

#[derive(Clone, Copy)]
struct Case {
    outlook: Outlook,
    stock: StockInReach,
    /// Cards that could lie loose on the tableau.
    placed: CardSet,
    /// Cards sent home that have had no place to come back to since.
    pins: CardSet,
    /// The moves that are possible but not costless.
    to_place: CardSet,
    to_pin: CardSet,
}

impl Case {
    /// Makes every costless move, and notes the moves that are choices.
    #[inline]
    fn grown(mut self, start: &Start, watched: CardSet) -> Self {
        while !self.outlook.is_clear(start, self.stock.cards) {
            let (before, placed_before) = (self.outlook, self.placed);
            // A card that has had a place since it went home could have come back.
            self.pins -= self.placed;
            let pinned = self.pinned(start);
            let Outlook { up, loose, cleared, .. } = self.outlook;
            let room = Room::new(start.layout, up - pinned, loose, cleared);

            self.place_at_no_cost(start, room, watched);
            self.send_home_at_no_cost(start, room, watched, pinned);
            self.outlook.vacate(start, room.uncovered);
            self.outlook.lift(start.layout, self.placed | self.outlook.home);
            let is_still = self.outlook.tableau_is_as_in(&before)
                && (self.outlook.home, self.placed) == (before.home, placed_before);
            if is_still
                && !self.outlook.wake(start, self.placed)
                && !self.stock.widen(start, &self.outlook)
            {
                return self;
            }
        }
        self.outlook.home = CardSet::ALL;
        self
    }

    /// The cards that are certain to be home, and so are no parents. A stand-in is never certain:
    /// its twin may be the card that is there.
    #[inline(always)]
    fn pinned(&self, start: &Start) -> CardSet {
        self.pins.and_lower() - start.state.stand_ins
    }

    /// Placing a card is costless if it is not watched, or could leave for home again.
    #[inline(always)]
    fn place_at_no_cost(&mut self, start: &Start, room: Room, watched: CardSet) {
        let outlook = &mut self.outlook;
        let movable = self.stock.cards | outlook.takeable(start) | outlook.up;
        self.to_place = (room.fits & movable) - self.placed - outlook.held.off_the_tableau();
        let costless = self.to_place - (watched - outlook.home);
        outlook.up |= costless;
        self.placed |= costless;
    }

    /// Sending a card home is costless if it has a place to come back to, or if neither it nor a
    /// lower card of its suit is a parent that a watched card may still want.
    #[inline(always)]
    fn send_home_at_no_cost(
        &mut self,
        start: &Start,
        room: Room,
        watched: CardSet,
        pinned: CardSet,
    ) {
        let outlook = &mut self.outlook;
        let still_wanting = watched - (self.placed & outlook.home);
        let wanted_parents = still_wanting.either_twin().parents() - pinned;
        let costless = self.placed | room.fits | wanted_parents.below_all();
        let at_hand = outlook.at_hand(start, room.uncovered, self.stock.cards);
        self.to_pin = outlook.home.next_cards() & at_hand;
        outlook.home = outlook.home.built_up_with(at_hand & costless);
    }

    /// `None` if pinning would leave a loose card with nothing to lie on.
    #[inline]
    fn after(mut self, start: &Start, play: Play) -> Option<Self> {
        let (outlook, card) = (&mut self.outlook, play.card().alone());
        if let Play::Tableau(_) = play {
            outlook.up |= card;
            outlook.loose |= card;
            self.placed |= card;
            return Some(self);
        }
        outlook.home |= card;
        self.pins |= card;
        let (loose, parents) = (self.outlook.loose, self.outlook.up - self.pinned(start));
        let unsupported = (loose.either_twin().parents() - parents.either_twin())
            | (loose.both_twins().parents() - parents.both_twins());
        unsupported.is_empty().then_some(self)
    }

    /// Whether the choice that led here has paid for itself, so that no other need be tried.
    #[inline]
    fn costs_no_more_than(&self, earlier: &Self) -> bool {
        ((self.outlook.loose - earlier.outlook.loose) | (self.pins - earlier.pins)).is_empty()
    }
}
