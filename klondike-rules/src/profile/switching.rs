//! Leaving one game for another, without losing it.

use std::mem;

use super::{KeptGame, Profile};
use crate::game::{Action, Game};
use crate::statistics::Stage;
use crate::table::Status;

/// At about 1.5 kB a game, this fits well in a browser's storage.
const SHELF_SIZE: usize = 200;
/// So many of the latest games stay even if they are over, to be looked at again.
const LATEST_GAMES: usize = 30;

/// Each of these says whether the game that was in play went on the shelf, from where `resume(0)`
/// brings it back. A deal that was never touched doesn't. A game that was certain to be won is
/// finished before it is left.
///
/// The shelf holds 200 games. Past that, the oldest game that is over makes room, or else the
/// oldest of all, by its last move. Its record stays.
impl Profile {
    /// Leaves the game in play for a new one. A Vegas deal is paid for even if it is skipped.
    pub fn deal(&mut self, game: Game, now: u64) -> bool {
        self.finish_if_certain();
        self.statistics.end_games_in_play();
        // The clock's own time, where it is free, is the least likely to be another device's too.
        let is_taken =
            |id| self.statistics.get(id).is_some() || self.copies().any(|it| it.id() == id);
        let dealt_at = (now..u64::MAX).find(|&time| !is_taken((time, game.deal()))).unwrap_or(now);
        let played_at = self.next_time(now);
        let mut dealt = KeptGame::new(dealt_at, game);
        dealt.played_at = played_at;
        let was_shelved = self.switch_to(dealt);
        self.statistics.update(self.in_play.record());
        self.make_room(was_shelved)
    }

    /// Carries on with an unfinished game that has this one's cards, rules and scoring, as a
    /// link to a deal should. If there is none, it [deals](Profile::deal) this one.
    pub fn open(&mut self, game: Game, now: u64) -> bool {
        let is_wanted = |kept: &KeptGame| {
            (kept.game.deal(), kept.game.start(), kept.game.scoring())
                == (game.deal(), game.start(), game.scoring())
                && !kept.game.view().is_won()
        };
        match self.shelf.iter().position(is_wanted) {
            _ if is_wanted(&self.in_play) => false,
            Some(index) => self.resume(index),
            None => self.deal(game, now),
        }
    }

    /// Leaves the game in play for the one at this place on the [shelf](Profile::shelf), if there
    /// is one. A Vegas deal that was not touched is taken back, and costs nothing.
    pub fn resume(&mut self, index: usize) -> bool {
        if index >= self.shelf.len() {
            return false;
        }
        self.finish_if_certain();
        let resumed = self.shelf.remove(index);
        let (id, was_forgotten) = (resumed.id(), self.statistics.get(resumed.id()).is_none());
        let was_shelved = self.switch_to(resumed);
        // What a game lost before the statistics were reset stays forgotten.
        self.statistics.clear_bankroll(|game| was_forgotten && game.id() == id);
        self.statistics.end_games_in_play();
        self.record_game();
        was_shelved
    }

    /// Starts the same deal again, and puts the game as it was on the shelf. It is still one game,
    /// which has had help; once a move is made, it is [practice](Game::is_practice).
    pub fn restart(&mut self, now: u64) -> bool {
        if !self.game().is_begun() {
            return false;
        }
        self.finish_if_certain();
        let mut again = self.in_play.clone();
        again.game.restart();
        again.played_at = self.next_time(now);
        let was_shelved = self.switch_to(again);
        self.make_room(was_shelved)
    }

    /// Where the game is on the shelf, if it has been restarted and not touched since.
    pub(super) fn before_restart(&self) -> Option<usize> {
        let is_earlier_try = |kept: &KeptGame| kept.id() == self.in_play.id();
        self.shelf.iter().position(is_earlier_try).filter(|_| !self.game().is_begun())
    }

    /// The one way in which the game in play is replaced.
    pub(super) fn switch_to(&mut self, mut next: KeptGame) -> bool {
        let id = next.id();
        let tries = self.copies().filter(|kept| kept.id() == id);
        tries.for_each(|kept| next.game.learn_from(&kept.game));
        let goes_on_shelf = self.in_play.is_worth_keeping() && !next.covers(&self.in_play);
        let left = mem::replace(&mut self.in_play, next);
        self.shelf.retain(|kept| !self.in_play.covers(kept) && !left.covers(kept));
        if goes_on_shelf {
            self.shelf.insert(0, left);
        }
        self.take_back_untouched_deals();
        self.record_game();
        goes_on_shelf
    }

    /// Such a deal was neither played nor skipped, so it leaves no trace.
    pub(super) fn take_back_untouched_deals(&mut self) {
        let id = self.in_play.id();
        self.statistics
            .retain(|game| game.stage != Stage::Dealt || !game.in_play || game.id() == id);
    }

    pub(super) fn finish_if_certain(&mut self) {
        if self.game().is_begun() && self.game().can_finish() {
            self.in_play.game.act(Action::Finish).expect("a finish is legal");
            self.statistics.update(self.in_play.record());
        }
    }

    /// Takes one game at most, so that a shelf that an import has filled up loses none by it.
    fn make_room(&mut self, has_grown: bool) -> bool {
        if has_grown && self.shelf.len() > SHELF_SIZE {
            let older = LATEST_GAMES..self.shelf.len();
            let least_wanted = older.min_by_key(|&index| {
                let KeptGame { game, played_at, .. } = &self.shelf[index];
                (game.status() == Status::Playing, *played_at)
            });
            self.shelf.remove(least_wanted.expect("the shelf is full"));
        }
        has_grown
    }
}
