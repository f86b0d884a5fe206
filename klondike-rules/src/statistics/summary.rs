//! Totals and bests over some of a player's games.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{GameRecord, Stage};
use crate::game::Scoring;

/// The figures for a statistics page, from [`Statistics::summary`](crate::Statistics::summary).
///
/// ```
/// use klondike_rules::{Action, Deal, Game, Profile, Rules};
///
/// let mut profile = Profile::new(Game::from_deal(Deal::new(1), Rules::default()), 1_000);
/// profile.act(Action::AutoPlay, 2_000)?;
/// let unaided = profile.summary(|game| !game.had_help);
/// assert_eq!((unaided.games, unaided.wins, unaided.best_time), (1, 0, None));
/// # Ok::<(), klondike_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Summary {
    /// How many games were begun, the one in play included.
    pub games: usize,
    /// How many of them have been won or left, which a fair win rate is out of.
    pub games_ended: usize,
    /// How many of them were won.
    pub wins: usize,
    /// How many of the games had help.
    pub games_with_help: usize,
    /// How many of the wins had help.
    pub wins_with_help: usize,
    /// The wins in a row up to now, in the order in which the games ended.
    pub streak: usize,
    /// The most wins in a row.
    pub best_streak: usize,
    /// The time of the quickest win. No best comes from [practice](crate::Game::is_practice).
    pub best_time: Option<Duration>,
    /// The moves of the shortest win.
    pub fewest_moves: Option<usize>,
    /// The mean time of the wins, without those that were practice.
    pub average_time: Option<Duration>,
    /// The mean moves of the same wins, to the nearest move.
    pub average_moves: Option<usize>,
    /// The highest score of a game that was won or left, under each scoring that was used.
    pub best_scores: BTreeMap<Scoring, i64>,
    /// What Vegas games have won or lost since the bankroll was last started afresh.
    pub bankroll: i64,
}

impl Summary {
    /// Counts a game that was played later than all those counted so far.
    pub(super) fn add(&mut self, game: &GameRecord, has_ended: bool) {
        self.bankroll = self.bankroll.saturating_add(game.winnings());
        if game.stage == Stage::Dealt {
            return;
        }
        let has_ended = has_ended || game.stage == Stage::Won;
        self.games += 1;
        self.games_ended += usize::from(has_ended);
        self.games_with_help += usize::from(game.had_help);
        if game.stage == Stage::Won {
            self.wins += 1;
            self.wins_with_help += usize::from(game.had_help);
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else if has_ended {
            self.streak = 0;
        }
        if has_ended && !game.is_practice {
            self.add_to_bests(game);
        }
    }

    pub(super) fn average(&mut self, games: &[&GameRecord]) {
        let (mut wins, mut time, mut moves) = (0, Duration::ZERO, 0_usize);
        for game in games.iter().filter(|game| game.stage == Stage::Won && !game.is_practice) {
            wins += 1;
            time = time.saturating_add(game.elapsed);
            moves = moves.saturating_add(game.moves);
        }
        self.average_time = time.checked_div(wins as u32);
        self.average_moves = moves.saturating_add(wins / 2).checked_div(wins);
    }

    fn add_to_bests(&mut self, game: &GameRecord) {
        let best_score = self.best_scores.entry(game.scoring).or_insert(game.score);
        *best_score = game.score.max(*best_score);
        if game.stage == Stage::Won {
            self.best_time = self.best_time.into_iter().chain([game.elapsed]).min();
            self.fewest_moves = self.fewest_moves.into_iter().chain([game.moves]).min();
        }
    }
}
