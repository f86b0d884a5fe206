//! Sleep sets: a move that has been refuted stays refuted while other moves go on, unless one of
//! them gets in its way. Until then its card is *asleep*: no winning line moves it.
//!
//! For if a line moved it later, the same line with the refuted move made first would win too.

#[cfg(test)]
use super::Mutant;
use super::{Shortcut, safe_cards};
use crate::compact::{CardSet, Layout, Play, Slots, State, Step, Talon};

/// Cards, by the move that each is asleep for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sleepers {
    /// On to the tableau. It wakes if it is ever left without a place.
    pub(crate) for_tableau: CardSet,
    /// Home from the talon. It wakes if the card before it is taken back.
    pub(crate) for_home: CardSet,
}

impl Sleepers {
    pub(crate) const NONE: Self = Self { for_tableau: CardSet::EMPTY, for_home: CardSet::EMPTY };

    /// The cards that could be asleep in `state`, where the cards that `fit` have a place.
    #[inline]
    pub(crate) fn possible(state: &State, fits: CardSet) -> Self {
        Self { for_tableau: fits, for_home: state.home.next_cards() }
    }

    #[inline]
    pub(crate) fn cards(self) -> CardSet {
        self.for_tableau | self.for_home
    }

    #[inline]
    fn among(self, cards: CardSet) -> Self {
        Self { for_tableau: self.for_tableau & cards, for_home: self.for_home & cards }
    }

    #[inline]
    fn without(self, cards: CardSet) -> Self {
        self.among(CardSet::ALL - cards)
    }

    /// Those that are in the talon, and could fall asleep in this pass or the next.
    ///
    /// A card that goes home early must be able to come back when the line plays it to the tableau,
    /// unless it is safe.
    #[inline]
    fn in_talon(self, layout: &Layout, state: &State, talon: &Talon) -> Self {
        let may_sleep = state.slots_that_may_sleep(layout, state.redeals.saturating_sub(1));
        if may_sleep.is_empty() {
            return Self::NONE;
        }
        let slots = talon.slots(self.cards() & (state.stock - layout.free));
        let mut drawn = self.among(talon.cards(slots & may_sleep));
        if !layout.take_back {
            drawn.for_home &= safe_cards(layout, state.home);
        }
        drawn
    }
}

/// What the refuted steps of one state say about its other steps.
#[derive(Debug)]
pub(crate) struct SleepSet {
    pub(crate) asleep: Sleepers,
    /// Talon cards whose play loses. Each falls asleep in the lines that pass it by.
    once_passed: Sleepers,
}

impl SleepSet {
    /// For a state in which the transposition table has `refuted` some slots already.
    #[inline(always)]
    pub(crate) fn new(
        layout: &Layout,
        state: &State,
        talon: &Talon,
        asleep: Sleepers,
        refuted: Slots,
    ) -> Self {
        let mut once_passed = Sleepers::NONE;
        if !refuted.is_empty() && layout.has_sleepers() {
            let possible = Sleepers::possible(state, state.room(layout).fits);
            once_passed = possible.among(talon.cards(refuted)).in_talon(layout, state, talon);
        }
        Self { asleep, once_passed }
    }

    /// Takes note that a step from `state` loses.
    #[inline]
    pub(crate) fn add(&mut self, layout: &Layout, state: &State, talon: &Talon, lost: &Step) {
        if !lost.is_direct() || !layout.has_sleepers() {
            return;
        }
        let card = lost.play.card().alone();
        let sleeper = match lost.play {
            Play::Tableau(_) => Sleepers { for_tableau: card, ..Sleepers::NONE },
            Play::Home(_) => Sleepers { for_home: card, ..Sleepers::NONE },
        };
        self.asleep.for_tableau |= sleeper.for_tableau & state.locked;
        self.once_passed = self.once_passed | sleeper.in_talon(layout, state, talon);
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        (self.asleep | self.once_passed) == Sleepers::NONE
    }

    /// The cards that are asleep once a step from `state` has been taken, and has `settled`.
    #[inline(always)]
    pub(crate) fn after(
        &self,
        layout: &Layout,
        state: &State,
        talon: &Talon,
        step: &Step,
        settled: &State,
    ) -> Sleepers {
        let mut asleep = self.asleep;
        if !self.once_passed.cards().is_empty() {
            let passed =
                state.passed_by(layout, &step.next) & talon.slots(self.once_passed.cards());
            asleep = asleep | self.once_passed.among(talon.cards(passed));
        }
        (asleep & step.slept_through(layout, state)).without(step.play.card().alone())
            & Sleepers::possible(settled, settled.room(layout).fits)
    }
}

impl Layout {
    /// The argument counts places as if only kings filled gaps.
    #[inline]
    pub(crate) fn has_sleepers(&self) -> bool {
        !self.any_card_fills_gap() && self.uses(Shortcut::SleepSets)
    }
}

