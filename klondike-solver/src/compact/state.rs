//! A position without its columns.

use std::hint::select_unpredictable;

use klondike_rules::{Column, Position, Suit, View};

use super::{CardId, CardSet, Layout, Reach, Room, Slots};

/// So many redeals are no limit. A redeal is of use only if a talon card is played after it, so this
/// is one for each of the talon's 24 cards, and one to spare for looking through them.
pub(crate) const UNLIMITED: u8 = 25;

/// The redeals that are left, up to [`UNLIMITED`].
#[inline]
pub(crate) fn redeals_left(view: &View) -> u8 {
    let redeals = view.rules().passes().map_or(u32::MAX, |passes| passes - view.pass());
    redeals.min(UNLIMITED.into()) as u8
}

/// One card's move, with no columns named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// To its foundation.
    Home(CardId),
    /// On to a parent, or into a gap.
    Tableau(CardId),
}

impl Play {
    /// The card that moves.
    #[inline]
    pub fn card(self) -> CardId {
        let (Self::Home(card) | Self::Tableau(card)) = self;
        card
    }

    #[inline]
    pub(crate) fn is_home(self) -> bool {
        matches!(self, Self::Home(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) home: CardSet,
    /// Face up in a column.
    pub(crate) up: CardSet,
    /// Still where the layout has it in a column: face down, or the *base* on top of those.
    pub(crate) locked: CardSet,
    /// In the stock or the waste.
    pub(crate) stock: CardSet,
    /// Face up, unless it turns out that their twins in the stock were played instead.
    pub(crate) stand_ins: CardSet,
    pub(crate) stock_size: u8,
    /// How many of the stock cards have to be drawn.
    pub(crate) talon_size: u8,
    /// How many of those are in the waste.
    pub(crate) waste: u8,
    pub(crate) redeals: u8,
    /// Columns with no locked card.
    pub(crate) cleared: u8,
}

impl State {
    pub(crate) fn new(position: &Position, layout: &Layout) -> Self {
        let view = position.view();
        let columns = Column::ALL.into_iter();
        let up: CardSet =
            columns.clone().flat_map(|column| view.face_up(column)).copied().collect();
        let face_down: CardSet =
            columns.flat_map(|column| position.face_down(column)).copied().collect();
        let tops = Suit::ALL.into_iter().filter_map(|suit| view.foundation(suit)).map(CardId::from);
        let bases = up & layout.blockers;
        Self {
            home: tops.fold(CardSet::EMPTY, |home, top| home | top.alone() | top.lower_in_suit()),
            up,
            locked: face_down | bases,
            stock: layout.free | layout.talon.iter().copied().collect(),
            stand_ins: CardSet::EMPTY,
            stock_size: (view.waste().len() + view.stock().len()) as u8,
            talon_size: layout.talon.len() as u8,
            waste: view.waste().len().min(layout.talon.len()) as u8,
            redeals: redeals_left(view),
            cleared: 7 - bases.len(),
        }
    }

    #[inline]
    pub(crate) fn bases(&self) -> CardSet {
        self.up & self.locked
    }

    #[inline]
    pub(crate) fn loose(&self) -> CardSet {
        self.up - self.locked
    }

    #[inline]
    pub(crate) fn room(&self, layout: &Layout) -> Room {
        Room::new(layout, self.up, self.loose(), self.cleared)
    }

    /// Different for any other arrangement of one layout's cards, the waste's size and stand-ins aside.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        self.home.key_with(self.locked | self.stock)
    }

    /// Whether the lowest card that isn't home can always go there next, until the game is won.
    #[inline]
    pub(crate) fn plays_itself_out(&self) -> bool {
        (self.locked - self.up).is_empty() && self.talon_size == 0
    }

    /// The stance in which loose cards have gone home, or cards come back, to make these foundations.
    #[inline]
    pub(crate) fn with_home(&self, home: CardSet) -> Self {
        Self { home, up: self.up.differences(self.home.differences(home)), ..*self }
    }

    /// Whether a play is legal, if drawing can reach its card and the rules allow take-backs.
    #[inline]
    pub(crate) fn allows(&self, room: Room, play: Play) -> bool {
        select_unpredictable(play.is_home(), self.can_go_home(room), self.can_be_placed(room))
            .contains(play.card())
    }

    #[inline]
    pub(crate) fn can_go_home(&self, room: Room) -> CardSet {
        self.home.next_cards() & (room.uncovered | self.stock)
    }

    #[inline]
    pub(crate) fn can_be_placed(&self, room: Room) -> CardSet {
        room.fits & (self.bases() | self.stock | self.home.top_cards())
    }

    /// Whether each play is legal after those before it, on the same terms.
    pub(crate) fn allows_all(
        mut self,
        layout: &Layout,
        plays: impl IntoIterator<Item = Play>,
    ) -> bool {
        plays.into_iter().all(|play| {
            let legal = self.allows(self.room(layout), play);
            self.play(layout, play);
            legal
        })
    }

    /// The talon's slots that can be played in this pass, and those that need a redeal first.
    #[inline]
    pub(crate) fn reach(&self, layout: &Layout) -> Reach {
        let now = layout.draws.stops(self.waste, self.talon_size);
        let fresh = layout.draws.stops(0, self.talon_size);
        match self.redeals {
            0 => Reach { now, later: Slots::NONE },
            UNLIMITED => Reach { now: now | fresh, later: Slots::NONE },
            _ => Reach { now, later: fresh - now },
        }
    }

    /// The talon's last slot, if it has any cards.
    #[inline]
    pub(crate) fn last_slot(&self) -> Slots {
        Slots::only(self.talon_size).one_earlier()
    }

    /// The slots whose card can be played as it comes up, with so many redeals left, and every later
    /// draw still stop where it would have.
    #[inline]
    pub(crate) fn slots_that_shift_nothing(&self, layout: &Layout, redeals: u8) -> Slots {
        match layout.draws.size == 1 || redeals == 0 {
            true => Slots::before(self.talon_size),
            false => self.last_slot(),
        }
    }

    /// Draws until the card at `slot` is on top of the waste, and leaves the waste as it will be
    /// once that card has been played.
    #[inline]
    pub(crate) fn draw_to(&mut self, slot: u8, reach: Reach) {
        self.redeals -= u8::from(reach.later.contains(slot));
        self.waste = slot;
    }

    /// Moves a card from wherever it is. The play must be legal.
    #[inline]
    pub(crate) fn play(&mut self, layout: &Layout, play: Play) {
        let card = play.card().alone();
        let is_base = self.locked.meets(card);
        let revealed = layout.under(play.card()).only_if(is_base);
        self.up |= revealed;
        self.locked -= card | (revealed - layout.blockers);
        self.cleared += u8::from(is_base & !revealed.meets(layout.blockers));
        self.stock_size -= u8::from(self.stock.meets(card));
        self.talon_size -= u8::from((self.stock - layout.free).meets(card));
        self.stock -= card;
        self.stand_ins -= card;
        let sent_home = card.only_if(play.is_home());
        self.home = (self.home - card) | sent_home;
        self.up = (self.up | card) - sent_home;
    }

    #[inline]
    #[must_use]
    pub(crate) fn after(mut self, layout: &Layout, play: Play) -> Self {
        self.play(layout, play);
        self
    }
}
