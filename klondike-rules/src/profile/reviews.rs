//! Keeping what reviews find with the rest of the record.

use super::{KeptGame, Profile};
use crate::statistics::{GameRecord, GivenAway};

/// Older games say little of how someone plays today.
const LATEST_GAMES: usize = 30;

impl Profile {
    /// Those of the 30 latest games that have been won or left, and have no review noted, the latest
    /// first. A game that began from a position is not among them.
    ///
    /// ```
    /// use klondike_rules::{Action, Deal, Game, GivenAway, Profile, Rules};
    ///
    /// let deal = |number| Game::from_deal(Deal::new(number), Rules::default());
    /// let mut profile = Profile::new(deal(1), 1_000);
    /// profile.act(Action::AutoPlay, 2_000)?;
    /// assert_eq!(profile.unreviewed().count(), 0);
    ///
    /// profile.deal(deal(2), 3_000);
    /// let left = profile.unreviewed().next().expect("deal 1 has ended").clone();
    /// profile.note_review(&left, GivenAway::new(12, &[0, 0, 7, 0, 0, 0]));
    /// assert_eq!(profile.unreviewed().count(), 0);
    /// # Ok::<(), klondike_rules::IllegalMove>(())
    /// ```
    pub fn unreviewed(&self) -> impl Iterator<Item = &KeptGame> {
        let ended =
            self.statistics.games().rev().filter(|game| game.deal.is_some() && !game.in_play);
        let waiting = ended.take(LATEST_GAMES).filter(|game| game.given_away.is_none());
        waiting.filter_map(|record| self.copy_behind(record))
    }

    /// Adds what a review found to the game's record, which is saved and merged with the rest.
    /// Nothing is added if the game has had other moves since this copy was taken.
    pub fn note_review(&mut self, reviewed: &KeptGame, given_away: GivenAway) {
        let now = self.statistics.get(reviewed.id()).and_then(|record| self.copy_behind(record));
        if now.is_some_and(|now| now.game.moves() == reviewed.game.moves())
            && let Some(record) = self.statistics.get_mut(reviewed.id())
        {
            record.given_away = Some(given_away);
        }
    }

    /// Of a game's copies, the one whose moves the record counts.
    fn copy_behind(&self, record: &GameRecord) -> Option<&KeptGame> {
        self.copies()
            .find(|kept| kept.id() == record.id() && kept.game.moves().len() == record.moves)
    }
}
