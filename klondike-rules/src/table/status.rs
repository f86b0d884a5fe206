//! Whether a game is over, judged from the player's view.

use std::fmt;

use super::{Move, View, progress};

/// How a game stands, from what the player can see.
///
/// *Progress* is turning a card up, playing a card from the waste, bringing an unknown card to
/// the top of the waste, or having more cards home than now. No game is won without it, so
/// `NoLegalMove` and `NoProgress` prove a loss, whatever the hidden cards are.
///
/// ```
/// use klondike_rules::{Deal, Rules, Status};
///
/// assert_eq!(Deal::new(1).position(Rules::default()).view().status(), Status::Playing);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Status {
    /// Some series of moves makes progress, such as [`View::way_to_progress`]. The game may still
    /// be unwinnable.
    Playing,
    /// Every card is home.
    Won,
    /// No move is legal.
    NoLegalMove,
    /// Some moves are legal, but no series of them makes progress.
    NoProgress,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::NoLegalMove => "no legal move",
            Self::NoProgress => "no progress possible",
        })
    }
}

impl View {
    /// How the game stands. The answer is exact: it looks down every series of moves.
    pub fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if progress::route(self).is_some() {
            Status::Playing
        } else if self.legal_moves().is_empty() {
            Status::NoLegalMove
        } else {
            Status::NoProgress
        }
    }

    /// Legal moves that end in progress. There are some exactly when the status is `Playing`.
    ///
    /// They show that the game is not over, and may well be bad play. But following one such line
    /// after another never goes round in a circle.
    ///
    /// ```
    /// use klondike_rules::{PositionFile, Rules};
    ///
    /// let file: PositionFile = "foundations: KC KD 9H KS \n waste: TH JH \n 2: <KH> QH".parse()?;
    /// let way = file.view(Rules::VEGAS_DRAW_1)?.way_to_progress();
    /// assert_eq!(format!("{way:?}"), "Some([KC-1, QH-1])");
    /// # Ok::<(), klondike_rules::ReadError>(())
    /// ```
    pub fn way_to_progress(&self) -> Option<Vec<Move>> {
        if self.is_won() { None } else { progress::route(self).map(|route| route.moves(self)) }
    }
}
