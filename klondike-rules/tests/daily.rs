//! The calendar of daily deals, and its streak.

use klondike_rules::{Deal, Game, GameRecord, Rules, Stage, Statistics};

const HOUR: i64 = 3_600_000;
/// The first moment of 28 February 2028 in UTC.
const FEBRUARY_28: i64 = 1_835_308_800_000;

/// A game of this deal, dealt so many hours into 28 February 2028.
fn game(deal: &str, hours: i64, stage: Stage) -> GameRecord {
    let game = Game::from_deal(deal.parse::<Deal>().unwrap(), Rules::default());
    let mut record = GameRecord::new((FEBRUARY_28 + hours * HOUR).cast_unsigned(), &game);
    record.stage = stage;
    record
}

fn of(games: impl IntoIterator<Item = GameRecord>) -> Statistics {
    let mut statistics = Statistics::default();
    games.into_iter().for_each(|game| statistics.record(game));
    statistics
}

#[test]
fn a_daily_deal_is_known_by_its_number_and_its_time() {
    let day = |deal, hours| game(deal, hours, Stage::Begun).day();
    for (deal, hours) in [("20280228", 0), ("320280228", -14), ("20280228", 365 * 24)] {
        assert_eq!(day(deal, hours), Some((2028, 2, 28)), "{deal} {hours}");
    }
    for deal in ["20280230", "20290228", "19990228", "greenfelt:20280228", "17"] {
        assert_eq!(day(deal, 0), None, "{deal}");
    }
}

#[test]
fn a_day_is_on_time_while_it_lasts_anywhere_on_earth() {
    for (hours, streak) in [(-15, 0), (-14, 1), (35, 1), (36, 0)] {
        let daily = of([game("20280228", hours, Stage::Won)]).daily((2028, 2, 28));
        assert_eq!(daily.streak, streak, "{hours}");
    }
}

#[test]
fn a_streak_crosses_a_leap_day_and_lasts_until_a_day_is_missed() {
    let days = [("20280226", -48), ("20280228", 0), ("120280229", 24), ("20280301", 48)];
    let statistics = of(days.map(|(deal, hours)| game(deal, hours, Stage::Won)));
    for (day, streak) in [(1, 3), (2, 3), (3, 0)] {
        let daily = statistics.daily((2028, 3, day));
        assert_eq!((daily.streak, daily.best_streak), (streak, 3), "{day} March");
    }
    assert_eq!(statistics.daily((u32::MAX, 0, u32::MAX)).streak, 0);
}

#[test]
fn a_days_result_is_its_first_win() {
    let stages = [Stage::Begun, Stage::Begun, Stage::Won, Stage::Won, Stage::Begun];
    let tries =
        Vec::from_iter(stages.into_iter().zip(0..).map(|(it, at)| game("20280228", at, it)));
    for (played, shown) in [(2, 1), (5, 2)] {
        let daily = of(tries[..played].to_vec()).daily((2028, 2, 28));
        let times = Vec::from_iter(daily.days.iter().map(|day| day.game.dealt_at));
        assert_eq!(times, [tries[shown].dealt_at]);
    }
}
