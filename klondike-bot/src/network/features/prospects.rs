//! The planes that say what the known cards could lead to, if no play ever spoilt another.

use klondike_solver::planning::{CardSet, Slots, Snapshot, StockOrder};

use super::tableau::{children_of, fits_with_parents_from};
use crate::knowledge::KnownTable;

pub(super) const PLANES: usize = 12;

pub(super) struct Prospects {
    hidden: CardSet,
    bases: CardSet,
    /// The known stock cards.
    pub(super) stock: CardSet,
    /// Those of them that drawing could come to reach.
    pub(super) reached: CardSet,
    /// The cards that could come to have a place.
    fits: CardSet,
    /// The cards that could be home.
    home: CardSet,
}

impl Prospects {
    /// `reachable` are the known stock cards that drawing can reach as things are.
    #[inline(always)]
    pub(super) fn new(
        table: &KnownTable,
        at: &Snapshot,
        order: &StockOrder,
        reachable: CardSet,
    ) -> Self {
        let hidden = at.face_down() | (at.stock() & table.unknown);
        let (bases, stock, fits) = (at.bases(), at.stock() - hidden, table.board.fits(at));
        let mut this = Self { hidden, bases, stock, reached: reachable, fits, home: at.home() };
        let mut uncovered = table.board.uncovered(at);
        let (mut played, mut gone) = (CardSet::EMPTY, Slots::NONE);
        loop {
            let before = (this.reached, this.fits, this.home);
            let placed = this.reached & this.fits;
            this.fits |= children_of(placed | this.home & at.stock() & this.fits);
            // Whatever lies on a card can hop to its twin, or go home.
            let left_bare = (this.home & at.loose()).either_twin().parents();
            uncovered |= at.face_up() & (placed.twins() | left_bare);
            this.home = this.home.built_up_with(this.reached | uncovered);
            let newly_played = (placed | this.reached & this.home) - played;
            if this.reached != stock && !newly_played.is_empty() {
                played |= newly_played;
                gone |= order.slots(newly_played);
                let afresh =
                    if at.redeals() == Some(0) { Slots::NONE } else { order.reached_afresh(gone) };
                this.reached |= order.cards((gone.one_earlier() | afresh) - gone) & stock;
            }
            if before == (this.reached, this.fits, this.home) {
                return this;
            }
        }
    }

    /// `reachable` and `playable` are as things are.
    #[inline(always)]
    pub(super) fn planes(&self, reachable: CardSet, playable: CardSet) -> [CardSet; PLANES] {
        let known = CardSet::ALL - self.hidden;
        let home_by_known_cards = self.home.built_up_with(known);
        let next_hidden = home_by_known_cards.next_cards();
        let home_after_one_hidden =
            home_by_known_cards.built_up_with(known | next_hidden) - home_by_known_cards;
        let has_both_parents_hidden = self.hidden.both_twins().children();
        let parents_wanted_by_a_base = (self.bases - playable).either_twin().parents();
        let (playable_from_stock, out_of_reach) = (reachable & playable, self.stock - reachable);
        [
            // What hidden cards hold up.
            home_by_known_cards - self.home,
            (self.hidden & has_both_parents_hidden) - self.playable(),
            home_after_one_hidden & (self.bases | self.hidden),
            home_after_one_hidden & self.stock,
            // Which stock cards never come within reach, come later, and can be played later.
            self.stuck(),
            self.reached - reachable,
            (self.reached & self.playable()) - playable_from_stock,
            // Which bases can move later, and which can't.
            self.movable_bases() - playable,
            self.bases - self.movable_bases(),
            // Which cards would be welcome.
            self.hidden & self.playable(),
            parents_wanted_by_a_base & self.hidden,
            parents_wanted_by_a_base & out_of_reach,
        ]
    }

    #[inline(always)]
    pub(super) fn movable_bases(&self) -> CardSet {
        self.bases & (self.fits | self.home)
    }

    /// The cards by how soon they could be played: now; after known plays; once either of two hidden
    /// cards has turned up; and once a certain one has.
    #[inline(always)]
    pub(super) fn by_ease(&self, playable: CardSet) -> [CardSet; 4] {
        let (soon, likely) = (self.playable(), self.hidden.both_twins().children());
        let due = self.home.next_cards() & self.hidden;
        let follow_home =
            self.home.built_up_with(due | self.reached) | (self.home | due).next_cards();
        let perhaps = fits_with_parents_from(self.reached, children_of(self.hidden) | follow_home);
        [playable, soon - playable, likely - soon, perhaps - likely - soon]
    }

    /// The stock cards that no play of known cards can bring within reach.
    #[inline(always)]
    pub(super) fn stuck(&self) -> CardSet {
        self.stock - self.reached
    }

    /// The share of the hidden cards that could be played if they turned up.
    #[inline(always)]
    pub(super) fn welcome_twelfths(&self) -> u8 {
        let welcome = u16::from((self.hidden & self.playable()).len());
        (12 * welcome / u16::from(self.hidden.len().max(1))) as u8
    }

    #[inline(always)]
    fn playable(&self) -> CardSet {
        self.fits | self.home | self.home.next_cards()
    }
}
