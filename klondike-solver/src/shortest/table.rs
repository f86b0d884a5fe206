//! A position with all forgotten that can't change the length of a win.
//!
//! The columns' order is forgotten. Which of its two parents a card lies on matters only when one
//! of them goes home, so a card that could have gone on either is left *undecided* until then. A
//! hop from one parent to the other is made only at that moment too, as part of that play.

use std::hash::BuildHasher;

use klondike_rules::{Card, Column, Position};

use super::board::Board;
use super::shortcuts::Shortcut;
use crate::compact::{CardId, CardSet, redeals_left};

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
pub(super) struct Play(pub(super) CardId, pub(super) To);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Table {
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
pub(super) struct Options(pub(super) [CardSet; 3]);

impl Options {
    pub(super) fn plays_of(self, cards: CardSet) -> impl Iterator<Item = Play> {
        let each = move |to: To| (self.0[to as usize] & cards).map(move |card| Play(card, to));
        To::ALL.into_iter().flat_map(each)
    }

    pub(super) fn zip(self, other: Self, join: impl Fn(CardSet, CardSet) -> CardSet) -> Self {
        Self([0, 1, 2].map(|to| join(self.0[to], other.0[to])))
    }
}

impl Table {
    pub(super) fn new(position: &Position, board: &Board) -> Self {
        let view = position.view();
        let runs = Column::ALL.map(|column| view.face_up(column));
        let firsts: CardSet = runs.iter().filter_map(|run| run.first().copied()).collect();
        let on_parents = runs.iter().flat_map(|run| run.windows(2));
        Self {
            home: Card::all().filter(|&card| view.is_home(card)).collect(),
            talon: board.talon.iter().copied().collect(),
            face_down: Column::ALL.iter().flat_map(|&c| position.face_down(c)).copied().collect(),
            bases: firsts - board.resting,
            in_gaps: firsts & board.resting,
            for_first_child: on_parents.map(|two| mirrored(two[0].into(), two[1].into())).collect(),
            waste: view.waste().len() as u8,
            redeals: redeals_left(view),
        }
    }

    pub(super) fn digest(&self) -> u64 {
        foldhash::fast::FixedState::default().hash_one(self)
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
    pub(super) fn unmoved(&self, board: &Board) -> CardSet {
        (self.locked() - board.resting) | self.talon
    }

    /// The parent that a card lies on, unless that is undecided.
    pub(super) fn parent_of(&self, child: CardId) -> Option<CardId> {
        (self.for_first_child & parents(child)).next().map(|parent| mirrored(parent, child))
    }

    /// The cards that the tableau can do without: whatever might lie on them can go home instead.
    pub(super) fn safe(&self) -> CardSet {
        let other_colour = self.home.both_twins().other_colour().one_higher().one_higher();
        other_colour & self.home.twins().one_higher().one_higher().one_higher()
    }

    /// The safe cards that could go home, and that no card in a column might be lying on.
    pub(super) fn forced(&self, board: &Board) -> CardSet {
        let bare = self.home.next_cards() - self.on_parents().either_twin().parents();
        let is_finishing = || self.unmoved(board).is_empty();
        (bare & self.safe()).only_if(board.uses(Shortcut::SafeGoesHome) || is_finishing())
    }

    /// The cards that are home, and that no shortest win has to take back.
    pub(super) fn home_for_good(&self, board: &Board) -> CardSet {
        self.home & self.safe().only_if(board.uses(Shortcut::SafeStaysHome))
    }

    pub(super) fn options(&self, board: &Board) -> Options {
        let (up, children) = (self.up(), self.on_parents());
        let with_room = places_left(up, children);
        let has_gap = (self.bases | self.in_gaps).len() < 7;
        Options([
            self.home.next_cards() & ((with_room & up) | self.talon),
            with_room.children() - children,
            (board.fillers - self.in_gaps).only_if(has_gap),
        ])
    }

    /// Makes a play, once any drawing is done, and says how many moves it takes.
    pub(super) fn play(&mut self, board: &Board, Play(card, to): Play) -> u16 {
        let (alone, children, mut moves) = (card.alone(), self.on_parents(), 1);
        let is_only_child = !children.contains(card.twin());
        let was_up = self.up();
        self.for_first_child -= parents(card).only_if(is_only_child);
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
                let mut choice = parents(card) & was_up;
                if let (true, Some(only), None) = (is_only_child, choice.next(), choice.next()) {
                    self.for_first_child |= mirrored(only, card).alone();
                }
            }
            To::Gap => self.in_gaps |= alone,
        }
        if self.bases.meets(alone) {
            let turned_up = board.beneath[card];
            self.face_down -= turned_up;
            self.bases = (self.bases - alone) | (turned_up - board.resting);
            self.in_gaps |= turned_up & board.resting;
        }
        moves
    }

    /// Sends home the forced cards that are loose, and says how many there were.
    pub(super) fn settle(&mut self, board: &Board, mut record: impl FnMut(Play)) -> u16 {
        let mut moves = 0;
        while let Some(card) = (self.forced(board) & (self.up() - self.bases)).next() {
            record(Play(card, To::Home));
            moves += self.play(board, Play(card, To::Home));
        }
        moves
    }
}

/// The pairs of twins that have more cards `up` than `children` on them.
pub(super) fn places_left(up: CardSet, children: CardSet) -> CardSet {
    let one_free = up.either_twin() - children.either_twin().parents();
    one_free | (up.both_twins() - children.both_twins().parents())
}

pub(super) fn parents(card: CardId) -> CardSet {
    card.alone().either_twin().parents()
}

/// A parent for the first of two twins, and its twin for the second.
fn mirrored(parent: CardId, child: CardId) -> CardId {
    if child.index() < child.twin().index() { parent } else { parent.twin() }
}
