//! The columns and foundations, without what makes no difference to progress.

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::table::{Column, Rules, View};

/// An arrangement of the cards that are face up or home where the search starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Arrangement {
    home: CardSet,
    /// The deepest face-up card of each column.
    bases: CardSet,
    /// Every other face-up card. Each lies on one of its two parents.
    on_parents: CardSet,
}

/// A card's move, apart from any hop between twins that clears its way.
#[derive(Clone, Copy)]
pub(in crate::table) enum Step {
    Home(Card),
    /// On to a run if one takes the card, and otherwise into a gap.
    ToColumn(Card),
}

impl Step {
    pub(super) fn card(self) -> Card {
        let (Self::Home(card) | Self::ToColumn(card)) = self;
        card
    }
}

impl Arrangement {
    pub(super) fn of(view: &View) -> Self {
        let runs = Column::ALL.map(|column| view.face_up(column));
        let tops = Suit::ALL.into_iter().filter_map(|suit| view.foundation(suit));
        Self {
            home: tops.map(CardSet::up_to).fold(CardSet::NONE, |home, pile| home | pile),
            bases: runs.iter().filter_map(|run| run.first().copied()).collect(),
            on_parents: runs.iter().flat_map(|run| run.iter().skip(1).copied()).collect(),
        }
    }

    pub(super) fn cards_home(self) -> u8 {
        self.home.len()
    }

    /// The card that each foundation waits for, wherever it is.
    pub(super) fn next_home(self) -> CardSet {
        (self.home.one_rank_up() | CardSet::of_rank(Rank::Ace)) - self.home
    }

    /// The cards in columns that can go home.
    pub(super) fn can_go_home(self) -> CardSet {
        self.next_home() & self.face_up() & self.with_a_free_twin()
    }

    /// The cards, wherever they are, that a run's top card would take.
    pub(super) fn fit_runs(self) -> CardSet {
        self.with_a_free_twin().one_rank_down().in_other_colour()
    }

    /// The cards, wherever they are, that a gap would take.
    pub(super) fn fit_gaps(self, rules: Rules) -> CardSet {
        match self.has_gap() {
            false => CardSet::NONE,
            true if rules.any_card_fills_gap() => CardSet::ALL,
            true => CardSet::of_rank(Rank::King),
        }
    }

    /// The steps worth taking, by facts 3 and 4.
    pub(super) fn steps(self, rules: Rules) -> impl Iterator<Item = Step> {
        let foundation_tops = self.home - self.home.one_rank_down();
        let can_come_back = if rules.take_back() { foundation_tops } else { CardSet::NONE };
        let to_column = if self.has_gap() {
            can_come_back & (self.fit_runs() | CardSet::of_rank(Rank::King))
        } else {
            (can_come_back | self.bases) & self.fit_runs()
        };
        self.can_go_home().cards().map(Step::Home).chain(to_column.cards().map(Step::ToColumn))
    }

    pub(super) fn after(self, step: Step) -> Self {
        let card = CardSet::only(step.card());
        let (home, bases, on_parents) =
            (self.home - card, self.bases - card, self.on_parents - card);
        match step {
            Step::Home(_) => Self { home: home | card, bases, on_parents },
            Step::ToColumn(_) if step.card().rank() == Rank::King => {
                Self { home, bases: bases | card, on_parents }
            }
            Step::ToColumn(_) => Self { home, bases, on_parents: on_parents | card },
        }
    }

    fn face_up(self) -> CardSet {
        self.bases | self.on_parents
    }

    fn has_gap(self) -> bool {
        self.bases.len() < 7
    }

    /// Both cards of each pair of twins that has more face up than there are children on them.
    fn with_a_free_twin(self) -> CardSet {
        let (face_up, covers) = (self.face_up(), self.on_parents.one_rank_up().in_other_colour());
        (face_up.either_twin() - covers.either_twin())
            | (face_up.both_twins() - covers.both_twins())
    }
}
