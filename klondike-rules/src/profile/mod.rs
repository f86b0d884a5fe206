//! Everything that an app keeps of one player: the game in play, earlier games and statistics.

mod kept;
mod reviews;
mod sharing;
mod switching;

use std::time::Duration;

pub use kept::KeptGame;

#[cfg(feature = "serde")]
use crate::game::save::Version;
use crate::game::{Action, Event, Game};
use crate::statistics::{GameRecord, Statistics, Summary};
use crate::table::IllegalMove;

/// A player's game in play, a shelf of the games that they left, and their [`Statistics`].
///
/// Play through the profile, and it keeps the record right: no new deal, restart or import
/// destroys a game, and each game counts once. It reads no clock, so calls take `now`, such as
/// the milliseconds since 1970. With the `serde` feature it can be saved.
///
/// ```
/// use klondike_rules::{Action, Deal, Game, Profile, Rules};
///
/// let deal = |number| Game::from_deal(Deal::new(number), Rules::default());
/// let mut profile = Profile::new(deal(1), 1_000);
/// profile.act(Action::AutoPlay, 2_000)?;
///
/// // A new deal puts the first game on the shelf, from which it comes back whole.
/// profile.deal(deal(2), 3_000);
/// profile.resume(0);
/// assert_eq!(profile.game().moves().len(), 1);
/// assert_eq!(profile.summary(|_| true).games, 1);
/// # Ok::<(), klondike_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Profile {
    #[cfg(feature = "serde")]
    version: Version<1>,
    in_play: KeptGame,
    /// The game that was left last comes first.
    shelf: Vec<KeptGame>,
    statistics: Statistics,
}

impl Profile {
    /// A new player, with their first game.
    pub fn new(game: Game, now: u64) -> Self {
        Self::from_parts(KeptGame::new(now, game), Vec::new(), Statistics::default())
    }

    /// A player whose games and statistics were kept apart.
    pub fn from_parts(in_play: KeptGame, shelf: Vec<KeptGame>, mut statistics: Statistics) -> Self {
        statistics.end_games_in_play();
        statistics.update(in_play.record());
        Self {
            #[cfg(feature = "serde")]
            version: Version(1),
            in_play,
            shelf,
            statistics,
        }
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        &self.in_play.game
    }

    /// The games that can be [resumed](Profile::resume), the last one left first.
    pub fn shelf(&self) -> &[KeptGame] {
        &self.shelf
    }

    /// The record of every game.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// The figures for the games that `counts` accepts. A game that began from a position is in
    /// no figure, since it may have begun a move from a win.
    pub fn summary(&self, counts: impl Fn(&GameRecord) -> bool) -> Summary {
        self.statistics.summary(|game| game.deal.is_some() && counts(game))
    }

    /// Carries out an action in the game, as [`Game::act`] does, and records it.
    ///
    /// [`Action::Redo`] straight after a [restart](Profile::restart) brings back the game as it
    /// was, with its time. That is a jump, so it gives no events.
    ///
    /// # Errors
    ///
    /// Why one of the moves to play is illegal. Nothing then changes.
    pub fn act(&mut self, action: Action, now: u64) -> Result<Vec<Event>, IllegalMove> {
        if let (Action::Redo, Some(index)) = (&action, self.before_restart()) {
            self.resume(index);
            return Ok(Vec::new());
        }
        let events = self.in_play.game.act(action)?;
        if !events.is_empty() {
            self.in_play.played_at = self.next_time(now);
            self.statistics.update(self.in_play.record());
        }
        Ok(events)
    }

    /// Whether [`Action::Redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.game().can_redo() || self.before_restart().is_some()
    }

    /// Adds to the game's time, which runs from the first move to the win.
    pub fn pass_time(&mut self, time: Duration) {
        if self.game().is_begun() {
            self.change(|game| game.set_elapsed(game.elapsed().saturating_add(time)));
        }
    }

    /// [`Game::note_help`], for the game in play.
    pub fn note_help(&mut self) {
        self.change(Game::note_help);
    }

    /// [`Game::note_solution`], for the game in play.
    pub fn note_solution(&mut self) {
        self.change(Game::note_solution);
    }

    /// Forgets every game but an unfinished one in play. The unfinished games on the shelf can
    /// still be resumed, and then count again. Importing an earlier backup undoes this.
    pub fn reset_statistics(&mut self) {
        let id = self.in_play.id();
        self.statistics.retain(|game| game.id() == id && game.in_play);
        self.shelf.retain(|kept| !kept.game.view().is_won());
        self.record_game();
    }

    /// Starts the Vegas bankroll again from nothing.
    pub fn reset_bankroll(&mut self) {
        self.statistics.clear_bankroll(|_| true);
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.in_play.game);
        self.record_game();
    }

    /// Only a move can make a win, so looking at one that has been forgotten doesn't count it.
    fn record_game(&mut self) {
        if !self.game().view().is_won() || self.statistics.get(self.in_play.id()).is_some() {
            self.statistics.update(self.in_play.record());
        }
    }

    /// `now`, unless the clock has stood still or gone back: times must give the order of play.
    fn next_time(&self, now: u64) -> u64 {
        let played = self.copies().map(|kept| kept.played_at);
        now.max(played.fold(self.statistics.last_played_at(), u64::max).saturating_add(1))
    }

    fn copies(&self) -> impl Iterator<Item = &KeptGame> {
        [&self.in_play].into_iter().chain(&self.shelf)
    }
}
