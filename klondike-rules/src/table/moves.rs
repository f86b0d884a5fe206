//! Moves and their notation.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use smallvec::SmallVec;

use crate::cards::Card;
use crate::typed::{excerpt, pad, prefix};

/// One of the seven columns, numbered from 1 on the left.
///
/// ```
/// use klondike_rules::Column;
///
/// assert_eq!(Column::new(3).map(Column::index), Some(2));
/// assert_eq!(Column::new(8), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The columns from left to right.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The column with this number, from 1 to 7.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=7 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// The column's number, from 1 to 7.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The column's index in [`Column::ALL`], from 0 to 6.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A move. It names its card, wherever that lies; uncovered cards turn up by themselves.
///
/// ```
/// use klondike_rules::Move;
///
/// assert_eq!("7h-f".parse(), Ok(Move::Home("7H".parse()?)));
/// assert_eq!(Move::Redeal.to_string(), "redeal");
/// # Ok::<(), klondike_rules::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// `draw`: turns the next cards of the stock on to the waste.
    Draw,
    /// `redeal`: turns the waste over to make the stock, and draws nothing.
    Redeal,
    /// `7H-F`: sends a card to its foundation.
    Home(Card),
    /// `7H-3`: puts a card, with everything on it, on a column.
    ToColumn(Card, Column),
}

impl Move {
    /// The card that moves, unless this is a draw or a redeal.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Home(card) | Self::ToColumn(card, _) => Some(card),
            Self::Draw | Self::Redeal => None,
        }
    }

    /// Some moves in words, for a player.
    ///
    /// ```
    /// use klondike_rules::Move;
    ///
    /// let moves = Move::parse_list("draw draw 7H-3 AS-F")?;
    /// let words = "draw twice, then 7H to column 3, then AS to its foundation";
    /// assert_eq!(Move::describe(&moves), words);
    /// # Ok::<(), klondike_rules::ParseMoveError>(())
    /// ```
    pub fn describe(moves: &[Self]) -> String {
        let steps = moves.chunk_by(|mv, next| mv.card().is_none() && next.card().is_none());
        let words = steps.map(|step| match step {
            [Self::Home(card)] => format!("{card} to its foundation"),
            [Self::ToColumn(card, column)] => format!("{card} to column {column}"),
            [Self::Redeal] => "turn the waste over".to_owned(),
            _ if step.contains(&Self::Redeal) => "draw on into the next pass".to_owned(),
            [_] => "draw".to_owned(),
            [_, _] => "draw twice".to_owned(),
            draws => format!("draw {} times", draws.len()),
        });
        words.collect::<Vec<_>>().join(", then ")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.pad("draw"),
            Self::Redeal => f.pad("redeal"),
            Self::Home(card) => pad(f, format_args!("{card}-F")),
            Self::ToColumn(card, column) => pad(f, format_args!("{card}-{column}")),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no move, or a list of moves with a mistake in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{text:?} {mistake}", prefix("move", *number))]
pub struct ParseMoveError {
    text: String,
    mistake: &'static str,
    /// Its number in a list, from 1.
    number: Option<usize>,
}

impl ParseMoveError {
    pub(super) const NO_MOVE: &str = "is not a move: write one like 7H-3, 7H-F, draw or redeal";

    pub(super) fn new(text: &str, mistake: &'static str, number: Option<usize>) -> Self {
        Self { text: excerpt(text), mistake, number }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let card_move = || {
            let (card, target) = text.split_once(['-', '–'])?;
            let card = card.parse().ok()?;
            match target.as_bytes() {
                [b'F' | b'f'] => Some(Self::Home(card)),
                [digit @ b'1'..=b'7'] => Some(Self::ToColumn(card, Column(digit - b'1'))),
                _ => None,
            }
        };
        if text.eq_ignore_ascii_case("draw") {
            Ok(Self::Draw)
        } else if text.eq_ignore_ascii_case("redeal") {
            Ok(Self::Redeal)
        } else {
            card_move().ok_or_else(|| ParseMoveError::new(text, ParseMoveError::NO_MOVE, None))
        }
    }
}

/// A table has more legal moves than this only where any card may fill a gap, and rarely then.
const USUAL_MOST_MOVES: usize = 40;

/// Legal moves. Use it as a slice, or iterate over it. It allocates only for over 40 moves.
///
/// ```
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// assert_eq!(position.legal_moves().len(), 4);
/// for mv in position.legal_moves() {
///     assert!(position.view().check(mv).is_ok());
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList(pub(super) SmallVec<[Move; USUAL_MOST_MOVES]>);

/// The moves of a [`MoveList`], by value. It keeps another crate's type out of our API.
#[derive(Clone, Debug)]
pub struct IntoIter(smallvec::IntoIter<[Move; USUAL_MOST_MOVES]>);

impl Iterator for IntoIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for IntoIter {
    fn next_back(&mut self) -> Option<Move> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for IntoIter {}

impl Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter(self.0.into_iter())
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
