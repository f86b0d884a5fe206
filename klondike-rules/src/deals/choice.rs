//! Choosing a deal for a new game.

use super::Deal;
use super::numbering::Numbering;
use crate::cards::shuffle;

impl Deal {
    /// A seed's game with this number, for a learner to train on. It is the same for ever.
    ///
    /// ```
    /// use klondike_rules::Deal;
    ///
    /// assert!(Deal::for_training(7, 0).is_for_training());
    /// assert!(!Deal::new(1_000_000).is_for_training());
    /// ```
    pub fn for_training(seed: u64, game: u64) -> Self {
        Self::new(shuffle::training_offset(seed).wrapping_add(game) | 1 << 63)
    }

    /// Whether this is one of our deals from 2^40 up. Our bots and [`Deal::for_training`] use no
    /// others, so any other deal is a fair test.
    pub fn is_for_training(self) -> bool {
        (Self::new(1 << 40)..=Self::new(u64::MAX)).contains(&self)
    }

    /// The deal of a calendar day, if there is such a day in the years 1 to 9999.
    ///
    /// Its number is the date, so it is the same for everyone and for ever. Like any deal, it may
    /// be unwinnable.
    ///
    /// ```
    /// use klondike_rules::Deal;
    ///
    /// assert_eq!(Deal::of_the_day(2028, 2, 29), Some(Deal::new(2028_02_29)));
    /// assert_eq!(Deal::of_the_day(2027, 2, 29), None);
    /// ```
    pub fn of_the_day(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_leap_year = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = match month {
            2 => 28 + u32::from(is_leap_year),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        let exists = (1..=9999).contains(&year) && (1..=days).contains(&day);
        exists.then(|| Self::new((year * 10_000 + month * 100 + day).into()))
    }

    /// The date that one of our numbers ends in, as that of every daily deal does.
    pub(crate) fn date(self) -> Option<(u32, u32, u32)> {
        let digits = (self.number.as_u64() % 100_000_000) as u32;
        let (year, month, day) = (digits / 10_000, digits / 100 % 100, digits % 100);
        let is_ours = self.numbering == Numbering::Native;
        (is_ours && Self::of_the_day(year, month, day).is_some()).then_some((year, month, day))
    }

    /// A deal picked by the operating system's randomness, with a number short enough to pass on.
    ///
    /// ```
    /// assert!(klondike_rules::Deal::random().to_string().len() <= 9);
    /// ```
    #[cfg(feature = "rand")]
    pub fn random() -> Self {
        Self::new(rand::random_range(1..1_000_000_000))
    }
}

#[cfg(feature = "rand")]
impl crate::table::Position {
    /// A fresh deal that has no number, for a server that keeps the hidden cards.
    ///
    /// A player could find a numbered deal from its seven face-up cards, by trying the numbers.
    /// This one is shuffled by a cryptographic generator that the operating system seeds.
    ///
    /// ```
    /// use klondike_rules::{Position, Rules};
    ///
    /// let position = Position::shuffled(Rules::default());
    /// assert_eq!(position.stock().len(), 24);
    /// assert_ne!(position, Position::shuffled(Rules::default()));
    /// ```
    pub fn shuffled(rules: crate::table::Rules) -> Self {
        use rand::seq::SliceRandom;

        let mut deck = crate::cards::shuffle::native(0);
        deck.shuffle(&mut rand::rng());
        super::deal::deal_in_rows(&deck, rules)
    }
}
