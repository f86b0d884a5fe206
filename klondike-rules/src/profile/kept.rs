//! A whole game, with what tells it from a player's other games.

use crate::game::Game;
#[cfg(feature = "serde")]
use crate::game::save::Version;
use crate::statistics::{GameId, GameRecord};

/// A game of a [`Profile`](crate::Profile), in play or on its shelf.
///
/// One game can have several copies: a restart leaves one behind, and so does playing on from the
/// same backup on two devices. They all count as one game in the statistics.
///
/// ```
/// use klondike_rules::{Action, Deal, Game, Profile, Rules};
///
/// let mut profile = Profile::new(Game::from_deal(Deal::new(1), Rules::default()), 1_000);
/// profile.act(Action::AutoPlay, 2_000)?;
/// profile.restart(3_000);
/// let first_try = &profile.shelf()[0];
/// assert_eq!((first_try.game().moves().len(), first_try.record().played_at), (1, 2_000));
/// # Ok::<(), klondike_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct KeptGame {
    #[cfg(feature = "serde")]
    version: Version<1>,
    dealt_at: u64,
    pub(super) played_at: u64,
    pub(super) game: Game,
}

impl KeptGame {
    /// A game that was dealt at this time, for [`Profile::from_parts`](crate::Profile::from_parts).
    pub fn new(dealt_at: u64, game: Game) -> Self {
        Self {
            #[cfg(feature = "serde")]
            version: Version(1),
            dealt_at,
            played_at: dealt_at,
            game,
        }
    }

    /// The game itself.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its times and figures, as this copy stands.
    pub fn record(&self) -> GameRecord {
        let mut record = GameRecord::new(self.dealt_at, &self.game);
        record.played_at = self.played_at;
        record
    }

    pub(super) fn id(&self) -> GameId {
        (self.dealt_at, self.game.deal())
    }

    /// Whether this is `other` or a later copy, from which undo or redo reaches all of its moves.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.played_at >= other.played_at && self.has_moves_of(other)
    }

    /// Whether this copy of a game goes on from `other`, or else parts from it and was played later.
    pub(super) fn is_ahead_of(&self, other: &Self) -> bool {
        match (self.has_moves_of(other), other.has_moves_of(self)) {
            (true, false) => true,
            (false, true) => false,
            _ => self.id() == other.id() && self.played_at > other.played_at,
        }
    }

    /// A numbered deal that nobody has touched can be dealt again, but a typed position can't.
    /// Nor may a new deal hide that a solution was seen.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.game.is_begun() || self.game.deal().is_none() || self.game.is_practice()
    }

    fn has_moves_of(&self, other: &Self) -> bool {
        self.id() == other.id()
            && self.game.history().take(other.game.history().count()).eq(other.game.history())
    }
}
