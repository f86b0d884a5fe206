//! Cards, and their two-letter names.

use std::fmt;
use std::str::FromStr;

use crate::typed::{excerpt, pad};

/// Red or black. A run alternates them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Colour {
    /// Clubs and spades.
    Black,
    /// Diamonds and hearts.
    Red,
}

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `C`
    Clubs,
    /// `D`
    Diamonds,
    /// `H`
    Hearts,
    /// `S`
    Spades,
}

impl Suit {
    /// The suits in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's colour.
    pub const fn colour(self) -> Colour {
        match self {
            Self::Clubs | Self::Spades => Colour::Black,
            Self::Diamonds | Self::Hearts => Colour::Red,
        }
    }

    /// `♣`, `♦`, `♥` or `♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub(crate) fn from_char(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Self::Clubs),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            'H' | '♥' | '♡' => Some(Self::Hearts),
            'S' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["C", "D", "H", "S"][*self as usize])
    }
}

/// Ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

const RANK_LETTERS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"];

impl Rank {
    /// The ranks from ace to king.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// The rank with this number, from 1 to 13.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=13 => Some(Self::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// 1 for an ace, up to 13 for a king.
    pub const fn number(self) -> u8 {
        self as u8
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(RANK_LETTERS[*self as usize - 1])
    }
}

/// A playing card, written as its rank and suit: `AS`, `7H`, `TD`.
///
/// ```
/// use klondike_rules::{Card, Rank, Suit};
///
/// let ten: Card = "10♦".parse()?;
/// assert_eq!(ten, Card::new(Rank::Ten, Suit::Diamonds));
/// assert_eq!(ten.to_string(), "TD");
/// assert!(ten.fits_on("JS".parse()?));
/// # Ok::<(), klondike_rules::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    suit: Suit,
    rank: Rank,
}

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { suit, rank }
    }

    /// The deck in order: ace to king of clubs, then of diamonds, hearts and spades.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Self::new(rank, suit)))
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        self.suit
    }

    /// The colour of the card's suit.
    pub const fn colour(self) -> Colour {
        self.suit.colour()
    }

    /// Whether this card may lie on `parent` in a run: one rank lower, in the other colour.
    #[inline]
    pub fn fits_on(self, parent: Self) -> bool {
        self.rank.number() + 1 == parent.rank.number() && self.colour() != parent.colour()
    }

    /// The card's index in [`Card::all`], from 0 to 51.
    pub const fn index(self) -> usize {
        self.suit as usize * 13 + self.rank as usize - 1
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}{}", self.rank, self.suit))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card: write a rank from A23456789TJQK, then a suit from CDHS")]
pub struct ParseCardError(String);

impl FromStr for Card {
    type Err = ParseCardError;

    /// Accepts either letter case, `10` or `T`, and suit symbols.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Phones follow a suit symbol with a selector that makes it an emoji.
        let mut letters = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = letters.next_back().and_then(Suit::from_char);
        let rank = if letters.as_str() == "10" { "T" } else { letters.as_str() };
        let rank = RANK_LETTERS.iter().position(|letter| letter.eq_ignore_ascii_case(rank));
        match (rank, suit) {
            (Some(rank), Some(suit)) => Ok(Self::new(Rank::ALL[rank], suit)),
            _ => Err(ParseCardError(excerpt(text))),
        }
    }
}
