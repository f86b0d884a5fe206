//! When both twins are in a stock that is a set, it doesn't matter which is played as a parent until
//! one of them goes home. So one *stands in* for either, and the choice is made only then.
//!
//! If the pair is uncovered, the card that goes home is the one on the tableau: the other can follow
//! it there from the stock. If not, it has to be the one in the stock.

use super::Shortcut;
use crate::compact::{CardId, CardSet, Layout, Play, Room, State};

/// The bits that [`State::key`] leaves unused.
const SPARE_BITS: [u8; 8] = [14, 15, 30, 31, 46, 47, 62, 63];

pub(super) fn in_spare_bits(byte: u8) -> u64 {
    (0..8).map(|bit| u64::from(byte >> bit & 1) << SPARE_BITS[bit]).sum()
}

/// The cards that may stand in for their twins.
#[derive(Clone, Debug)]
pub(crate) struct StandIns {
    pub(crate) cards: CardSet,
    key_bits: [u8; 64],
}

impl StandIns {
    pub(crate) const NONE: Self = Self { cards: CardSet::EMPTY, key_bits: [0; 64] };

    /// As many as the key has room for. The highest come first, for they wait the longest.
    fn among(stock: CardSet) -> Self {
        let mut chosen = Self::NONE;
        let by_rank = (2..13).rev().flat_map(|rank| stock.both_twins().first_twins_of_rank(rank));
        for (card, bit) in by_rank.zip(SPARE_BITS) {
            chosen.cards |= card.alone();
            chosen.key_bits[card.index()] = bit;
        }
        chosen
    }

    /// What tells a state with these stand-ins from one where they are simply themselves.
    #[inline]
    pub(super) fn key(&self, standing_in: CardSet) -> u64 {
        standing_in.fold(0, |key, card| key | 1 << self.key_bits[card.index()])
    }
}

impl Layout {
    /// Lets a lazy stock use stand-ins. Only for a win: a count of the cards home would miss them.
    pub(crate) fn allow_stand_ins(&mut self) {
        if self.uses(Shortcut::StandIns) && self.stock_is_lazy() {
            self.stand_ins = StandIns::among(self.free);
        }
    }
}

impl State {
    /// Both twins of each pair that has a stand-in.
    #[inline]
    pub(crate) fn undecided(&self) -> CardSet {
        self.stand_ins.either_twin()
    }

    /// Those of them that would go home from the tableau.
    #[inline]
    pub(crate) fn undecided_and_uncovered(&self, room: Room) -> CardSet {
        (self.stand_ins & room.uncovered).either_twin()
    }

    /// Decides that these stand-ins were their twins all along.
    #[inline]
    pub(crate) fn swap(&mut self, stand_ins: CardSet) {
        let pairs = stand_ins.either_twin();
        (self.up, self.stock) = (self.up.differences(pairs), self.stock.differences(pairs));
        self.stand_ins -= stand_ins;
    }
}

/// Renames each stand-in of a line after the card that it turned out to be.
pub(crate) fn name_stand_ins(layout: &Layout, mut state: State, plays: &mut [Play]) {
    if !layout.stock_is_lazy() {
        return;
    }
    for index in 0..plays.len() {
        let (play, stock) = (plays[index], state.stock);
        let (card, pair) = (play.card(), play.card().alone().either_twin());
        if let Play::Home(_) = play
            && state.stand_ins.meets(pair)
            && state.room(layout).uncovered.meets(pair) != state.up.contains(card)
        {
            state.swap(state.stand_ins & pair);
            rename(&mut plays[..index], card);
        }
        state.play(layout, play);
        let placed = stock & state.up & card.alone() & layout.stand_ins.cards;
        state.stand_ins = (state.stand_ins | placed) & state.stock.twins();
    }
}

fn rename(plays: &mut [Play], either: CardId) {
    for play in plays.iter_mut().filter(|play| either.alone().either_twin().contains(play.card())) {
        *play = Play::Tableau(play.card().twin());
    }
}
