//! A position with all forgotten that can't change the length of a win.
//!
//! The columns' order is forgotten. Which of its two parents a card lies on matters only when one
//! of them goes home, so a card that could have gone on either is left *undecided* until then. A
//! hop from one parent to the other is made only at that moment too, as part of that play.

use std::hash::{Hash, Hasher};

use ahash::AHasher;
use klondike_rules::{Column, Position};

use super::layout::ExactLayout;
use crate::compact::{CardId, CardSet, State, free_parents};
use crate::shortcuts::{Shortcut, safe_by_rank};

/// Where a card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum To {
    Home,
    Parent,
    Gap,
}

impl To {
    pub(super) const ALL: [Self; 3] = [Self::Home, Self::Parent, Self::Gap];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ExactPlay(pub(super) CardId, pub(super) To);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ExactState {
    pub(super) home: CardSet,
    pub(super) talon: CardSet,
    pub(super) face_down: CardSet,
    /// Face up, but neither on a parent nor in a gap.
    pub(super) bases: CardSet,
    pub(super) in_gaps: CardSet,
    /// For each pair of twins with a child on it, unless that is undecided: the one that is for
    /// the first of the two children. The other one is for the second.
    for_first_child: CardSet,
    /// How many of the talon's cards are in the waste.
    pub(super) waste: u8,
    pub(super) redeals: u8,
}

/// The cards with somewhere to go, if they are within reach.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Destinations(pub(super) [CardSet; 3]);

impl Destinations {
    pub(super) fn plays_of(self, cards: CardSet) -> impl Iterator<Item = ExactPlay> {
        let each = move |to: To| (self.0[to as usize] & cards).map(move |card| ExactPlay(card, to));
        To::ALL.into_iter().flat_map(each)
    }

    pub(super) fn zip(self, other: Self, join: impl Fn(CardSet, CardSet) -> CardSet) -> Self {
        Self([0, 1, 2].map(|to| join(self.0[to], other.0[to])))
    }
}

impl ExactState {
    pub(super) fn new(position: &Position, layout: &ExactLayout) -> Self {
        let state = State::new(position, layout);
        let runs = Column::ALL.map(|column| position.view().face_up(column));
        let firsts: CardSet = runs.iter().filter_map(|run| run.first().copied()).collect();
        let on_parents = runs.iter().flat_map(|run| run.windows(2));
        Self {
            home: state.home,
            talon: state.stock,
            face_down: state.locked - state.up,
            bases: state.bases(),
            in_gaps: firsts - state.bases(),
            for_first_child: on_parents.map(|two| mirrored(two[0].into(), two[1].into())).collect(),
            waste: state.waste,
            redeals: state.redeals,
        }
    }

    /// The same cards, with what they lie on forgotten.
    pub(super) fn compact(&self) -> State {
        State {
            home: self.home,
            up: self.up(),
            locked: self.locked(),
            stock: self.talon,
            stand_ins: CardSet::EMPTY,
            stock_size: self.talon.len(),
            talon_size: self.talon.len(),
            waste: self.waste,
            redeals: self.redeals,
            cleared: 7 - self.bases.len(),
        }
    }

    /// For exact look-ups only: it differs between platforms.
    pub(super) fn digest(&self) -> u64 {
        let mut hasher = AHasher::default();
        self.hash(&mut hasher);
        hasher.finish()
    }

    pub(super) fn up(&self) -> CardSet {
        CardSet::ALL - self.home - self.talon - self.face_down
    }

    pub(super) fn on_parents(&self) -> CardSet {
        self.up() - self.bases - self.in_gaps
    }

    /// The cards in the columns that have not moved.
    pub(super) fn locked(&self) -> CardSet {
        self.face_down | self.bases
    }

    /// The cards that have their step still to make.
    pub(super) fn unmoved(&self, layout: &ExactLayout) -> CardSet {
        (self.locked() & layout.blockers) | self.talon
    }

    /// The parent that a card lies on, unless that is undecided.
    pub(super) fn parent_of(&self, child: CardId) -> Option<CardId> {
        (self.for_first_child & child.parents()).next().map(|parent| mirrored(parent, child))
    }

    /// The safe cards that could go home, and that no card in a column might be lying on.
    pub(super) fn forced(&self, layout: &ExactLayout) -> CardSet {
        let bare = self.home.next_cards() - self.on_parents().either_twin().parents();
        let is_finishing = || self.unmoved(layout).is_empty();
        (bare & safe_by_rank(self.home))
            .only_if(layout.uses(Shortcut::SafeGoesHome) || is_finishing())
    }

    /// The cards that are home, and that no shortest win has to take back.
    pub(super) fn home_for_good(&self, layout: &ExactLayout) -> CardSet {
        self.home & safe_by_rank(self.home).only_if(layout.uses(Shortcut::SafeStaysHome))
    }

    pub(super) fn destinations(&self, layout: &ExactLayout) -> Destinations {
        let (up, children) = (self.up(), self.on_parents());
        let with_room = free_parents(up, children);
        let has_gap = (self.bases | self.in_gaps).len() < 7;
        Destinations([
            self.home.next_cards() & ((with_room & up) | self.talon),
            with_room.children() - children,
            (layout.fillers - self.in_gaps).only_if(has_gap),
        ])
    }

    /// Makes a play, once any drawing is done, and says how many moves it takes.
    pub(super) fn play(&mut self, layout: &ExactLayout, ExactPlay(card, to): ExactPlay) -> u16 {
        let (alone, children, mut moves) = (card.alone(), self.on_parents(), 1);
        let is_only_child = !children.contains(card.twin());
        let was_up = self.up();
        self.for_first_child -= card.parents().only_if(is_only_child);
        self.talon -= alone;
        self.in_gaps -= alone;
        self.home -= alone;
        match to {
            To::Home => {
                let pair = alone.either_twin();
                if let Some(child) =
                    (children & pair.children()).next().filter(|_| was_up.meets(alone))
                {
                    moves += u16::from(self.parent_of(child) == Some(card));
                    self.for_first_child -= pair;
                    self.for_first_child |= mirrored(card.twin(), child).alone();
                }
                self.home |= alone;
            }
            To::Parent => {
                let mut choice = card.parents() & was_up;
                if let (true, Some(only), None) = (is_only_child, choice.next(), choice.next()) {
                    self.for_first_child |= mirrored(only, card).alone();
                }
            }
            To::Gap => self.in_gaps |= alone,
        }
        if self.bases.meets(alone) {
            let turned_up = layout.under(card);
            self.face_down -= turned_up;
            self.bases = (self.bases - alone) | (turned_up & layout.blockers);
            self.in_gaps |= turned_up - layout.blockers;
        }
        moves
    }

    /// Sends home the forced cards that are loose, and says how many there were.
    pub(super) fn settle(
        &mut self,
        layout: &ExactLayout,
        mut record: impl FnMut(ExactPlay),
    ) -> u16 {
        let mut moves = 0;
        while let Some(card) = (self.forced(layout) & (self.up() - self.bases)).next() {
            record(ExactPlay(card, To::Home));
            moves += self.play(layout, ExactPlay(card, To::Home));
        }
        moves
    }
}

/// A parent for the first of two twins, and its twin for the second.
fn mirrored(parent: CardId, child: CardId) -> CardId {
    if child.index() < child.twin().index() { parent } else { parent.twin() }
}