impl Step {
    /// The cards that would surely sleep all the way from `state` to the end of this step.
    #[inline]
    pub(crate) fn slept_through(&self, layout: &Layout, state: &State) -> Sleepers {
        let (stance, next) = (State { up: self.stance_up, ..*state }, &self.next);
        let outrun = stance.outrun_by(layout, next.loose() - stance.loose());
        // A place that the step turns up comes too late: the card would have been in the way.
        let orphaned = (stance.up - next.up).either_twin().children();
        #[cfg(test)]
        let orphaned = orphaned.only_if(!layout.switches.has(Mutant::AsleepWhileItFits));
        Sleepers {
            for_tableau: self.undisturbed.for_tableau - outrun - orphaned,
            for_home: self.undisturbed.for_home & next.home.next_cards(),
        }
    }
}

impl State {
    /// The slots that are on top of the waste at some time on the way to `next`, and are left there
    /// although playing them would have shifted nothing.
    #[inline]
    fn passed_by(&self, layout: &Layout, next: &Self) -> Slots {
        let earlier = Slots::before(next.waste);
        let (this_pass, next_pass) = if next.talon_size == self.talon_size {
            (Slots::only(self.waste).one_earlier(), Slots::NONE)
        } else if next.redeals < self.redeals {
            (self.reach(layout).now, layout.draws.stops(0, self.talon_size) & earlier)
        } else {
            (self.reach(layout).now & earlier, Slots::NONE)
        };
        (this_pass & self.slots_that_may_sleep(layout, self.redeals))
            | (next_pass & self.slots_that_may_sleep(layout, next.redeals))
    }

    /// The slots whose card, if refuted, falls asleep when it is passed by with so many redeals left.
    #[inline]
    fn slots_that_may_sleep(&self, layout: &Layout, redeals: u8) -> Slots {
        #[cfg(test)]
        if layout.switches.has(Mutant::AsleepAtAnyDraw) {
            return Slots::before(self.talon_size);
        }
        // With no limit only the last card could, which is too seldom to be worth the watching.
        match layout.limits_passes {
            true => self.slots_that_shift_nothing(layout, redeals),
            false => Slots::NONE,
        }
    }

    /// The cards whose last place could be taken by these `arrivals` on the tableau.
    #[inline]
    #[cfg_attr(not(test), expect(unused_variables))]
    fn outrun_by(&self, layout: &Layout, arrivals: CardSet) -> CardSet {
        let have_a_place_each = self.up.both_twins().children();
        let kings = CardSet::KINGS.only_if(arrivals.meets(CardSet::KINGS));
        #[cfg(test)]
        let kings = kings.only_if(!layout.switches.has(Mutant::KingsSleepThroughKings));
        (arrivals.twins() - have_a_place_each) | kings
    }
}

/// What an outlook makes of the sleepers: they stay where they are until some line could have woken
/// them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Held {
    asleep: Sleepers,
    /// Cards asleep for the tableau, or woken by losing their place and not yet given another.
    placeless: CardSet,
}

impl Held {
    #[inline]
    pub(super) fn new(asleep: Sleepers) -> Self {
        Self { asleep, placeless: asleep.for_tableau }
    }

    #[inline(always)]
    pub(super) fn off_the_tableau(self) -> CardSet {
        self.placeless | self.asleep.for_home
    }

    #[inline(always)]
    pub(super) fn off_the_foundations(self) -> CardSet {
        self.asleep.cards()
    }

    /// Lets go of all that may move once, from `state`, these cards could be `home`, be face `up`
    /// and have been `placed`. Says whether there were any.
    #[inline(always)]
    pub(super) fn release(
        &mut self,
        layout: &Layout,
        state: &State,
        [home, up, placed]: [CardSet; 3],
    ) -> bool {
        if self.off_the_tableau().is_empty() {
            return false;
        }
        let before = *self;
        let outrun = state.outrun_by(layout, placed - state.loose());
        let orphaned = (home & (state.up | state.stand_ins.twins())).either_twin().children();
        self.asleep.for_tableau -= outrun | orphaned;
        // A card that its twin has outrun needs the other parent, or its twin to leave.
        let may_have_a_place =
            orphaned | up.both_twins().children() | home.twins() | CardSet::KINGS;
        self.placeless -= may_have_a_place - self.asleep.for_tableau;

        let taken_back = up & state.home;
        self.asleep.for_home -= taken_back.one_rank_up();
        *self != before
    }
}

impl std::ops::BitAnd for Sleepers {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self {
            for_tableau: self.for_tableau & other.for_tableau,
            for_home: self.for_home & other.for_home,
        }
    }
}

impl std::ops::BitOr for Sleepers {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            for_tableau: self.for_tableau | other.for_tableau,
            for_home: self.for_home | other.for_home,
        }
    }
}
