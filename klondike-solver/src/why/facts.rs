//! Facts about cards as sets, and the moves that they leave possible.

use arrayvec::ArrayVec;
use klondike_rules::{Fact, Position};

use crate::compact::{CardId, CardSet, Layout, State, piles};
use crate::shortcuts::Switches;

/// The cards of which each kind of [`Fact`] is known, with all that follows from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts {
    pub(super) unmoved: CardSet,
    pub(super) placed: CardSet,
    pub(super) aside: CardSet,
    pub(super) home: CardSet,
}

/// Moves that would make a fact false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Moves {
    pub(super) to_column: CardSet,
    pub(super) to_home: CardSet,
}

impl Moves {
    pub(super) fn is_empty(self) -> bool {
        (self.to_column | self.to_home).is_empty()
    }

    pub(super) fn each(self) -> impl Iterator<Item = Self> {
        let none = Self::default();
        let to_column = self.to_column.map(move |card| Self { to_column: card.alone(), ..none });
        to_column.chain(self.to_home.map(move |card| Self { to_home: card.alone(), ..none }))
    }
}

impl Facts {
    pub(super) fn cards(&self) -> CardSet {
        self.unmoved | self.placed | self.aside | self.home
    }

    pub(super) fn rule_out_a_win(&self) -> bool {
        !(self.unmoved | self.placed).is_empty()
    }

    pub(super) fn include(&self, other: &Self) -> bool {
        let (unmoved, placed) = (other.unmoved - self.unmoved, other.placed - self.placed);
        (unmoved | placed | (other.aside - self.aside) | (other.home - self.home)).is_empty()
    }

    /// What is true whether or not these moves are made.
    pub(super) fn despite(&self, moves: Moves) -> Self {
        Self {
            unmoved: self.unmoved - moves.to_column - moves.to_home,
            placed: self.placed - moves.to_home,
            aside: self.aside - moves.to_column,
            home: self.home - moves.to_column,
        }
    }

    /// What is true once this one move is made.
    pub(super) fn after(&self, mv: Moves) -> Self {
        let Self { unmoved, placed, aside, home } = self.despite(mv);
        let home = home | mv.to_home.and_lower();
        Self { unmoved, placed: placed | mv.to_column, aside: aside | home, home }
    }
}

/// The position whose loss is to be explained.
pub(super) struct Premises {
    pub(super) now: Facts,
    /// For each column, its face-down cards and its base, the deepest first.
    pub(super) piles: [ArrayVec<CardId, 7>; 7],
    pub(super) talon: CardSet,
    layout: Layout,
    /// The bottom card of each pile.
    feet: CardSet,
    drawn: usize,
    is_last_pass: bool,
}

impl Premises {
    pub(super) fn new(position: &Position) -> Self {
        let layout = Layout::in_order(position, Switches::default());
        let State { home, up, stock: talon, waste, redeals, .. } = State::new(position, &layout);
        let piles: [ArrayVec<CardId, 7>; 7] = piles(position).map(Iterator::collect);
        let in_piles: CardSet = piles.iter().flatten().copied().collect();
        let feet: CardSet = piles.iter().filter_map(|pile| pile.first().copied()).collect();
        let placed = (up - in_piles) | (feet & CardSet::KINGS);
        let now = Facts { unmoved: in_piles | talon, placed, aside: talon | home, home };
        Self { now, piles, talon, layout, feet, drawn: waste.into(), is_last_pass: redeals == 0 }
    }

    /// The moves that `facts` don't forbid, and that would make one of them false.
    pub(super) fn moves(&self, facts: &Facts) -> Moves {
        let Facts { unmoved, placed, aside, home } = *facts;
        let buried = self.buried(unmoved);
        let in_reach = CardSet::ALL - buried - self.passed_over(unmoved) - home.one_lower();
        let parents = CardSet::ALL - buried - aside;
        let has_gap = ((unmoved & self.feet) | (placed & CardSet::KINGS)).len() < 7;
        let anything_fits = has_gap && self.layout.any_card_fills_gap();

        let fits = parents.both_twins().children()
            | (parents.either_twin().children() - placed.twins())
            | CardSet::KINGS.only_if(has_gap)
            | CardSet::ALL.only_if(anything_fits);
        let bearing =
            placed.both_twins().parents() | (placed.either_twin().parents() - parents.twins());
        let bearing = bearing.only_if(!anything_fits);
        let next = (unmoved | placed | bearing).below_all().next_cards() - bearing;
        Moves {
            to_column: (fits & in_reach & (unmoved | aside)) - home.only_if(!self.layout.take_back),
            to_home: next & in_reach,
        }
    }

    fn buried(&self, unmoved: CardSet) -> CardSet {
        let under = (unmoved - self.talon).map(|card| self.layout.under(card));
        unmoved & under.fold(CardSet::EMPTY, |all, card| all | card)
    }

    /// The talon's cards that can't be on top of the waste.
    fn passed_over(&self, unmoved: CardSet) -> CardSet {
        let (mut passed_over, mut lowest) = (CardSet::EMPTY, 1);
        let draw = usize::from(self.layout.draws.size);
        for (pair, highest) in self.layout.talon.windows(2).zip(1..) {
            if !self.is_last_pass && highest + 1 >= lowest + draw {
                break;
            }
            if unmoved.contains(pair[0]) && unmoved.contains(pair[1]) {
                let in_this_pass =
                    highest >= self.drawn && (highest - self.drawn).is_multiple_of(draw);
                let later = !self.is_last_pass && highest - highest % draw >= lowest;
                passed_over |= pair[0].alone().only_if(!in_this_pass && !later);
            }
            lowest += usize::from(unmoved.contains(pair[0]));
        }
        passed_over
    }

    /// Forgets each fact of which a consequence has been forgotten.
    pub(super) fn consistent(&self, facts: Facts) -> Facts {
        let from_the_foot = |pile: &ArrayVec<CardId, 7>| -> CardSet {
            pile.iter().copied().take_while(|&card| facts.unmoved.contains(card)).collect()
        };
        let in_talon = facts.unmoved & facts.aside;
        let unmoved = self.piles.iter().map(from_the_foot).fold(in_talon, |all, pile| all | pile);
        Facts { unmoved, home: CardSet::EMPTY.built_up_with(facts.home), ..facts }
    }

    /// The facts from which all the others follow.
    pub(super) fn named(&self, facts: &Facts) -> Facts {
        Facts {
            unmoved: facts.unmoved - self.buried(facts.unmoved),
            placed: facts.placed,
            aside: facts.aside - facts.unmoved - facts.home,
            home: facts.home.top_cards(),
        }
    }

    /// The same as a list, with the columns from left to right.
    pub(super) fn name(&self, facts: &Facts) -> Vec<Fact> {
        let Facts { unmoved, placed, aside, home } = self.named(facts);
        let in_columns = self.piles.iter().flatten().copied().filter(|&c| unmoved.contains(c));
        let unmoved = in_columns.chain(unmoved & self.talon).map(|card| Fact::Unmoved(card.into()));
        unmoved
            .chain(placed.map(|card| Fact::Placed(card.into())))
            .chain(aside.map(|card| Fact::Aside(card.into())))
            .chain(home.map(|card| Fact::Home(card.into())))
            .collect()
    }
}
