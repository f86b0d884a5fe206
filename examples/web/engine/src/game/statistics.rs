//! A player's statistics.

use std::collections::BTreeMap;

use js_sys::{JsString, Number};
use klondike_rules::{self as lib, Deal, Scoring, Stage};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Game, saves};
use crate::convert::{Result, read_number, read_or_default, write};
use crate::rules::{RuleOptions, Rules};

/// The latest time that a `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

/// The games that a player has played, one record for each. A `Profile` keeps these for you.
#[wasm_bindgen]
#[derive(Default)]
pub struct Statistics(pub(super) lib::Statistics);

#[wasm_bindgen]
impl Statistics {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Opens a save, and throws as `Game.load` does.
    pub fn load(save: &JsString) -> std::result::Result<Self, JsValue> {
        saves::load(save).map(Self)
    }

    /// The records as JSON, which every later release opens.
    pub fn save(&self) -> Result<String> {
        saves::save(&self.0)
    }

    /// Makes `JSON.stringify` give the save.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "unknown")]
    pub fn to_json(&self) -> std::result::Result<JsValue, JsValue> {
        js_sys::JSON::parse(&self.save()?)
    }

    /// Adds a game, or brings its record up to date. `dealtAt` tells one game from another: give
    /// the `Date.now()` of its deal each time.
    pub fn record(
        &mut self,
        #[wasm_bindgen(js_name = dealtAt)] dealt_at: &Number,
        game: &Game,
    ) -> Result<()> {
        self.0.record(lib::GameRecord::new(read_time(dealt_at, "dealtAt")?, &game.0));
        Ok(())
    }

    /// Adds the games of another copy, and takes none away. A game that is in both counts once.
    pub fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }

    /// Takes the games that were dealt before this time out of the Vegas bankroll.
    #[wasm_bindgen(js_name = clearBankroll)]
    pub fn clear_bankroll(&mut self, before: &Number) -> Result<()> {
        let before = read_time(before, "before")?;
        self.0.clear_bankroll(|game| game.dealt_at < before);
        Ok(())
    }

    /// The games that were begun, the last one played first: all of them, or the first `limit`.
    pub fn games(&self, limit: Option<Number>) -> Result<Vec<Ts<GameRecord>>> {
        let limit = limit.map_or(Ok(usize::MAX), |limit| read_number(&limit, "limit"))?;
        self.0.games().rev().take(limit).map(|game| write(game.into())).collect()
    }

    /// The rule sets that have been played, the latest first.
    #[wasm_bindgen(js_name = ruleSets)]
    pub fn rule_sets(&self) -> Result<Vec<Ts<Rules>>> {
        self.0.by_rules().into_iter().map(|(rules, _)| write(rules.into())).collect()
    }

    /// The daily deals that were begun, and the streak as it stands on this date.
    pub fn daily(&self, year: &Number, month: &Number, day: &Number) -> Result<Ts<DailyRecord>> {
        let (year, month) = (read_number(year, "year")?, read_number(month, "month")?);
        let daily = self.0.daily((year, month, read_number(day, "day")?));
        let result = |day: &lib::DayResult| DayResult {
            game: (&day.game).into(),
            is_won_on_time: day.is_won_on_time,
        };
        let days = daily.days.iter().map(result).collect();
        write(DailyRecord { days, streak: daily.streak, best_streak: daily.best_streak })
    }

    /// The figures for all games, or for those that pass a filter.
    pub fn summary(&self, filter: Option<Ts<GameFilter>>) -> Result<Ts<Summary>> {
        let filter = read_or_default(filter)?;
        write(self.0.summary(|game| filter.passes(game)).into())
    }
}

fn read_time(time: &Number, name: &str) -> Result<u64> {
    Some(read_number(time, name)?)
        .filter(|&time| time <= END_OF_TIME)
        .ok_or_else(|| JsError::new(&format!("{name} is later than any date")))
}

