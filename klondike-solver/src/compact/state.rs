//! A position without its columns.
//!
//! A run can hop to its parent's twin whenever that is free, and hop back, so it never matters
//! which of the two it lies on. Counting is enough: each face-up card offers one *place*, and each
//! *loose* card, one that lies on a parent or in a gap, takes one.

use klondike_rules::{Column, Position, Suit, View};

use super::{CardId, CardSet, Layout};

/// More redeals than a talon has cards are as good as no limit.
pub const UNLIMITED: u8 = 31;

/// One card's move, with no columns named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Home(CardId),
    Tableau(CardId),
}

impl Play {
    #[inline]
    pub fn card(self) -> CardId {
        let (Self::Home(card) | Self::Tableau(card)) = self;
        card
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub home: CardSet,
    /// Face up in a column.
    pub up: CardSet,
    /// Still where the layout has it in a column: face down, or the *base* on top of those.
    pub locked: CardSet,
    /// In the stock or the waste.
    pub stock: CardSet,
    /// Face up, unless it turns out that their twins in the stock were played instead.
    pub stand_ins: CardSet,
    pub stock_size: u8,
    /// How many of those are in the waste.
    pub waste: u8,
    pub redeals: u8,
    /// Columns with no locked card.
    pub cleared: u8,
}

/// What the tableau has room for.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// Cards that would have somewhere to lie.
    pub fits: CardSet,
    /// Face-up cards that are uncovered, or can be by a hop.
    pub uncovered: CardSet,
}

impl Room {
    #[inline]
    pub fn new(layout: &Layout, up: CardSet, loose: CardSet, cleared: u8) -> Self {
        let (one_up, two_up) = (up.either_twin(), up.both_twins());
        let (one_child, two_children) =
            (loose.either_twin().parents(), loose.both_twins().parents());
        let free_parents = (one_up - one_child) | (two_up - two_children);
        let mut in_gaps = loose.count_kings();
        if layout.any_card_fills_gap() {
            // Each pair shows twice. A card lies in a gap only while it has no parent to hop to.
            in_gaps += ((one_child - one_up).len() + (two_children - two_up).len()) / 2;
            if cleared > in_gaps {
                return Self { fits: CardSet::ALL, uncovered: up };
            }
        }
        let fits = free_parents.children() | CardSet::KINGS.only_if(cleared > in_gaps);
        Self { fits, uncovered: up & free_parents }
    }
}

impl State {
    pub fn new(position: &Position, layout: &Layout) -> Self {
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
            stock: layout.talon.iter().copied().collect(),
            stand_ins: CardSet::EMPTY,
            stock_size: layout.talon.len() as u8,
            waste: view.waste().len() as u8,
            redeals: Self::redeals_in(view),
            cleared: 7 - bases.len(),
        }
    }

    pub(super) fn redeals_in(view: &View) -> u8 {
        let redeals = view.rules().passes().map_or(u32::MAX, |passes| passes - view.pass());
        redeals.min(UNLIMITED.into()) as u8
    }

    #[inline]
    pub fn bases(&self) -> CardSet {
        self.up & self.locked
    }

    #[inline]
    pub fn loose(&self) -> CardSet {
        self.up - self.locked
    }

    #[inline]
    pub fn room(&self, layout: &Layout) -> Room {
        Room::new(layout, self.up, self.loose(), self.cleared)
    }

    /// Different for any other arrangement of one layout's cards, the waste's size and stand-ins aside.
    #[inline]
    pub fn key(&self) -> u64 {
        self.home.key_with(self.locked | self.stock)
    }

    /// Whether the lowest card that isn't home can always go there next, until the game is won.
    #[inline]
    pub fn plays_itself_out(&self, layout: &Layout) -> bool {
        (self.locked - self.up).is_empty() && (layout.stock_is_set || self.stock.is_empty())
    }

    /// The foundations, with all that a stock that is a set can add to them.
    #[inline]
    pub fn home_with_free_stock(&self, layout: &Layout) -> CardSet {
        self.home.built_up_with(self.stock.only_if(layout.stock_is_set))
    }

    /// Whether a play is legal, if drawing can reach its card and the rules allow take-backs.
    #[inline]
    pub fn allows(&self, room: Room, play: Play) -> bool {
        match play {
            Play::Home(card) => {
                (self.home.next_cards() & (room.uncovered | self.stock)).contains(card)
            }
            Play::Tableau(card) => {
                (room.fits & (self.bases() | self.stock | self.home.top_cards())).contains(card)
            }
        }
    }

    /// Whether each play is legal after those before it, on the same terms.
    pub fn allows_all(mut self, layout: &Layout, plays: impl IntoIterator<Item = Play>) -> bool {
        plays.into_iter().all(|play| {
            let legal = self.allows(self.room(layout), play);
            self.play(layout, play);
            legal
        })
    }

    /// The talon's places that can be played in this pass, and those that need a redeal first.
    #[inline]
    pub fn reach(&self, layout: &Layout) -> Reach {
        let now = layout.turns.stops(self.waste, self.stock_size);
        let fresh = layout.turns.stops(0, self.stock_size);
        match self.redeals {
            0 => Reach { now, later: 0 },
            UNLIMITED => Reach { now: now | fresh, later: 0 },
            _ => Reach { now, later: fresh & !now },
        }
    }

    /// Draws until the card at `place` is on top of the waste, and leaves the waste as it will be
    /// once that card has been played.
    #[inline]
    pub fn draw_to(&mut self, place: u8, reach: Reach) {
        self.redeals -= u8::from(reach.later >> place & 1 == 1);
        self.waste = place;
    }

    /// Moves a card from wherever it is. The play must be legal.
    #[inline]
    pub fn play(&mut self, layout: &Layout, play: Play) {
        let card = play.card().alone();
        if self.locked.meets(card) {
            let revealed = layout.under(play.card());
            self.up |= revealed;
            self.locked -= card | (revealed - layout.blockers);
            self.cleared += u8::from(!revealed.meets(layout.blockers));
        }
        self.stock_size -= u8::from(self.stock.meets(card));
        self.stock -= card;
        self.stand_ins -= card;
        match play {
            Play::Home(_) => (self.home, self.up) = (self.home | card, self.up - card),
            Play::Tableau(_) => (self.home, self.up) = (self.home - card, self.up | card),
        }
    }

    #[inline]
    #[must_use]
    pub fn after(mut self, layout: &Layout, play: Play) -> Self {
        self.play(layout, play);
        self
    }
}

/// The talon's places that drawing can reach.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// At no cost in passes.
    pub now: u32,
    /// Only by using up a redeal.
    pub later: u32,
}

impl Reach {
    #[inline]
    pub fn all(self) -> u32 {
        self.now | self.later
    }
}
