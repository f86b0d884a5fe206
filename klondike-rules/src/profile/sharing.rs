//! One player in several windows, or on several devices.

use super::{KeptGame, Profile};

impl Profile {
    /// The game in play, to be stored by itself or given to [`Profile::take_up`].
    pub fn in_play(&self) -> &KeptGame {
        &self.in_play
    }

    /// Carries on with a game that was held apart from this profile. If it is the game in play at a
    /// later moment, it takes that one's place. Any other game in play goes on the shelf, and has
    /// not been given up.
    ///
    /// Where saving the whole profile after each move is too slow, save only
    /// [`Profile::in_play`], and take that up after loading. The whole profile must still be saved
    /// after a win, and after any call but `act`, `pass_time`, `note_help` and `note_solution`.
    ///
    /// Windows that share a save can each hold a game of their own. For every change, under a
    /// lock, a window [imports](Profile::import) what is stored, takes its own game up again,
    /// makes the change and saves.
    pub fn take_up(&mut self, game: KeptGame) {
        // A clock that has gone back shows a restart, which must not replace the earlier try.
        if game.is_ahead_of(&self.in_play) && game.game.elapsed() >= self.game().elapsed() {
            self.in_play.clone_from(&game);
        }
        self.switch_to(game);
    }

    /// Adds the games and statistics of a backup, and takes nothing away.
    ///
    /// The backup's game becomes the one in play if it has moves that are new here. The result
    /// says whether the game that was in play then went on the shelf, as [`Profile::deal`]'s does.
    pub fn import(&mut self, backup: &Self) -> bool {
        self.statistics.merge(&backup.statistics);
        let is_new = |copy: &&KeptGame| !self.copies().any(|here| here.covers(copy));
        let new = Vec::from_iter(backup.copies().filter(is_new));
        let next = new.iter().find(|copy| self.prefers(copy, backup));

        for &copy in new.iter().filter(|copy| Some(*copy) != next && copy.is_worth_keeping()) {
            self.shelf.retain(|kept| !copy.covers(kept));
            self.shelf.push(copy.clone());
        }
        match next {
            Some(&copy) => {
                if !copy.covers(&self.in_play) {
                    self.finish_if_certain();
                }
                self.switch_to(copy.clone())
            }
            None => {
                self.take_back_untouched_deals();
                self.record_game();
                false
            }
        }
    }

    /// Whether a copy from a backup should replace the game in play.
    fn prefers(&self, copy: &KeptGame, backup: &Self) -> bool {
        let is_wanted = *copy == backup.in_play || copy.id() == self.in_play.id();
        let was_skipped = self.statistics.get(copy.id()).is_some_and(|game| !game.in_play);
        is_wanted
            && !self.copies().any(|here| here.is_ahead_of(copy))
            && (copy.game.is_begun() || !(self.game().is_begun() || was_skipped))
    }
}