/// Which games to count.
#[derive(Tsify, Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct GameFilter {
    /// Only games with these rules.
    rules: Option<RuleOptions>,
    /// Only games dealt at or after this time.
    since: u64,
    /// Only games of a numbered deal, since one that starts from a position may be nearly won.
    numbered: bool,
}

impl GameFilter {
    pub(super) fn passes(&self, game: &lib::GameRecord) -> bool {
        game.dealt_at >= self.since
            && self.rules.is_none_or(|rules| rules.0 == game.rules)
            && (game.deal.is_some() || !self.numbered)
    }
}

/// One game in the statistics.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    dealt_at: u64,
    /// When its last move was made.
    played_at: u64,
    deal: Option<Deal>,
    rules: Rules,
    scoring: Scoring,
    won: bool,
    score: i64,
    moves: usize,
    seconds: f64,
    had_help: bool,
    /// Whether a solution was shown or the clock was reset, so that it sets no best.
    is_practice: bool,
    /// The year, month and day whose daily deal it is.
    day: Option<(u32, u32, u32)>,
    /// What a review found, once `profile.noteReview` has been told.
    given_away: Option<GivenAway>,
}

impl From<&lib::GameRecord> for GameRecord {
    fn from(game: &lib::GameRecord) -> Self {
        Self {
            dealt_at: game.dealt_at,
            played_at: game.played_at,
            deal: game.deal,
            rules: game.rules.into(),
            scoring: game.scoring,
            won: game.stage == Stage::Won,
            score: game.score,
            moves: game.moves,
            seconds: game.elapsed.as_secs_f64(),
            had_help: game.had_help,
            is_practice: game.is_practice,
            day: game.day(),
            given_away: game.given_away.clone().map(GivenAway),
        }
    }
}

/// A player's daily deals.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DailyRecord {
    /// One result for each date, the earliest first.
    days: Vec<DayResult>,
    /// The days in a row that were won on time, up to today or yesterday.
    streak: usize,
    best_streak: usize,
}

/// How the deal of one day went. Its date is `game.day`.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DayResult {
    game: GameRecord,
    /// Whether it was won, and had been dealt while it was that date somewhere on Earth.
    is_won_on_time: bool,
}

/// What a game's moves gave away, in whole percentage points of the chance of a win: in all, and
/// then by the moves that broke each habit, in the method's order.
#[derive(Tsify, Serialize, Deserialize)]
#[tsify(type = "[inAll: number, ...byHabit: number[]]")]
#[serde(transparent)]
pub struct GivenAway(pub(super) lib::GivenAway);

/// Totals and bests.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// How many games were begun, the one in play included.
    games: usize,
    /// How many of them have been won or left.
    games_ended: usize,
    wins: usize,
    games_with_help: usize,
    wins_with_help: usize,
    /// The wins in a row up to now, in the order in which the games ended.
    streak: usize,
    best_streak: usize,
    best_seconds: Option<f64>,
    fewest_moves: Option<usize>,
    /// The means of the wins that were not practice.
    average_seconds: Option<f64>,
    average_moves: Option<usize>,
    #[tsify(type = "Partial<Record<Scoring, number>>")]
    best_scores: BTreeMap<Scoring, i64>,
    /// What Vegas games have won or lost since the bankroll was last started afresh.
    bankroll: i64,
}

impl From<lib::Summary> for Summary {
    fn from(summary: lib::Summary) -> Self {
        Self {
            games: summary.games,
            games_ended: summary.games_ended,
            wins: summary.wins,
            games_with_help: summary.games_with_help,
            wins_with_help: summary.wins_with_help,
            streak: summary.streak,
            best_streak: summary.best_streak,
            best_seconds: summary.best_time.map(|time| time.as_secs_f64()),
            fewest_moves: summary.fewest_moves,
            average_seconds: summary.average_time.map(|time| time.as_secs_f64()),
            average_moves: summary.average_moves,
            best_scores: summary.best_scores,
            bankroll: summary.bankroll,
        }
    }
}
