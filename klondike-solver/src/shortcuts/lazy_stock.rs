//! A free stock card loses nothing by waiting, so such cards are played only when another card
//! needs them at once: as a chain of parents, as the twin that a covering run hops to, or as the
//! lower cards of a suit.

use arrayvec::ArrayVec;

#[cfg(test)]
use super::Mutant;
use super::Shortcut;
use crate::compact::{CardId, CardSet, Direct, Layout, Play, Room, State};

impl Layout {
    /// Whether free stock cards are played only at the moment they are needed.
    #[inline]
    pub(crate) fn stock_is_lazy(&self) -> bool {
        !self.free.is_empty() && !self.any_card_fills_gap() && self.uses(Shortcut::LazyStock)
    }
}

/// The stock cards that are played to make another move possible.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Supply {
    home: CardSet,
    tableau: CardSet,
    /// The stand-ins that this shows to have been their twins.
    swapped: CardSet,
}

impl Supply {
    pub(crate) const NONE: Self =
        Self { home: CardSet::EMPTY, tableau: CardSet::EMPTY, swapped: CardSet::EMPTY };

    #[inline]
    pub(crate) fn is_none(self) -> bool {
        (self.home | self.tableau | self.swapped).is_empty()
    }

    #[inline]
    pub(crate) fn played(self, layout: &Layout, mut state: State) -> State {
        state.swap(self.swapped);
        let stock = state.stock - self.home - self.tableau;
        let (home, up) = (state.home | self.home, state.up | self.tableau);
        let stand_ins = (state.stand_ins | self.tableau & layout.stand_ins.cards) & stock.twins();
        State { home, up, stock, stand_ins, stock_size: stock.len(), ..state }
    }

    /// In an order that is legal: foundations upwards, then parents before children.
    pub(crate) fn plays(self) -> impl Iterator<Item = Play> {
        let mut chain: ArrayVec<CardId, 13> = self.tableau.collect();
        chain.sort_unstable_by_key(|card| std::cmp::Reverse(card.rank()));
        self.home.map(Play::Home).chain(chain.into_iter().map(Play::Tableau))
    }
}

/// What the free stock cards can do for the other cards, at one stance.
pub(crate) struct LazyStock<'a> {
    layout: &'a Layout,
    state: &'a State,
    room: Room,
    /// The talon cards that drawing can reach.
    drawn: CardSet,
    /// The free cards that may be played as parents: of a pair with a stand-in, only that.
    parents: CardSet,
    chains: Chains,
}

impl<'a> LazyStock<'a> {
    #[inline]
    pub(crate) fn new(layout: &'a Layout, state: &'a State, room: Room, drawn: CardSet) -> Self {
        let free = state.stock & layout.free;
        let parents = free - (free & layout.stand_ins.cards).twins();
        Self {
            layout,
            state,
            room,
            drawn,
            parents,
            chains: Chains::new(parents, room.fits, room.fits),
        }
    }

    /// Offers each move that is not direct, but that free cards can make possible.
    ///
    /// An entering card's chain only `repeats` an earlier stance's if its top card fitted there.
    /// That the card itself could move there is not enough: without the chain, that is another step.
    #[inline]
    pub(crate) fn offer(
        &self,
        takeable: CardSet,
        idle: CardSet,
        repeats: Direct,
        mut offer: impl FnMut(Supply, Play),
    ) {
        let fits = self.room.fits;
        let new_chains = match repeats.fits.is_empty() {
            true => self.chains,
            false => Chains::new(self.parents, fits, fits - repeats.fits),
        };
        let entering = (self.state.bases() - idle) | self.drawn;
        #[cfg(test)]
        let entering = entering
            - repeats.tableau.only_if(self.layout.switches.has(Mutant::RepeatWhateverItsChain));
        new_chains.host(entering, &mut offer);
        self.chains.host(takeable, &mut offer);
        #[cfg(test)]
        let mut offer = |supply, play: Play| {
            if !(self.layout.switches.has(Mutant::RepeatWhateverItsChain)
                && repeats.home.contains(play.card()))
            {
                offer(supply, play);
            }
        };
        self.clear_ways_home(&mut offer);
    }

    /// Offers each suit's first card that isn't free, once the free cards below it have gone home.
    /// If it is covered, its twin must come from the stock for the cover to hop to.
    #[inline]
    fn clear_ways_home(&self, offer: &mut impl FnMut(Supply, Play)) {
        let Self { layout, state, room, drawn, .. } = *self;
        // An uncovered stand-in goes home from the tableau, which is a step of its own.
        let deciding = state.undecided_and_uncovered(room);
        let from_the_stock = ((state.stock & layout.free) | state.stand_ins) - deciding;
        let wanted = state.home.built_up_with(from_the_stock).next_cards();
        let direct = (state.home.next_cards() & (room.uncovered | drawn)) - state.stand_ins;
        for card in (wanted & (state.up | deciding | drawn)) - direct {
            let home = card.lower_in_suit() - state.home;
            let swapped = state.stand_ins & (home | card.twin().alone());
            let mut go_home = |tableau| offer(Supply { home, tableau, swapped }, Play::Home(card));
            if (room.uncovered | deciding | drawn).contains(card) {
                go_home(CardSet::EMPTY);
            } else if self.chains.playable.contains(card.twin()) {
                self.chains.each(card.twin(), card.twin().alone(), &mut go_home);
            }
        }
    }
}

/// Runs of free cards that could be laid on the tableau, each on the one before.
#[derive(Clone, Copy)]
struct Chains {
    fits: CardSet,
    /// Stock cards that fit on the tableau, if need be on others from the stock.
    playable: CardSet,
    /// The cards that fit on those.
    hosted: CardSet,
}

impl Chains {
    /// The chains whose highest card is one of `ends`, all of which fit.
    #[inline]
    fn new(stock: CardSet, fits: CardSet, ends: CardSet) -> Self {
        let (mut playable, stock) = (stock & ends, stock - fits);
        loop {
            let hosted = playable.either_twin().children();
            if ((stock & hosted) - playable).is_empty() {
                return Self { fits, playable, hosted };
            }
            playable |= stock & hosted;
        }
    }

    /// Offers each of these cards that has no place on each chain that would give it one.
    #[inline]
    fn host(&self, cards: CardSet, offer: &mut impl FnMut(Supply, Play)) {
        for card in (self.hosted & cards) - self.fits {
            self.each(card, CardSet::EMPTY, &mut |tableau| {
                offer(Supply { tableau, ..Supply::NONE }, Play::Tableau(card));
            });
        }
    }

    /// Extends `chain` in every way that gives `card` a place.
    #[inline(always)]
    fn each(&self, mut card: CardId, mut chain: CardSet, found: &mut impl FnMut(CardSet)) {
        let mut forks = ArrayVec::<(CardId, CardSet), 12>::new();
        loop {
            while !self.fits.contains(card) {
                let mut parents = card.parents() & self.playable;
                card = parents.next().expect("a playable card leads to one that fits");
                forks.extend(parents.next().map(|twin| (twin, chain | twin.alone())));
                chain |= card.alone();
            }
            found(chain);
            let Some(fork) = forks.pop() else { return };
            (card, chain) = fork;
        }
    }
}
