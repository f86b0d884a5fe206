//! Pieces of advice that a bot can be told to follow or ignore, so that a study can measure them.

use std::fmt;

use klondike_rules::{Card, Column, Move, Rank, Suit, View};
use klondike_solver::planning::has_plenty_of_redeals;

use super::table::{covering_cards, has_unseen_stock, height_of, waiting_kings};

/// A piece of advice that the priority bot and the habits bot can follow or ignore. The first seven
/// are the parts of our [`Habit`](crate::Habit)s, and the rest are what guides commonly say.
///
/// It displays as a short command.
///
/// ```
/// use klondike_bot::{Bot, Skill, Tip};
///
/// let careful = Bot::new(Skill::Priority).with_tip(Tip::KeepTheFoundationsLevel);
/// let forgetful = Bot::new(Skill::Habits).without_tip(Tip::RememberTheStock);
/// assert_eq!(Tip::SplitARun.to_string(), "split a run to free a card");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tip {
    /// A safe card goes home at once, and any other waits until it is needed. Without this the
    /// priority bot sends every card at once, and the habits bot none.
    SendSafeCardsHome,
    /// No stock card is played until all have been seen.
    LookThroughTheStock,
    /// Without this, the habits bot knows only the card on top of the waste.
    RememberTheStock,
    /// A stock card waits until it helps to turn a card over.
    HoldStockCardsBack,
    /// Ways to turn a card over are compared by their points. Without this the habits bot takes the
    /// shortest, and the priority bot looks at the column's height alone.
    ChooseTheBestWay,
    /// Of the stock cards that can be played, the last is preferred to the first.
    PlayTheLastStockCard,
    /// With limited passes, no stock card is held back.
    UseEveryPass,
    /// Without this, any stock card that fits is played first.
    TurnACardOverFirst,
    /// Without this, a column's height plays no part in the choice.
    DigTheTallestColumn,
    /// Without this, an ace or a two waits until it is needed.
    SendAcesAndTwosUp,
    /// No foundation is built more than two above the lowest, unless nothing else can be done.
    KeepTheFoundationsLevel,
    /// Without this, a column is emptied whenever its run fits on another.
    EmptyAColumnOnlyForAKing,
    /// A king gives up the last gap to one whose queen is waiting to move.
    ChooseTheKingWhoseQueenShows,
    /// Part of a run may move, to uncover a card that is wanted.
    SplitARun,
    /// A card may come back from its foundation, so that another can be turned over.
    TakeACardBack,
}

impl Tip {
    pub(crate) const ALL: [Self; 15] = [
        Self::SendSafeCardsHome,
        Self::LookThroughTheStock,
        Self::RememberTheStock,
        Self::HoldStockCardsBack,
        Self::ChooseTheBestWay,
        Self::PlayTheLastStockCard,
        Self::UseEveryPass,
        Self::TurnACardOverFirst,
        Self::DigTheTallestColumn,
        Self::SendAcesAndTwosUp,
        Self::KeepTheFoundationsLevel,
        Self::EmptyAColumnOnlyForAKing,
        Self::ChooseTheKingWhoseQueenShows,
        Self::SplitARun,
        Self::TakeACardBack,
    ];

    /// Whether the game's rules ever give a player this choice.
    pub(crate) fn arises_in(self, view: &View) -> bool {
        match self {
            Self::LookThroughTheStock
            | Self::RememberTheStock
            | Self::HoldStockCardsBack
            | Self::PlayTheLastStockCard => has_plenty_of_redeals(view),
            Self::UseEveryPass => !has_plenty_of_redeals(view),
            Self::TakeACardBack => view.rules().take_back(),
            _ => true,
        }
    }
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SendSafeCardsHome => "send home at once just the safe cards",
            Self::LookThroughTheStock => "look through the stock first",
            Self::RememberTheStock => "remember the stock",
            Self::HoldStockCardsBack => "hold stock cards back",
            Self::ChooseTheBestWay => "choose the way with the most points",
            Self::PlayTheLastStockCard => "play the last stock card that you can",
            Self::UseEveryPass => "hold nothing back when passes are few",
            Self::TurnACardOverFirst => "turn a card over first",
            Self::DigTheTallestColumn => "dig the tallest column",
            Self::SendAcesAndTwosUp => "send aces and twos up at once",
            Self::KeepTheFoundationsLevel => "keep the foundations level",
            Self::EmptyAColumnOnlyForAKing => "never empty a column without a king",
            Self::ChooseTheKingWhoseQueenShows => "choose the king whose queen shows",
            Self::SplitARun => "split a run to free a card",
            Self::TakeACardBack => "take a card back",
        })
    }
}

