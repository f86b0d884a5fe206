//! The three ways of keeping score.

use std::fmt;
use std::time::Duration;

use crate::table::{Move, View};

const CARD_HOME: i64 = 10;
const WASTE_TO_COLUMN: i64 = 5;
const CARD_TURNED_UP: i64 = 5;
const TAKE_BACK: i64 = -15;
const PASS_AT_DRAW_1: i64 = -100;
const LATE_PASS: i64 = -20;
const TEN_SECONDS: i64 = -2;
const VEGAS_DEAL: i64 = -52;
const VEGAS_CARD: i64 = 5;

/// How a [`Game`](crate::Game) is scored. It has no effect on which moves are legal.
///
/// ```
/// use klondike_rules::{Deal, Game, Rules, Scoring};
///
/// let mut game = Game::from_deal(Deal::new(1), Rules::default());
/// game.play("AH-F".parse()?)?;
/// assert_eq!(game.score(), 10 + 5, "a card went home, and another turned up");
/// assert_eq!(game.with_scoring(Scoring::Vegas).score(), -52 + 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Scoring {
    /// +10 a card sent home, +5 from waste to column, +5 a card turned up, -15 a take-back. Each
    /// pass after the first costs 100 at draw 1; at other draws, each after the third costs 20.
    /// The score never falls below 0.
    #[default]
    Standard,
    /// The standard score less 2 for every 10 seconds, never below 0. A win after more than 30
    /// seconds adds 700,000 divided by the seconds.
    Timed,
    /// -52 for the deal, and +5 for each card that is home.
    Vegas,
}

impl Scoring {
    /// The Vegas score with this many cards home, such as those of a [`BestLine`](crate::BestLine).
    ///
    /// ```
    /// use klondike_rules::Scoring;
    ///
    /// assert_eq!([0, 11, 52].map(Scoring::vegas_score), [-52, 3, 208]);
    /// ```
    pub const fn vegas_score(cards_home: u8) -> i64 {
        VEGAS_CARD * cards_home as i64 + VEGAS_DEAL
    }

    /// What earns or costs points, in words, for a page of rules.
    pub fn table(self) -> &'static [(&'static str, i64)] {
        const TIMED: &[(&str, i64)] = &[
            ("A card goes home", CARD_HOME),
            ("From the waste to a column", WASTE_TO_COLUMN),
            ("A card turns up", CARD_TURNED_UP),
            ("A card comes back", TAKE_BACK),
            ("Each pass after the first, at draw 1", PASS_AT_DRAW_1),
            ("Each pass after the third, at other draws", LATE_PASS),
            ("Every 10 seconds", TEN_SECONDS),
        ];
        match self {
            Self::Standard => &TIMED[..TIMED.len() - 1],
            Self::Timed => TIMED,
            Self::Vegas => &[
                ("The deal", VEGAS_DEAL),
                ("A card goes home", VEGAS_CARD),
                ("A card comes back", -VEGAS_CARD),
            ],
        }
    }

    /// What there is to say besides the [table](Scoring::table).
    pub fn note(self) -> &'static str {
        match self {
            Self::Standard => "The score never falls below 0.",
            Self::Timed => {
                "The score never falls below 0. A win after more than 30 seconds adds 700,000 \
                 divided by the seconds."
            }
            Self::Vegas => "What you win or lose is carried over from deal to deal.",
        }
    }

    /// What a legal move earns, before a standard score is stopped at 0 and apart from any time.
    pub fn points(self, view: &View, mv: Move) -> i64 {
        match (self, mv) {
            (Self::Standard | Self::Timed, _) => standard_points(view, mv),
            (Self::Vegas, Move::Home(_)) => VEGAS_CARD,
            (Self::Vegas, Move::ToColumn(card, _)) if view.is_home(card) => -VEGAS_CARD,
            (Self::Vegas, _) => 0,
        }
    }

    /// The score of a game whose moves have earned these standard points.
    pub(crate) fn score(self, points: i64, view: &View, elapsed: Duration) -> i64 {
        let seconds = i64::try_from(elapsed.as_secs()).unwrap_or(i64::MAX);
        match self {
            Self::Standard => points,
            Self::Timed => {
                let bonus = if view.is_won() && seconds > 30 { 700_000 / seconds } else { 0 };
                (points + TEN_SECONDS * (seconds / 10)).max(0) + bonus
            }
            Self::Vegas => Self::vegas_score(view.cards_home()),
        }
    }
}

impl fmt::Display for Scoring {
    /// `standard`, `timed` or `Vegas`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Standard => "standard",
            Self::Timed => "timed",
            Self::Vegas => "Vegas",
        })
    }
}

fn standard_points(view: &View, mv: Move) -> i64 {
    let turning_up = if view.turns_a_card_up(mv) { CARD_TURNED_UP } else { 0 };
    let moving = match mv {
        Move::Home(_) => CARD_HOME,
        Move::ToColumn(card, _) if view.waste_top() == Some(card) => WASTE_TO_COLUMN,
        Move::ToColumn(card, _) if view.is_home(card) => TAKE_BACK,
        Move::Redeal if view.rules().draw() == 1 => PASS_AT_DRAW_1,
        Move::Redeal if view.pass() >= 3 => LATE_PASS,
        _ => 0,
    };
    moving + turning_up
}
