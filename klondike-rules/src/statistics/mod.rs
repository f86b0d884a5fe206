//! A player's statistics.
//!
//! They hold a record for each game and no running total. So nothing can be counted twice, and
//! two copies can be merged in any order and any number of times.

mod daily;
mod record;
#[cfg(feature = "serde")]
mod save;
mod summary;

use std::collections::BTreeMap;

pub use daily::{DailyRecord, DayResult};
pub(crate) use record::GameId;
use record::WriteOff;
pub use record::{GameRecord, GivenAway, Stage};
pub use summary::Summary;

use crate::game::Scoring;
use crate::table::Rules;

/// The games that a player has played, a [`GameRecord`] for each.
///
/// A [`Profile`](crate::Profile) keeps these for you. Without one, record a game when it is dealt
/// and after each action.
///
/// ```
/// use klondike_rules::{Deal, Game, GameRecord, Rules, Scoring, Statistics};
///
/// let mut game = Game::from_deal(Deal::new(1), Rules::VEGAS_DRAW_3).with_scoring(Scoring::Vegas);
/// let (mut statistics, dealt_at) = (Statistics::default(), 1_800_000_000_000);
/// statistics.record(GameRecord::new(dealt_at, &game));
/// game.auto_play();
/// statistics.record(GameRecord::new(dealt_at, &game));
///
/// let vegas = statistics.summary(|game| game.rules == Rules::VEGAS_DRAW_3);
/// assert_eq!((vegas.games, vegas.wins, vegas.bankroll), (1, 0, -47));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    records: BTreeMap<GameId, GameRecord>,
}

impl Statistics {
    /// Adds a game, which ends those that were in play, or brings its record up to date.
    ///
    /// A game stays begun after a restart, and its record stands still once it is won.
    pub fn record(&mut self, mut game: GameRecord) {
        let earlier = self.records.get(&game.id());
        let is_new = earlier.is_none();
        if earlier.is_none_or(|earlier| earlier.moves != game.moves || earlier.stage < game.stage) {
            game.played_at = game.played_at.max(self.last_played_at().saturating_add(1));
        }
        if is_new {
            self.end_games_in_play();
        }
        self.update(game);
    }

    /// Adds the games of another copy, and takes none away. A game that is in both counts once:
    /// as it was first won, or else as it was last played.
    pub fn merge(&mut self, other: &Self) {
        other.records.values().for_each(|game| self.merge_one(game));
    }

    /// Takes the games that `is_over_with` accepts out of the bankroll, as they stand now. What is
    /// won in one of them later still counts.
    pub fn clear_bankroll(&mut self, is_over_with: impl Fn(&GameRecord) -> bool) {
        for game in self.records.values_mut() {
            if game.scoring == Scoring::Vegas && is_over_with(game) {
                let times = game.write_off.times.saturating_add(1);
                game.write_off = WriteOff { times, score: game.score };
            }
        }
    }

    /// The games that were begun, in the order in which they were last played.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &GameRecord> {
        self.in_order().into_iter().filter(|game| game.stage != Stage::Dealt)
    }

    /// The figures for the games that `counts` accepts, such as those without help.
    pub fn summary(&self, counts: impl Fn(&GameRecord) -> bool) -> Summary {
        let mut games = self.in_order();
        games.retain(|game| counts(game));
        let last_win = games.iter().rposition(|game| game.stage == Stage::Won);
        let mut summary = Summary::default();
        for (place, game) in games.iter().enumerate() {
            // A game that a later one has overtaken did end there, until it has a new move.
            summary.add(game, !game.in_play || Some(place) < last_win);
        }
        summary.average(&games);
        summary
    }

    /// The figures for each rule set that has been played, the latest played first.
    pub fn by_rules(&self) -> Vec<(Rules, Summary)> {
        let mut summaries: Vec<(Rules, Summary)> = Vec::new();
        for &GameRecord { rules, .. } in self.games().rev() {
            if summaries.iter().all(|&(listed, _)| listed != rules) {
                summaries.push((rules, self.summary(|game| game.rules == rules)));
            }
        }
        summaries
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&GameRecord> {
        self.records.get(&id)
    }

    pub(crate) fn get_mut(&mut self, id: GameId) -> Option<&mut GameRecord> {
        self.records.get_mut(&id)
    }

    pub(crate) fn last_played_at(&self) -> u64 {
        self.records.values().map(|game| game.played_at).max().unwrap_or(0)
    }

    /// Records a game whose time of play is known, and ends no other.
    pub(crate) fn update(&mut self, mut game: GameRecord) {
        let Some(earlier) = self.records.get_mut(&game.id()) else {
            return self.merge_one(&game);
        };
        if earlier.moves != game.moves {
            // Going back to an earlier try is news too, which no older backup may overrule.
            game.played_at = game.played_at.max(earlier.played_at.saturating_add(1));
        }
        earlier.update(game);
    }

    /// A deal that was skipped is then worth remembering only if it was paid for.
    pub(crate) fn end_games_in_play(&mut self) {
        self.records.values_mut().for_each(|game| game.in_play = false);
        self.retain(|game| game.stage != Stage::Dealt || game.scoring == Scoring::Vegas);
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(&GameRecord) -> bool) {
        self.records.retain(|_, game| keeps(game));
    }

    fn merge_one(&mut self, game: &GameRecord) {
        let record = self.records.entry(game.id());
        record.and_modify(|here| here.merge(game)).or_insert_with(|| game.clone());
    }

    fn in_order(&self) -> Vec<&GameRecord> {
        let mut games = Vec::from_iter(self.records.values());
        games.sort_by_key(|game| game.played_at);
        games
    }
}