/// The tips that a bot follows, and the choices that they settle in the same way for both bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tips(u16);

impl Tips {
    pub(crate) const PRIORITY_LIST: Self = Self(0)
        .with(Tip::UseEveryPass)
        .with(Tip::TurnACardOverFirst)
        .with(Tip::DigTheTallestColumn)
        .with(Tip::SendAcesAndTwosUp)
        .with(Tip::SplitARun);

    pub(crate) const METHOD: Self = Self::PRIORITY_LIST
        .with(Tip::SendSafeCardsHome)
        .with(Tip::LookThroughTheStock)
        .with(Tip::RememberTheStock)
        .with(Tip::HoldStockCardsBack)
        .with(Tip::ChooseTheBestWay)
        .with(Tip::PlayTheLastStockCard)
        .with(Tip::EmptyAColumnOnlyForAKing)
        .with(Tip::TakeACardBack);

    pub(crate) const fn with(self, tip: Tip) -> Self {
        Self(self.0 | 1 << tip as u16)
    }

    pub(crate) const fn without(self, tip: Tip) -> Self {
        Self(self.0 & !(1 << tip as u16))
    }

    pub(crate) const fn has(self, tip: Tip) -> bool {
        self.0 & 1 << tip as u16 != 0
    }

    /// Nobody would lose a game rather than bend a rule of thumb. These tips forbid no move.
    pub(crate) fn when_stuck(self) -> Self {
        self.without(Tip::SendSafeCardsHome)
            .without(Tip::LookThroughTheStock)
            .without(Tip::HoldStockCardsBack)
            .without(Tip::KeepTheFoundationsLevel)
            .without(Tip::EmptyAColumnOnlyForAKing)
            .without(Tip::ChooseTheKingWhoseQueenShows)
            .with(Tip::UseEveryPass)
            .with(Tip::SendAcesAndTwosUp)
    }

    pub(crate) fn is_looking_through_the_stock(self, view: &View) -> bool {
        self.has(Tip::LookThroughTheStock) && has_unseen_stock(view) && has_plenty_of_redeals(view)
    }

    pub(crate) fn holds_stock_cards_back(self, view: &View) -> bool {
        match has_plenty_of_redeals(view) {
            true => self.has(Tip::HoldStockCardsBack),
            false => !self.has(Tip::UseEveryPass),
        }
    }

    pub(crate) fn is_prompt_with(self, card: Card) -> bool {
        self.has(Tip::SendAcesAndTwosUp) || card.rank() > Rank::Two
    }

    /// The columns that hide a card, each with the points for its height. Columns grow from left to
    /// right, so a player who pays no heed to height takes them in the order of their cards.
    pub(crate) fn columns_to_dig(self, view: &View) -> impl Iterator<Item = (Column, usize)> {
        let (mut columns, counts_height) = (Column::ALL, self.has(Tip::DigTheTallestColumn));
        if !counts_height {
            columns.sort_by_key(|&column| view.face_up(column).first());
        }
        let heights = columns.into_iter().map(|column| (column, view.face_down(column).len()));
        (heights.filter(|&(_, height)| height > 0))
            .map(move |(column, height)| (column, if counts_height { height } else { 0 }))
    }

    /// Whether the tips that can forbid a legal move allow this one.
    #[inline]
    pub(crate) fn allow(self, view: &View, mv: Move) -> bool {
        match mv {
            Move::Home(card) if self.has(Tip::KeepTheFoundationsLevel) => {
                let is_close = |suit| card.rank().number() <= height_of(view, suit) + 2;
                Suit::ALL.into_iter().all(is_close)
            }
            Move::ToColumn(card, _) if self.has(Tip::ChooseTheKingWhoseQueenShows) => {
                let gaps = Column::ALL.into_iter().filter(|&it| view.face_up(it).is_empty());
                let has_queen = |king| covering_cards(view).any(|queen| queen.fits_on(king));
                let takes_the_last_gap = card.rank() == Rank::King && gaps.count() == 1;
                !takes_the_last_gap || has_queen(card) || !waiting_kings(view).any(has_queen)
            }
            _ => true,
        }
    }
}
