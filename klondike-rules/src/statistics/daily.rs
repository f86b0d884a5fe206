//! A player's daily deals: a calendar, and a streak of days.
//!
//! Nothing more is stored for these. A daily deal's number ends in its date, and a record says
//! when it was dealt. No time zone comes into it, so every device counts the same streak.

use std::ops::Range;

use super::{GameRecord, Stage, Statistics};

/// A date begins first at UTC+14, and ends last at UTC-12. These count from its midnight in UTC.
const HOURS_OF_A_DATE: Range<i64> = -14..36;
/// Without a limit, many an ordinary deal would pass for a day of long ago.
const HOURS_TO_CATCH_UP: Range<i64> = HOURS_OF_A_DATE.start..HOURS_OF_A_DATE.end + 366 * 24;

/// The daily deals that a player has begun, from [`Statistics::daily`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyRecord {
    /// One result for each date, the earliest first.
    pub days: Vec<DayResult>,
    /// The days in a row that were won on time, up to today or yesterday.
    pub streak: usize,
    /// The most such days in a row.
    pub best_streak: usize,
}

/// How the deal of one day went, under whichever rules it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DayResult {
    /// The year, month and day.
    pub date: (u32, u32, u32),
    /// The first win on time, or else the first win, or else the game that was played last.
    pub game: GameRecord,
    /// Whether it was won, and had been dealt while it was that date somewhere on Earth.
    pub is_won_on_time: bool,
}

impl GameRecord {
    /// The year, month and day whose daily deal this is, if it was dealt within a year of that.
    ///
    /// It goes by the deal's number, and needs `dealt_at` in milliseconds since 1970.
    pub fn day(&self) -> Option<(u32, u32, u32)> {
        self.deal?.date().filter(|&date| HOURS_TO_CATCH_UP.contains(&self.hours_after(date)))
    }

    fn hours_after(&self, date: (u32, u32, u32)) -> i64 {
        (self.dealt_at / 3_600_000).cast_signed() - 24 * days_since_1970(date)
    }
}

impl Statistics {
    /// The games that have a [day](GameRecord::day), and the streak as it stands on the player's
    /// own date: a year, month and day.
    ///
    /// ```
    /// use klondike_rules::{Action, Deal, Game, Profile, Rules};
    ///
    /// let (today, now) = ((2027, 1, 15), 1_800_000_000_000);
    /// let mut profile = Profile::new(Game::from_deal(Deal::new(2027_01_15), Rules::default()), now);
    /// profile.act(Action::Play(vec!["draw".parse()?]), now)?;
    ///
    /// let daily = profile.statistics().daily(today);
    /// assert_eq!((daily.days[0].date, daily.streak), (today, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn daily(&self, today: (u32, u32, u32)) -> DailyRecord {
        let mut record = DailyRecord::default();
        self.games().filter_map(DayResult::of).for_each(|result| record.add(result));

        let mut last_day = i64::MIN;
        for result in record.days.iter().filter(|result| result.is_won_on_time) {
            let day = days_since_1970(result.date);
            record.streak = if day == last_day + 1 { record.streak + 1 } else { 1 };
            record.best_streak = record.best_streak.max(record.streak);
            last_day = day;
        }
        if last_day + 1 < days_since_1970(today) {
            record.streak = 0;
        }
        record
    }
}

impl DailyRecord {
    /// Counts a game that was played later than all those counted so far.
    fn add(&mut self, result: DayResult) {
        match self.days.binary_search_by_key(&result.date, |day| day.date) {
            Ok(place) if self.days[place].stands_against(&result) => {}
            Ok(place) => self.days[place] = result,
            Err(place) => self.days.insert(place, result),
        }
    }
}

impl DayResult {
    fn of(game: &GameRecord) -> Option<Self> {
        let date = game.day()?;
        let is_on_time = HOURS_OF_A_DATE.contains(&game.hours_after(date));
        let is_won_on_time = is_on_time && game.stage == Stage::Won;
        Some(Self { date, game: game.clone(), is_won_on_time })
    }

    fn stands_against(&self, later: &Self) -> bool {
        self.game.stage == Stage::Won && self.is_won_on_time >= later.is_won_on_time
    }
}

/// Years are counted from March, so that a leap day comes last, and five months have 153 days.
fn days_since_1970((year, month, day): (u32, u32, u32)) -> i64 {
    let months = 12 * i64::from(year) + i64::from(month) - 3;
    let (year, month) = (months / 12, months % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    365 * year + leap_days + (153 * month + 2) / 5 + i64::from(day) - 719_469
}
